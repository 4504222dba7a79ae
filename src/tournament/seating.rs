//! Who sits with whom. People who have not met come first, then those near in points, then a fair share of the rune.
//!
//! It starts from the order of the standings, and swaps two players for as long as that does better. While any pair
//! would still meet again, it shakes the best seating so far and tries once more.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use std::cmp::Reverse;
use std::ops::Range;

/// How many swaps may be weighed before the best seating so far is taken.
const EFFORT: usize = 60_000;

/// The cost of two players meeting again. It outweighs all the lesser costs of any seating together.
const MEETING_AGAIN: u64 = 1 << 48;
/// The cost of a gap in points between two players, for each point squared. It outweighs those of the rune likewise.
const POINT_APART: u64 = 1 << 16;

/// What the earlier heats say of one player.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub points: u32,
    /// How many times they have sat with each of the candidates.
    pub met: Vec<u32>,
    /// How many times they have begun with the rune.
    pub starts: u32,
    /// The sum of their earlier places in turn order, from 0.
    pub seats: u32,
}

/// The tables, as indices of `candidates` in seat order. Sizes differ by one at most. None is above `size`, but for
/// one table of three where an odd number play in twos.
pub fn seat(candidates: &[Candidate], size: usize, rng: &mut impl Rng) -> Vec<Vec<usize>> {
    let count = candidates.len();
    let tables = count.div_ceil(size.max(2)).min(count / 2);
    let bounds = (0..tables).map(|table| table * count / tables..(table + 1) * count / tables).collect();
    let mut search = Search { candidates, bounds, effort: 0 };

    let mut best: Vec<usize> = (0..count).collect();
    best.shuffle(rng);
    best.sort_by_key(|&index| Reverse(candidates[index].points));
    let mut least = search.improve(&mut best);
    while least >= MEETING_AGAIN && tables > 1 && search.effort < EFFORT {
        let mut shaken = best.clone();
        for _ in 0..rng.random_range(2..=count) {
            shaken.swap(rng.random_range(0..count), rng.random_range(0..count));
        }
        let cost = search.improve(&mut shaken);
        if cost <= least {
            best = shaken;
            least = cost;
        }
    }

    let in_turn_order = |seats: &Range<usize>| {
        let mut table = best[seats.clone()].to_vec();
        table.shuffle(rng);
        table.sort_by_key(|&index| (candidates[index].starts, Reverse(candidates[index].seats)));
        table
    };
    search.bounds.iter().map(in_turn_order).collect()
}

struct Search<'a> {
    candidates: &'a [Candidate],
    /// Each table's part of a seating, which lists the players one table after another.
    bounds: Vec<Range<usize>>,
    effort: usize,
}

impl Search<'_> {
    /// Makes every swap that lowers the cost of `seating`, and gives that cost.
    fn improve(&mut self, seating: &mut [usize]) -> u64 {
        loop {
            let mut has_improved = false;
            for one in 0..self.bounds.len() {
                for other in one + 1..self.bounds.len() {
                    has_improved |= self.swap_between(seating, self.bounds[one].clone(), self.bounds[other].clone());
                }
            }
            if !has_improved {
                return self.bounds.iter().map(|seats| self.cost(&seating[seats.clone()])).sum();
            }
        }
    }

    /// Says whether any swap between these two tables was worth making.
    fn swap_between(&mut self, seating: &mut [usize], one: Range<usize>, other: Range<usize>) -> bool {
        self.effort += one.len() * other.len();
        let cost = |seating: &[usize]| self.cost(&seating[one.clone()]) + self.cost(&seating[other.clone()]);
        let before = cost(seating);
        let mut least = before;
        for here in one.clone() {
            for there in other.clone() {
                seating.swap(here, there);
                let swapped = cost(seating);
                if swapped < least {
                    least = swapped;
                } else {
                    seating.swap(here, there);
                }
            }
        }
        least < before
    }

    fn cost(&self, table: &[usize]) -> u64 {
        let mut cost = 0;
        let mut fewest_starts = u32::MAX;
        for (seat, &index) in table.iter().enumerate() {
            let player = &self.candidates[index];
            fewest_starts = fewest_starts.min(player.starts);
            for &other in &table[..seat] {
                let gap = u64::from(player.points.abs_diff(self.candidates[other].points));
                cost += MEETING_AGAIN * u64::from(player.met[other]) + POINT_APART * gap * gap;
            }
        }
        // Whoever has started least often gets the rune, so each table should have someone who has seldom had it.
        cost + u64::from(fewest_starts).pow(2)
    }
}
