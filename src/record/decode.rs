//! From a file to a record.

use super::{ReadError, Record, read};

impl Record {
    /// Reads a file's bytes, in UTF-8 or in UTF-16 with a BOM, and checks every step against the rules.
    ///
    /// ```
    /// use fairy_race::record::Record;
    ///
    /// let error = Record::from_bytes(b"fairy-race 1\nteams: pink").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: a game has 2 to 4 teams, not 1 (rule 1)");
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        read::check_size(bytes.len())?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed { Err(read::not_text(&text)) } else { read::record(&text) }
    }

    /// Reads a file of `size` bytes that a browser's `FileReader.readAsText` has decoded, by the same standard.
    /// A page must not call [`Self::from_bytes`], which links the tables of every encoding.
    #[doc(hidden)]
    pub fn from_decoded(text: &str, size: usize) -> Result<Self, ReadError> {
        read::check_size(size)?;
        // A browser shows a decoding fault only by putting in this character. If the file itself held it, the text is
        // still as long as the file.
        let is_malformed = text.contains(char::REPLACEMENT_CHARACTER) && text.len() != size;
        if is_malformed { Err(read::not_text(text)) } else { read::record(text) }
    }
}
