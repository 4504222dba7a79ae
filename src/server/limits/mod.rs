//! What one address may ask for.

mod allowance;
mod client;
mod connections;
mod rates;

pub use client::Client;
pub use connections::{ConnectionPermit, Connections};
pub use rates::{Account, Limits, SocketPermit};
