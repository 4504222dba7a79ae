//! "Your turn", for a player who is looking elsewhere: the tab's title, a sound, a notification.

use super::Live;
use crate::ui::browser::{self, notify, sound::Sound};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn call_for_attention(live: Live, title: impl Fn() -> String + 'static) {
    let stage = live.stage;
    let is_my_turn = Memo::new(move |_| {
        let mine = stage.mine.read();
        mine.len() < stage.seats.read().len() && stage.latest().to_act().is_some_and(|team| mine.contains(&team))
    });
    browser::watch(move || {
        document().set_title(&if is_my_turn.get() {
            format!("{} · {}", tr!(live.your_turn), title())
        } else {
            title()
        });
    });
    let mut was_my_turn = true;
    browser::watch(move || {
        if is_my_turn.get() && !was_my_turn && untrack(|| live.has_company()) {
            Sound::TURN.play();
            if document().hidden() {
                notify::show(format!("{} · {}", tr!(live.your_turn), tr!(site.name)));
            }
        }
        was_my_turn = is_my_turn.get();
    });
}
