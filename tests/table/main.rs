//! The table, and the sessions that pages hold with it, with no server between them.

mod device;
mod finality;
mod handover;
mod merit;
mod names;
mod orders;
mod outbox;
mod people;
mod play_on;
mod progress;
mod seats;
mod session;
mod slow;
mod support;
mod tournament;
mod transfer;
mod unreliable;
mod worker;
