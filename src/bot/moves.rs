//! Every way to play out a movement turn, and what the finish bonus may bring.

use super::after;
use crate::rules::{Due, Kind, Position, Step};
use arrayvec::ArrayVec;

/// Steps within one movement turn: at most four advances, and three bonus manas with a discard each.
pub type Variation = ArrayVec<Step, 12>;

/// Whether a runner has just earned its team's bonus at this stop.
pub fn awaits_bonus(stop: &Position) -> bool {
    matches!(stop.due(), Due::Earn(_)) || stop.bonus_owed() > 0
}

/// Visits each position at which the team may pass, or has just earned its bonus, with the steps to it.
pub fn each_stop(position: &Position, visit: &mut impl FnMut(&Position, &Variation)) {
    walk(position, Some(Kind::Gnome), &mut Variation::new(), visit);
}

/// Visits the stops that go on from `line`, trying only one order of the steps that lead to each.
///
/// Runners advance by kind, from `first` on. Those that finish go last, which leaves the most room for the bonus, and
/// `first` is `None` after them. Bonus manas are handed out in a fixed order too.
fn walk(position: &Position, first: Option<Kind>, line: &mut Variation, visit: &mut impl FnMut(&Position, &Variation)) {
    let due = position.due();
    let has_just_advanced = matches!(line.last(), Some(Step::Advance { .. }));
    if matches!(due, Due::Earn(_)) || (position.bonus_owed() > 0 && has_just_advanced) {
        return visit(position, line);
    }
    if matches!(due, Due::Turn(_)) {
        visit(position, line);
    }
    let latest_pick = line.iter().copied().rfind(|step| matches!(step, Step::Receive { .. }));
    for &step in &position.legal() {
        let first = match step {
            Step::Advance { runner } if position.place(runner) + 1 == position.dungeon().length() => None,
            Step::Advance { runner } if first.is_some_and(|first| runner.kind >= first) => Some(runner.kind),
            Step::Receive { colour, .. } if position.bonus().colours().next() == Some(colour) => first,
            Step::Receive { .. } if position.bonus_owed() > 0 && Some(step) >= latest_pick => first,
            Step::Discard { .. } => first,
            _ => continue,
        };
        line.push(step);
        walk(&after(position, &[step]), first, line, visit);
        line.pop();
    }
}

/// Each result of the draw that is due, with its chance.
pub fn draws(position: &Position) -> impl Iterator<Item = (Position, f32)> + '_ {
    let bag = position.bag();
    bag.colours().filter_map(move |colour| {
        let next = after(position, &[position.draw_of(colour)?]);
        let chance = f32::from(bag.count(colour)) / f32::from(bag.len());
        Some((next, chance))
    })
}

/// Each position once the whole bonus is drawn, with its chance. With no bonus due, that is `position` alone.
pub fn bonuses(position: &Position) -> Vec<(Position, f32)> {
    let mut outcomes = vec![(*position, 1.0)];
    // The bag can run out only in a what-if position, where rivals have yet to discard their overflow.
    let draws_again =
        |(outcome, _): &(Position, f32)| matches!(outcome.due(), Due::Earn(_)) && !outcome.bag().is_empty();
    // Every outcome has had as many draws, so the first answers for all.
    while draws_again(&outcomes[0]) {
        for (before, chance) in std::mem::take(&mut outcomes) {
            for (next, share) in draws(&before) {
                match outcomes.iter_mut().find(|(other, _)| other.bonus() == next.bonus()) {
                    Some((_, sum)) => *sum += chance * share,
                    None => outcomes.push((next, chance * share)),
                }
            }
        }
    }
    outcomes
}
