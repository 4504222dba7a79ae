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
                    self.change(None).await;
                    self.sender.write_value().undos -= 1;
                } else if std::mem::take(&mut self.sender.write_value().wants_hint) {
                    self.hint().await;
                } else {
                    return self.sender.write_value().is_running = false;
                }
                self.show_pending();
            }
        });
    }

    /// Plays `step`, or undoes. Every try names the same version, so at most one takes effect.
    async fn change(self, step: Option<Step>) {
        let version = self.version();
        let mut waits = BACK_OFF.into_iter();
        let refusal = loop {
            let answer = match step {
                Some(step) => request(api::play(self.id.get_value(), version, step.to_string())).await,
                None => request(api::undo(self.id.get_value(), version)).await,
            };
            match answer {
                Ok(view) => return self.take_view(view),
                Err(problem) if is_passing(&problem) => self.outage.set(Some(problem.code)),
                // Either an earlier try got through, or someone else came first: the game itself says which.
                Err(Problem { code: Code::Stale, .. }) if self.sync().await => {
                    // A server put back from a backup knows an older version, and only a fresh page can follow it.
                    if self.version() == version {
                        browser::reload();
                        std::future::pending::<()>().await;
                    }
                    return;
                }
                Err(Problem { code: Code::Stale, .. }) => {}
                Err(problem) => break problem.code,
            }
            browser::sleep(waits.next().unwrap_or(BACK_OFF[3])).await;
            if self.version() != version {
                return;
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
