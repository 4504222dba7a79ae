//! How a command ends.

use std::error::Error;

/// What a command ends with. An error is printed on standard error, and the exit code is 1.
pub type Outcome = Result<(), Box<dyn Error>>;
