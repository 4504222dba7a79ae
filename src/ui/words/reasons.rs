//! Why one way to play is better, as the rest of a sentence.

use super::texts::amount::nothing;
use super::{colour, corridors, mana_count, the, tr};
use crate::advice::{Reason, ReasonCode};
use crate::rules::{Dungeon, Runner};

pub fn reason(reason: Reason, dungeon: &Dungeon) -> String {
    // A team-mate is "the gnome", and a rival "the brown gnome".
    let name = |named: Runner| match reason.runner {
        Some(own) if own.team != named.team => super::runner(named),
        _ => the(named.kind),
    };
    // A reason that lacks one of these has a sentence that does not name it.
    let runner = reason.runner.map_or(nothing, name);
    let other = reason.other.map_or(nothing, name);
    let colour = reason.colour.map_or(nothing, colour);
    // What `count` counts depends on the code: corridors, manas, a percentage, or a place.
    let has_count = reason.count.is_some();
    let n = reason.count.unwrap_or_default();
    let corridors = corridors(n);
    let manas = mana_count(n);
    let percent = tr!(count.percent, n = n);
    let is_for_home = n == dungeon.length();
    let is_for_next = n == 1;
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
        ReasonCode::Feeds if has_count => tr!(reason.stop_feeds, runner = runner, place = n, other = other),
        ReasonCode::Feeds => tr!(reason.hold_feeds, runner = runner, other = other),
        ReasonCode::IsFed if has_count => tr!(reason.stop_is_fed, runner = runner, place = n, other = other),
        ReasonCode::IsFed => tr!(reason.hold_is_fed, runner = runner, other = other),
        ReasonCode::Cheaper if has_count => tr!(reason.stop_cheaper, runner = runner, place = n, other = other),
        ReasonCode::Cheaper => tr!(reason.hold_cheaper, runner = runner, other = other),
        ReasonCode::Ogre if has_count => tr!(reason.stop_ogre, runner = runner, place = n, other = other),
        ReasonCode::Ogre => tr!(reason.hold_ogre, runner = runner, other = other),
        ReasonCode::FullForBonus if has_count => tr!(reason.stop_full_for_bonus, runner = runner, place = n),
        ReasonCode::FullForBonus => tr!(reason.hold_full_for_bonus, runner = runner),
        ReasonCode::Dear => tr!(reason.dear, runner = runner, manas = manas),
        ReasonCode::DearTwice => tr!(reason.dear_twice, runner = runner, manas = manas),
        ReasonCode::Saves => tr!(reason.saves, manas = manas),
        ReasonCode::Gets if is_for_home => tr!(reason.gets_for_home, runner = runner, colour = colour),
        ReasonCode::Gets => tr!(reason.gets_for_room, runner = runner, colour = colour, place = n),
        ReasonCode::Spare if has_count => tr!(reason.spare, runner = runner, colour = colour, n = n),
        ReasonCode::Spare => tr!(reason.spare_for_good, runner = runner, colour = colour),
        ReasonCode::Keeps if is_for_home => tr!(reason.keeps_for_home, runner = runner, colour = colour),
        ReasonCode::Keeps => tr!(reason.keeps_for_room, runner = runner, colour = colour, place = n),
        ReasonCode::KeepsForBoth => tr!(reason.keeps_for_both, runner = runner, colour = colour),
        ReasonCode::KeepsForMate => tr!(reason.keeps_for_mate, runner = runner, other = other, colour = colour),
        ReasonCode::MakesRoom => tr!(reason.makes_room, runner = runner),
        ReasonCode::Ready => tr!(reason.ready, corridors = corridors),
        ReasonCode::Lacks => tr!(reason.lacks, runner = runner, colour = colour),
        ReasonCode::Loot if is_for_next => tr!(reason.loot_for_next, runner = runner, other = other, colour = colour),
        ReasonCode::Loot => tr!(reason.loot_for_after_next, runner = runner, other = other, colour = colour),
        ReasonCode::SecondLoot => tr!(reason.second_loot, runner = runner, other = other, colour = colour),
        ReasonCode::Blocks if is_for_next => tr!(reason.blocks_for_next, other = other, colour = colour),
        ReasonCode::Blocks => tr!(reason.blocks_for_after_next, other = other, colour = colour),
        ReasonCode::Odds => tr!(reason.odds, runner = runner, percent = percent),
        ReasonCode::Risk => tr!(reason.risk, runner = runner, colour = colour, percent = percent),
        ReasonCode::NoLoot => tr!(reason.no_loot).into(),
        ReasonCode::EvenOdds => tr!(reason.even_odds, runner = runner, percent = percent),
        ReasonCode::Commoner => tr!(reason.commoner, colour = colour, n = n),
        ReasonCode::Either => tr!(reason.either, n = n),
        ReasonCode::Forced => tr!(reason.forced).into(),
        ReasonCode::Close => tr!(reason.close).into(),
        ReasonCode::Subtle if reason.runner.is_none() => tr!(reason.subtle).into(),
        ReasonCode::Subtle if has_count => tr!(reason.stop_subtle, runner = runner, place = n),
        ReasonCode::Subtle => tr!(reason.hold_subtle, runner = runner),
    }
}

#[cfg(all(test, feature = "ssr"))]
mod tests;
