//! Turns `locales/` into Rust, so that a missing text or a misspelt parameter fails the build.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The first is the default.
const LANGUAGES: [&str; 2] = ["en", "fr"];
/// The groups that a game's page never draws, and then those that only the server does. They come last, so that a
/// page can be sent the texts before them. `scripts/layers.js` reads the first list.
const NOT_IN_GAME: [&str; 16] = [
    "adventure",
    "editor",
    "expected",
    "form",
    "heat",
    "home",
    "learn",
    "me",
    "open",
    "puzzle",
    "replay",
    "review",
    "rival",
    "stage",
    "tournament",
    "unread",
];
const SERVER_ONLY: [&str; 4] = ["privacy", "results_file", "rules", "unsupported"];

/// Texts by group, then by key.
type Locale = BTreeMap<String, BTreeMap<String, String>>;

pub fn generate() {
    println!("cargo::rerun-if-changed=locales");
    let locales = LANGUAGES.map(read);
    for (language, locale) in LANGUAGES.iter().zip(&locales) {
        for fault in faults(&locales[0], locale) {
            println!("cargo::error=locales/{language}.json: {fault}");
        }
    }
    let code = items(&locales[0]) + &tables(&locales);
    let path = Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets it")).join("texts.rs");
    std::fs::write(&path, code).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}

fn read(language: &str) -> Locale {
    let path = format!("locales/{language}.json");
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    serde_json::from_str(&text).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn groups(locale: &Locale) -> Vec<(&String, &BTreeMap<String, String>)> {
    let mut groups: Vec<_> = locale.iter().collect();
    groups.sort_by_key(|(group, _)| (SERVER_ONLY.contains(&group.as_str()), NOT_IN_GAME.contains(&group.as_str())));
    groups
}

fn parameters(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0.to_ascii_lowercase())).collect()
}

fn faults(default: &Locale, locale: &Locale) -> Vec<String> {
    let keys = |locale: &Locale| -> BTreeSet<(String, String)> {
        locale.iter().flat_map(|(group, texts)| texts.keys().map(move |key| (group.clone(), key.clone()))).collect()
    };
    let fault = |(group, key): &(String, String)| {
        let [model, text] = [default, locale].map(|locale| locale.get(group)?.get(key).filter(|text| !text.is_empty()));
        let fault = match (model, text) {
            (_, None) => "is missing",
            (None, _) => "is not in the default language",
            (Some(model), Some(text)) if parameters(model) != parameters(text) => "has other parameters",
            // A page gets its texts one to a line, inside a script element.
            (_, Some(text)) if text.contains(['<', '\n', '\r']) => "holds a line break or a `<`",
            _ => return None,
        };
        Some(format!("{group}.{key} {fault}"))
    };
    keys(default).union(&keys(locale)).filter_map(fault).collect()
}

/// A module for each group, and in it a struct for each text, with a field for each parameter.
fn items(locale: &Locale) -> String {
    let mut code = String::new();
    let mut index = 0;
    for (group, texts) in groups(locale) {
        code += &format!("pub mod r#{group} {{");
        for (key, text) in texts {
            let names = parameters(text);
            let fields: String = names.iter().map(|name| format!("pub r#{name}: &'a dyn std::fmt::Display,")).collect();
            let values: String = names.iter().map(|name| format!("self.r#{name},")).collect();
            code += &if names.is_empty() {
                format!("pub const r#{key}: usize = {index};\n")
            } else {
                format!(
                    "pub struct r#{key}<'a> {{ {fields} }} impl r#{key}<'_> {{ #[inline(always)] \
                     pub fn fill(self) -> String {{ super::fill({index}, &[{values}]) }} }}\n"
                )
            };
            index += 1;
        }
        code += "}\n";
    }
    code
}

/// `text` with a letter for each parameter's name: `a` for the first field, or `A` where a capital is wanted.
fn lettered(text: &str) -> String {
    let names = parameters(text);
    let letter = |piece: &str| {
        let (name, rest) = piece.split_once('}').unwrap_or_else(|| panic!("a brace is left open in: {text}"));
        let place = names.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or_default();
        let first = if name.starts_with(char::is_uppercase) { b'A' } else { b'a' };
        format!("{{{}{rest}", char::from(first + place as u8))
    };
    let mut pieces = text.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.map(letter).fold(start, |all, piece| all + &piece)
}

/// Every language's texts, which are in the server alone.
fn tables(locales: &[Locale]) -> String {
    let texts = |locale| groups(locale).into_iter().flat_map(|(_, texts)| texts.values()).map(|text| lettered(text));
    let tables: Vec<Vec<String>> = locales.iter().map(|locale| texts(locale).collect()).collect();
    let (count, length) = (tables.len(), tables[0].len());
    let texts_in = |groups: &[&str]| groups.iter().map(|&group| locales[0][group].len()).sum::<usize>();
    let in_page = length - texts_in(&SERVER_ONLY);
    let in_game = in_page - texts_in(&NOT_IN_GAME);
    format!(
        "#[cfg(feature = \"ssr\")] pub const LANGUAGES: [&str; {count}] = {LANGUAGES:?};\n\
         #[cfg(feature = \"ssr\")] pub static TABLES: [[&str; {length}]; {count}] = {tables:?};\n\
         #[cfg(feature = \"ssr\")] pub const IN_PAGE: usize = {in_page};\n\
         #[cfg(feature = \"ssr\")] pub const IN_GAME: usize = {in_game};\n"
    )
}
