//! Sends steps, undos and requests for a hint, one at a time, until each has had its answer.

use super::{Live, request};
use crate::api;
use crate::rules::Step;
use crate::table::{Code, Problem};
use crate::ui::{browser, words};
use leptos::prelude::*;

/// Waits between tries, in milliseconds; the last repeats.
const BACK_OFF: [u32; 4] = [250, 500, 1000, 2000];

/// What waits behind the ledger's steps.
#[derive(Default)]
pub struct Sender {
    pub undos: u32,
    pub wants_hint: bool,
    is_running: bool,
}

impl Live {
    pub(super) fn send(self) {
        if std::mem::replace(&mut self.sender.write_value().is_running, true) {
            return;
        }
        browser::spawn(async move {
            loop {
                let step = self.ledger.read_value().next();
                if step.is_some() {
                    self.change(step).await;
                } else if self.sender.read_value().undos > 0 {
                    self.undo().await;
                } else if std::mem::take(&mut self.sender.write_value().wants_hint) {
                    self.hint().await;
                } else {
                    return self.sender.write_value().is_running = false;
                }
                self.show_pending();
                // Orders wait while an undo holds the board.
                self.stage.fly_by_itself();
            }
        });
    }

    /// An undo that only lost a race with a bot's steps or a change of seats is asked for again.
    async fn undo(self) {
        let before = self.ledger.read_value().confirmed().steps().to_vec();
        let is_answered = self.change(None).await;
        let added = self.ledger.read_value().confirmed().steps().strip_prefix(&before[..]).map(<[Step]>::to_vec);
        let is_mine = |step: &Step| step.chooser().is_some_and(|team| self.stage.mine.read().contains(&team));
        match added.filter(|_| !is_answered) {
            Some(added) if !added.iter().any(is_mine) => return,
            Some(_) => self.stage.refuse(words::problem(Code::Stale)),
            None => {}
        }
        self.sender.write_value().undos -= 1;
    }

    /// Plays `step`, or undoes, and says whether the server gave its verdict before the game moved on.
    /// Every try names the same version, so at most one takes effect.
    async fn change(self, step: Option<Step>) -> bool {
        let version = self.version();
        let mut waits = BACK_OFF.into_iter();
        let refusal = loop {
            let answer = match step {
                Some(step) => request(api::play(self.id.get_value(), version, step.to_string())).await,
                None => request(api::undo(self.id.get_value(), version)).await,
            };
            match answer {
                Ok(view) => {
                    self.take_view(view);
                    return true;
                }
                Err(problem) if is_passing(&problem) => self.outage.set(Some(problem.code)),
                // Either an earlier try got through, or someone else came first: the game itself says which.
                Err(Problem { code: Code::Stale, .. }) => self.sync().await,
                Err(problem) => break problem.code,
            }
            if self.version() == version {
                browser::sleep(waits.next().unwrap_or(BACK_OFF[3])).await;
            }
            if self.version() != version {
                return false;
            }
        };
        self.ledger.write_value().drop_queue();
        let confirmed = self.ledger.read_value().confirmed().clone();
        if step.is_some() {
            // Or the autopilot would send the refused step again, for ever.
            self.stage.autopilot.set(Default::default());
        }
        self.stage.follow(confirmed);
        self.stage.refuse(words::problem(refusal));
        self.sync().await;
        true
    }

    async fn hint(self) {
        let stage = self.stage;
        stage.skip();
        let at = stage.shown.get_untracked();
        match (stage.acting.get_untracked(), stage.latest().to_act()) {
            (None, Some(team)) => stage.tell(words::tr!(prompt.waiting, who = stage.player(team))),
            (None, None) => {}
            (Some(_), _) => {
                let hint = request(api::hint(self.id.get_value(), self.version())).await;
                self.sync().await;
                match hint {
                    Ok(hint) if stage.step_count() == at => stage.advise(hint.steps),
                    Ok(_) => {}
                    Err(problem) => stage.refuse(words::problem(problem.code)),
                }
            }
        }
    }
}

fn is_passing(problem: &Problem) -> bool {
    matches!(problem.code, Code::Network | Code::Database | Code::TooManyRequests | Code::Busy)
}
