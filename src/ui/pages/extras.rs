//! What a game's page can take input without. In a release it is a WASM file of its own, fetched at the first touch or move.

use crate::ui::board::Details;
use crate::ui::browser;
use crate::ui::ending::Ending;
use crate::ui::live::{ClaimSheet, MoveSheet, OnlineGame, QuestionView, Seating, seat_question};
use crate::ui::retry::retry_while;
use leptos::prelude::*;
use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct Extras {
    pub details: Details,
    pub question: QuestionView,
    pub ending: fn(OnlineGame, Seating) -> AnyView,
    /// The signal opens the sheet that moves a seat.
    pub private_links: fn(OnlineGame, Seating, RwSignal<bool>) -> AnyView,
}

const ALL: Extras = Extras {
    details: Details::ALL,
    question: seat_question,
    ending: |game, seating| view! { <Ending game seating /> }.into_any(),
    private_links: |game, seating, is_open| {
        view! { <MoveSheet game seating is_open /> <ClaimSheet game seating /> }.into_any()
    },
};

thread_local! {
    static FETCHED: Cell<Option<Extras>> = const { Cell::new(None) };
}

browser::in_extras!(load: Extras = ALL);

/// Says whether they have come. A page whose HTML holds the ending waits for this before it hydrates.
pub async fn fetch_extras() -> bool {
    FETCHED.set(load().await.ok());
    FETCHED.get().is_some()
}

/// They come once the game changes or they are wanted, and the page tries until they have.
pub fn use_extras(game: OnlineGame, is_wanted: Memo<bool>) -> ReadSignal<Option<Extras>> {
    #[cfg(feature = "ssr")]
    FETCHED.set(untrack(|| game.is_over()).then_some(ALL));
    let (extras, has_failed) = (RwSignal::new(FETCHED.get()), RwSignal::new(false));
    let has_changed = {
        let first = game.peek().view().version;
        Memo::new(move |_| game.is_over() || game.session().view().version != first)
    };
    let fetch = move || {
        browser::spawn(async move {
            let has_come = fetch_extras().await;
            has_failed.set(!has_come);
            if has_come && extras.read_untracked().is_none() {
                extras.set(FETCHED.get());
            } else if !has_come && game.is_over() && !game.is_on_server() {
                // The browser has every file of its release, so another tab has brought a new one.
                browser::reload();
            }
        });
    };
    browser::watch(move || {
        if has_changed.get() || is_wanted.get() {
            fetch();
        }
    });
    retry_while(Memo::new(move |_| has_failed.get()), Callback::new(move |()| fetch()));
    extras.read_only()
}
