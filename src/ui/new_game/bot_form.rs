//! The one-tap start against a bot.
//!
//! Until the WASM has come it is a plain form, which `public/bot-form.js` fills in with what the browser remembers.
//! From then on it asks as the other forms do, so that the device can answer when the server cannot.

use super::{NewGame, remember_variant, start_game};
use crate::advice::Level;
use crate::page::{BOT_FORM, Variant};
use crate::progress::{Progress, Score};
use crate::table::Player;
use crate::ui::browser;
use crate::ui::parts::{Alert, Art, aria};
use crate::ui::progress;
use crate::ui::request::refusal_of;
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

#[component]
pub fn BotForm(
    variant: RwSignal<Variant>,
    /// Whether the page's address gave the variant, which then counts before the one that is remembered.
    is_linked: bool,
    earned: RwSignal<Progress>,
) -> impl IntoView {
    let level = RwSignal::new(Level::Apprentice);
    browser::on_show(move || level.set(progress::chosen_level().unwrap_or(Level::Apprentice)));
    let start = start_game();
    let is_pending = start.pending();
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if !is_pending.get() {
            remember_variant(variant.get());
            let mut game = NewGame { variant: variant.get(), ..NewGame::against(Player::bot(level.get())) };
            game.seats[0].name = progress::own_name();
            start.dispatch_local(game);
        }
    };
    let level_button = move |of: Level| {
        let choose = move |_| {
            level.set(of);
            progress::choose_level(of);
        };
        let record = move || {
            let score = Some(earned.read().record(of)).filter(|&score| score != Score::default())?;
            Some(view! { <small>{tr!(home.record, won = score.wins(), lost = score.lost)}</small> })
        };
        view! {
            <button type="button" class="level" data-level=of.name() aria-pressed=move || aria(level.get() == of)
                on:click=choose>
                <Art name=format!("bot-{of}") />
                <span>{words::level(of)} {record}</span>
            </button>
        }
    };
    view! {
        <form id="bot-form" method="post" action=BOT_FORM autocomplete="off" data-linked=is_linked on:submit=submit>
            <input type="hidden" name="key" value=fresh_key() />
            <input type="hidden" name="name" />
            <input type="hidden" name="level" value=move || level.get().name() />
            <input type="hidden" name="dungeon" value=move || variant.read().dungeon.to_string() />
            <input type="hidden" name="rules" value=move || variant.read().rules.to_string() />
            <button type="submit" class="btn main large" aria-busy=move || aria(is_pending.get())>
                <Art name="i-play" />
                <span>{tr!(home.bot)}</span>
            </button>
            <div class="levels" role="group" aria-label=tr!(home.level)>
                {Level::ALL.into_iter().map(level_button).collect_view()}
            </div>
            <Alert text=refusal_of(start) />
        </form>
    }
}

/// By this the server knows a double tap. Hydration keeps the server's, and a form that the WASM draws is never posted.
fn fresh_key() -> String {
    #[cfg(feature = "ssr")]
    return crate::table::Digest::random(&mut rand::rng()).to_string();
    #[cfg(not(feature = "ssr"))]
    String::new()
}
