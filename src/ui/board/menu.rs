//! The board's menu, and the sheets that it opens: rules, log and keys.

use super::{Stage, journal, keys};
use crate::ui::browser::memory::Preference;
use crate::ui::parts::{art, button, language_switch, link, preference, sheet};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn menu(stage: Stage, first_rows: Option<ViewFn>) -> AnyView {
    let [open, rules, log, shortcuts] = [false; 4].map(RwSignal::new);
    let rows = move || {
        // A row that leads elsewhere closes the menu; a switch does not.
        let leave = move |event: leptos::ev::MouseEvent| {
            if event_target::<web_sys::Element>(&event).closest(".row:not(.switch)").is_ok_and(|row| row.is_some()) {
                open.set(false);
            }
        };
        view! {
            <div class="rows" on:click=leave>
                {button("row", "i-book", tr!(menu.rules), move || rules.set(true))}
                {button("row", "i-log", tr!(menu.log), move || log.set(true))}
                {first_rows.as_ref().map(ViewFn::run)}
                {preference("i-sound", tr!(menu.sound), Preference::SOUND)}
                {button("row", "i-keys", tr!(keys.title), move || shortcuts.set(true))}
                {language_switch("row")}
                {link("row", "i-home", tr!(menu.home), "/")}
            </div>
        }
        .into_any()
    };
    view! {
        <button type="button" class="btn round" aria-label=tr!(menu.title) aria-keyshortcuts="m"
            on:click=move |_| open.set(true)>
            {art("i-menu")}
        </button>
        {sheet(open, tr!(menu.title), rows)}
        {sheet(rules, tr!(menu.rules), || view! {
            <iframe class="rules-frame" src="/rules" title=tr!(menu.rules)></iframe>
        }.into_any())}
        {sheet(log, tr!(menu.log), move || journal::whole(stage))}
        {sheet(shortcuts, tr!(keys.title), keys::list)}
    }
    .into_any()
}
