//! What surrounds every page that is not a board.

use super::{Art, Link};
use crate::ui::words::{LANGUAGE_NAMES, LANGUAGES, tr};
use leptos::prelude::*;

/// `public/boot.js` answers it, so that it works on pages without WASM too.
#[component]
pub fn LanguageChoice(class: &'static str) -> impl IntoView {
    let option = |(language, name): (&'static str, &'static str)| {
        view! { <option value=language lang=language selected=language == tr!(site.language)>{name}</option> }
    };
    view! {
        <div class="language">
            <select class=class data-language aria-label=tr!(site.choose_language) autocomplete="off">
                {LANGUAGES.into_iter().zip(LANGUAGE_NAMES).map(option).collect_view()}
            </select>
            <Art name="i-globe" />
        </div>
    }
}

#[component]
pub fn Shell(class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=format!("page {class}")>
            <header class="page-head">
                <Link class="btn to-home" picture="i-home" label=tr!(site.name) href="/" />
                <LanguageChoice class="btn" />
            </header>
            <main>{children()}</main>
            <footer><p class="offline-ready">{tr!(site.offline_ready)}</p> {tr!(site.credit)}</footer>
        </div>
    }
}
