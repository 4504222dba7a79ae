//! The field for the code of a game or a tournament, or its link.

use crate::ui::browser;
use crate::ui::words::tr;
use leptos::{ev, html, prelude::*};

/// A plain form, so that it works before the WASM has come and on a page that has none.
#[component]
pub fn JoinForm() -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    // A link is followed from here, so that a private one's key reaches no log.
    let submit = move |event: ev::SubmitEvent| {
        let text = field.get().map(|field| field.value().to_ascii_lowercase()).unwrap_or_default();
        if let Some(start) = text.find("/g/").or(text.find("/t/")) {
            event.prevent_default();
            browser::go_to(&text[start..]);
        }
    };
    view! {
        <form class="join field" action="/j" on:submit=submit>
            <input name="code" required node_ref=field aria-label=tr!(home.code) placeholder=tr!(home.code)
                autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" />
            <button class="btn">{tr!(home.join)}</button>
        </form>
    }
}
