//! What every task works with.

use super::shelf::Shelf;
use crate::table::Millis;
use serde::Serialize;
use serde_json::Value;

/// This device, for the length of one task: what it keeps, the time, and its randomness.
pub(super) struct Device<'a, R> {
    pub shelf: Shelf,
    pub now: Millis,
    pub rng: &'a mut R,
}

pub(super) fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
