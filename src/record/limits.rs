//! What the format can hold.

/// The format version of a game with no house rule.
pub const FORMAT_VERSION: u32 = 1;
/// The latest format version that is read. A game with house rules is written in version 2.
pub const LATEST_FORMAT_VERSION: u32 = 2;
/// The most steps in a record.
pub const MAX_STEPS: usize = 20_000;
/// The largest record, in bytes.
pub const MAX_BYTES: usize = 1 << 20;
