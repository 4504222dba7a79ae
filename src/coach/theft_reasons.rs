//! Why to rob or not, which colour to call, and which mana to take.

use super::needs;
use crate::advice::{Reason, ReasonCode::*};
use crate::bot::{archmage, pace};
use crate::rules::{Colour, Due, Phase, Position, Runner, Step, Theft};

/// Odds that differ by this many per cent, or fewer, are about even.
const EVEN: u8 = 10;
/// How many corridors ahead a mana is worth a theft.
const SOON: u8 = 2;

/// Whether the choice is a theft's, and not about the team's own fioles.
pub fn is_duel(position: &Position) -> bool {
    position.phase() == Phase::Theft && !matches!(position.due(), Due::Discard(_))
}

/// The reason to play `better`, and not `worse` if that is known.
pub fn of(position: &Position, better: &[Step], worse: Option<Step>) -> Option<Reason> {
    let first = *better.first()?;
    match first {
        Step::Rob { .. } => {
            let theft = Theft::attempted_by(first)?;
            let Percents { win, lose } = percents(position, theft);
            let odds = (win > lose).then(|| Reason::about(Odds, theft.thief).and(theft.victim).count(win));
            // Of two attempts on one victim, it is the odds that differ.
            let is_same_victim = worse.and_then(Theft::attempted_by).is_some_and(|other| other.victim == theft.victim);
            // The colour that is promised must be the one that the next hint takes.
            let best_prize = |won: Position| prize(&won, &archmage::plan(pace::learned(), &won));
            let prize = won(position, first, theft).and_then(best_prize);
            if is_same_victim { odds.or(prize) } else { prize.or(odds) }
        }
        Step::Take { .. } => prize(position, better),
        Step::Call { team, colour } => {
            let count = |colour| position.bag().count(colour);
            let can_call = |colour| position.check(Step::Call { team, colour }).is_ok();
            let other = Colour::ALL.into_iter().find(|&other| other != colour && can_call(other))?;
            let code = if count(colour) == count(other) { Either } else { Commoner };
            (count(colour) >= count(other)).then(|| Reason::new(code).colour(colour).count(count(colour)))
        }
        Step::Pass { .. } => against(position, worse),
        _ => None,
    }
}

/// Why not to rob, and above all not by `attempt` if that is known.
fn against(position: &Position, attempt: Option<Step>) -> Option<Reason> {
    let attempts = || position.legal().into_iter().filter_map(Theft::attempted_by);
    let likeliest = || attempts().max_by_key(|&theft| percents(position, theft).win);
    let tempting = attempt.and_then(Theft::attempted_by).or_else(likeliest)?;
    let Percents { win, lose } = percents(position, tempting);
    let has_loot = |theft: Theft| {
        position.fiole(theft.victim).colours().any(|colour| wanted(position, theft.thief, colour).is_some())
    };
    let at_stake = Colour::ALL.into_iter().find(|&colour| needed(position, tempting.thief, colour).is_some());
    let risk =
        at_stake.filter(|_| lose > 0).map(|colour| Reason::about(Risk, tempting.thief).colour(colour).count(lose));
    let no_loot = (!attempts().any(has_loot)).then_some(Reason::new(NoLoot));
    let even_odds = (win <= lose + EVEN).then(|| Reason::about(EvenOdds, tempting.thief).count(lose));
    risk.or(no_loot).or(even_odds)
}

/// The position in which the thief has won `attempt`, and is to take a mana.
fn won(position: &Position, attempt: Step, theft: Theft) -> Option<Position> {
    let answer = Step::Call { team: theft.victim.team, colour: theft.best_answer(position.bag()) };
    let called = position.after(attempt).ok()?.after(answer).ok()?;
    let mut outcomes = Colour::ALL.into_iter().filter_map(|colour| called.after(Step::Show { colour }).ok());
    outcomes.find(|outcome| outcome.due() == Due::Take { taker: theft.thief, loser: theft.victim })
}

/// The thief's chances of winning and of losing, rounded as the board rounds them.
struct Percents {
    win: u8,
    lose: u8,
}

fn percents(position: &Position, theft: Theft) -> Percents {
    let odds = theft.odds(position.bag());
    let percent = |count: u8| (100.0 * f32::from(count) / f32::from(position.bag().len())).round_ties_even() as u8;
    Percents { win: percent(odds.thief), lose: percent(odds.victim) }
}

/// What makes the mana that `steps` take worth taking.
fn prize(position: &Position, steps: &[Step]) -> Option<Reason> {
    let Due::Take { taker, loser } = position.due() else { return None };
    let &Step::Take { colour, .. } = steps.first()? else { return None };
    let is_kept = !steps.contains(&Step::Discard { runner: taker, colour });
    let loot = if position.fiole(taker).has(colour) { SecondLoot } else { Loot };
    let (code, corridor) = match wanted(position, taker, colour) {
        Some(corridor) if is_kept => (loot, corridor),
        _ => (Blocks, needed(position, loser, colour)?),
    };
    Some(Reason::about(code, taker).and(loser).colour(colour).count(corridor))
}

/// The corridor for which `runner` lacks a `colour`, if that comes soon.
fn wanted(position: &Position, runner: Runner, colour: Colour) -> Option<u8> {
    needs::lacks_at(position, runner, colour).filter(|&corridor| corridor <= SOON)
}

/// The corridor for which `runner` needs a `colour` that it holds, if that comes soon.
fn needed(position: &Position, runner: Runner, colour: Colour) -> Option<u8> {
    needs::needs_at(position, runner, colour).filter(|&corridor| corridor <= SOON)
}
