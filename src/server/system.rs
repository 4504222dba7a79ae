//! What the server asks of the machine.

use crate::table::Millis;
use std::time::{SystemTime, UNIX_EPOCH};

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
