//! Every word that a player reads, from `locales/`. Codes with parameters become sentences here and nowhere else.
//!
//! A text marks its parameters as `{name}`, or `{Name}` for a capital. `build.rs` checks that the languages agree.

mod errors;
mod journal;
mod names;

pub use errors::{problem, read_error, refusal};
pub use journal::{Line, Weight, line, note, victory};
pub use names::*;

use std::cell::Cell;
use std::fmt::{Display, Write};

// The macro's successor is a build script that compiles ICU's data generator, of which we use nothing.
#[allow(deprecated)]
mod loaded {
    leptos_i18n::load_locales!();
}
pub use loaded::i18n::Locale;

thread_local! {
    // A page is rendered in one go on one thread, and keeps its language until it is reloaded.
    static LOCALE: Cell<Locale> = const { Cell::new(Locale::en) };
}

/// The text of a key in the page's language, with its parameters filled in.
macro_rules! tr {
    ($group:ident . $key:ident) => {
        leptos_i18n::td_string!($crate::ui::words::locale(), $group.$key)
    };
    ($group:ident . $key:ident, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::ui::words::fill($crate::ui::words::tr!($group.$key), &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use tr;

pub fn locale() -> Locale {
    LOCALE.get()
}

pub fn speak(locale: Locale) {
    LOCALE.set(locale);
}

/// The page's language, as HTML names it.
#[cfg(feature = "ssr")]
pub fn language() -> &'static str {
    leptos_i18n::Locale::as_str(locale())
}

/// The first of our languages in a list such as `Accept-Language`, which browsers send in order of preference.
pub fn choose(languages: &str) -> Locale {
    let known = |tag: &str| {
        let primary = tag.trim().split(['-', ';']).next()?;
        let all = <Locale as leptos_i18n::Locale>::get_all().iter().copied();
        all.into_iter().find(|&locale| leptos_i18n::Locale::as_str(locale).eq_ignore_ascii_case(primary))
    };
    languages.split(',').find_map(known).unwrap_or_default()
}

/// Fills `text` in one pass, so that braces in a player's name stay braces.
pub fn fill(text: &str, parameters: &[(&str, &dyn Display)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        let start = filled.len();
        if let Some((_, value)) = parameters.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            _ = write!(filled, "{value}");
        }
        if name.starts_with(|c: char| c.is_ascii_uppercase())
            && let Some(initial) = filled.get_mut(start..start + 1)
        {
            initial.make_ascii_uppercase();
        }
        filled.push_str(rest);
    }
    filled
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => tr!(count.and, first = first.join(", "), last = last),
    }
}

/// `one` or `many` with `{n}` filled in. French counts zero as singular.
pub fn counted(n: impl Into<u32>, one: &str, many: &str) -> String {
    let n = n.into();
    fill(if n == 1 || (n == 0 && locale() == Locale::fr) { one } else { many }, &[("n", &n)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_we_speak_is_chosen() {
        assert_eq!(choose("de-DE,de;q=0.9,FR-ca;q=0.8,en;q=0.7"), Locale::fr);
        assert_eq!(choose("en-GB,fr"), Locale::en);
        assert_eq!(choose("frr,\u{0};;,"), Locale::en);
    }

    #[test]
    fn a_name_that_looks_like_a_parameter_stays_as_typed() {
        assert_eq!(fill("{Who} beats {rival}", &[("who", &"zo{rival}"), ("rival", &"Éloi")]), "Zo{rival} beats Éloi");
        assert_eq!(fill("{Who}!", &[("who", &"éloi")]), "éloi!");
    }

    #[test]
    fn zero_is_singular_in_french_alone() {
        speak(Locale::fr);
        assert_eq!([0, 1, 2].map(corridors), ["0 corridor", "1 corridor", "2 corridors"]);
        speak(Locale::en);
        assert_eq!([0, 1, 2].map(corridors), ["0 corridors", "1 corridor", "2 corridors"]);
    }
}
