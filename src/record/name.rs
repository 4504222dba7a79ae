//! A player's name.

use std::{fmt, str::FromStr};

/// A name that fits on one line of a record: trimmed, of 1 to 24 characters, none of them a control.
///
/// ```
/// use fairy_race::record::{Name, NameError};
///
/// assert_eq!(" Zoé ".parse::<Name>()?.as_str(), "Zoé");
/// assert_eq!("two\nlines".parse::<Name>(), Err(NameError::Control));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Box<str>);

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "web"), non_exhaustive)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("a name cannot hold a line break or a control character")]
    Control,
}

impl Name {
    /// The longest name, in characters.
    pub const MAX_CHARS: usize = 24;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        let Self(text) = self;
        text
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        // Unicode's line separators break a line too, and its direction overrides would garble the text around a name.
        let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name = text.trim().replace('\t', " ");
        let is_blank = |c: char| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}');
        if name.chars().all(is_blank) {
            Err(NameError::Empty)
        } else if name.chars().any(is_control) {
            Err(NameError::Control)
        } else if name.chars().count() > Self::MAX_CHARS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name.into()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
