//! What a host chooses once, for every heat.

use crate::rules::{Dungeon, HouseRules, Setup, Team};
use crate::table::{Problem, ProblemCode, read_dungeon};
use serde::{Deserialize, Serialize};

/// The longest name of a tournament, in characters.
pub const MAX_TITLE: usize = 60;
pub const MAX_MINUTES: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub dungeon: Dungeon,
    pub rules: HouseRules,
    /// How many sit at a full table.
    pub size: u8,
    /// How long a heat lasts before each table plays its last round.
    pub minutes: Option<u32>,
    pub hints: bool,
}

/// What `tournament-create` is asked for, not yet checked.
#[derive(Clone, Debug, Default)]
pub struct SettingsRequest {
    pub dungeon: Option<String>,
    pub rules: Option<HouseRules>,
    pub size: Option<i32>,
    pub minutes: Option<i32>,
    pub hints: Option<bool>,
}

impl SettingsRequest {
    pub fn read(&self) -> Result<Settings, Problem> {
        let dungeon = self.dungeon.as_deref().map_or(Ok(Dungeon::STANDARD), read_dungeon)?;
        let size = self.size.unwrap_or(4);
        if !(2..=4).contains(&size) {
            return Err(Problem::new(ProblemCode::ImpossibleTable, "`size` is 2, 3 or 4 players a table"));
        }
        if self.minutes.is_some_and(|minutes| !(1..=MAX_MINUTES as i32).contains(&minutes)) {
            let message = format!("`minutes` is from 1 to {MAX_MINUTES}, or left out for no limit");
            return Err(Problem::new(ProblemCode::ImpossibleTable, message));
        }
        Ok(Settings {
            dungeon,
            rules: self.rules.unwrap_or_default(),
            size: size as u8,
            minutes: self.minutes.map(|minutes| minutes as u32),
            hints: self.hints.unwrap_or(false),
        })
    }
}

impl Settings {
    pub(super) fn setup(&self, players: usize) -> Setup {
        let mut setup = Setup::new(&Team::ALL[..players]);
        setup.dungeon = self.dungeon;
        setup.rules = self.rules;
        setup
    }
}

/// A tournament's name. A blank one is none.
pub fn read_title(text: Option<&str>) -> Result<Option<String>, Problem> {
    let title = text.unwrap_or_default().trim();
    if title.chars().count() > MAX_TITLE || title.chars().any(char::is_control) {
        let message = format!("a tournament's name has {MAX_TITLE} characters at most, on one line");
        return Err(Problem::new(ProblemCode::BadName, message));
    }
    Ok((!title.is_empty()).then(|| title.to_owned()))
}
