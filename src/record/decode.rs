//! From a file's bytes to numbered lines.

use super::{Cause, ReadError};
use std::borrow::Cow;

/// UTF-8, or UTF-16 when a BOM says so.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).map(Cow::Owned),
        _ => match bytes.utf8_chunks().next() {
            None => Ok(Cow::Borrowed("")),
            // A NUL is valid UTF-8, but what holds one is UTF-16 without its BOM, or no text at all.
            Some(chunk) => match chunk.valid().split_once('\0') {
                Some((before, _)) => Err(not_text_after(before)),
                None if chunk.invalid().is_empty() => Ok(Cow::Borrowed(chunk.valid())),
                None => Err(not_text_after(chunk.valid())),
            },
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        // UTF-32 begins with the same BOM, and then shows NULs.
        text.push(decoded.ok().filter(|&c| c != '\0').ok_or_else(|| not_text_after(&text))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(not_text_after(&text)) }
}

fn not_text_after(good: &str) -> ReadError {
    ReadError { line: lines(good).count(), cause: Cause::NotText }
}

/// Lines ended by LF, CRLF or CR, numbered from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')))
}
