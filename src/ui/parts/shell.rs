//! What surrounds every page that is not a board.

use super::{Art, Link};
use crate::ui::words::tr;
use leptos::prelude::*;

/// `public/boot.js` answers it, so that it works on pages without WASM too.
#[component]
pub fn LanguageSwitch(class: &'static str) -> impl IntoView {
    view! {
        <button type="button" class=class lang=tr!(site.other_language) data-language=tr!(site.other_language)>
            <Art name="i-globe" />
            <span>{tr!(site.other_language_name)}</span>
        </button>
    }
}

#[component]
pub fn Shell(class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=format!("page {class}")>
            <header class="page-head">
                <Link class="btn to-home" picture="i-home" label=tr!(site.name) href="/" />
                <LanguageSwitch class="btn" />
            </header>
            <main>{children()}</main>
            <footer><p class="offline-ready">{tr!(site.offline_ready)}</p> {tr!(site.credit)}</footer>
        </div>
    }
}
