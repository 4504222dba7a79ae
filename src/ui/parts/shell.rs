//! What surrounds every page that is not a board.

use super::{art, link};
use crate::ui::words::tr;
use leptos::prelude::*;

/// `public/boot.js` answers it, so that it works on pages without WASM too.
pub fn language_switch(class: &'static str) -> AnyView {
    view! {
        <button type="button" class=class lang=tr!(site.other_language) data-language=tr!(site.other_language)>
            {art("i-globe")}
            <span>{tr!(site.other_language_name)}</span>
        </button>
    }
    .into_any()
}

pub fn shell(class: &'static str, content: AnyView) -> AnyView {
    view! {
        <div class=format!("page {class}")>
            <header class="page-head">
                {link("btn to-home", "i-home", tr!(site.name), "/")} {language_switch("btn")}
            </header>
            <main>{content}</main>
            <footer>{tr!(site.credit)}</footer>
        </div>
    }
    .into_any()
}
