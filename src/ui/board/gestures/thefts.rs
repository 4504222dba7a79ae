//! Which theft is lit.

use crate::rules::{Colour, Position, Runner, Step, Theft};

/// Every pair, the most tempting first, each with the likeliest colour.
pub fn pairs(position: &Position) -> Vec<Theft> {
    let bag = position.bag();
    let likeliest = Colour::ALL.into_iter().rev().max_by_key(|&colour| bag.count(colour));
    let appeal = |theft: &Theft| {
        let (odds, wanted) = (theft.odds(bag), position.missing(theft.thief));
        let is_useful = position.fiole(theft.victim).colours().any(|colour| wanted.has(colour));
        (i16::from(odds.thief) - i16::from(odds.victim), is_useful, position.fiole(theft.victim).len())
    };
    let mut pairs: Vec<Theft> = Vec::new();
    for theft in position.legal().into_iter().filter_map(Theft::attempted_by) {
        if Some(theft.call) == likeliest {
            pairs.insert(pairs.partition_point(|earlier| appeal(earlier) >= appeal(&theft)), theft);
        }
    }
    pairs
}

/// The theft to light after a tap on `runner`: with the same other party as `lit`, if that can be.
pub fn involving(position: &Position, lit: Theft, runner: Runner) -> Option<Theft> {
    let with_runner = pairs(position).into_iter().filter(|it| [it.thief, it.victim].contains(&runner));
    let best = with_runner.min_by_key(|it| u8::from(it.thief != lit.thief) + u8::from(it.victim != lit.victim))?;
    Some(Theft { call: lit.call, ..best })
}

/// The theft that `steps` begin with.
pub fn first_of(steps: &[Step]) -> Option<Theft> {
    Theft::attempted_by(*steps.first()?)
}
