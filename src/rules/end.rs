//! The end of the game and its tie-breaks (rules 21 to 23).

use super::{Phase, Position, Team};

/// Who wins, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    /// The winner.
    pub team: Team,
    /// What puts it ahead.
    pub margin: Margin,
}

/// What puts the winner ahead of the next best team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// No other team has two runners home (rule 21).
    Alone,
    /// Its third runner is closer to the finish than that of this team (rule 22).
    ThirdRunner(Team),
    /// Its third runner is level with that of this team, and its first came home earlier (rule 23).
    FirstHome(Team),
}

impl Position {
    /// How many runners a team brings home to end the game.
    pub const RUNNERS_TO_WIN: u8 = 2;

    /// How many runners of `team` are home.
    pub fn home_count(&self, team: Team) -> u8 {
        3 - self.racing(team).count() as u8
    }

    /// The place of the last runner of `team`.
    pub fn rear(&self, team: Team) -> u8 {
        team.runners().into_iter().map(|runner| self.place(runner)).fold(u8::MAX, u8::min)
    }

    /// Whether a team has two runners home, so that the game ends with this movement phase.
    pub fn is_last_round(&self) -> bool {
        self.arrivals().iter().any(|&team| self.home_count(team) >= Self::RUNNERS_TO_WIN)
    }

    /// Who wins if nobody moves again; `None` until a team has two runners home.
    pub fn leader(&self) -> Option<Victory> {
        // `max_by_key` keeps the last of equals, so going backwards gives a tie to the earliest arrival.
        let best_without = |left_out: Option<Team>| {
            let finishers = self.arrivals().iter().rev().copied();
            finishers
                .filter(|&team| Some(team) != left_out && self.home_count(team) >= Self::RUNNERS_TO_WIN)
                .max_by_key(|&team| self.rear(team))
        };
        let team = best_without(None)?;
        let margin = match best_without(Some(team)) {
            None => Margin::Alone,
            Some(second) if self.rear(second) < self.rear(team) => Margin::ThirdRunner(second),
            Some(second) => Margin::FirstHome(second),
        };
        Some(Victory { team, margin })
    }

    /// The winner, once the game is over.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Kind, Phase, Setup, Start, Step, Team};
    ///
    /// let mut setup = Setup::new(&[Team::Pink, Team::Brown]);
    /// for kind in [Kind::Gnome, Kind::Lutin] {
    ///     setup.starts.push(Start { runner: Team::Pink.runner(kind), place: 8, fiole: Colour::Blue.into() });
    /// }
    /// let mut position = setup.start()?;
    /// // Every draw is red, which with their blue pays for the last corridor. Runners advance whenever they can.
    /// while position.phase() != Phase::Over {
    ///     let legal = position.legal();
    ///     let advance = legal.iter().copied().find(|step| matches!(step, Step::Advance { .. }));
    ///     position.play(position.draw_of(Colour::Red).or(advance).unwrap_or(legal[0]))?;
    /// }
    /// assert_eq!(position.winner(), Some(Team::Pink));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Team> {
        if self.phase == Phase::Over { self.leader().map(|victory| victory.team) } else { None }
    }
}
