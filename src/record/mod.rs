//! The `.fairy` text of a game, read and written. `docs/record.md` gives the format.
//!
//! ```
//! use fairy_race::record::Record;
//!
//! let mut record: Record = "fairy-race 1\nteams: pink brown\npink gnome draws red".parse()?;
//! record.push("pink lutin draws blue".parse()?)?;
//! assert_eq!(record.position().bag().len(), 43);
//! assert!(record.to_string().ends_with("pink lutin draws blue\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decode;
mod error;
mod game;
mod header;
mod json;
mod limits;
mod lines;
mod name;
mod prose;
mod read;
mod spelling;
mod words;
mod write;

pub use error::{Cause, Expected, ReadError};
pub use game::Record;
pub use limits::{FORMAT_VERSION, LATEST_FORMAT_VERSION, MAX_BYTES, MAX_STEPS};
pub use name::{Name, NameError};
