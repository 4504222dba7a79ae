//! An item for each text of `locales/`, which `build/texts.rs` writes, and the macro that reads one.

// The server uses every text, so its build is the one that warns of an unused text.
#![cfg_attr(not(feature = "ssr"), allow(dead_code))]
#![allow(non_camel_case_types, non_upper_case_globals, reason = "the names are the keys of locales/")]

use super::fill::{Noun, Word, fill};

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

/// The text of a key. It compiles only when it is given exactly that text's parameters.
macro_rules! tr {
    ($group:ident . $key:ident) => {
        $crate::ui::words::text($crate::ui::words::texts::$group::$key)
    };
    ($group:ident . $key:ident, $($name:ident = $value:expr),+ $(,)?) => {
        ($crate::ui::words::texts::$group::$key { $($name: &$value),+ }).fill()
    };
}
pub(crate) use tr;
