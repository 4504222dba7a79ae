//! The checksum by which a client knows that its steps are the server's, as after a restore they may not be.

use crate::rules::Step;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

/// The 32-bit FNV-1a hash of steps as a record spells them, each followed by a line feed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checksum(pub u32);

impl Checksum {
    pub fn of(steps: &[Step]) -> Self {
        Self(FNV_OFFSET).then(steps)
    }

    /// The same hash of any text.
    pub fn of_text(text: impl fmt::Display) -> Self {
        let mut checksum = Self::of(&[]);
        write!(checksum, "{text}").ok();
        checksum
    }

    /// The checksum once `steps` have been added.
    pub fn then(mut self, steps: &[Step]) -> Self {
        for step in steps {
            writeln!(self, "{step}").ok();
        }
        self
    }
}

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Self(hash) = self;
        for byte in text.bytes() {
            *hash = (*hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
        }
        Ok(())
    }
}
