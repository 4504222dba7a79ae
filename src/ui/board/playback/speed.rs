//! The player's choice of how long a beat stays.

use crate::named::named;
use crate::ui::browser::memory;

named! {
    Speed { Slow = "slow", Usual = "usual", Fast = "fast" }
}

impl Speed {
    pub fn chosen() -> Self {
        memory::recall("speed").and_then(|name| Self::from_name(&name)).unwrap_or(Self::Usual)
    }

    pub fn choose(self) {
        memory::remember("speed", self.name());
    }

    pub fn scale(self, milliseconds: u32) -> u32 {
        match self {
            Self::Slow => 2 * milliseconds,
            Self::Usual => milliseconds,
            Self::Fast => milliseconds / 2,
        }
    }
}
