//! What a runner's next corridors cost, beside what it holds.

use crate::rules::{Colour, Manas, Position, Runner};

/// How many corridors ahead a mana is worth keeping for.
pub const FORESIGHT: usize = 3;

/// The price of the corridor that comes after `ahead` others, which is nothing past the finish line.
pub fn price_ahead(position: &Position, runner: Runner, ahead: usize) -> Manas {
    let corridor = position.dungeon().after(position.place(runner) + ahead as u8);
    corridor.map_or(Manas::NONE, |corridor| corridor.price())
}

/// What `runner` lacks for each of its next corridors, once its fiole has gone to pay them in order.
pub fn lacking(position: &Position, runner: Runner) -> [Manas; FORESIGHT] {
    let mut fiole = position.fiole(runner);
    std::array::from_fn(|ahead| {
        let price = price_ahead(position, runner, ahead);
        let lacks = price - fiole;
        fiole -= price;
        lacks
    })
}

/// The first corridor for which `runner` lacks a `colour`: 1 is its next.
pub fn lacks_at(position: &Position, runner: Runner, colour: Colour) -> Option<u8> {
    let ahead = lacking(position, runner).iter().position(|lacks| lacks.has(colour))?;
    Some(ahead as u8 + 1)
}

/// The first corridor for which `runner` holds a `colour`, and would lack it with one fewer: 1 is its next.
pub fn needs_at(position: &Position, runner: Runner, colour: Colour) -> Option<u8> {
    let fiole = position.fiole(runner);
    if !fiole.has(colour) {
        return None;
    }
    lacks_at(&position.with_fiole(runner, fiole - colour.into()), runner, colour)
}
