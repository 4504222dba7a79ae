//! A text cut into lines, without what mail, chat and word processors put around each.

use super::header::Key;
use super::prose;
use super::words::{Class, Words, is_gap};

/// A line, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// As it came.
    pub raw: &'a str,
    /// Without quoting, bullet, number, time stamp, emphasis and full stop.
    pub text: &'a str,
}

/// Lines end in LF, CRLF or CR, or in a word processor's line, page or paragraph break.
pub(super) fn split(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_break: Class = |c| matches!(c, '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let lines = text.split('\n').flat_map(move |line| line.strip_suffix('\r').unwrap_or(line).split(is_break));
    (1..).zip(lines).map(|(number, raw)| Line { number, raw, text: bare(raw) })
}

/// Quotation marks and Markdown's emphasis, which stand on both sides of a line.
fn is_wrapper(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '*' | '_' | '«' | '»' | '\u{2018}'..='\u{201f}')
}

/// No line of a record begins with any of these. The last is Word's bullet.
fn is_margin(c: char) -> bool {
    is_gap(c)
        || is_wrapper(c)
        || matches!(c, '0'..='9' | '>' | '|' | '-' | '+' | '=' | '~' | '.' | '/' | '(' | ')' | '[' | ']' | '·')
        || matches!(c, '\u{2010}'..='\u{2023}' | '\u{25a0}'..='\u{25ff}' | '\u{f0b7}')
}

/// The line without its margin and its closing marks.
fn bare(raw: &str) -> &str {
    let mut text = raw.trim_start_matches(is_margin as Class);
    let margin = &raw[..raw.len() - text.len()];
    // A line that is commented out with `//` keeps its margin, so that it is never played as a step.
    if margin.trim_end().ends_with("//") {
        return raw;
    }
    // A chat puts the time and the sender before a message: `[18:30] Zoé: pink passes`.
    let has_time = margin.as_bytes().windows(2).any(|pair| pair[0] == b':' && pair[1].is_ascii_digit());
    if has_time
        && prose::is_prose(text)
        && let Some((_, message)) = text.split_once(':')
    {
        text = message.trim_start_matches(is_margin as Class);
    }
    // A name may end in any mark, so it only loses one that closes what the margin opened.
    let is_name = Words::new(text).skip_word(Key::Name.name());
    if is_name {
        let is_wrapped = margin.chars().next_back().is_some_and(is_wrapper);
        return if is_wrapped { text.trim_end().trim_end_matches(is_wrapper as Class) } else { text };
    }
    let before_comment = text.split('#').next().unwrap_or(text);
    let is_ending: Class = |c| is_gap(c) || is_wrapper(c) || matches!(c, '.' | '!' | '|');
    before_comment.trim_end_matches(is_ending)
}

/// Whether a message may go on from this line: a fence of code, the start of a mail's signature, or a reply below a
/// record whose `format` line is quoted.
pub(super) fn opens_message(line: &Line<'_>, format: &Line<'_>) -> bool {
    let is_reply = format.raw.starts_with('>') && !line.raw.starts_with('>');
    let is_quoting: Class = |c| matches!(c, '>' | ' ');
    let unquoted = line.raw.trim_start_matches(is_quoting).trim_end();
    let is_fence = unquoted.starts_with("```") || unquoted.ends_with("```");
    is_reply || is_fence || unquoted == "--" || unquoted.starts_with("Sent from ") || unquoted.starts_with("Envoyé d")
}
