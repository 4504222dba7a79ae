//! Sharing out a review's work, so that it ends in a bounded time. Work is counted, as this layer has no clock.

use super::luck::Care;
use crate::bot::forecast;
use crate::bot::pace::PaceNet;
use crate::bot::solo::Courses;
use crate::rules::Position;
use std::collections::BTreeMap;

/// The work for a review's luck and choices, in positions searched. It comes to about a second.
const BUDGET: usize = 1_000_000;
/// The work of judging a team's choices in one round, for each team at the table.
pub const JUDGING: usize = 400;

/// The work for judging faults again from earlier moments. Four apprentices, who have the most, need about half of it.
const HINDSIGHT: usize = 4_000_000;

/// The work for one team's accuracy. It comes to half a second at most.
const SKILL: usize = 250_000;

/// How a round is weighed.
#[derive(Clone, Copy)]
pub struct Share {
    pub care: Care,
    /// The work of judging one of its choices from one more moment.
    pub look: usize,
}

/// The work that is left.
pub struct Allowance {
    left: usize,
}

impl Allowance {
    pub fn for_hindsight() -> Self {
        Self { left: HINDSIGHT }
    }

    pub fn for_skill() -> Self {
        Self { left: SKILL }
    }

    /// Takes `work` from it, or gives `None` if too little is left.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.left = self.left.checked_sub(work)?;
        Some(())
    }
}

/// The rounds whose draws and choices are weighed, and how. `openings` are each round's position after its draws.
///
/// The last rounds come first, as they decide the game. What work is left goes to weighing their draws in full.
pub fn share(net: &PaceNet, openings: &[Position]) -> BTreeMap<u32, Share> {
    let mut budget = Allowance { left: BUDGET };
    let mut spend = |work: usize| budget.spend(work).is_some();
    let mut sizes: Vec<(usize, u32)> = Vec::new();
    for opening in openings.iter().rev() {
        let teams = opening.teams().len();
        let turns = opening.teams().iter().filter_map(|&team| forecast::next_turn(opening, team));
        let size: usize = turns.map(|turn| Courses::search(net, &turn).size()).sum();
        // Each team's search is made again for the graph, for its luck, and twice for each turn that it precedes.
        let searches = 3 + Care::Sample.searches() + teams;
        if !spend(size * searches + JUDGING * teams * teams) {
            break;
        }
        sizes.push((size, opening.round()));
    }
    // The cheapest rounds first, so that as many as possible are weighed in full.
    sizes.sort_unstable();
    let extra = Care::Full.searches() - Care::Sample.searches();
    let teams = openings.first().map_or(0, |opening| opening.teams().len());
    let share = |(size, round)| {
        let care = if spend(size * extra) { Care::Full } else { Care::Sample };
        (round, Share { care, look: size + JUDGING * teams })
    };
    sizes.into_iter().map(share).collect()
}
