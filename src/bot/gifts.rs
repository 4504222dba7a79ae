//! Every way in which a team can fill its fioles in one supply turn, and the shortest chain of steps to each.

use super::after;
use crate::rules::{Due, Manas, Position, Step, Team};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap, collections::hash_map::Entry};

type Fioles = [Manas; 3];

/// Which arrangements a search keeps.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// Not those that another beats in one fiole and equals or beats in the rest. What is kept depends only on what
    /// can be reached, so searching again after a free gift never leads back.
    Fullest,
    /// All that gifts and the discards that they force can reach.
    All,
}

struct Node {
    position: Position,
    /// The node that it is reached from, and how.
    origin: Option<(usize, Step)>,
    steps: u8,
}

/// Fioles with which the team may pass.
#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    pub position: &'a Position,
    /// How many gifts and discards lead to it.
    pub steps: u8,
    pub id: usize,
}

/// The result of a search.
pub struct Gifts {
    nodes: Vec<Node>,
    kept: Vec<usize>,
}

impl Gifts {
    /// Searches from a position in a supply turn.
    pub fn search(start: &Position, keep: Keep) -> Self {
        let team = start.turn();
        let mut nodes = vec![Node { position: *start, origin: None, steps: 0 }];
        let mut known = FxHashMap::with_capacity_and_hasher(128, Default::default());
        known.insert(fioles(start, team), 0);
        // Fullest first, then nearest: whatever beats an arrangement is met before it.
        let mut queue = BinaryHeap::from([(fullness(start), Reverse(0), Reverse(0))]);
        let (mut kept, mut fullest) = (Vec::new(), Vec::<Fioles>::new());
        while let Some((_, Reverse(steps), Reverse(id))) = queue.pop() {
            if steps > nodes[id].steps {
                continue;
            }
            let position = nodes[id].position;
            let settled = position.due() == Due::Turn(team);
            if settled {
                let held = fioles(&position, team);
                if keep == Keep::Fullest && fullest.iter().any(|other| covers(other, &held)) {
                    continue;
                }
                fullest.push(held);
                kept.push(id);
            }
            // A discard by choice gains nothing that the discard after an overflow does not.
            for &step in position.legal().iter().filter(|step| !settled || matches!(step, Step::Give { .. })) {
                let node = Node { position: after(&position, &[step]), origin: Some((id, step)), steps: steps + 1 };
                let rank = fullness(&node.position);
                let next = match known.entry(fioles(&node.position, team)) {
                    Entry::Occupied(entry) if nodes[*entry.get()].steps <= node.steps => continue,
                    Entry::Occupied(entry) => {
                        nodes[*entry.get()] = node;
                        *entry.get()
                    }
                    Entry::Vacant(entry) => {
                        nodes.push(node);
                        *entry.insert(nodes.len() - 1)
                    }
                };
                queue.push((rank, Reverse(steps + 1), Reverse(next)));
            }
        }
        Self { nodes, kept }
    }

    /// Fullest first, then nearest.
    pub fn arrangements(&self) -> impl Iterator<Item = Arrangement<'_>> {
        self.kept.iter().map(|&id| Arrangement { position: &self.nodes[id].position, steps: self.nodes[id].steps, id })
    }

    /// The gifts and discards that lead to the arrangement `id`.
    pub fn path(&self, id: usize) -> Vec<Step> {
        let origins = std::iter::successors(self.nodes[id].origin, |&(from, _)| self.nodes[from].origin);
        let mut steps: Vec<Step> = origins.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }
}

/// How many corridors `team` can pay for in its current or next movement turn.
pub fn progress(position: &Position, team: Team) -> u8 {
    team.runners().into_iter().map(|runner| position.stride(runner)).sum()
}

/// The fewer manas have gone back to the bag, the higher.
fn fullness(position: &Position) -> Reverse<u8> {
    Reverse(position.bag().len())
}

fn fioles(position: &Position, team: Team) -> Fioles {
    team.runners().map(|runner| position.fiole(runner))
}

fn covers(one: &Fioles, other: &Fioles) -> bool {
    one[0].contains(other[0]) & one[1].contains(other[1]) & one[2].contains(other[2])
}
