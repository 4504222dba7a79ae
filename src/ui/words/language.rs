//! The texts of the page's language. The server has every language, and sends a page the one that it speaks.

use std::cell::Cell;

// `LANGUAGES`, `LANGUAGE_NAMES`, and for the server, a table of texts for each language.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[cfg(feature = "ssr")]
const DEFAULT: &[&str] = &TABLES[0];
#[cfg(not(feature = "ssr"))]
const DEFAULT: &[&str] = &[];

thread_local! {
    // A page is rendered in one go on one thread, and keeps its language until it is reloaded.
    static TEXTS: Cell<&'static [&'static str]> = const { Cell::new(DEFAULT) };
}

/// Takes the first of our languages in a list such as `Accept-Language`, which is in order of preference.
#[cfg(feature = "ssr")]
pub fn speak(languages: &str) {
    let position = |tag: &str| LANGUAGES.iter().position(|language| language.eq_ignore_ascii_case(tag));
    let known = |entry: &str| {
        let tag = entry.split(';').next()?.trim();
        let without_region = tag.split('-').next()?;
        position(tag).or_else(|| position(without_region))
    };
    TEXTS.set(&TABLES[languages.split(',').find_map(known).unwrap_or(0)]);
}

/// What the WASM needs of the language, for `read_texts`.
#[cfg(feature = "ssr")]
pub fn page_texts(is_game: bool) -> String {
    TEXTS.get()[..if is_game { IN_GAME } else { IN_PAGE }].join("\n")
}

#[cfg(feature = "hydrate")]
pub fn read_texts(lines: String) {
    TEXTS.set(lines.leak().split('\n').collect::<Vec<_>>().leak());
}

#[inline(never)]
pub fn text(index: usize) -> &'static str {
    TEXTS.get().get(index).copied().unwrap_or_default()
}

#[cfg(feature = "ssr")]
pub fn in_every_language(index: usize) -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(move |table| table[index])
}

/// The tag by which plurals and lists are chosen, such as `en-GB`. It is the first line of a table.
pub fn locale() -> &'static str {
    text(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::words::tr;

    #[test]
    fn the_first_language_that_we_speak_is_chosen() {
        let choices = [
            ("it-IT,it;q=0.9,FR-ca;q=0.8,en;q=0.7", "fr"),
            ("de-AT,de;q=0.9,en;q=0.8", "de"),
            ("es-419", "es"),
            ("en-GB,fr", "en"),
            ("frr,\0;;,", "en"),
        ];
        for (asked, spoken) in choices {
            speak(asked);
            assert_eq!(tr!(site.language), spoken);
        }
    }
}
