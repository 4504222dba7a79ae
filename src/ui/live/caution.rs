//! Asks the coach, before a beginner presses anything, whether running would cost a lot.

use super::OnlineGame;
use crate::advice::Reason;
use crate::api;
use crate::rules::Step;
use crate::session::{Question, Situation};
use crate::ui::board::Guidance;
use crate::ui::browser;
use crate::ui::request::call;
use leptos::prelude::*;

/// Why not to run, and in which situation. No button waits for the answer: a player who is quicker is not warned.
pub fn ask_for_caution(game: OnlineGame, guidance: RwSignal<Guidance>) -> ReadSignal<Option<(Situation, Reason)>> {
    let (caution, set_caution) = signal(None);
    let asked = StoredValue::new(None);
    browser::watch(move || {
        let session = game.session();
        let is_beginner = guidance.get() == Guidance::Questions;
        let is_wanted = is_beginner && session.view().hints && session.unsent() == 0 && session.outage().is_none();
        let Some(Question { team, drafted, position }) = session.question().filter(|_| is_wanted) else { return };
        let view = session.view();
        let situation = Situation::of(&position);
        if !position.can_run() || asked.get_value() == Some(situation) {
            return;
        }
        asked.set_value(Some(situation));
        let id = view.id.clone();
        let drafted = Some(drafted.iter().map(Step::to_string).collect());
        let answer = call(api::AskCaution { id, team, drafted }).send();
        browser::spawn(async move {
            let answer = answer.await;
            if asked.get_value() != Some(situation) {
                return;
            }
            // After a failure, the next change of the session asks again.
            asked.set_value(answer.is_ok().then_some(situation));
            if let Ok(Some(reason)) = answer {
                set_caution.try_set(Some((situation, reason)));
            }
        });
    });
    caution
}
