//! The checks that `build.rs` makes on each language's file.

#[path = "../../build/faults.rs"]
mod faults;
#[path = "../../build/locale.rs"]
#[allow(dead_code, reason = "the build reads more of a text than its checks do")]
mod locale;

use serde_json::{Value, json};

fn english() -> Value {
    json!({
        "site": {"locale": "en-GB"},
        "race": {"ranks": "1st 2nd 3rd 4th"},
        "runner": {"gnome": "the gnome", "ogre": "the ogre"},
        "log": {"robs": "{Thief} robs {victim}.", "gifts": {"one": "{n} gift", "other": "{n} gifts"}},
    })
}

/// Polish has cases, and plural forms that none of our languages has.
fn polish() -> Value {
    json!({
        "site": {"locale": "pl"},
        "race": {"ranks": "1. 2. 3. 4."},
        "runner": {"gnome": {"plain": "gnom", "acc": "gnoma"}, "ogre": {"plain": "ogr", "acc": "ogra"}},
        "log": {
            "robs": "{Thief} okrada {victim:acc}.",
            "gifts": {"one": "jeden dar", "few": "{n} dary", "many": "{n} darów", "other": "{n} daru"},
        },
    })
}

fn faults_of(texts: Value) -> Vec<String> {
    faults::faults(&serde_json::from_value(english()).unwrap(), &serde_json::from_value(texts).unwrap())
}

#[test]
fn a_language_with_its_own_cases_and_plurals_needs_no_code() {
    assert_eq!(faults_of(polish()), [""; 0]);
}

#[test]
fn each_gap_in_a_language_is_named() {
    for (group, key, text, fault) in [
        ("log", "robs", Value::Null, "log.robs is missing"),
        ("log", "robs", json!(""), "log.robs is empty"),
        ("log", "rest", json!("Odpoczynek"), "log.rest is not in the default language"),
        ("log", "gifts", json!({"one": "{n} dar", "other": "{n} dary"}), "log.gifts needs the plural forms {\"few\""),
        ("log", "gifts", json!("{n} dary"), "log.gifts needs the plural forms"),
        ("log", "robs", json!("{Thief} okrada {ofiara}."), "log.robs needs the parameters"),
        ("log", "robs", json!("{Thief} okrada {victim."), "log.robs has a brace without its pair"),
        ("log", "robs", json!("{Thief} okrada {victim:dat}."), "log.robs asks for the case `dat`"),
        ("log", "robs", json!("{Thief} <okrada> {victim}."), "log.robs holds a line break, a tab or a `<`"),
        (
            "log",
            "gifts",
            json!({"one": "dar", "few": "{n:acc}", "many": "{n}", "other": "{n}"}),
            "log.gifts asks for the case",
        ),
        ("race", "ranks", json!("1. 2. 3. i 4."), "race.ranks needs 4 words"),
        ("runner", "ogre", json!("ogr"), "runner.ogre lacks the case `acc`"),
        ("site", "locale", json!("po polsku"), "site.locale is not a language tag"),
    ] {
        let mut texts = polish();
        texts[group][key] = text;
        texts[group].as_object_mut().unwrap().retain(|_, text| !text.is_null());
        let faults = faults_of(texts);
        assert!(matches!(&faults[..], [only] if only.starts_with(fault)), "{fault}: {faults:?}");
    }
}
