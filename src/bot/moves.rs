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

/// Orders that come to the same are tried once: runners advance from the kind `first` on, and finishers last, which
/// leaves the most room for the bonus.
fn walk(position: &Position, first: Option<Kind>, line: &mut Variation, visit: &mut impl FnMut(&Position, &Variation)) {
    let due = position.due();
    if matches!(due, Due::Earn(_)) || (position.bonus_owed() > 0 && matches!(line.last(), Some(Step::Advance { .. }))) {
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
        Some((after(position, &[position.draw_of(colour)?]), f32::from(bag.count(colour)) / f32::from(bag.len())))
    })
}

/// Each position once the whole bonus is drawn, with its chance. With no bonus due, that is `position` alone.
pub fn bonuses(position: &Position) -> Vec<(Position, f32)> {
    let mut outcomes = vec![(*position, 1.0)];
    // The bag can run out only in a sketch, where rivals have yet to discard their overflow.
    while matches!(outcomes[0].0.due(), Due::Earn(_)) && !outcomes[0].0.bag().is_empty() {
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
