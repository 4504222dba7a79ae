//! Makes a sentence of a text: chooses its plural form, and puts in each value, in the case that it asks for.
//!
//! `build/texts.rs` writes a text as one line: its usual wording, and after a tab each, its other forms, as
//! `case/plural=wording`. In a wording, `{a}` is the first value, `{B}` the second with a capital, and `{cdat}` the third
//! in the case `dat`. The plain case and the plural form `other` are written as nothing.

use super::intl;
use super::language::text;
use std::fmt::Display;

/// What a text's parameter can be given.
pub trait Word {
    fn in_case(&self, case: &str) -> String;

    /// As it stands alone.
    fn plain(&self) -> String {
        self.in_case("")
    }
}

/// Names and numbers are the same in every case.
impl<T: Display> Word for T {
    fn in_case(&self, _: &str) -> String {
        self.to_string()
    }
}

/// A thing of the game, such as "the gnome" or "2 corridors", whose form depends on the sentence around it.
#[derive(Clone, Copy)]
pub struct Noun {
    index: u16,
    count: u8,
}

impl Noun {
    pub const fn new(index: u16) -> Self {
        Self { index, count: 0 }
    }

    pub const fn times(self, count: u8) -> Self {
        Self { count, ..self }
    }
}

impl Word for Noun {
    fn in_case(&self, case: &str) -> String {
        fill_line(text(self.index.into()), case, &[&self.count])
    }
}

#[inline(never)]
pub fn fill(index: usize, values: &[&dyn Word]) -> String {
    fill_line(text(index), "", values)
}

/// In one pass, so that braces in a player's name stay braces.
fn fill_line(line: &str, case: &str, values: &[&dyn Word]) -> String {
    let mut pieces = wording(line, case, values[0]).split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let letter = placeholder.as_bytes()[0];
        let value = values[usize::from(letter.to_ascii_lowercase() - b'a')].in_case(&placeholder[1..]);
        filled += &if letter.is_ascii_uppercase() { with_capital(&value) } else { value };
        filled += rest;
    }
    filled
}

/// The form of `line` for this case and count, or else the nearest that it has.
fn wording<'a>(line: &'a str, case: &str, count: &dyn Word) -> &'a str {
    let Some((usual, others)) = line.split_once('\t') else { return line };
    let plural = intl::plural_form(count.plain().parse().unwrap_or_default());
    let form = |case: &str, plural: &str| {
        let label = format!("{case}/{plural}=");
        others.split('\t').find_map(|form| form.strip_prefix(&label))
    };
    form(case, &plural).or_else(|| form(case, "")).or_else(|| form("", &plural)).unwrap_or(usual)
}

fn with_capital(text: &str) -> String {
    let is_opening_mark = |letter| matches!(letter, '¡' | '¿' | '«' | '„' | '“');
    let Some((start, initial)) = text.char_indices().find(|&(_, letter)| !is_opening_mark(letter)) else {
        return text.to_owned();
    };
    let end = start + initial.len_utf8();
    [&text[..start], &intl::upper_case(&text[start..end]), &text[end..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::words::{speak, tr};

    #[test]
    fn a_capital_is_given_in_any_alphabet_and_past_an_opening_mark() {
        let texts = ["écoute", "œuf", "łucznik", "гном", "¡corre!", "2 red", "¡", ""].map(with_capital);
        assert_eq!(texts, ["Écoute", "Œuf", "Łucznik", "Гном", "¡Corre!", "2 red", "¡", ""]);
    }

    #[test]
    fn a_form_is_chosen_by_case_and_count_together() {
        speak("de");
        let line = "{a} Gänge\t/one={a} Gang\tdat/one={a} Gange\tdat/={a} Gängen";
        let forms = [("", 1), ("", 2), ("dat", 1), ("dat", 2), ("acc", 1)];
        let filled = forms.map(|(case, count)| fill_line(line, case, &[&count]));
        assert_eq!(filled, ["1 Gang", "2 Gänge", "1 Gange", "2 Gängen", "1 Gang"]);
    }

    #[test]
    fn a_name_that_looks_like_a_parameter_stays_as_typed() {
        speak("en");
        assert_eq!(tr!(prompt.to, who = "zo{a}{task}", task = "go"), "zo{a}{task}: go");
        assert_eq!(tr!(end.wins, who = "de Vries"), "de Vries wins!");
    }
}
