//! A record in memory.

use super::{Cause, MAX_STEPS, Name};
use crate::rules::{Position, Setup, SetupError, Step, Team};

/// A game or the beginning of one: a setup, the players' names, and steps that the rules allow.
///
/// ```
/// use fairy_race::record::Record;
/// use fairy_race::rules::{Setup, Team};
///
/// let mut record = Record::new(Setup::new(&[Team::Pink, Team::Brown]))?;
/// record.push("pink gnome draws red".parse()?)?;
///
/// let text = record.to_string();
/// assert!(text.starts_with("fairy-race 1\n"));
/// assert_eq!(text.parse::<Record>()?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    names: [Option<Name>; 4],
    steps: Vec<Step>,
    start: Position,
    position: Position,
}

impl Record {
    /// A game with no step yet.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let start = setup.start()?;
        Ok(Self { setup, names: Default::default(), steps: Vec::new(), start, position: start })
    }

    /// What the game starts from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The name of whoever plays `team`.
    pub fn name(&self, team: Team) -> Option<&Name> {
        self.names[team as usize].as_ref()
    }

    /// Names the player of `team`. A team that is not in the game stays nameless.
    ///
    /// ```
    /// use fairy_race::record::Record;
    /// use fairy_race::rules::{Setup, Team};
    ///
    /// let mut record = Record::new(Setup::new(&[Team::Pink, Team::Brown]))?;
    /// record.set_name(Team::Pink, Some("Zoé".parse()?));
    /// assert!(record.to_string().contains("name pink: Zoé\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_name(&mut self, team: Team, name: Option<Name>) {
        self.names[team as usize] = name.filter(|_| self.setup.teams.contains(&team));
    }

    /// Makes every player nameless.
    pub fn clear_names(&mut self) {
        self.names = Default::default();
    }

    /// Every step, draws included.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after the last step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first step, then after each.
    ///
    /// ```
    /// use fairy_race::record::Record;
    ///
    /// let record: Record = "fairy-race 1\nteams: pink brown\npink gnome draws red\npink lutin draws blue".parse()?;
    /// let bags: Vec<u8> = record.positions().map(|position| position.bag().len()).collect();
    /// assert_eq!(bags, [45, 44, 43]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let later = self.steps.iter().scan(self.start, |position, &step| {
            position.apply(step);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The position after `count` steps, or the last one when there are fewer.
    ///
    /// ```
    /// use fairy_race::record::Record;
    ///
    /// let record: Record = "fairy-race 1\nteams: pink brown\npink gnome draws red\npink lutin draws blue".parse()?;
    /// assert_eq!(record.position_at(1).bag().len(), 44);
    /// assert_eq!(record.position_at(99), *record.position());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_at(&self, count: usize) -> Position {
        if count >= self.steps.len() { self.position } else { self.positions().nth(count).unwrap_or(self.position) }
    }

    /// Adds a step, if the rules and the step limit allow it.
    ///
    /// ```
    /// use fairy_race::record::{Cause, Record};
    /// use fairy_race::rules::{Setup, Team};
    ///
    /// let mut record = Record::new(Setup::new(&[Team::Pink, Team::Brown]))?;
    /// record.push("pink gnome draws red".parse()?)?;
    /// assert!(matches!(record.push("pink passes".parse()?), Err(Cause::Forbidden { .. })));
    /// assert_eq!(record.steps().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn push(&mut self, step: Step) -> Result<(), Cause> {
        if self.steps.len() >= MAX_STEPS {
            return Err(Cause::TooManySteps);
        }
        self.position.play(step).map_err(|refusal| Cause::Forbidden { refusal })?;
        self.steps.push(step);
        Ok(())
    }

    /// Keeps the first `count` steps. This replays them.
    ///
    /// ```
    /// use fairy_race::record::Record;
    ///
    /// let mut record: Record = "fairy-race 1\nteams: pink brown\npink gnome draws red\npink lutin draws blue".parse()?;
    /// record.truncate(1);
    /// assert_eq!(record.steps(), ["pink gnome draws red".parse()?]);
    /// assert_eq!(record.position().bag().len(), 44);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn truncate(&mut self, count: usize) {
        self.position = self.position_at(count);
        self.steps.truncate(count);
    }
}
