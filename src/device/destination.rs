//! What an address shows when the server is not asked.

use super::game::{DeviceGame, Referee};
use crate::advice::Grade;
use crate::coach::PuzzleName;
use crate::page::{Linked, Page};
use crate::table::{Millis, Problem, Summary};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// An address, and what the device knows of the moment.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Navigation {
    pub path: String,
    pub query: Vec<(String, String)>,
    /// This browser's games, for the home page.
    pub games: Vec<Summary>,
    pub is_offline: bool,
    /// The address at which other devices reach the server, if they can.
    pub site: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    Page(Page),
    Redirect(String),
    Record { file: String, text: String },
}

impl Navigation {
    /// `game` is the one that the address names, if the device has it.
    pub(super) fn follow(
        mut self,
        game: Option<DeviceGame>,
        now: Millis,
        rng: &mut impl Rng,
    ) -> Result<Destination, Problem> {
        let query = |name: &str| self.query.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str());
        let linked = Linked::read(query("dungeon"), query("rules"));
        let referee = game.map(|game| Referee::new(game, now)).transpose()?;
        let parts: Vec<&str> = self.path.split('/').filter(|part| !part.is_empty()).collect();
        Ok(Destination::Page(match (&parts[..], referee) {
            ([], _) => {
                self.games.sort_by_key(|game| (!game.awaits_viewer(), game.idle));
                Page::Home { games: self.games, linked, is_offline: self.is_offline }
            }
            (["dungeon"], _) => Page::Editor { linked },
            (["rules"], _) => Page::Rules { linked },
            (["open"], _) => Page::Open,
            (["learn"], _) => Page::Learn { lesson: query("lesson").and_then(|text| text.parse().ok()) },
            (["puzzle"], _) => return Ok(Destination::Redirect(format!("/puzzle/{}", PuzzleName::today(now)))),
            (["puzzle", name], _) => {
                if let Some(grade) = Grade::from_name(name) {
                    return Ok(Destination::Redirect(format!("/puzzle/{}", PuzzleName::any_of_grade(grade, rng))));
                }
                let puzzle = PuzzleName::parse(name).ok_or_else(Problem::needs_network)?.make();
                Page::Puzzle { name: (*name).into(), puzzle: Box::new(puzzle) }
            }
            (["g", _], Some(referee)) => Page::Game { view: Box::new(referee.view(None)), site: self.site },
            (["g", _, "replay"], Some(referee)) => Page::Replay {
                view: Box::new(referee.view(None)),
                step: query("step").and_then(|text| text.parse().ok()),
            },
            (["g", _, "record"], Some(Referee { table, .. })) => {
                return Ok(Destination::Record { file: table.file_name(), text: table.record().to_string() });
            }
            _ => return Err(Problem::needs_network()),
        }))
    }
}
