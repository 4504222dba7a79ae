//! Counting things once each, however often they are reported.

use serde::{Deserialize, Serialize};

/// A count of different numbers, which remembers the `KEPT` greatest. Past that many it goes on counting, but may no
/// longer know a number again, and a merge gives the greater count in place of the sum.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally<const KEPT: usize> {
    count: u32,
    /// In rising order.
    kept: Vec<u32>,
}

impl<const KEPT: usize> Tally<KEPT> {
    /// A tally that stands at `count`, and remembers the first of `numbers`, as many as it can.
    pub fn of(count: u32, numbers: impl Iterator<Item = u32>) -> Self {
        let mut tally = Self::default();
        tally.merge(&Self { count, kept: numbers.take(KEPT.min(count as usize)).collect() });
        tally
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn has(&self, number: u32) -> bool {
        self.kept.binary_search(&number).is_ok()
    }

    pub fn add(&mut self, number: u32) {
        if !self.has(number) {
            self.count = self.count.saturating_add(1);
            self.keep(number);
        }
    }

    /// Takes in `other`, which may come from outside: its numbers need not be sorted, nor within the limit.
    pub fn merge(&mut self, other: &Self) {
        other.kept.iter().for_each(|&number| self.keep(number));
        self.count = self.count.max(other.count).max(self.kept.len() as u32);
    }

    fn keep(&mut self, number: u32) {
        if let Err(place) = self.kept.binary_search(&number) {
            self.kept.insert(place, number);
        }
        if self.kept.len() > KEPT {
            self.kept.remove(0);
        }
    }
}
