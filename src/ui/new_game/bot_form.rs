//! The one-tap start against a bot.
//!
//! Until the WASM has come it is a plain form, which `public/bot-form.js` fills in with what the browser remembers.
//! From then on it asks as the other forms do, so that the device can answer when the server cannot.

use super::{NewGame, start_game};
use crate::advice::Level;
use crate::page::{BOT_FORM, Variant};
use crate::table::Player;
use crate::ui::browser;
use crate::ui::parts::{Alert, Art, aria};
use crate::ui::progress;
use crate::ui::request::refusal_of;
use crate::ui::words::{self, tr};
use leptos::{ev, html, prelude::*};

#[component]
pub fn BotForm(
    variant: RwSignal<Variant>,
    /// Whether the page's address gave the variant, which then counts before the one that is remembered.
    is_linked: bool,
) -> impl IntoView {
    let levels = NodeRef::<html::Select>::new();
    browser::on_show(move || {
        if let Some((select, level)) = levels.get().zip(progress::chosen_level()) {
            select.set_value(level.name());
        }
    });
    // It may have been chosen before the WASM came, so the list itself is asked.
    let level =
        move || levels.get_untracked().and_then(|list| Level::from_name(&list.value())).unwrap_or(Level::Apprentice);
    let start = start_game();
    let is_pending = start.pending();
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if !is_pending.get() {
            let mut game = NewGame { variant: variant.get(), ..NewGame::against(Player::bot(level())) };
            game.seats[0].name = progress::own_name();
            start.dispatch_local(game);
        }
    };
    let face = |level: Level| view! { <span data-level=level.name()><Art name=format!("bot-{level}") /></span> };
    let option = |level: Level| view! { <option value=level.name()>{words::level(level)}</option> };
    view! {
        <form id="bot-form" method="post" action=BOT_FORM autocomplete="off" data-linked=is_linked on:submit=submit>
            <input type="hidden" name="key" value=fresh_key() />
            <input type="hidden" name="name" />
            <input type="hidden" name="dungeon" value=move || variant.read().dungeon.to_string() />
            <input type="hidden" name="rules" value=move || variant.read().rules.to_string() />
            <button type="submit" class="btn large" aria-busy=move || aria(is_pending.get())>
                <Art name="i-play" />
                <span>{tr!(home.bot)}</span>
            </button>
            <div class="level field">
                {Level::ALL.map(face)}
                <select name="level" aria-label=tr!(home.level) node_ref=levels on:change=move |_| progress::choose_level(level())>
                    {Level::ALL.map(option)}
                </select>
            </div>
            <Alert text=refusal_of(start) />
        </form>
    }
}

/// A key by which the server knows a form that is posted twice. The WASM needs none: hydration keeps the server's, and
/// a form that the WASM draws is never posted.
fn fresh_key() -> String {
    #[cfg(feature = "ssr")]
    return crate::table::Digest::random(&mut rand::rng()).to_string();
    #[cfg(not(feature = "ssr"))]
    String::new()
}
