//! Why one way to play is better, as the rest of a sentence.

use super::{colour, corridors, mana_count, the, tr};
use crate::advice::{Reason, ReasonCode};
use crate::rules::{Dungeon, Runner};

pub fn reason(reason: Reason, dungeon: &Dungeon) -> String {
    let name = |of: Runner| match reason.runner {
        Some(own) if own.team != of.team => super::runner(of),
        _ => the(of.kind).to_owned(),
    };
    let [runner, other] = [reason.runner, reason.other].map(|runner| runner.map(name).unwrap_or_default());
    let (colour, n) = (reason.colour.map_or("", colour), reason.count.unwrap_or_default());
    let (corridors, manas, percent) = (corridors(n), mana_count(n), tr!(count.percent, n = n));
    let hold = if reason.count.is_some() {
        tr!(reason.stop, runner = runner, n = n)
    } else {
        tr!(reason.hold, runner = runner)
    };
    // `count` is a place in some reasons, and in a theft's it tells the next corridor from the one after.
    let for_place = if n == dungeon.length() { tr!(reason.for_home).into() } else { tr!(reason.for_room, n = n) };
    let for_corridor = if n == 1 { tr!(reason.for_next) } else { tr!(reason.for_after_next) };
    match reason.code {
        ReasonCode::Wins if reason.runner.is_some() => tr!(reason.wins, runner = runner),
        ReasonCode::Wins => tr!(reason.won).into(),
        ReasonCode::Finishes => tr!(reason.finishes, runner = runner),
        ReasonCode::Frees if n > 1 => tr!(reason.frees_twice, runner = runner, colour = colour),
        ReasonCode::Frees => tr!(reason.frees, runner = runner, colour = colour),
        ReasonCode::Runs => tr!(reason.runs, corridors = corridors),
        ReasonCode::CatchesUp => tr!(reason.catches_up, runner = runner, other = other),
        ReasonCode::Lags => tr!(reason.lags, runner = runner, other = other),
        ReasonCode::Leads => tr!(reason.leads, runner = runner, other = other),
        ReasonCode::Feeds => tr!(reason.feeds, hold = hold, other = other),
        ReasonCode::IsFed => tr!(reason.is_fed, hold = hold, other = other),
        ReasonCode::Cheaper => tr!(reason.cheaper, hold = hold, other = other),
        ReasonCode::Ogre => tr!(reason.ogre, hold = hold, other = other),
        ReasonCode::FullForBonus => tr!(reason.full_for_bonus, hold = hold),
        ReasonCode::Dear => tr!(reason.dear, runner = runner, manas = manas),
        ReasonCode::DearTwice => tr!(reason.dear_twice, runner = runner, manas = manas),
        ReasonCode::Saves => tr!(reason.saves, manas = manas),
        ReasonCode::Gets => tr!(reason.gets, runner = runner, colour = colour, purpose = for_place),
        ReasonCode::Spare if reason.count.is_some() => tr!(reason.spare, runner = runner, colour = colour, n = n),
        ReasonCode::Spare => tr!(reason.spare_for_good, runner = runner, colour = colour),
        ReasonCode::Keeps => tr!(reason.keeps, runner = runner, colour = colour, purpose = for_place),
        ReasonCode::KeepsForBoth => tr!(reason.keeps_for_both, runner = runner, colour = colour),
        ReasonCode::KeepsForMate => tr!(reason.keeps_for_mate, runner = runner, other = other, colour = colour),
        ReasonCode::MakesRoom => tr!(reason.makes_room, runner = runner),
        ReasonCode::Ready => tr!(reason.ready, corridors = corridors),
        ReasonCode::Lacks => tr!(reason.lacks, runner = runner, colour = colour),
        ReasonCode::Loot => tr!(reason.loot, runner = runner, other = other, colour = colour, purpose = for_corridor),
        ReasonCode::SecondLoot => tr!(reason.second_loot, runner = runner, other = other, colour = colour),
        ReasonCode::Blocks => tr!(reason.blocks, other = other, colour = colour, purpose = for_corridor),
        ReasonCode::Odds => tr!(reason.odds, runner = runner, percent = percent),
        ReasonCode::Risk => tr!(reason.risk, runner = runner, colour = colour, percent = percent),
        ReasonCode::NoLoot => tr!(reason.no_loot).into(),
        ReasonCode::EvenOdds => tr!(reason.even_odds, runner = runner, percent = percent),
        ReasonCode::Commoner => tr!(reason.commoner, colour = colour, n = n),
        ReasonCode::Either => tr!(reason.either, n = n),
        ReasonCode::Forced => tr!(reason.forced).into(),
        ReasonCode::Close => tr!(reason.close).into(),
        ReasonCode::Subtle if reason.runner.is_some() => tr!(reason.subtle_hold, hold = hold),
        ReasonCode::Subtle => tr!(reason.subtle).into(),
    }
}

#[cfg(all(test, feature = "ssr"))]
mod tests;
