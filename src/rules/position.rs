//! The whole state of a game, and what can be read from it.

use super::{Dungeon, FIOLE_CAPACITY, HouseRules, Manas, Runner, Team, Theft};
use crate::named::named;

named! {
    /// Where a round stands (rule 8).
    Phase { Supply = "supply", Movement = "movement", Theft = "theft", Over = "over" }
}

/// What the game is waiting for.
///
/// ```
/// use fairy_race::rules::{Colour, Due, Kind, Setup, Team};
///
/// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
/// assert_eq!(position.due(), Due::Draw(Team::Pink.runner(Kind::Gnome)));
///
/// while let Some(draw) = position.draw_of(Colour::Red) {
///     position.play(draw)?;
/// }
/// assert_eq!(position.due(), Due::Turn(Team::Pink));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// This runner's supply draw.
    Draw(Runner),
    /// A bonus mana for this team, from the bag.
    Earn(Team),
    /// The theft's draw.
    Show,
    /// A discard from one of this team's overflowing fioles.
    Discard(Team),
    /// This team hands out a bonus mana.
    Receive(Team),
    /// The victim's team calls a colour.
    Call(Team),
    /// The winner of a theft picks a mana from the loser.
    Take { taker: Runner, loser: Runner },
    /// This team's free choice in the current phase.
    Turn(Team),
    /// Nothing: the game is over.
    Nothing,
}

impl Due {
    /// The team that must choose, if any.
    pub(super) fn team(self) -> Option<Team> {
        match self {
            Self::Draw(_) | Self::Earn(_) | Self::Show | Self::Nothing => None,
            Self::Discard(team) | Self::Receive(team) | Self::Call(team) | Self::Turn(team) => Some(team),
            Self::Take { taker, .. } => Some(taker.team),
        }
    }
}

/// What interrupts a turn, apart from overflow and bonus manas, which the heaps show by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pending {
    None,
    /// A supply draw, for the runner at this index of [`Position::runners`].
    Draw(u8),
    /// This many bonus manas are still to be drawn.
    Earn(u8),
    /// The victim is to call a colour.
    Call(Theft),
    /// The bag is to show a mana.
    Show(Theft),
    /// This runner has won the theft, and is to take a mana.
    Take(Theft, Runner),
    /// The taker overflows; its discard ends the thief's turn.
    Spill(Theft, Runner),
}

/// A position that the rules can reach. Made by [`Setup::start`](super::Setup::start), changed by [`Position::play`].
///
/// ```
/// use fairy_race::rules::{Colour, Kind, Setup, Team};
///
/// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
/// let before = position;
/// position.play("pink gnome draws red".parse()?)?;
///
/// let gnome = Team::Pink.runner(Kind::Gnome);
/// assert_eq!(position.fiole(gnome), Colour::Red.into());
/// assert!(before.fiole(gnome).is_empty(), "a copy keeps its own state");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) dungeon: Dungeon,
    pub(super) rules: HouseRules,
    /// Clockwise from the holder of the rune.
    pub(super) order: [Team; 4],
    pub(super) team_count: u8,
    pub(super) places: [u8; 12],
    pub(super) fioles: [Manas; 12],
    pub(super) bag: Manas,
    pub(super) bonus: Manas,
    pub(super) bonus_owed: u8,
    pub(super) round: u32,
    pub(super) phase: Phase,
    /// Turns finished in this phase.
    pub(super) turn: u8,
    /// Corridors passed in this turn, by kind.
    pub(super) advanced: [u8; 3],
    /// Teams in the order in which their first runners came home.
    pub(super) arrivals: [Team; 4],
    pub(super) arrival_count: u8,
    pub(super) pending: Pending,
}

impl Position {
    /// These teams on the start line, before any draw.
    pub(crate) fn bare(dungeon: Dungeon, teams: &[Team]) -> Self {
        let mut order = Team::ALL;
        order[..teams.len()].copy_from_slice(teams);
        Self {
            dungeon,
            rules: HouseRules::NONE,
            order,
            team_count: teams.len() as u8,
            places: [0; 12],
            fioles: [Manas::NONE; 12],
            bag: Manas::ALL,
            bonus: Manas::NONE,
            bonus_owed: 0,
            round: 1,
            phase: Phase::Supply,
            turn: 0,
            advanced: [0; 3],
            arrivals: Team::ALL,
            arrival_count: 0,
            pending: Pending::None,
        }
    }

    /// The corridors.
    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    /// The house rules in force.
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// The teams in this round's order: clockwise from the holder of the rune.
    pub fn teams(&self) -> &[Team] {
        &self.order[..usize::from(self.team_count)]
    }

    /// Every runner, in the order of the supply draw.
    pub fn runners(&self) -> impl Iterator<Item = Runner> + '_ {
        self.teams().iter().flat_map(|team| team.runners())
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The phase.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Phase, Setup, Team};
    ///
    /// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// while let Some(draw) = position.draw_of(Colour::Red) {
    ///     position.play(draw)?;
    /// }
    /// position.play("pink passes".parse()?)?;
    /// assert_eq!(position.phase(), Phase::Supply);
    /// position.play("brown passes".parse()?)?;
    /// assert_eq!(position.phase(), Phase::Movement);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The holder of the initiative rune.
    pub fn rune(&self) -> Team {
        self.order[0]
    }

    /// The team whose turn it is. During a theft that is the thief's, whoever acts.
    pub fn turn(&self) -> Team {
        self.order[usize::from(self.turn)]
    }

    /// The teams that have finished their turn in this phase.
    pub fn done(&self) -> &[Team] {
        &self.order[..usize::from(self.turn)]
    }

    /// The manas in the bag.
    pub fn bag(&self) -> Manas {
        self.bag
    }

    /// Bonus manas drawn and not yet handed out.
    pub fn bonus(&self) -> Manas {
        self.bonus
    }

    /// Bonus manas still to be taken from the bag, under `chosen-bonus`.
    pub fn bonus_owed(&self) -> u8 {
        self.bonus_owed
    }

    /// The number of corridors that `runner` has paid for (rule 5).
    pub fn place(&self, runner: Runner) -> u8 {
        self.places[runner.index()]
    }

    /// What `runner` carries.
    pub fn fiole(&self, runner: Runner) -> Manas {
        self.fioles[runner.index()]
    }

    /// Whether `runner` has crossed the finish line (rule 6).
    pub fn is_home(&self, runner: Runner) -> bool {
        self.place(runner) == self.dungeon.length()
    }

    /// Whether `runner` holds more than its fiole can keep (rule 10).
    pub fn overflows(&self, runner: Runner) -> bool {
        self.fiole(runner).len() > FIOLE_CAPACITY
    }

    /// Whether a runner of `team` overflows. This runs before every step, and testing all three is quicker than branching.
    fn any_overflows(&self, team: Team) -> bool {
        team.runners().into_iter().fold(false, |any, runner| any | self.overflows(runner))
    }

    /// How many corridors the runners of `team` have passed between them.
    #[doc(hidden)]
    pub fn travelled(&self, team: Team) -> u8 {
        team.runners().into_iter().map(|runner| self.place(runner)).sum()
    }

    /// The corridors between two runners (rule 5).
    pub fn distance(&self, one: Runner, other: Runner) -> u8 {
        self.place(one).abs_diff(self.place(other))
    }

    /// What the game is waiting for.
    #[inline]
    pub fn due(&self) -> Due {
        let team = self.turn();
        match self.pending {
            Pending::None if self.phase == Phase::Over => Due::Nothing,
            Pending::None if self.any_overflows(team) => Due::Discard(team),
            Pending::None if !self.bonus.is_empty() | (self.bonus_owed > 0) => Due::Receive(team),
            Pending::None => Due::Turn(team),
            Pending::Draw(index) => Due::Draw(self.drawer(index)),
            Pending::Earn(_) => Due::Earn(team),
            Pending::Call(theft) => Due::Call(theft.victim.team),
            Pending::Show(_) => Due::Show,
            Pending::Take(theft, taker) => Due::Take { taker, loser: theft.opponent_of(taker) },
            Pending::Spill(_, taker) => Due::Discard(taker.team),
        }
    }

    /// The team that makes the next step, or `None` when a draw is due or the game is over.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Setup, Team};
    ///
    /// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// assert_eq!(position.to_act(), None);
    ///
    /// while let Some(draw) = position.draw_of(Colour::Red) {
    ///     position.play(draw)?;
    /// }
    /// assert_eq!(position.to_act(), Some(Team::Pink));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_act(&self) -> Option<Team> {
        self.due().team()
    }
}
