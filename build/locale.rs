//! A language's file, as it is read from `locales/`. `docs/development.md` describes its format.

use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

/// The groups whose texts stand inside other texts, and so may have cases.
pub const NOUNS: [&str; 4] = ["amount", "bot", "colour", "runner"];
/// The case of a noun for which a sentence asks no other.
pub const PLAIN: &str = "plain";
/// The plural form that every language has.
pub const OTHER: &str = "other";
/// The parameter that chooses a plural form.
pub const COUNT: &str = "n";

/// Texts by group, then by key.
pub type Locale = BTreeMap<String, BTreeMap<String, Text>>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a text, or an object of plural forms or of cases")]
pub enum Text {
    Single(String),
    /// By case if one of them is `plain`, and otherwise by plural form.
    Forms(BTreeMap<String, Text>),
}

/// One wording of a text.
pub struct Form<'a> {
    pub case: &'a str,
    /// `None` where the text is the same for every count.
    pub plural: Option<&'a str>,
    pub wording: &'a str,
}

impl Form<'_> {
    pub fn is_base(&self) -> bool {
        self.case == PLAIN && self.plural.unwrap_or(OTHER) == OTHER
    }
}

impl Text {
    pub fn forms(&self) -> Vec<Form<'_>> {
        match self {
            Self::Forms(cases) if cases.contains_key(PLAIN) => {
                cases.iter().flat_map(|(case, text)| text.plural_forms(case)).collect()
            }
            _ => self.plural_forms(PLAIN),
        }
    }

    fn plural_forms<'a>(&'a self, case: &'a str) -> Vec<Form<'a>> {
        match self {
            Self::Single(wording) => vec![Form { case, plural: None, wording }],
            Self::Forms(plurals) => {
                plurals.iter().map(|(plural, text)| Form { case, plural: Some(plural), wording: text.base() }).collect()
            }
        }
    }

    /// The wording in the plain case and the plural form `other`, which names every parameter.
    pub fn base(&self) -> &str {
        self.forms().into_iter().find(Form::is_base).map_or("", |form| form.wording)
    }
}

/// `{name}` in a wording, or `{Name:case}`.
pub struct Placeholder<'a> {
    /// In lower case.
    pub parameter: String,
    pub has_capital: bool,
    pub case: Option<&'a str>,
    /// The words from here to the next placeholder.
    pub rest: &'a str,
}

pub fn placeholders(wording: &str) -> impl Iterator<Item = Placeholder<'_>> {
    wording.split('{').skip(1).map(|piece| {
        let (inside, rest) = piece.split_once('}').unwrap_or((piece, ""));
        let (name, case) = inside.split_once(':').map_or((inside, None), |(name, case)| (name, Some(case)));
        Placeholder { parameter: name.to_lowercase(), has_capital: name.starts_with(char::is_uppercase), case, rest }
    })
}

pub fn parameters(wording: &str) -> BTreeSet<String> {
    placeholders(wording).map(|placeholder| placeholder.parameter).collect()
}
