//! How patient a table is.

use crate::named::named;

named! {
    /// A slow table is for friends who are not online at the same time.
    Pace { Live = "live", Slow = "slow" }
}

impl Pace {
    pub const SLOW_SECONDS: u32 = 3 * 24 * 60 * 60;
}
