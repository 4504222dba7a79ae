//! Which theft is lit, and what it is worth. The lit theft is the one on the desk, which "Rob!" would play.

use crate::rules::{Colour, Position, Runner, Step, Theft};

/// A colour that `loser` holds, and that `taker` lacks for its next corridor.
pub fn loot(position: &Position, taker: Runner, loser: Runner) -> Option<Colour> {
    position.missing(taker).colours().find(|&colour| position.fiole(loser).has(colour))
}

/// A colour that `runner` needs for its next corridor, and of which it has none to spare.
pub fn stake(position: &Position, runner: Runner) -> Option<Colour> {
    position.price(runner)?.colours().find(|&colour| position.fiole(runner).count(colour) == 1)
}

/// Whether there is loot to be had, with nothing at stake or with clearly better odds than the victim.
pub fn is_worth_it(position: &Position, theft: Theft) -> bool {
    let odds = theft.odds(position.bag());
    let is_safe = stake(position, theft.thief).is_none() || 2 * odds.thief > 3 * odds.victim;
    is_safe && loot(position, theft.thief, theft.victim).is_some()
}

/// What the winner of a duel would usually take: what it lacks, or else what the loser needs.
pub fn best_loot(position: &Position, taker: Runner, loser: Runner) -> Option<Colour> {
    loot(position, taker, loser).or(stake(position, loser)).or(position.fiole(loser).colours().next())
}

/// A theft for every possible thief and victim, the most tempting first. Each calls the bag's commonest colour.
pub fn pairs(position: &Position) -> Vec<Theft> {
    let bag = position.bag();
    let likeliest = Colour::ALL.into_iter().rev().max_by_key(|&colour| bag.count(colour));
    let appeal = |&theft: &Theft| {
        let odds = theft.odds(bag);
        let edge = i16::from(odds.thief) - i16::from(odds.victim);
        (is_worth_it(position, theft), edge, position.fiole(theft.victim).len())
    };
    let mut pairs: Vec<Theft> = Vec::new();
    for theft in position.legal().into_iter().filter_map(Theft::attempted_by) {
        if Some(theft.call) == likeliest {
            let index = pairs.partition_point(|earlier| appeal(earlier) >= appeal(&theft));
            pairs.insert(index, theft);
        }
    }
    pairs
}

/// The theft on the next rival that can be robbed, in turn order.
pub fn next_victim(position: &Position, lit: Theft) -> Option<Theft> {
    let all = pairs(position);
    let victim = after(position, lit.victim).find(|&runner| all.iter().any(|theft| theft.victim == runner))?;
    involving(position, lit, victim)
}

/// The same theft by the next team-mate that can make it.
pub fn next_thief(position: &Position, lit: Theft) -> Option<Theft> {
    let can_rob = |&thief: &Runner| position.check(Step::Rob { thief, victim: lit.victim, call: lit.call }).is_ok();
    after(position, lit.thief).find(can_rob).map(|thief| Theft { thief, ..lit })
}

/// Every other runner, from the one that follows `runner`.
fn after(position: &Position, runner: Runner) -> impl Iterator<Item = Runner> + '_ {
    let later = position.runners().skip_while(move |&other| other != runner).skip(1);
    later.chain(position.runners().take_while(move |&other| other != runner))
}

/// The theft to light after a tap on `runner`: with the same other party as `lit`, if that can be.
pub fn involving(position: &Position, lit: Theft, runner: Runner) -> Option<Theft> {
    let with_runner = pairs(position).into_iter().filter(|theft| [theft.thief, theft.victim].contains(&runner));
    let changes = |theft: &Theft| u8::from(theft.thief != lit.thief) + u8::from(theft.victim != lit.victim);
    let best = with_runner.min_by_key(changes)?;
    Some(Theft { call: lit.call, ..best })
}

/// The theft that `steps` begin with.
pub fn first_of(steps: &[Step]) -> Option<Theft> {
    Theft::attempted_by(*steps.first()?)
}
