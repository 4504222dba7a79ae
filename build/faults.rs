//! What a language's file may get wrong. Each fault fails the build.

use super::locale::{COUNT, Form, Locale, NOUNS, OTHER, PLAIN, Text, parameters, placeholders};
use icu_plurals::PluralRules;
use std::collections::BTreeSet;

/// No count in a text is higher. French and Spanish have a form for millions, which nobody need write.
const HIGHEST_COUNT: u32 = 20_000;

/// The texts that are lists, of which a word is taken by its place.
const LISTS: [&str; 6] =
    ["count.months", "race.ranks", "level.apprentices", "level.adepts", "level.mages", "level.archmages"];

/// A sentence for each fault of `locale`, beside the `default` language.
pub fn faults(default: &Locale, locale: &Locale) -> Vec<String> {
    let Some(plurals) = plural_forms(locale) else {
        return vec!["site.locale is not a language tag, such as en-GB".into()];
    };
    let names = |locale: &Locale| -> BTreeSet<(String, String)> {
        locale.iter().flat_map(|(group, texts)| texts.keys().map(move |key| (group.clone(), key.clone()))).collect()
    };
    let mut faults = Vec::new();
    for (group, key) in names(default).union(&names(locale)) {
        let name = format!("{group}.{key}");
        let [model, text] = [default, locale].map(|locale| locale.get(group)?.get(key));
        let fault = match (model, text) {
            (_, None) => Some("is missing".into()),
            (None, _) => Some("is not in the default language".into()),
            (Some(model), Some(text)) => case_fault(text, &cases_of(locale, group))
                .or_else(|| plural_fault(model, text, &plurals))
                .or_else(|| list_fault(&name, model, text))
                .or_else(|| text.forms().iter().find_map(|form| wording_fault(model, form, locale))),
        };
        faults.extend(fault.map(|fault| format!("{name} {fault}")));
    }
    faults
}

/// The plural forms that the language has, by CLDR's rules.
fn plural_forms(locale: &Locale) -> Option<BTreeSet<String>> {
    let tag: icu_locale_core::Locale = locale.get("site")?.get("locale")?.base().parse().ok()?;
    let rules = PluralRules::try_new_cardinal(tag.into()).ok()?;
    let categories: BTreeSet<_> = (0..=HIGHEST_COUNT).map(|count| rules.category_for(count)).collect();
    Some(categories.iter().map(|category| format!("{category:?}").to_lowercase()).chain([OTHER.into()]).collect())
}

/// The cases that every text of `group` must have: all that any of them has, if they are nouns.
fn cases_of<'a>(locale: &'a Locale, group: &str) -> BTreeSet<&'a str> {
    let nouns = locale.get(group).filter(|_| NOUNS.contains(&group));
    let forms = nouns.into_iter().flat_map(|texts| texts.values()).flat_map(Text::forms);
    forms.map(|form| form.case).chain([PLAIN]).collect()
}

fn case_fault(text: &Text, wanted: &BTreeSet<&str>) -> Option<String> {
    let cases: BTreeSet<&str> = text.forms().iter().map(|form| form.case).collect();
    if let Some(missing) = wanted.difference(&cases).next() {
        return Some(format!("lacks the case `{missing}`"));
    }
    (cases != *wanted).then(|| format!("has cases, which only the groups {NOUNS:?} may have"))
}

fn plural_fault(model: &Text, text: &Text, wanted: &BTreeSet<String>) -> Option<String> {
    let is_counted = |text: &Text| text.forms().iter().any(|form| form.plural.is_some());
    if !is_counted(model) && !is_counted(text) {
        return None;
    }
    if !parameters(model.base()).contains(COUNT) {
        return Some(format!("has plural forms, and no {{{COUNT}}} to choose among them"));
    }
    let forms = text.forms();
    forms.iter().find_map(|form| {
        let of_its_case = forms.iter().filter(|other| other.case == form.case);
        let plurals: BTreeSet<String> = of_its_case.map(|other| other.plural.unwrap_or(OTHER).into()).collect();
        (plurals != *wanted).then(|| format!("needs the plural forms {wanted:?}, and has {plurals:?}"))
    })
}

fn list_fault(name: &str, model: &Text, text: &Text) -> Option<String> {
    let [wanted, found] = [model, text].map(|list| list.base().split(' ').count());
    (LISTS.contains(&name) && found != wanted).then(|| format!("needs {wanted} words with a space between each two"))
}

/// The group of nouns that a parameter is given. Any other holds a name or a number, which has no case.
fn group_of(parameter: &str) -> &'static str {
    match parameter {
        "runner" | "giver" | "mate" | "other" | "thief" | "victim" | "taker" | "loser" => "runner",
        "manas" | "gift" | "fee" | "price" | "fiole" | "bonus" | "corridors" | "distance" | "length" => "amount",
        "colour" => "colour",
        "level" => "bot",
        _ => "",
    }
}

fn wording_fault(model: &Text, form: &Form<'_>, locale: &Locale) -> Option<String> {
    let wording = form.wording;
    let mut named = parameters(wording);
    if form.plural.is_some_and(|plural| plural != OTHER) {
        // "The next corridor" needs no number.
        named.insert(COUNT.into());
    }
    let wanted = parameters(model.base());
    let unknown_case = placeholders(wording).find_map(|placeholder| {
        let known = cases_of(locale, group_of(&placeholder.parameter));
        placeholder.case.filter(|case| !known.contains(case))
    });
    if wording.is_empty() {
        Some("is empty".into())
    } else if wording.contains(['<', '\n', '\r', '\t']) {
        // A page gets its texts inside a script element, one to a line, with tabs between their forms.
        Some("holds a line break, a tab or a `<`".into())
    } else if wording.matches('{').count() != wording.matches('}').count() {
        Some("has a brace without its pair".into())
    } else if named != wanted {
        Some(format!("needs the parameters {wanted:?}, and has {named:?}"))
    } else {
        unknown_case.map(|case| format!("asks for the case `{case}`, which that parameter does not have"))
    }
}
