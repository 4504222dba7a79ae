//! Adds a finished game to the player's progress.

use super::OnlineGame;
use crate::ui::browser::{self, json};
use crate::ui::progress::exchange;
use crate::ui::retry::retry_while;
use leptos::prelude::*;
use serde::de::DeserializeOwned;

/// Counts a finished game once its referee has all of it. Gives the `Verdict` read as a `T`, so that a page can read
/// only the fields that it needs.
pub fn credit<T: DeserializeOwned + Send + Sync + 'static>(game: OnlineGame) -> Signal<Option<T>> {
    let verdict = RwSignal::new(None);
    let is_failing = RwSignal::new(false);
    let attempt = Callback::new(move |()| {
        let id = game.id();
        browser::spawn(async move {
            let answer = exchange(Some(id)).await;
            is_failing.try_set(answer.as_ref().is_err_and(|cause| cause.is_transient()));
            let told = answer.ok().and_then(|answer| json::read(json::field(&answer, "verdict")));
            // The first verdict is kept: only it knows what the player had before this game.
            verdict.try_update(|known| *known = known.take().or(told));
        });
    });
    // A game that ended with no network is counted by the device, and by the server too once it has gone there.
    let referee = Memo::new(move |_| {
        let is_due = game.is_over() && game.is_seated() && game.session().unsent() == 0;
        is_due.then(|| game.is_on_server())
    });
    browser::watch(move || {
        if referee.get().is_some() {
            attempt.run(());
        }
    });
    retry_while(Memo::new(move |_| is_failing.get()), attempt);
    verdict.into()
}
