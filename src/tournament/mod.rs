//! A tournament: its entrants, and a series of heats in which each table plays one ordinary game.
//!
//! As a table does, a [`Tournament`] judges a [`Request`] and answers with a change or a problem. It is the list of
//! its events. Its tables follow it: [`Tournament::direct`] gives what each of them has yet to be told.

mod direct;
mod event;
mod judge;
mod namesakes;
mod points;
mod seating;
mod settings;
mod standings;
mod state;
mod view;

pub use direct::{Lane, Race};
pub use event::{Change, Event, HeatTable};
pub use judge::Request;
pub use points::{Score, scores};
pub use seating::{Candidate, seat};
pub use settings::{MAX_MINUTES, MAX_TITLE, Settings, SettingsRequest, read_title};
pub use standings::{Standing, leaders};
pub use state::{Entrant, Tournament};
pub use view::{Listed, TableView, TournamentNews, TournamentView};

/// A tournament's id has the form of a game's, so that one kind of code finds either.
pub type TournamentId = crate::table::GameId;

pub const MAX_PLAYERS: usize = 64;
pub const MAX_HEATS: usize = 20;

/// The most changes to one tournament. A heat under way can still end, and anyone can still be erased.
pub const MAX_CHANGES: crate::table::Version = 2000;
