//! Links as chat apps hand them on: in capitals, in full-width letters, or with the sentence's punctuation stuck to them.

use crate::page::Route;
use crate::table::GameId;
use axum::http::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What a path that is written anew has in percent signs.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.');

/// `text`, with ASCII in place of the full-width forms that Chinese, Japanese and Korean keyboards type.
pub fn half_width(text: &str) -> String {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        // What the hyphen's key gives in Japanese. Unicode counts it as a letter.
        'ー' => '-',
        _ => letter,
    };
    text.chars().map(narrow).collect()
}

/// `path` in small letters of the usual width.
pub fn plain_path(path: &str) -> String {
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let narrow = half_width(&decoded);
    if narrow == decoded {
        return path.to_ascii_lowercase();
    }
    utf8_percent_encode(&narrow, ESCAPED).to_string().to_ascii_lowercase()
}

/// The address of the page that was meant, if it is a page's.
pub fn as_meant(address: &Uri) -> Option<Uri> {
    let path = path_as_meant(address.path())?;
    match address.query() {
        Some(query) => format!("{path}?{}", query.to_lowercase()).parse().ok(),
        None => path.parse().ok(),
    }
}

fn path_as_meant(path: &str) -> Option<String> {
    let path = plain_path(path);
    // A code may have spaces in it.
    if path.starts_with("/j/") || path == "/j" {
        return Some(path.trim_end_matches('/').to_owned());
    }
    if path.starts_with("/t/") && path.ends_with("/results.csv") {
        return Some(path);
    }
    // The path ends at the first character that none of ours has, and an id ends at its length.
    let end = path.find(|letter: char| !letter.is_ascii_alphanumeric() && !"/-".contains(letter)).unwrap_or(path.len());
    let mut parts: Vec<&str> = path[..end].trim_end_matches(['/', '-']).split('/').skip(1).collect();
    if let ["g" | "t", id, ..] = &mut parts[..] {
        *id = id.get(..GameId::LENGTH).unwrap_or(id);
    }
    // Such as `/.well-known/x`, which is no link to the home page.
    let is_other_file = parts.is_empty() && percent_decode_str(&path).any(|byte| byte.is_ascii_alphabetic());
    let is_a_page = Route::is_first_part(parts.first().unwrap_or(&"")) && !is_other_file;
    is_a_page.then(|| format!("/{}", parts.join("/")))
}

/// A query's value, without what was stuck to its end.
pub fn value_as_meant(value: &str) -> &str {
    let end = value.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').unwrap_or(value.len());
    value[..end].trim_end_matches('-')
}

/// The path of the game or the tournament whose link is somewhere in `text`.
pub fn path_in(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let start = text.find("/g/").or(text.find("/t/"))?;
    path_as_meant(&text[start..])
}
