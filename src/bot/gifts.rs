//! Every way in which a team can fill its fioles in one supply turn, and the shortest chain of steps to each.

use super::room;
use crate::rules::{Due, Manas, Position, Step, Team};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap};

type Fioles = [Manas; 3];

/// Which arrangements a search keeps.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// Only the fullest: one is dropped if another holds all its manas, in the same fioles, and more. What is kept
    /// depends only on what can be reached, so a bot that searches again after a free gift never takes that gift back.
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
        let mut nodes = Vec::with_capacity(128);
        nodes.push(Node { position: *start, origin: None, steps: 0 });
        let mut known = FxHashMap::with_capacity_and_hasher(256, Default::default());
        known.insert(fioles(start, team), 0);
        // Fullest first, then nearest: whatever beats an arrangement is met before it.
        let mut queue = BinaryHeap::from([queue_entry(start, 0, 0)]);
        let mut kept = Vec::new();
        let mut kept_fioles = Vec::<Fioles>::new();
        // The bag grows as the team's fioles empty. Only those kept before it last grew hold more manas than the
        // arrangement in hand, so only they can beat it.
        let mut bag_size = 0;
        let mut fuller_count = 0;
        while let Some(Reverse((in_bag, steps, id))) = queue.pop() {
            // A shorter way to it was found after this entry was queued.
            if steps > nodes[id].steps {
                continue;
            }
            if in_bag > bag_size {
                bag_size = in_bag;
                fuller_count = kept_fioles.len();
            }
            let position = nodes[id].position;
            let held = fioles(&position, team);
            // No fiole overflows, so the team may pass.
            let settled = position.due() == Due::Turn(team);
            if settled {
                let fuller = &kept_fioles[..fuller_count];
                if keep == Keep::Fullest && fuller.iter().rev().any(|other| covers(other, &held)) {
                    continue;
                }
                kept_fioles.push(held);
                kept.push(id);
            }
            // A discard by choice gains nothing that the discard after an overflow does not.
            for &step in position.legal().iter().filter(|step| !settled || matches!(step, Step::Give { .. })) {
                let mut next = position;
                next.apply(step);
                let held = fioles(&next, team);
                let known_id = known.get(&held).copied();
                if known_id.is_some_and(|id| nodes[id].steps <= steps + 1) {
                    continue;
                }
                let node = Node { position: next, origin: Some((id, step)), steps: steps + 1 };
                let next_id = known_id.unwrap_or(nodes.len());
                match known_id {
                    Some(id) => nodes[id] = node,
                    None => {
                        known.insert(held, next_id);
                        nodes.push(node);
                    }
                }
                queue.push(queue_entry(&next, steps + 1, next_id));
            }
        }
        Self { nodes, kept }
    }

    /// Fullest first, then nearest.
    pub fn arrangements(&self) -> impl Iterator<Item = Arrangement<'_>> {
        self.kept.iter().map(|&id| Arrangement { position: &self.nodes[id].position, steps: self.nodes[id].steps, id })
    }

    /// How many positions were searched.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The gifts and discards that lead to the arrangement `id`.
    pub fn path(&self, id: usize) -> Vec<Step> {
        let origins = std::iter::successors(self.nodes[id].origin, |&(from, _)| self.nodes[from].origin);
        let mut steps: Vec<Step> = origins.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }

    /// [`Self::path`], then the discards that let a stuck runner draw.
    pub fn path_with_room(&self, id: usize) -> Vec<Step> {
        let position = &self.nodes[id].position;
        self.path(id).into_iter().chain(room::discards(position, position.turn())).collect()
    }
}

/// The queue gives the smallest bag first, then the fewest steps.
fn queue_entry(position: &Position, steps: u8, id: usize) -> Reverse<(u8, u8, usize)> {
    Reverse((position.bag().len(), steps, id))
}

fn fioles(position: &Position, team: Team) -> Fioles {
    let [gnome, lutin, ogre] = team.runners();
    [position.fiole(gnome), position.fiole(lutin), position.fiole(ogre)]
}

/// Whether each fiole of `one` holds all that the same fiole of `other` does.
fn covers(one: &Fioles, other: &Fioles) -> bool {
    one[0].contains(other[0]) & one[1].contains(other[1]) & one[2].contains(other[2])
}
