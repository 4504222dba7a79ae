//! Reading a whole record: a title, the header, then the steps.

use super::header::{Header, Key};
use super::lines::{self, Line};
use super::words::Words;
use super::{Cause, Expected, FORMAT_VERSION, LATEST_FORMAT_VERSION, MAX_BYTES, ReadError, Record, prose};
use crate::rules::{Corridor, Position, Step};
use std::str::FromStr;

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        check_size(text.len())?;
        record(text)
    }
}

pub(super) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(ReadError { line: 1, cause: Cause::TooLarge }) } else { Ok(()) }
}

/// Refuses `text` at its first character that no text holds, or else at its first line.
pub(super) fn not_text(text: &str) -> ReadError {
    let faulty =
        lines::split(text).find(|line| line.raw.contains('\0') || line.raw.contains(char::REPLACEMENT_CHARACTER));
    ReadError { line: faulty.map_or(1, |line| line.number), cause: Cause::NotText }
}

pub(super) fn record(text: &str) -> Result<Record, ReadError> {
    // Both of these are valid UTF-8: a NUL comes from a binary file, and RTF is what TextEdit and WordPad save unasked.
    if text.contains('\0') || text.starts_with("{\\rtf") {
        return Err(not_text(text));
    }
    let lines: Vec<Line<'_>> = lines::split(text).filter(|line| Words::new(line.raw).peek().is_some()).collect();
    let format = format_line(&lines)?;
    let above = &lines[..format];
    let below = &lines[format + 1..];
    let format = lines[format];

    // The format line goes first, so that a later version is named as such and not by a word that this one lacks.
    let mut reader = Reader::default();
    reader.line(format.number, format.text)?;
    let has_dungeon = || lines.iter().any(|line| Words::new(line.text).skip_word(Key::Dungeon.name()));
    let mut misspelt_dungeon = None;
    for line in above {
        // Above a record that has no margin, what has one belongs to something else, such as an earlier mail.
        let text = if has_margin(&format) { line.text } else { line.raw };
        let at = |cause: Cause| ReadError { line: line.number, cause };
        let mut words = Words::new(text);
        let key = words.optional(Key::from_name);
        if !prose::is_title(key, words) {
            reader.line(line.number, text)?;
        } else if text.parse::<Step>().is_ok() {
            return Err(at(Cause::NotARecord));
        } else if prose::is_like_dungeon(words) {
            misspelt_dungeon = Some(at(words.unexpected(Expected::Header)));
        }
    }
    // If a misspelt `dungeon:` line were taken for a title, the game would silently get the standard dungeon.
    if let Some(error) = misspelt_dungeon.filter(|_| !has_dungeon()) {
        return Err(error);
    }
    let mut in_message = false;
    for line in below {
        let opens_message = lines::opens_message(line, &format);
        in_message |= opens_message;
        if Words::new(line.text).peek().is_some() && !(in_message && prose::is_prose(line.text)) {
            reader.line(line.number, line.text)?;
            in_message = opens_message;
        }
    }
    reader.finish(below.last().unwrap_or(&format).number)
}

/// Reads a record as this program writes it, which spares a game's page the code that undoes what mail has done.
#[cfg(feature = "hydrate")]
pub(super) fn as_written(text: &str) -> Result<Record, ReadError> {
    let mut reader = Reader::default();
    text.lines().filter(|line| !line.is_empty()).try_for_each(|line| reader.line(0, line))?;
    reader.finish(0)
}

/// Whether something stands before `fairy-race` on the format line, such as a mail's `>`.
fn has_margin(line: &Line<'_>) -> bool {
    !Words::new(line.raw).skip_word(Key::Format.name())
}

/// Finds `fairy-race 1`. A title may begin with the game's name too, so the line that is most like it wins.
fn format_line(lines: &[Line<'_>]) -> Result<usize, ReadError> {
    let unlikeness = |line: &Line<'_>| {
        let mut words = Words::new(line.text);
        if !words.skip_word(Key::Format.name()) {
            return None;
        }
        let version = words.optional(|word| word.parse::<u32>().ok()).filter(|_| words.peek().is_none());
        // From most to least like it: version 1, the latest version, any other number, then no number.
        let version_rank = match version {
            Some(FORMAT_VERSION) => 0,
            Some(LATEST_FORMAT_VERSION) => 1,
            Some(_) => 2,
            None => 3,
        };
        Some((version_rank, has_margin(line)))
    };
    let best = lines.iter().enumerate().filter_map(|(index, line)| Some((unlikeness(line)?, index))).min();
    let first_line = lines.first().map_or(1, |line| line.number);
    let (_, index) = best.ok_or(ReadError { line: first_line, cause: Cause::NotARecord })?;
    Ok(index)
}

/// Takes the lines that are the record's own: the header until the first step, then steps.
#[derive(Default)]
struct Reader {
    header: Header,
    record: Option<Record>,
    follows_dungeon: bool,
}

impl Reader {
    fn finish(self, last_line: usize) -> Result<Record, ReadError> {
        self.record.map_or_else(|| self.header.finish(last_line), Ok)
    }

    fn line(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let at = |cause: Cause| ReadError { line, cause };
        let mut words = Words::new(text);
        if self.follows_dungeon && words.peek().and_then(Corridor::from_name).is_some() {
            return self.header.continue_dungeon(words).map_err(at);
        }
        let key = words.optional(Key::from_name);
        self.follows_dungeon = key == Some(Key::Dungeon);
        match (key, &mut self.record) {
            (Some(key), None) => self.header.read(line, key, words).map_err(at),
            (Some(_), Some(_)) => Err(at(Cause::HeaderLate)),
            (None, None) if prose::is_prose(text) => Err(at(words.unexpected(Expected::Header))),
            (None, record) => {
                let step = text.parse().map_err(at)?;
                let record = match record {
                    Some(record) => record,
                    None => record.insert(std::mem::take(&mut self.header).finish(line)?),
                };
                record.push(step).map_err(|cause| at(or_missing_pass(cause, *record.position(), step)))
            }
        }
    }
}

/// Turns `cause` into a missing pass, if some passes would make `step` legal. At a real table nobody says "pass", so
/// that is what a record typed from one most often lacks.
fn or_missing_pass(cause: Cause, mut position: Position, step: Step) -> Cause {
    if let (&Cause::Forbidden { refusal }, Some(team)) = (&cause, position.to_act()) {
        // One round of passes at most. With an empty bag no draw would come to end the loop.
        for _ in 0..3 * position.teams().len() {
            let Some(passer) = position.to_act() else { break };
            if position.play(Step::Pass { team: passer }).is_err() {
                break;
            }
            if position.check(step).is_ok() {
                return Cause::MissingPass { team, refusal };
            }
        }
    }
    cause
}
