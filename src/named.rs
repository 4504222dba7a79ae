//! Small enums whose values each have one lower-case name, in records, JSON and pages alike.

use serde::{Deserialize, Deserializer, de::Error};
use std::fmt;

/// Defines such an enum, with `ALL`, `name`, `from_name`, `Display` and serde.
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$doc])* $variant),+ }

        impl $name {
            /// Every value, in order.
            pub const ALL: [Self; [$($text),+].len()] = [$(Self::$variant),+];

            /// The name used in records and JSON.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }

            /// The value with this name, in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                $crate::named::find(&[$($text),+], name).map(|index| Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::named::read(&[$($text),+], deserializer).map(|index| Self::ALL[index])
            }
        }
    };
}
pub use named_enum as named;

/// Writes `names` with a space between them.
pub(crate) fn write_all(f: &mut fmt::Formatter<'_>, names: impl Iterator<Item = &'static str>) -> fmt::Result {
    for (index, name) in names.enumerate() {
        f.write_str(if index == 0 { "" } else { " " })?;
        f.write_str(name)?;
    }
    Ok(())
}

/// The index of `name` among `names`, in any letter case.
pub fn find(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// Deserializes one of `names` to its index. Every such enum shares this function, which keeps the WASM small.
pub fn read<'de, D: Deserializer<'de>>(names: &'static [&str], deserializer: D) -> Result<usize, D::Error> {
    let name = String::deserialize(deserializer)?;
    find(names, &name).ok_or_else(|| D::Error::unknown_variant(&name, names))
}
