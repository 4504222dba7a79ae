//! An address to pass on.

use super::button;
use crate::ui::browser::{self, share};
use crate::ui::words::tr;
use leptos::prelude::*;

/// The address as text that can be selected, with copy, the share sheet where there is one, and its QR code if given.
pub fn shareable(address: String, qr: Option<String>) -> AnyView {
    let (outcome, can_share) = (RwSignal::new(""), RwSignal::new(false));
    browser::on_mount(move || can_share.set(share::can_share()));
    let stored = StoredValue::new(address.clone());
    let copy = move || {
        browser::spawn(async move {
            let copied = share::copy(&stored.get_value()).await;
            outcome.try_set(if copied { tr!(link.copied) } else { tr!(link.copy_by_hand) });
        });
    };
    let share = move || browser::spawn(async move { share::share(&stored.get_value()).await });
    view! {
        <div class="shareable">
            <p class="address" data-link>{address}</p>
            {qr.map(|qr| view! { <img class="qr" src=qr alt=tr!(link.qr) width="132" height="132" /> })}
            <div class="buttons">
                {button("btn", "i-copy", tr!(link.copy), copy)}
                {move || can_share.get().then(|| button("btn", "i-share", tr!(link.share), share))}
                <p role="status" class="aside">{move || outcome.get()}</p>
            </div>
        </div>
    }
    .into_any()
}
