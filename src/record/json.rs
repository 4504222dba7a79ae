//! In JSON, a record and its parts are strings.

use super::{Name, Record, words::Words};
use crate::rules::{Dungeon, Runner, Step};
use std::str::FromStr;

/// A page words its own errors, so the WASM is spared the English ones.
fn refused<E: serde::de::Error>(cause: impl std::fmt::Display) -> E {
    if cfg!(feature = "hydrate") { E::custom("unreadable") } else { E::custom(cause) }
}

/// Gives serde a type's text form, through `Display` and the function that reads it.
macro_rules! serde_as_text {
    ($($type:ty = $read:expr),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(deserializer)?).map_err(refused)
            }
        }
    )+};
}
serde_as_text!(Step = Step::from_str, Name = Name::from_str, Dungeon = Dungeon::from_str);
#[cfg(feature = "hydrate")]
serde_as_text!(Record = super::read::as_written);
#[cfg(not(feature = "hydrate"))]
serde_as_text!(Record = Record::from_str);

impl<'de> serde::Deserialize<'de> for Runner {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Words::new(&String::deserialize(deserializer)?).runner().map_err(refused)
    }
}
