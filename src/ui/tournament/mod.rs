//! Tournaments: the projector with the host's controls, a player's way in and wait, and what a heat adds to a game.

mod cloud;
mod entrants;
mod following;
mod form;
mod heat;
mod heat_ending;
mod host;
mod host_link;
mod invitation;
mod join;
mod player;
mod projector;
mod races;
mod results;
mod standings;
mod words;

pub use following::{Following, Line};
pub use form::{TournamentForm, TournamentLinks};
pub use heat::{HeatBanners, PauseCurtain, TableClock, has_ended};
pub use heat_ending::HeatEnding;
pub use host_link::ClaimSheet;
pub use player::PlayerPage;
pub use projector::Projector;
#[cfg(feature = "ssr")]
pub use results::results_table;
