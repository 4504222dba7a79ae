//! The running site. `docs/operating.md` is its operator's manual.
//!
//! A request comes in through [`http`], becomes one of the [`actions`], and is judged by its game's table. [`games`]
//! keeps that in memory, has the [`store`] write the event, and only then tells the open pages.

mod actions;
mod address;
mod announcer;
mod app;
mod bot_driver;
mod bot_queue;
mod caller;
mod chores;
mod compute;
mod files;
mod followers;
mod games;
mod http;
mod json;
mod limits;
mod listener;
mod log;
mod long_games;
mod metrics;
mod mutex;
mod notifier;
mod proxy;
mod push;
mod qr;
mod reviews;
mod settings;
mod signal;
mod store;
mod system;
mod tasks;
mod tournaments;
mod uptime;

pub(crate) use caller::Caller;
pub use files::Files;
pub use http::serve;
pub use settings::{DatabaseSetting, Settings};
pub use signal::stop_signal;
pub use store::{Location, back_up, copy, erase};
