//! The games on disk, in SQLite or PostgreSQL. Every statement is the same for both unless it says otherwise.

mod append;
mod backup;
mod connect;
mod copy;
mod either;
mod failure;
mod file;
mod health;
mod insert;
mod journal;
mod location;
mod notify;
mod pool;
mod pooler;
mod push;
mod queries;
mod retention;
mod schema;
mod stored;
mod tls;
mod uptime;

pub use append::Appender;
pub use backup::back_up;
pub use copy::copy;
pub use failure::Failure;
pub use health::Health;
pub use insert::{BotTurn, NewEvent};
pub use location::{Location, OpenError};
pub use notify::Channel;
pub use pool::Store;
pub use push::Subscriber;
pub use retention::Retention;
pub use stored::{StoredEvent, check_next, replay};
