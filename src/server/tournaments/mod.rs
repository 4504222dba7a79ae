//! Tournaments on a server. None is kept in memory: each request reads its few events, and the database decides races.

mod commit;
mod marshal;
mod screens;

pub use commit::Tournaments;
pub use screens::{Screen, Snapshot};
