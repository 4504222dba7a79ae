//! What a page is handed, by the server or by this device. It travels in the HTML, and the WASM starts from it.

mod route;

pub use route::Route;

use crate::adventure::Stage;
use crate::advice::Puzzle;
use crate::progress::Progress;
use crate::rules::{Dungeon, HouseRules};
use crate::table::{ProblemCode, Summary, View, read_dungeon};
use crate::tournament::{Listed, TournamentView};
use serde::{Deserialize, Serialize};

/// Where "Play against a bot" is posted. It is under `/api`, as a browser's first cookie is sent nowhere else.
pub const BOT_FORM: &str = "/api/bot-game";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Page {
    /// `/`
    Home { games: Vec<Summary>, tournaments: Vec<Listed>, progress: Box<Progress>, linked: Linked, is_offline: bool },
    /// `/adventure`
    Adventure { games: Vec<Summary>, progress: Box<Progress> },
    /// `/g/ID`. `site` is the address at which other devices reach this server, if they can.
    Game { view: Box<View>, site: Option<String> },
    /// `/g/ID`, for a table of a tournament.
    Heat { view: Box<View>, tournament: Box<TournamentView> },
    /// `/t/ID`, or `/t/ID/screen`, which is the projector's whoever opens it.
    Tournament { view: Box<TournamentView>, site: Option<String>, is_screen: bool },
    /// `/g/ID/replay?step=N`
    Replay { view: Box<View>, step: Option<u32> },
    /// `/rules`
    Rules { linked: Linked },
    /// `/learn?lesson=N`
    Learn { lesson: Option<u8> },
    /// `/puzzle/2026-12-25` for a day's puzzle, or `/puzzle/easy-7`. `name` is that last part.
    /// `/t/ID/puzzle` is one for the wait between two heats of a `tournament`.
    Puzzle { name: String, puzzle: Box<Puzzle>, tournament: Option<Box<TournamentView>> },
    /// `/dungeon`
    Editor { linked: Linked },
    /// `/open`
    Open,
    /// `/me`, with the server's copy of the progress.
    Me { progress: Box<Progress> },
    /// `/privacy`
    Privacy(Keeping),
    /// Any page that cannot be shown.
    Trouble { code: ProblemCode },
}

impl Page {
    /// The stage of the adventure whose game it shows.
    pub fn stage(&self) -> Option<&'static Stage> {
        match self {
            Self::Game { view, .. } | Self::Replay { view, .. } => Stage::numbered(view.stage?),
            _ => None,
        }
    }

    /// Whether it is a game that is neither a stage nor a heat. Such a page loads none of the other pages' code.
    pub fn is_ordinary_game(&self) -> bool {
        matches!(self, Self::Game { view, .. } if view.stage.is_none())
    }
}

/// The settings of a server that a parent would ask about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Keeping {
    pub retention_days: Option<u32>,
    /// With SQLite, and otherwise with PostgreSQL.
    pub is_in_a_file: bool,
    pub has_push: bool,
    /// Whether the site is on https.
    pub is_encrypted: bool,
}

/// A dungeon and house rules: what makes a game match its owner's box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub dungeon: Dungeon,
    pub rules: HouseRules,
}

impl Default for Variant {
    fn default() -> Self {
        Self { dungeon: Dungeon::STANDARD, rules: HouseRules::NONE }
    }
}

impl Variant {
    /// `?dungeon=red-blue-green&rules=safe-start,chosen-bonus`
    pub fn query(&self) -> String {
        let joined = |words: String, by: char| words.chars().map(|c| if c == ' ' { by } else { c }).collect::<String>();
        let dungeon = joined(self.dungeon.to_string(), '-');
        let rules = joined(self.rules.to_string(), ',');
        let rules_key = if self.rules.is_empty() { "" } else { "&rules=" };
        format!("?dungeon={dungeon}{rules_key}{rules}")
    }
}

/// What an address's query says of the variant.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Linked {
    pub variant: Option<Variant>,
    /// Whether some of it cannot be read. That part of the variant is then the standard game's.
    pub is_cut: bool,
}

impl Linked {
    pub fn read(dungeon: Option<&str>, rules: Option<&str>) -> Self {
        let is_given = dungeon.or(rules).is_some();
        let dungeon = dungeon.map_or(Some(Dungeon::STANDARD), |text| read_dungeon(text).ok());
        // A chat app leaves the sentence's punctuation stuck to a link.
        let rules = rules.unwrap_or_default().trim_end_matches(|c: char| !c.is_alphabetic()).parse().ok();
        let variant = Variant { dungeon: dungeon.unwrap_or(Dungeon::STANDARD), rules: rules.unwrap_or_default() };
        Self { variant: is_given.then_some(variant), is_cut: dungeon.is_none() || rules.is_none() }
    }
}
