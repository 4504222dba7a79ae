//! The texts of the page's language. The server has every language, and sends a page the one that it speaks.
//!
//! A text marks its parameters as `{name}`, or `{Name}` for a capital. `build/texts.rs` makes a struct of each.

use std::cell::Cell;
use std::fmt::Display;

// The server uses every text, so it is there that an unused one is told.
#[cfg_attr(not(feature = "ssr"), allow(dead_code))]
#[allow(non_camel_case_types, non_upper_case_globals, reason = "the names are the keys of locales/")]
pub mod texts {
    use super::fill;
    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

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

#[cfg(feature = "ssr")]
const DEFAULT: &[&str] = &texts::TABLES[0];
#[cfg(not(feature = "ssr"))]
const DEFAULT: &[&str] = &[];

thread_local! {
    // A page is rendered in one go on one thread, and keeps its language until it is reloaded.
    static TEXTS: Cell<&'static [&'static str]> = const { Cell::new(DEFAULT) };
}

/// Takes the first of our languages in a list such as `Accept-Language`, which is in order of preference.
#[cfg(feature = "ssr")]
pub fn speak(languages: &str) {
    let known = |tag: &str| {
        let primary = tag.trim().split(['-', ';']).next()?;
        texts::LANGUAGES.iter().position(|language| language.eq_ignore_ascii_case(primary))
    };
    TEXTS.set(&texts::TABLES[languages.split(',').find_map(known).unwrap_or(0)]);
}

/// What the WASM needs of the language, for `read_texts`.
#[cfg(feature = "ssr")]
pub fn page_texts(is_game: bool) -> String {
    TEXTS.get()[..if is_game { texts::IN_GAME } else { texts::IN_PAGE }].join("\n")
}

#[cfg(feature = "hydrate")]
pub fn read_texts(lines: String) {
    TEXTS.set(lines.leak().split('\n').collect::<Vec<_>>().leak());
}

#[inline(never)]
pub fn text(index: usize) -> &'static str {
    TEXTS.get().get(index).copied().unwrap_or_default()
}

/// Fills a text in one pass, so that braces in a player's name stay braces.
#[inline(never)]
fn fill(index: usize, values: &[&dyn Display]) -> String {
    let mut pieces = text(index).split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let letter = piece.as_bytes()[0];
        let value = values[usize::from(letter.to_ascii_lowercase() - b'a')].to_string();
        let mut rest = value.chars();
        if letter.is_ascii_uppercase()
            && let Some(initial) = rest.next()
        {
            filled.push(capital(initial));
        }
        filled.push_str(rest.as_str());
        filled.push_str(&piece[1..]);
    }
    filled
}

/// For English and French alone: Unicode's tables would weigh on a first visit.
fn capital(letter: char) -> char {
    if matches!(letter, 'a'..='z' | 'à'..='ö' | 'ø'..='þ') { char::from(letter as u8 - 32) } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_of_french_has_its_capital() {
        for letter in "azàâçéèêëîïôùûüÉ3 «".chars() {
            assert_eq!(capital(letter).to_string(), letter.to_uppercase().to_string());
        }
    }

    #[test]
    fn the_first_language_that_we_speak_is_chosen() {
        for (asked, spoken) in [("de-DE,de;q=0.9,FR-ca;q=0.8,en;q=0.7", "fr"), ("en-GB,fr", "en"), ("frr,\0;;,", "en")]
        {
            speak(asked);
            assert_eq!(tr!(site.language), spoken);
        }
    }

    #[test]
    fn a_name_that_looks_like_a_parameter_stays_as_typed() {
        speak("en");
        assert_eq!(tr!(prompt.to, who = "zo{a}{task}", task = "go"), "zo{a}{task}: go");
        assert_eq!(tr!(end.wins, who = "de Vries"), "de Vries wins!");
    }
}
