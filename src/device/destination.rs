//! What an address shows when the server is not asked.

use super::context::Device;
use super::shelf::{Kept, Stop};
use crate::advice::Grade;
use crate::coach::PuzzleName;
use crate::page::{Linked, Page, Route};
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
        let (route, subject) = Route::of(&path).ok_or_else(Problem::needs_network)?;
        let to_puzzle = |name: String| Ok(Destination::Redirect(Route::Puzzle.path(&name)));
        Ok(Destination::Page(match route {
            Route::Home => Page::Home {
                games: self.summaries(),
                tournaments: Vec::new(),
                progress: Box::default(),
                linked,
                is_offline,
            },
            Route::Adventure => Page::Adventure { games: self.summaries(), progress: Box::default() },
            Route::Editor => Page::Editor { linked },
            Route::Rules => Page::Rules { linked },
            Route::Me => Page::Me { progress: Box::default() },
            Route::Open => Page::Open,
            Route::Learn => Page::Learn { lesson: query("lesson").and_then(|text| text.parse().ok()) },
            Route::TodaysPuzzle => return to_puzzle(PuzzleName::today(self.now)),
            Route::Puzzle => {
                if let Some(grade) = Grade::from_name(subject) {
                    return to_puzzle(PuzzleName::any_of_grade(grade, self.rng));
                }
                let puzzle = PuzzleName::parse(subject).ok_or_else(Problem::needs_network)?.make();
                Page::Puzzle { name: subject.into(), puzzle: Box::new(puzzle), tournament: None }
            }
            Route::Game | Route::Replay | Route::Record => {
                let id = GameId::parse(subject).ok_or_else(Problem::needs_network)?;
                let Kept { refusal, moved, .. } = self.shelf.get(id)?;
                if let Some(moved) = moved {
                    return Ok(Destination::Redirect(route.path(moved.id.as_str())));
                }
                let referee = self.referee(id)?;
                if route == Route::Record {
                    let table = &referee.table;
                    return Ok(Destination::Record { file: table.file_name(), text: table.record().to_string() });
                }
                let view = Box::new(referee.view(None, refusal));
                if route == Route::Replay {
                    Page::Replay { view, step: query("step").and_then(|text| text.parse().ok()) }
                } else {
                    Page::Game { view, site }
                }
            }
            Route::Privacy
            | Route::TypedCode
            | Route::Code
            | Route::GameQr
            | Route::Tournament
            | Route::Projector
            | Route::TournamentPuzzle
            | Route::TournamentQr
            | Route::Results => return Err(Problem::needs_network().into()),
        }))
    }
}
