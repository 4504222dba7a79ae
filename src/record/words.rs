//! A line cut into words, however it was spaced.

use super::{Cause, Expected};
use crate::rules::{Colour, Kind, Manas, Runner, Team};

/// The part of a line that is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    rest: &'a str,
}

/// A test of a character. With closures, each search would be compiled again for each test; with this one type it is
/// compiled once, which keeps the WASM small.
pub(super) type Class = fn(char) -> bool;

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_unseen(c) || matches!(c, ',' | ';' | ':' | '，' | '：' | '；')
}

/// Spaces of no width and marks of direction, which editors and chat apps leave behind.
fn is_unseen(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// A word as it was typed, before a word processor or an East Asian keyboard changed its characters.
fn as_typed(word: &str) -> String {
    const SOFT_HYPHEN: char = '\u{ad}';
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    word.chars().filter(|&c| c != SOFT_HYPHEN).map(plain).collect()
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_start_matches(is_gap as Class);
        let ends_word: Class = |c| is_gap(c) || c == '#';
        let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: line }
    }

    /// The rest of the line as it was typed, `#` included.
    pub fn rest(self) -> &'a str {
        self.rest
    }

    pub fn peek(mut self) -> Option<&'a str> {
        self.next()
    }

    /// Reads the next word only if `read` knows it.
    pub fn optional<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let word = self.peek()?;
        let value = if word.is_ascii() { read(word) } else { read(&as_typed(word)) }?;
        self.next();
        Some(value)
    }

    /// Reads the next word only if it is `word`, and says whether it was.
    pub fn skip_word(&mut self, word: &str) -> bool {
        self.optional(|found| found.eq_ignore_ascii_case(word).then_some(())).is_some()
    }

    pub fn required<T>(&mut self, expected: Expected, read: impl Fn(&str) -> Option<T>) -> Result<T, Cause> {
        self.optional(read).ok_or_else(|| self.unexpected(expected))
    }

    /// Requires the very word that `expected` is named after, such as `calling`.
    pub fn keyword(&mut self, expected: Expected) -> Result<(), Cause> {
        if self.skip_word(expected.name()) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Reads every word that is left.
    pub fn list<T>(mut self, expected: Expected, read: fn(&str) -> Option<T>) -> Result<Vec<T>, Cause> {
        let values = std::iter::from_fn(|| self.optional(read)).collect();
        self.end(expected).map(|()| values)
    }

    /// The error for finding the next word, or none, in place of what was `expected`.
    pub fn unexpected(self, expected: Expected) -> Cause {
        const LONGEST_QUOTE: usize = 40;
        let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        match self.peek() {
            Some(word) => {
                Cause::UnknownWord { word: word.chars().take(LONGEST_QUOTE).map(printable).collect(), expected }
            }
            None => Cause::MissingWord { expected },
        }
    }

    /// Requires that no word is left.
    pub fn end(self, expected: Expected) -> Result<(), Cause> {
        if self.peek().is_none() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    pub fn team(&mut self) -> Result<Team, Cause> {
        self.required(Expected::Team, Team::from_name)
    }

    pub fn kind(&mut self) -> Result<Kind, Cause> {
        self.required(Expected::Runner, Kind::from_name)
    }

    pub fn runner(&mut self) -> Result<Runner, Cause> {
        Ok(self.team()?.runner(self.kind()?))
    }

    pub fn colour(&mut self) -> Result<Colour, Cause> {
        self.required(Expected::Colour, Colour::from_name)
    }

    /// Any number of colours.
    pub fn manas(&mut self) -> Manas {
        std::iter::from_fn(|| self.optional(Colour::from_name)).collect()
    }

    /// At least one colour.
    pub fn some_manas(&mut self) -> Result<Manas, Cause> {
        Ok(Manas::from(self.colour()?) + self.manas())
    }
}
