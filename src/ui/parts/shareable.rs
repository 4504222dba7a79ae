//! An address to pass on.

use super::Button;
use crate::ui::browser::{self, share};
use crate::ui::words::tr;
use leptos::prelude::*;

/// For a sheet: the address as text that can be selected, with copy, share where the browser can, and its QR code.
#[component]
pub fn Shareable(address: String, #[prop(optional)] qr: Option<String>) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    let stored = StoredValue::new(address.clone());
    let copy = move || {
        browser::spawn(async move {
            let is_copied = share::copy(&stored.get_value()).await;
            outcome.try_set(if is_copied { tr!(link.copied) } else { tr!(link.copy_by_hand) }.into());
        });
    };
    let share = move || browser::spawn(async move { share::share(&stored.get_value()).await });
    view! {
        <div class="shareable">
            <p class="address" data-link>{address}</p>
            {qr.map(|qr| view! { <img class="qr" src=qr alt=tr!(link.qr) width="132" height="132" /> })}
            <div class="buttons">
                <Button picture="i-copy" label=tr!(link.copy) on_press=copy />
                {share::can_share().then(|| view! { <Button picture="i-share" label=tr!(link.share) on_press=share /> })}
                <p role="status" class="aside">{move || outcome.get()}</p>
            </div>
        </div>
    }
}
