//! The real program, on a real database, asked as browsers ask it. Each test starts its own server on loopback.
#![cfg(unix)]

mod advice;
mod backup;
mod bot_form;
mod bots;
mod cluster;
mod codes;
mod crash;
mod erasing;
mod example_bot;
mod fixtures;
mod guards;
mod hosts;
mod image;
mod limits;
mod live;
mod locales;
mod log;
mod offline;
mod operate;
mod orders;
mod pages;
mod play;
mod pooler;
mod postgres;
mod progress;
mod push;
mod refusals;
mod seats;
mod sqlite;
mod store;
mod support;
mod tls;
mod tournaments;
