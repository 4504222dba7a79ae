//! Reading the record that a command is given.

use crate::record::{MAX_BYTES, Record};
use std::{fs::File, io, io::Read, path::Path};

/// Reads the record at `path`, or on standard input for `-`.
pub fn record(path: &Path) -> Result<Record, String> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    let bytes = if is_stdin { head(io::stdin().lock()) } else { File::open(path).and_then(head) };
    let bytes = bytes.map_err(|error| format!("cannot read {name}: {error}"))?;
    Record::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))
}

/// Reads one byte more than a record may have: enough to refuse a longer input, even an endless one.
fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
