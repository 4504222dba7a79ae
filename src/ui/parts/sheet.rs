//! A modal dialog. The browser keeps the focus inside it, and gives it back afterwards.

use super::icon_button;
use crate::ui::browser;
use crate::ui::words::tr;
use leptos::{ev, html, prelude::*};

/// `body` is made afresh each time that the sheet opens, in the browser only.
pub fn sheet(open: RwSignal<bool>, title: &'static str, body: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    boxed_sheet(open, title, Box::new(body))
}

fn boxed_sheet(open: RwSignal<bool>, title: &'static str, body: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let (node, is_open) = (NodeRef::<html::Dialog>::new(), Memo::new(move |_| open.get()));
    browser::watch(move || match node.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let close_on_backdrop = move |event: ev::MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    // The event comes late, when the sheet may have been opened again.
    let closed = move |_| open.set(node.get().is_some_and(|dialog| dialog.open()));
    view! {
        <dialog class="sheet" aria-label=title node_ref=node on:close=closed on:mousedown=close_on_backdrop>
            <div class="sheet-head">
                <h2>{title}</h2>
                {icon_button("i-close", tr!(site.close), move || open.set(false))}
            </div>
            <div class="sheet-body">{move || is_open.get().then(|| untrack(&body))}</div>
        </dialog>
    }
    .into_any()
}
