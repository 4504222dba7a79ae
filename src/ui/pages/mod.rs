//! One file for each page.

mod adventure;
mod app;
mod draft;
mod editor;
#[cfg(feature = "ssr")]
mod example;
mod forget;
mod game;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod heading;
mod heat;
mod home;
mod learn;
mod me;
mod moving;
mod open;
mod own_games;
#[cfg(feature = "ssr")]
mod privacy;
#[cfg(feature = "ssr")]
mod provenance;
mod puzzle;
mod replay;
#[cfg(feature = "ssr")]
mod rules;
mod stage;
mod summary_link;
mod tournament;
mod trend;
#[cfg(feature = "ssr")]
mod trouble;

pub use app::App;
#[cfg(feature = "hydrate")]
pub use game::GamePage;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub use heading::title;
#[cfg(feature = "ssr")]
pub use heading::{description, path};
