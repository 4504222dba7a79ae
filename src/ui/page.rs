//! What the server hands to a page. It travels in the HTML, so that the WASM starts from the same data.

use crate::advice::Puzzle;
use crate::rules::Dungeon;
use crate::table::{Code, Summary, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Page {
    /// `/`, with an optional `?dungeon=red-blue-green`.
    Home { games: Vec<Summary>, dungeon: Option<Dungeon> },
    /// `/g/ID`. `site` is the address at which other devices reach this server, if they can.
    Game { view: Box<View>, site: Option<String> },
    /// `/g/ID/replay?step=N`
    Replay { view: Box<View>, step: Option<u32> },
    /// `/rules`
    Rules,
    /// `/learn`
    Learn,
    /// `/puzzle/2026-12-25` for a day's puzzle, or `/puzzle/easy-7`. `name` is that last part.
    Puzzle { name: String, puzzle: Box<Puzzle> },
    /// `/dungeon`, with an optional `?dungeon=red-blue-green`.
    Editor { dungeon: Option<Dungeon> },
    /// `/open`
    Open,
    /// Any page that cannot be shown.
    Trouble { code: Code },
}
