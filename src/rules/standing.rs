//! Who is ahead. The rulebook has no such measure, and it never changes who wins.

use super::{Position, Team};
use std::cmp::Reverse;

impl Position {
    /// The manas that the two foremost runners of `team` must still pay to get home.
    ///
    /// ```
    /// use fairy_race::rules::{Setup, Team};
    ///
    /// let start = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// assert_eq!(start.way_to_go(Team::Pink), 24);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn way_to_go(&self, team: Team) -> u8 {
        let all: u8 = team.runners().into_iter().map(|runner| self.way_from(self.place(runner))).sum();
        all - self.way_from(self.rear(team))
    }

    /// A team's way to go from the start line.
    pub fn whole_way(&self) -> u8 {
        Self::RUNNERS_TO_WIN * self.way_from(0)
    }

    /// How much of that way `team` has come, in per cent.
    pub fn percent_run(&self, team: Team) -> u32 {
        100 - 100 * u32::from(self.way_to_go(team)) / u32::from(self.whole_way())
    }

    /// The manas that one runner pays from `place` to home.
    fn way_from(&self, place: u8) -> u8 {
        self.dungeon.corridors().iter().skip(place.into()).map(|corridor| corridor.price().len()).sum()
    }

    /// The rank of `team`, from 1. Teams that are level share one, except that the winner stands alone.
    ///
    /// ```
    /// use fairy_race::rules::{Kind, Manas, Setup, Start, Team};
    ///
    /// let mut setup = Setup::new(&[Team::Pink, Team::Brown, Team::Black]);
    /// setup.starts.push(Start { runner: Team::Brown.runner(Kind::Ogre), place: 1, fiole: Manas::NONE });
    /// let position = setup.start()?;
    /// assert_eq!(position.rank(Team::Brown), 1);
    /// assert_eq!(position.rank(Team::Pink), 2);
    /// assert_eq!(position.rank(Team::Black), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rank(&self, team: Team) -> u8 {
        let winner = self.winner();
        // Compared in order: the win, the shorter way to go, then the third runner's place.
        let merit = |team| (winner == Some(team), Reverse(self.way_to_go(team)), self.rear(team));
        let own = merit(team);
        1 + self.teams().iter().filter(|&&rival| merit(rival) > own).count() as u8
    }

    /// The team that is ahead of all the others, if one is.
    pub fn ahead(&self) -> Option<Team> {
        let mut first = self.teams().iter().copied().filter(|&team| self.rank(team) == 1);
        let team = first.next()?;
        let is_alone = first.next().is_none();
        is_alone.then_some(team)
    }
}
