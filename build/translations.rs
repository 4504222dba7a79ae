//! Fails the build when a text is missing from a language, or has other parameters there. leptos_i18n only warns.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

pub fn check() {
    println!("cargo::rerun-if-changed=locales");
    let (english, french) = (read("en"), read("fr"));
    for key in english.keys().chain(french.keys()).collect::<BTreeSet<_>>() {
        match (english.get(key), french.get(key)) {
            (Some(one), Some(other)) if one == other => {}
            (Some(_), Some(_)) => {
                println!("cargo::error=locales: {key} has different parameters in English and French")
            }
            (None, _) => println!("cargo::error=locales/en.json lacks {key}"),
            (_, None) => println!("cargo::error=locales/fr.json lacks {key}"),
        }
    }
}

/// The parameters of each `group.key` that has a text.
fn read(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let path = format!("locales/{language}.json");
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let groups: BTreeMap<String, BTreeMap<String, Value>> =
        serde_json::from_str(&text).unwrap_or_else(|error| panic!("{path}: {error}"));
    let texts =
        groups.iter().flat_map(|(group, texts)| texts.iter().map(move |(key, text)| (format!("{group}.{key}"), text)));
    texts.filter_map(|(key, text)| Some((key, parameters(text.as_str().filter(|text| !text.is_empty())?)))).collect()
}

fn parameters(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0.to_ascii_lowercase())).collect()
}
