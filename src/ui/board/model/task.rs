//! What the player can do now, as the rest of a sentence. A beginner gets it at greater length, once.

use super::question::{freeing_gift, stuck_full};
use super::{Scene, Topic};
use crate::rules::{Due, Kind, Phase, Step, Theft};
use crate::ui::board::selection::{Pile, Selection};
use crate::ui::board::thefts;
use crate::ui::words::{self, tr};

/// The words, and what they explain.
pub type Task = (String, Option<Topic>);

fn plain(text: impl Into<String>) -> Task {
    (text.into(), None)
}

/// What to do with what the player has picked.
pub fn in_hand(scene: &Scene) -> Option<Task> {
    let position = &scene.desk.position;
    Some(match scene.selection {
        Selection::Nothing => return None,
        Selection::Robbing(theft) => theft_offer(scene, theft),
        Selection::Paying { giver, to, .. } => {
            plain(tr!(prompt.paying, fee = words::mana_count(position.fee(giver, to).unwrap_or_default())))
        }
        Selection::Holding(held) => match held.pile {
            Pile::Bonus => plain(tr!(prompt.bonus)),
            Pile::Fiole(_) if matches!(position.due(), Due::Discard(_)) => plain(tr!(prompt.to_the_bag)),
            Pile::Fiole(giver) => {
                let has_fee = Kind::ALL.into_iter().any(|mate| position.fee(giver, mate).is_ok_and(|fee| fee > 0));
                if has_fee && scene.known.needs_tip(Topic::Fee) {
                    (tr!(tip.fee).into(), Some(Topic::Fee))
                } else {
                    plain(tr!(prompt.holding, manas = words::manas(held.manas())))
                }
            }
        },
    })
}

/// What must be settled before the game can go on.
pub fn pressing(scene: &Scene) -> Option<Task> {
    if !scene.desk.is_live {
        return None;
    }
    let position = &scene.desk.position;
    Some(plain(match position.due() {
        Due::Discard(team) => {
            let full = team.runners().into_iter().find(|&runner| position.overflows(runner))?;
            tr!(prompt.overflow, runner = words::the(full.kind))
        }
        Due::Receive(_) if position.bonus_owed() > 0 => tr!(prompt.choose_bonus, n = position.bonus_owed()),
        Due::Receive(_) => tr!(prompt.bonus).into(),
        Due::Call(_) => tr!(prompt.call, thief = words::runner(position.theft()?.thief)),
        Due::Take { loser, .. } => match scene.moment.duel.and_then(|duel| duel.third_colour()) {
            Some(colour) => tr!(prompt.take_third, colour = words::colour(colour)),
            None => tr!(prompt.take, loser = words::runner(loser)),
        },
        _ => return None,
    }))
}

/// For a turn in which nothing is begun.
pub fn for_the_turn(scene: &Scene) -> Task {
    match scene.theft {
        Some(theft) if scene.known.needs_tip(Topic::Theft) => {
            (tr!(tip.theft, victim = words::runner(theft.victim)), Some(Topic::Theft))
        }
        Some(theft) => theft_offer(scene, theft),
        None if scene.desk.position.phase() == Phase::Supply => supply(scene),
        None => plain(tr!(prompt.movement)),
    }
}

fn supply(scene: &Scene) -> Task {
    let position = &scene.desk.position;
    let team = scene.desk.team;
    let corridors = position.progress(team);
    if let Some(runner) = stuck_full(position) {
        return plain(tr!(prompt.no_room, runner = words::the(runner.kind)));
    }
    if scene.known.needs_tip(Topic::Gift) {
        // This tip has no topic: it comes back until the player has made a gift. With hints off, it names none.
        if !scene.controls.hints {
            return plain(tr!(tip.any_gift));
        }
        if let Some(Step::Give { giver, to, gift, .. }) = freeing_gift(position)
            && gift.len() == 1
        {
            return plain(tr!(
                tip.gift,
                runner = words::the(to),
                manas = words::manas(gift),
                giver = words::the(giver.kind)
            ));
        }
    }
    if corridors == 0 {
        plain(tr!(prompt.stuck))
    } else if scene.known.needs_tip(Topic::Ghosts) {
        (tr!(tip.ghosts).into(), Some(Topic::Ghosts))
    } else if scene.known.needs_tip(Topic::Lutin) && position.stride(team.runner(Kind::Lutin)) > 1 {
        (tr!(tip.lutin).into(), Some(Topic::Lutin))
    } else {
        plain(tr!(prompt.can_run, corridors = words::corridors(corridors)))
    }
}

/// Why the gold button is "Rob!", or is not.
fn theft_offer(scene: &Scene, theft: Theft) -> Task {
    let position = &scene.desk.position;
    let thief = words::the(theft.thief.kind);
    let victim = words::runner(theft.victim);
    let loot = thefts::loot(position, theft.thief, theft.victim);
    let stake = thefts::stake(position, theft.thief).filter(|_| !thefts::is_worth_it(position, theft));
    plain(match (loot, stake) {
        (None, _) => tr!(theft.no_loot, thief = thief, victim = victim),
        (Some(_), Some(colour)) => tr!(theft.risky, thief = thief, victim = victim, colour = words::colour(colour)),
        (Some(colour), None) => tr!(theft.tempting, thief = thief, victim = victim, colour = words::colour(colour)),
    })
}
