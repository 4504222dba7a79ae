//! Turns `locales/` into Rust, so that a misspelt key or parameter does not compile.

use super::locale::{COUNT, Form, Locale, NOUNS, OTHER, PLAIN, Text, parameters, placeholders};
use std::collections::BTreeMap;
use std::path::Path;

const DEFAULT: &str = "en";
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

pub fn generate() {
    println!("cargo::rerun-if-changed=locales");
    let mut locales: Vec<_> = languages().iter().map(|language| read(language)).collect();
    // Only the server holds texts, and every build of the site includes it.
    #[cfg(feature = "ssr")]
    for locale in &locales {
        for fault in super::faults::faults(&locales[0], locale) {
            println!("cargo::error=locales/{}.json: {fault}", language(locale));
        }
    }
    // These two say what a language is, and are not among the texts that `tr!` reads.
    let names = take_from_site(&mut locales, "language_name");
    let tags = take_from_site(&mut locales, "locale");
    write("texts.rs", &items(&locales[0]));
    write("languages.rs", &tables(&locales, &names, tags));
}

fn write(file: &str, code: &str) {
    let path = Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets it")).join(file);
    std::fs::write(&path, code).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}

/// The names of the files in `locales/`, with the default first.
fn languages() -> Vec<String> {
    let files = std::fs::read_dir("locales").unwrap_or_else(|error| panic!("locales: {error}"));
    let language = |file: std::fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned());
    let mut languages: Vec<_> = files.flatten().filter_map(language).collect();
    languages.sort_by_key(|language| (language != DEFAULT, language.clone()));
    languages
}

/// The file's name becomes its text `site.language`.
fn read(language: &str) -> Locale {
    let path = format!("locales/{language}.json");
    let json = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut locale: Locale = serde_json::from_str(&json).unwrap_or_else(|error| panic!("{path}: {error}"));
    locale.entry("site".into()).or_default().insert("language".into(), Text::Single(language.into()));
    locale
}

fn language(locale: &Locale) -> &str {
    locale["site"]["language"].base()
}

fn take_from_site(locales: &mut [Locale], key: &str) -> Vec<String> {
    let take = |locale: &mut Locale| Some(locale.get_mut("site")?.remove(key)?.base().to_owned());
    locales.iter_mut().map(|locale| take(locale).unwrap_or_default()).collect()
}

/// In the order in which their texts are numbered.
fn groups(locale: &Locale) -> Vec<(&String, &BTreeMap<String, Text>)> {
    let mut groups: Vec<_> = locale.iter().collect();
    groups.sort_by_key(|(group, _)| (SERVER_ONLY.contains(&group.as_str()), NOT_IN_GAME.contains(&group.as_str())));
    groups
}

/// In the order in which `fill` takes their values: the count comes first.
fn ordered_parameters(text: &Text) -> Vec<String> {
    let mut names: Vec<_> = parameters(text.base()).into_iter().collect();
    names.sort_by_key(|name| name != COUNT);
    names
}

/// A module for each group, with an item for each text.
fn items(locale: &Locale) -> String {
    let mut code = String::new();
    // A table's first line is its locale.
    let mut index = 1;
    for (group, texts) in groups(locale) {
        code += &format!("pub mod r#{group} {{\n");
        for (key, text) in texts {
            let names = ordered_parameters(text);
            code += &if NOUNS.contains(&group.as_str()) {
                format!("pub const r#{key}: super::Noun = super::Noun::new({index});\n")
            } else if names.is_empty() {
                format!("pub const r#{key}: usize = {index};\n")
            } else {
                with_parameters(key, index, &names)
            };
            index += 1;
        }
        code += "}\n";
    }
    code
}

/// A struct with a field for each parameter, so that none can be left out.
fn with_parameters(key: &str, index: usize, names: &[String]) -> String {
    let fields: String = names.iter().map(|name| format!("pub r#{name}: &'a dyn super::Word,")).collect();
    let values: String = names.iter().map(|name| format!("self.r#{name},")).collect();
    format!(
        "pub struct r#{key}<'a> {{ {fields} }} impl r#{key}<'_> {{ #[inline(always)] \
         pub fn fill(self) -> String {{ super::fill({index}, &[{values}]) }} }}\n"
    )
}

/// All the forms of `text` on one line, as `src/ui/words/fill.rs` reads it.
fn line(text: &Text) -> String {
    let names = ordered_parameters(text);
    let mut line = lettered(text.base(), &names);
    for Form { case, plural, wording } in text.forms().into_iter().filter(|form| !form.is_base()) {
        let case = if case == PLAIN { "" } else { case };
        let plural = plural.filter(|&plural| plural != OTHER).unwrap_or_default();
        line += &format!("\t{case}/{plural}={}", lettered(wording, &names));
    }
    line
}

/// `wording` with a letter for each parameter's name: `a` for the first of `names`, or `A` where a capital is wanted.
fn lettered(wording: &str, names: &[String]) -> String {
    let mut lettered = wording.split('{').next().unwrap_or_default().to_owned();
    for placeholder in placeholders(wording) {
        let place = names.iter().position(|name| *name == placeholder.parameter).unwrap_or_default();
        let first_letter = if placeholder.has_capital { b'A' } else { b'a' };
        let letter = char::from(first_letter + place as u8);
        let case = placeholder.case.filter(|&case| case != PLAIN).unwrap_or_default();
        lettered += &format!("{{{letter}{case}}}{}", placeholder.rest);
    }
    lettered
}

/// The list of languages, and for the server alone, all of their texts.
fn tables(locales: &[Locale], names: &[String], tags: Vec<String>) -> String {
    let table = |(locale, tag)| {
        let texts = groups(locale).into_iter().flat_map(|(_, texts)| texts.values());
        std::iter::once(tag).chain(texts.map(line)).collect()
    };
    let tables: Vec<Vec<String>> = locales.iter().zip(tags).map(table).collect();
    let languages: Vec<_> = locales.iter().map(language).collect();
    let count = locales.len();
    let length = tables[0].len();
    let texts_in = |groups: &[&str]| groups.iter().map(|&group| locales[0][group].len()).sum::<usize>();
    let in_page = length - texts_in(&SERVER_ONLY);
    let in_game = in_page - texts_in(&NOT_IN_GAME);
    format!(
        "pub const LANGUAGES: [&str; {count}] = {languages:?};\n\
         pub const LANGUAGE_NAMES: [&str; {count}] = {names:?};\n\
         #[cfg(feature = \"ssr\")] static TABLES: [[&str; {length}]; {count}] = {tables:?};\n\
         #[cfg(feature = \"ssr\")] const IN_PAGE: usize = {in_page};\n\
         #[cfg(feature = \"ssr\")] const IN_GAME: usize = {in_game};\n"
    )
}
