//! Buttons and links. `public/taps.js` reads `data-meaning`, to ignore a tap on one that has just changed.

use super::Art;
use leptos::prelude::*;

/// ARIA wants the words, where Leptos would leave a false attribute out.
pub fn aria(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

#[component]
pub(super) fn Caption(picture: String, label: String) -> impl IntoView {
    view! {
        {(!picture.is_empty()).then(|| view! { <Art name=picture /> })}
        <span>{label}</span>
    }
}

#[component]
pub fn Button(
    #[prop(default = "btn")] class: &'static str,
    #[prop(optional, into)] picture: String,
    #[prop(into)] label: String,
    /// What it does, if its label may change while that stays the same.
    #[prop(optional_no_strip)]
    meaning: Option<&'static str>,
    /// Its shortcut.
    #[prop(optional)]
    key: Option<&'static str>,
    /// Whether its request is under way. It then shows so, and takes no press.
    #[prop(optional_no_strip)]
    is_pending: Option<Memo<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let is_busy = move || is_pending.is_some_and(|is_pending| is_pending.get());
    let press = move |_| {
        if !is_busy() {
            on_press.run(());
        }
    };
    let meaning = meaning.unwrap_or(&label).to_owned();
    view! {
        <button type="button" class=class data-meaning=meaning aria-keyshortcuts=key
            aria-busy=move || aria(is_busy()) on:click=press>
            <Caption picture label />
        </button>
    }
}

/// The gold button of a board's row, for when the board has none of its own to offer.
#[component]
pub fn MainButton(
    picture: &'static str,
    label: &'static str,
    #[prop(optional)] meaning: Option<&'static str>,
    #[prop(optional)] is_pending: Option<Memo<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="btn choice main" key="d" picture label meaning is_pending on_press /> }
}

#[component]
pub fn IconButton(
    picture: &'static str,
    label: &'static str,
    #[prop(optional)] key: Option<&'static str>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="btn round" data-meaning=label aria-label=label title=label aria-keyshortcuts=key
            on:click=move |_| on_press.run(())>
            <Art name=picture />
        </button>
    }
}

#[component]
pub fn Link(
    #[prop(default = "btn")] class: &'static str,
    #[prop(optional, into)] picture: String,
    #[prop(into)] label: String,
    #[prop(into)] href: String,
) -> impl IntoView {
    view! { <a class=class href=href><Caption picture label /></a> }
}
