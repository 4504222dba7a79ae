//! HTTP: connections, the guards that every request passes, pages, files and sockets.

mod accept;
mod api;
mod bot_form;
mod dispatch;
mod files;
mod game_feed;
mod headers;
mod links;
mod listen;
mod offline;
mod origin;
mod pages;
mod refusal;
mod routes;
mod socket;
mod tournament_feed;
mod tournament_pages;

pub use listen::serve;
