//! The pages, rendered on the server and hydrated in the browser.
//!
//! Each address is a document of its own: the server puts a `Page` in the HTML, and the WASM starts from it.

mod adventure;
mod board;
mod browser;
#[cfg(feature = "ssr")]
mod document;
mod ending;
mod live;
mod new_game;
mod pages;
mod parts;
mod practice;
mod progress;
mod replay;
mod request;
#[cfg(feature = "ssr")]
mod results_file;
mod retry;
#[cfg(feature = "hydrate")]
mod start;
mod tournament;
#[cfg(feature = "ssr")]
mod turn_message;
mod words;

#[cfg(feature = "ssr")]
pub use document::{OfflinePage, Visit, render, render_offline, style_sheets};
#[cfg(feature = "ssr")]
pub use results_file::results_file;
#[cfg(feature = "hydrate")]
pub use start::start;
#[cfg(feature = "ssr")]
pub use turn_message::turn_message;
#[cfg(feature = "ssr")]
pub use words::LANGUAGES;
