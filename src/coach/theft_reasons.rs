//! Why to rob or not, which colour to call, and which mana to take.

use super::reasons::lacking;
use crate::advice::{Reason, ReasonCode::*};
use crate::rules::{Colour, Due, Manas, Position, Runner, Step, Theft};

/// Odds that differ by this many per cent, or fewer, are about even.
const EVEN: u8 = 10;

/// The reason to play `better`, and not `worse` if that is known.
pub fn of(position: &Position, better: Step, worse: Option<Step>) -> Option<Reason> {
    match (better, position.due()) {
        (Step::Rob { .. }, _) => {
            let theft = Theft::attempted_by(better)?;
            let (win, lose) = percents(position, theft);
            let odds = (win > lose).then(|| Reason::about(Odds, theft.thief).and(theft.victim).count(win));
            // Of two attempts on one victim, it is the odds that differ.
            let is_same_victim = worse.and_then(Theft::attempted_by).is_some_and(|other| other.victim == theft.victim);
            let prize = prize(position, theft.thief, theft.victim, position.fiole(theft.victim));
            if is_same_victim { odds.or(prize) } else { prize.or(odds) }
        }
        (Step::Take { colour, .. }, Due::Take { taker, loser }) => prize(position, taker, loser, colour.into()),
        (Step::Call { team, colour }, _) => {
            let count = |colour| position.bag().count(colour);
            let is_rival =
                |other: Colour| other != colour && position.check(Step::Call { team, colour: other }).is_ok();
            let other = Colour::ALL.into_iter().find(|&other| is_rival(other))?;
            let code = if count(colour) == count(other) { Either } else { Commoner };
            (count(colour) >= count(other)).then(|| Reason::new(code).colour(colour).count(count(colour)))
        }
        (Step::Pass { .. }, _) => {
            let attempts = || position.legal().into_iter().filter_map(Theft::attempted_by);
            let tempting = worse
                .and_then(Theft::attempted_by)
                .or_else(|| attempts().max_by_key(|&it| percents(position, it).0))?;
            let has_loot = |it: Theft| wanted(position, it.thief, position.fiole(it.victim)).is_some();
            let risk = needed(position, tempting.thief, position.fiole(tempting.thief))
                .map(|colour| Reason::about(Risk, tempting.thief).colour(colour).count(percents(position, tempting).1));
            let (win, lose) = percents(position, tempting);
            let even_odds = (win <= lose + EVEN).then(|| Reason::about(EvenOdds, tempting.thief).count(lose));
            risk.or((!attempts().any(has_loot)).then_some(Reason::new(NoLoot))).or(even_odds)
        }
        _ => None,
    }
}

/// The thief's chances of winning and of losing, rounded as the board rounds them.
fn percents(position: &Position, theft: Theft) -> (u8, u8) {
    let odds = theft.odds(position.bag());
    let percent = |count: u8| (100.0 * f32::from(count) / f32::from(position.bag().len())).round_ties_even() as u8;
    (percent(odds.thief), percent(odds.victim))
}

/// What makes one of `manas` worth taking from `loser`.
fn prize(position: &Position, taker: Runner, loser: Runner, manas: Manas) -> Option<Reason> {
    let loot = wanted(position, taker, manas).map(|colour| (Loot, colour));
    let (code, colour) = loot.or_else(|| needed(position, loser, manas).map(|colour| (Blocks, colour)))?;
    Some(Reason::about(code, taker).and(loser).colour(colour))
}

/// One of `manas` that `runner` lacks for its next two corridors.
fn wanted(position: &Position, runner: Runner, manas: Manas) -> Option<Colour> {
    lacking(position, runner)[..2].iter().find_map(|lacks| lacks.colours().find(|&colour| manas.has(colour)))
}

/// One of `manas` that `runner` holds, and would lack for those corridors if it lost it.
fn needed(position: &Position, runner: Runner, manas: Manas) -> Option<Colour> {
    let without = |colour: Colour| position.with_fiole(runner, position.fiole(runner) - colour.into());
    manas.colours().find(|&colour| wanted(&without(colour), runner, colour.into()).is_some())
}
