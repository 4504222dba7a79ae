//! What an address shows when the server is not asked.

use super::context::Device;
use super::shelf::{Kept, Stop};
use crate::advice::Grade;
use crate::coach::PuzzleName;
use crate::page::{Linked, Page};
use crate::table::{GameId, Problem};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// An address, and what the device knows of the moment.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Navigation {
    pub path: String,
    pub query: Vec<(String, String)>,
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

impl<R: Rng> Device<'_, R> {
    pub(super) fn navigate(&mut self, navigation: Navigation) -> Result<Destination, Stop> {
        let Navigation { path, query, is_offline, site } = navigation;
        let query = |name: &str| query.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str());
        let linked = Linked::read(query("dungeon"), query("rules"));
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        Ok(Destination::Page(match parts[..] {
            [] => Page::Home {
                games: self.summaries(),
                tournaments: Vec::new(),
                progress: Box::default(),
                linked,
                is_offline,
            },
            ["adventure"] => Page::Adventure { games: self.summaries(), progress: Box::default() },
            ["dungeon"] => Page::Editor { linked },
            ["rules"] => Page::Rules { linked },
            ["me"] => Page::Me { progress: Box::default() },
            ["open"] => Page::Open,
            ["learn"] => Page::Learn { lesson: query("lesson").and_then(|text| text.parse().ok()) },
            ["puzzle"] => return Ok(Destination::Redirect(format!("/puzzle/{}", PuzzleName::today(self.now)))),
            ["puzzle", name] => {
                if let Some(grade) = Grade::from_name(name) {
                    return Ok(Destination::Redirect(format!("/puzzle/{}", PuzzleName::any_of_grade(grade, self.rng))));
                }
                let puzzle = PuzzleName::parse(name).ok_or_else(Problem::needs_network)?.make();
                Page::Puzzle { name: name.into(), puzzle: Box::new(puzzle), tournament: None }
            }
            ["g", old, ref rest @ ..] => {
                let id = GameId::parse(old).ok_or_else(Problem::needs_network)?;
                let Kept { refusal, moved, .. } = self.shelf.get(id)?;
                if let Some(moved) = moved {
                    return Ok(Destination::Redirect(path.replace(old, moved.id.as_str())));
                }
                let referee = self.referee(id)?;
                let view = Box::new(referee.view(None, refusal));
                match rest {
                    [] => Page::Game { view, site },
                    ["replay"] => Page::Replay { view, step: query("step").and_then(|text| text.parse().ok()) },
                    ["record"] => {
                        let (file, text) = (referee.table.file_name(), referee.table.record().to_string());
                        return Ok(Destination::Record { file, text });
                    }
                    _ => return Err(Problem::needs_network().into()),
                }
            }
            _ => return Err(Problem::needs_network().into()),
        }))
    }
}
