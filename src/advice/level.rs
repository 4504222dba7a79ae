//! The four bots.

use crate::named::named;

named! {
    /// How well a bot plays.
    Level { Apprentice = "apprentice", Adept = "adept", Mage = "mage", Archmage = "archmage" }
}
