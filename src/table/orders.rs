//! What a team has asked the table to play for it, and the steps that follow a choice by themselves.

use super::{Plan, next_turn, play_turn};
use crate::rules::{Due, Position, Step, Team};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    pub team: Team,
    pub plan: Option<Plan>,
    /// Whether the table calls the commoner colour when the team is robbed.
    pub defend: bool,
    /// The key of the team's latest plan, by which a page that lost the answer knows that its plan arrived.
    pub key: Option<String>,
}

impl Orders {
    pub fn none(team: Team) -> Self {
        Self { team, plan: None, defend: false, key: None }
    }

    pub fn of(all: &[Self], team: Team) -> Option<&Self> {
        all.iter().find(|orders| orders.team == team)
    }

    /// The orders of `team` among `all`, to be changed.
    pub fn entry(all: &mut Vec<Self>, team: Team) -> &mut Self {
        let index = all.iter().position(|orders| orders.team == team).unwrap_or(all.len());
        if index == all.len() {
            all.push(Self::none(team));
        }
        &mut all[index]
    }

    /// Their plan's lists that are still to be played.
    pub fn remaining(&self, position: &Position) -> Option<Plan> {
        self.plan.as_ref()?.remaining(position, self.team)
    }

    /// Whether the team's next turn is decided.
    pub fn is_ready(&self, position: &Position) -> bool {
        let plan = self.plan.as_ref().filter(|plan| plan.round == position.round());
        let phase = next_turn(position, self.team);
        plan.zip(phase).is_some_and(|(plan, phase)| plan.list(phase).is_some())
    }

    /// Drops the plan of a team that earned its finish bonus in `steps`, which led to `after`: it decides again.
    pub fn stop_at_bonus(all: &mut [Self], steps: &[Step], after: &Position) {
        for orders in all {
            let is_drawn = steps.iter().any(|step| matches!(*step, Step::Earn { team, .. } if team == orders.team));
            if is_drawn || steps.last().and_then(|&step| earner(step, after)) == Some(orders.team) {
                orders.plan = None;
            }
        }
    }

    /// What they play now that the team is to act: a call, or the whole of a turn.
    fn due(&self, position: &Position) -> Option<Vec<Step>> {
        let team = self.team;
        if let Some(theft) = position.theft() {
            let is_called = self.defend && position.due() == Due::Call(team);
            return is_called.then(|| vec![Step::Call { team, colour: theft.best_answer(position.bag()) }]);
        }
        let plan = self.plan.as_ref().filter(|plan| plan.round == position.round())?;
        let list = plan.list(position.phase())?;
        let mut end = *position;
        let mut steps = play_turn(&mut end, list).ok()?;
        end.check(Step::Pass { team }).ok()?;
        steps.push(Step::Pass { team });
        Some(steps)
    }
}

/// The team whose finish bonus begins with `step`, which led to `after`.
fn earner(step: Step, after: &Position) -> Option<Team> {
    match step {
        Step::Earn { team, .. } => Some(team),
        Step::Advance { runner } if after.bonus_owed() > 0 => Some(runner.team),
        _ => None,
    }
}

/// The draws, forced steps and ordered steps from `position` up to the next real choice, or a draw that `draw` lacks.
///
/// It may never end, as when the bag is empty and nobody can move.
pub fn sequel(
    mut position: Position,
    orders: &[Orders],
    mut draw: impl FnMut(&Position) -> Option<Step>,
) -> impl Iterator<Item = Step> {
    let mut ordered = Vec::new().into_iter();
    let mut has_earned = [false; Team::ALL.len()];
    std::iter::from_fn(move || {
        let step = match position.to_act() {
            None => draw(&position)?,
            Some(team) => {
                // A bonus stops the team's plan, but not its "defend for me".
                let is_stopped = has_earned[team as usize] && position.theft().is_none();
                let may_start = ordered.len() == 0 && !is_stopped;
                if may_start && let Some(orders) = Orders::of(orders, team) {
                    ordered = orders.due(&position).unwrap_or_default().into_iter();
                }
                ordered.next().or_else(|| position.forced())?
            }
        };
        position.apply(step);
        if let Some(team) = earner(step, &position) {
            has_earned[team as usize] = true;
            ordered = Vec::new().into_iter();
        }
        Some(step)
    })
}
