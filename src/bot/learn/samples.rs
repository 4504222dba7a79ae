//! What training draws from: dungeons, and the lessons of earlier games.

use crate::rules::{Corridor, Dungeon};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

pub type Dice = Xoshiro256PlusPlus;

/// The standard dungeon two times in five. Otherwise any length, and now and then only a few kinds of corridor.
pub fn any_dungeon(dice: &mut Dice) -> Dungeon {
    if dice.random_bool(0.4) {
        return Dungeon::STANDARD;
    }
    let mut kinds = Corridor::ALL.to_vec();
    match dice.random_range(0..10) {
        0 => kinds = Corridor::ALL.sample(dice, 4).copied().collect(),
        1 => {
            let count = dice.random_range(1..=3);
            kinds = Corridor::ALL.sample(dice, count).copied().collect();
        }
        2..6 => kinds.extend([Corridor::Red, Corridor::Blue, Corridor::Yellow]),
        _ => {}
    }
    // Short ones come more often, as the end of a long dungeon is like a short one and its games cost more.
    let longest = dice.random_range(9..=Dungeon::LONGEST + 4).min(Dungeon::LONGEST);
    let length = dice.random_range(Dungeon::SHORTEST..=longest);
    let corridors: Vec<Corridor> = (0..length).filter_map(|_| kinds.choose(dice).copied()).collect();
    Dungeon::of(&corridors)
}

/// The latest lessons, from which batches are drawn.
pub struct Memory<T> {
    lessons: std::collections::VecDeque<T>,
    pub seen: usize,
}

impl<T> Memory<T> {
    const MOST: usize = 200_000;

    pub fn new() -> Self {
        Self { lessons: Default::default(), seen: 0 }
    }

    /// Keeps the latest quarter, as early lessons come from a poor player.
    pub fn add(&mut self, lesson: T) {
        self.seen += 1;
        self.lessons.push_back(lesson);
        if self.lessons.len() > (self.seen / 4 + 1000).min(Self::MOST) {
            self.lessons.pop_front();
        }
    }

    pub fn any(&self, dice: &mut Dice) -> &T {
        &self.lessons[dice.random_range(0..self.lessons.len())]
    }
}
