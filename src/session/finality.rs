//! Whether a choice can still be undone when its player next has one to make.

use super::draft::{course_plan, split_course};
use super::{Command, Controls, advancing_plan, chosen_steps};
use crate::record::MAX_STEPS;
use crate::rules::{Due, Phase, Position, Step, Team};
use crate::table::{Orders, sequel};

impl Controls {
    /// Whether `command`, given in `position`, may be beyond undoing by the time that this screen next chooses.
    pub fn may_be_final(&self, position: &Position, command: &Command) -> bool {
        let mut orders = self.orders.clone();
        let steps = match *command {
            Command::Play(ref steps) => steps.as_slice(),
            Command::Advance(team) => {
                Orders::entry(&mut orders, team).plan = advancing_plan(position, team, &[]);
                &[]
            }
            Command::Follow(team, ref steps) => {
                let (gifts, advances) = split_course(steps);
                let chosen = [&chosen_steps(*position, gifts), advances].concat();
                Orders::entry(&mut orders, team).plan = course_plan(position, team, &chosen);
                &[]
            }
            // The board offers it when a call is due. Turning it on makes that call, and the bag's draw follows.
            Command::Defend { on, .. } => return on,
            Command::ForgoTheft { .. } | Command::Undo | Command::Hint => return false,
        };
        let ends_turn = !matches!(command, Command::Play(_)) || matches!(steps.last(), Some(Step::Pass { .. }));
        if self.is_in_a_heat && ends_turn {
            return true;
        }
        // A turn that is planned ahead comes after rivals' choices, so `position` is only a guess.
        let is_guess = self.planning.is_some();
        leads_to_a_draw(position, steps, &self.mine, &orders, is_guess)
    }
}

/// Whether a draw, or the end, may come after `steps` before a team of `mine` chooses again, whatever the others do.
///
/// `is_guess` holds once a rival has had a choice: its runners are then no longer where `position` has them.
fn leads_to_a_draw(position: &Position, steps: &[Step], mine: &[Team], orders: &[Orders], mut is_guess: bool) -> bool {
    let mut position = *position;
    for &step in steps {
        // One that is refused comes after a draw, or was forced.
        _ = position.play(step);
    }
    for _ in 0..MAX_STEPS {
        let Some(team) = position.to_act() else { return true };
        let is_mine = mine.contains(&team);
        let may_be_robbed = is_guess && position.phase() == Phase::Theft;
        if may_be_robbed || (!is_mine && may_draw(&position, is_guess, mine, orders)) {
            return true;
        }
        if !is_mine && (is_guess || position.forced().is_none()) {
            is_guess |= position.phase() != Phase::Theft;
            position = position.without_turn();
            continue;
        }
        // A whole turn at a time, as orders are for whole turns.
        let turn = (position.phase(), position.turn());
        let mut steps = sequel(position, orders, |_| None).peekable();
        if steps.peek().is_none() {
            return false;
        }
        while let Some(step) = steps.next_if(|_| (position.phase(), position.turn()) == turn) {
            position.apply(step);
        }
    }
    true
}

/// Whether the rival that is to act can bring about a draw before this screen has a choice.
fn may_draw(position: &Position, is_guess: bool, mine: &[Team], orders: &[Orders]) -> bool {
    let team = position.turn();
    match position.phase() {
        Phase::Movement => {
            let reach = |runner| if is_guess { position.advances_left(runner) } else { position.stride(runner) };
            let may_finish = |runner| position.place(runner) + reach(runner) >= position.dungeon().length();
            position.racing(team).any(may_finish)
        }
        Phase::Theft if matches!(position.due(), Due::Turn(_)) => {
            let defends = |team| Orders::of(orders, team).is_some_and(|orders| orders.defend);
            let calls_here = |team| mine.contains(&team) && !defends(team);
            position.legal().iter().any(|step| matches!(step, Step::Rob { victim, .. } if !calls_here(victim.team)))
        }
        Phase::Theft => matches!(position.due(), Due::Call(_)),
        Phase::Supply | Phase::Over => false,
    }
}
