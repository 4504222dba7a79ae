//! The SplitMix64 generator. `rand` does not promise the same numbers from one release to the next.

use crate::rules::Colour;

pub struct Dice {
    state: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    pub fn roll(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, limit: u8) -> u8 {
        (self.roll() % u64::from(limit)) as u8
    }

    pub fn colour(&mut self) -> Colour {
        Colour::ALL[usize::from(self.below(3))]
    }
}
