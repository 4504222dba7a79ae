//! Preset reactions, which stand in for chat.

use super::OnlineGame;
use crate::table::Reaction;
use crate::ui::parts::{Alert, Button, IconButton, Sheet};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// The button and its choice of reactions, for a player with someone to send them to.
#[component]
pub fn Reactions(game: OnlineGame) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let has_failed = RwSignal::new(false);
    let has_company = Memo::new(move |_| game.has_company());
    let open = move || {
        has_failed.set(false);
        is_open.set(true);
    };
    let tile = move |reaction: Reaction| {
        let send = move || {
            has_failed.set(!game.react(reaction));
            is_open.set(has_failed.get());
        };
        let picture = format!("react-{reaction}");
        view! { <Button class="btn tile" picture label=words::reaction(reaction) on_press=send /> }
    };
    let button = move || view! { <IconButton picture="i-smile" label=tr!(react.title) on_press=open /> };
    view! {
        {move || has_company.get().then(button)}
        <Sheet is_open title=tr!(react.title)>
            <div class="stack">
                <div class="tiles">{Reaction::ALL.into_iter().map(tile).collect_view()}</div>
                <Alert text=Signal::derive(move || has_failed.get().then(|| tr!(react.unsent).to_owned())) />
            </div>
        </Sheet>
    }
}
