//! Reading a whole record: a title, the header, then the steps.

use super::header::{Header, Key};
use super::words::Words;
use super::{Cause, FORMAT_VERSION, MAX_BYTES, ReadError, Record, decode};
use crate::rules::{Corridor, Step, Team};
use std::str::FromStr;

impl Record {
    /// Reads a file's bytes, and checks every step against the rules.
    ///
    /// ```
    /// use fairy_race::record::Record;
    ///
    /// let error = Record::from_bytes(b"fairy-race 1\nteams: pink").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: a game has 2 to 4 teams, not 1 (rule 1)");
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        check_size(bytes)?;
        read(&decode::text(bytes)?)
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        check_size(text.as_bytes())?;
        read(text)
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES { Err(ReadError { line: 1, cause: Cause::TooLarge }) } else { Ok(()) }
}

fn read(text: &str) -> Result<Record, ReadError> {
    let lines: Vec<(usize, &str)> = decode::lines(text).filter(|(_, line)| Words::new(line).peek().is_some()).collect();
    let format = format_line(&lines)?;
    let mut header = Header::default();
    let mut record: Option<Record> = None;

    // Above the format line, whatever does not read as a header line is a title. The format line goes first, so
    // that a later version is named as such and not by a word that this one does not know.
    for index in std::iter::once(format).chain(0..format).chain(format + 1..lines.len()) {
        let (line, text) = lines[index];
        let at = |cause: Cause| ReadError { line, cause };
        let mut words = Words::new(text);
        let key = words.optional(Key::from_name);
        if index < format && is_title(key, words) {
            if text.parse::<Step>().is_ok() {
                return Err(at(Cause::NotARecord));
            }
            continue;
        }
        match (key, &mut record) {
            (Some(key), None) => header.read(line, key, words).map_err(at)?,
            (Some(_), Some(_)) => return Err(at(Cause::HeaderLate)),
            (None, record) => {
                let step = text.parse().map_err(at)?;
                let record = match record {
                    Some(record) => record,
                    None => record.insert(std::mem::take(&mut header).finish(line)?),
                };
                record.push(step).map_err(at)?;
            }
        }
    }
    record.map_or_else(|| header.finish(lines[lines.len() - 1].0), Ok)
}

/// In doubt it is no title: a header line taken for one would be dropped in silence.
fn is_title(key: Option<Key>, rest: Words<'_>) -> bool {
    let is_colour = |word| Team::from_name(word).is_some() || Corridor::from_name(word).is_some();
    let words_in_key = match key {
        None | Some(Key::Format) => return true,
        Some(Key::Start) => 2,
        Some(Key::Name) => 1,
        Some(Key::Teams | Key::Dungeon) => 0,
    };
    let before_colon = rest.rest().split('#').next().and_then(|text| text.split_once(':'));
    let has_key = before_colon.is_some_and(|(words, _)| Words::new(words).count() <= words_in_key);
    !(has_key || rest.peek().is_some_and(is_colour))
}

/// Finds `fairy-race 1`. A title may begin with the game's name too, so the line that is most like it wins.
fn format_line(lines: &[(usize, &str)]) -> Result<usize, ReadError> {
    let unlikeness = |text| {
        let mut words = Words::new(text);
        words.skip_word(Key::Format.name()).then(|| {
            let version = words.optional(|word| word.parse::<u32>().ok()).filter(|_| words.peek().is_none());
            (version != Some(FORMAT_VERSION), version.is_none())
        })
    };
    let best = lines.iter().enumerate().filter_map(|(index, (_, text))| Some((unlikeness(text)?, index))).min();
    best.map(|(_, index)| index)
        .ok_or(ReadError { line: lines.first().map_or(1, |&(line, _)| line), cause: Cause::NotARecord })
}
