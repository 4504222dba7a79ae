//! The real program, on a real database, asked as browsers ask it. Each test starts its own server on loopback.
#![cfg(unix)]

mod advice;
mod bots;
mod cluster;
mod crash;
mod fixtures;
mod guards;
mod live;
mod operate;
mod pages;
mod play;
mod refusals;
mod seats;
mod store;
mod support;
