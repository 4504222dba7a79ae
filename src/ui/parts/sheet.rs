//! A modal dialog. The browser keeps the focus inside it, and `public/focus.js` gives it back afterwards.

use super::IconButton;
use crate::ui::browser;
use crate::ui::words::tr;
use leptos::{ev, html, prelude::*};

/// The children are made afresh each time that the sheet opens, in the browser only.
#[component]
pub fn Sheet(is_open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    let is_shown = Memo::new(move |_| is_open.get());
    browser::watch(move || match node.get() {
        Some(dialog) if is_shown.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // Selecting text can end on the backdrop, and that click must not close the sheet.
    let began_outside = StoredValue::new(false);
    let is_outside = |event: &ev::Event| event.target() == event.current_target();
    let close_on_backdrop = move |click: ev::MouseEvent| {
        if began_outside.get_value() && is_outside(&click) {
            is_open.set(false);
        }
    };
    // The `close` event comes late, when the sheet may have been opened again, so the dialog itself is asked.
    let closed = move |_| is_open.set(node.get().is_some_and(|dialog| dialog.open()));
    view! {
        <dialog class="sheet" aria-label=title node_ref=node on:close=closed on:click=close_on_backdrop
            on:pointerdown=move |press| began_outside.set_value(is_outside(&press))>
            <div class="sheet-head">
                <h2>{title}</h2>
                <IconButton picture="i-close" label=tr!(site.close) on_press=move || is_open.set(false) />
            </div>
            <div class="sheet-body">{move || is_shown.get().then(|| untrack(&*children))}</div>
        </dialog>
    }
}
