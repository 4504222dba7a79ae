//! "Your turn", for a player who is looking elsewhere: the tab's title, and a sound.

use super::OnlineGame;
use crate::ui::browser::{self, push, sound::Sound};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn call_for_attention(game: OnlineGame, title: Memo<String>) {
    let is_my_turn = Memo::new(move |_| {
        let session = game.session();
        let mine = &session.view().mine;
        let seats = &session.view().seats;
        let is_held = session.is_paused() || session.is_stopped();
        let has_rivals = mine.len() < seats.len();
        let to_act = session.record().position().to_act();
        has_rivals && !is_held && to_act.is_some_and(|team| mine.contains(&team))
    });
    browser::watch(move || {
        let title = title.get();
        document().set_title(&if is_my_turn.get() { format!("{} · {title}", tr!(live.your_turn)) } else { title });
    });
    // A notification has done its work once the game is looked at, or the turn is over.
    let dismiss = move || {
        if !is_my_turn.get() || !document().hidden() {
            push::dismiss(&game.id());
        }
    };
    browser::watch(dismiss);
    browser::on_return(dismiss);
    let mut was_my_turn = true;
    browser::watch(move || {
        if is_my_turn.get() && !was_my_turn && untrack(|| game.has_company()) {
            Sound::TURN.play();
        }
        was_my_turn = is_my_turn.get();
    });
}
