//! How the player's commands change a session.

use super::draft::split_course;
use super::outbox::Change;
use super::{Command, Session, UndoTarget, chosen_steps};
use crate::rules::{Phase, Position, Step, Team};
use crate::table::{ProblemCode, at_turn};

impl Session {
    pub fn command(&mut self, command: Command) {
        self.loss = None;
        match command {
            Command::Play(steps) => self.play(&steps),
            Command::Advance(team) => self.order(team, Change::Advance, &[]),
            Command::Follow(team, steps) => self.order(team, Change::Course, &steps),
            Command::Defend { team, on } => self.enqueue(team, Change::Defend(on), 0),
            Command::ForgoTheft { team, on } => self.enqueue(team, Change::ForgoTheft(on), 0),
            Command::Undo => self.undo(),
            Command::Hint => self.link.wants_hint = true,
        }
        self.reconcile_draft();
    }

    fn play(&mut self, steps: &[Step]) {
        let choosing = self.controls().choosing(self.forecast.position());
        let chosen = choosing.map(|position| chosen_steps(position, steps)).unwrap_or_default();
        let Some(team) = chosen.first().and_then(|step| step.chooser()) else {
            // A pass is forced once a draft has emptied the fioles, so it is not among the chosen steps. It still
            // orders the turn.
            return match *steps {
                [Step::Pass { team }] => self.order(team, Change::Supply, &[]),
                _ => self.lose(ProblemCode::Stale),
            };
        };
        for step in chosen {
            if self.planner().is_none() {
                self.enqueue(team, Change::Play(step), self.forecast.step_count());
            } else if matches!(step, Step::Pass { .. }) {
                self.order(team, Change::Supply, &[]);
            } else {
                self.reopen(team);
                self.draft(team, [self.drafted(), &[step]].concat());
            }
        }
    }

    /// Orders the turn as drafted, and then `more`.
    fn order(&mut self, team: Team, change: fn(Vec<Step>) -> Change, more: &[Step]) {
        let (gifts, advances) = split_course(more);
        let may_end = |&(mut turn): &Position| {
            gifts.iter().all(|&step| turn.play(step).is_ok())
                && turn.check(Step::Pass { team }).is_ok()
                && turn.phase() != Phase::Theft
        };
        let Some(turn) = self.controls().choosing(self.forecast.position()).filter(may_end) else {
            return self.lose(ProblemCode::Stale);
        };
        self.reopen(team);
        let draft = self.outbox.draft.take_if(|draft| draft.team == team);
        let drafted = draft.map(|draft| draft.drafted().to_vec()).unwrap_or_default();
        let steps = [&drafted, &chosen_steps(turn, gifts), advances].concat();
        self.enqueue(team, change(steps), self.forecast.step_count());
    }

    fn draft(&mut self, team: Team, steps: Vec<Step>) {
        self.outbox.draft = Some(self.entry(team, Change::Supply(steps), 0));
    }

    /// Makes a draft again of a supply turn that has been ordered.
    fn reopen(&mut self, team: Team) {
        if self.has_ordered_supply(team) {
            self.withdraw(team);
        }
    }

    /// Takes back the plan of `team`, whether it has been sent or not, and keeps its gifts as a draft.
    fn withdraw(&mut self, team: Team) {
        let unsent = self.outbox.queue.iter().rposition(|entry| entry.team == team && entry.is_plan());
        let drafted = match unsent {
            Some(index) => {
                let entry = self.outbox.drop_entry(index);
                self.reconcile();
                entry.drafted().to_vec()
            }
            None => {
                let supply = self.forecast.plan_of(team).and_then(|plan| plan.supply).unwrap_or_default();
                self.enqueue(team, Change::Withdraw, 0);
                chosen_steps(at_turn(self.forecast.position(), team, Phase::Supply), &supply)
            }
        };
        self.draft(team, drafted);
    }

    fn undo(&mut self) {
        if let Some(Change::Supply(drafted)) = self.outbox.draft.as_mut().map(|draft| &mut draft.change) {
            drafted.pop();
            return;
        }
        match (self.undo_target(), self.outbox.last_undoable(), self.forecast.undo_point()) {
            (Some(UndoTarget::Plan(team)), ..) => self.withdraw(team),
            (Some(_), Some(index), _) => {
                self.outbox.drop_entry(index);
                self.reconcile();
            }
            (Some(_), _, Some((at, step))) => {
                self.enqueue(step.chooser().unwrap_or(self.forecast.position().turn()), Change::Undo, at);
            }
            (_, _, Some(_)) => self.lose(ProblemCode::NotYourStep),
            _ if self.record().steps().iter().all(|step| step.is_draw()) => self.lose(ProblemCode::NothingToUndo),
            _ if self.forecast.position().winner().is_some() => self.lose(ProblemCode::GameOver),
            _ if self.view().heat.is_some() => self.lose(ProblemCode::UndoInHeat),
            _ => self.lose(self.outage().unwrap_or(ProblemCode::UndoAfterDraw)),
        }
    }
}
