//! What a game's page says of the device that stands in for the server.

use super::OnlineGame;
use crate::table::{OnDevice, ProblemCode};
use crate::ui::board::Remark;
use crate::ui::browser::{self, Timer};
use crate::ui::parts::{Art, IconButton, Link};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// Says that the device has taken over, but only for a moment, as a banner hides the board's message. A warning that
/// the game could be lost stays.
#[component]
pub fn DeviceBanner(game: OnlineGame) -> impl IntoView {
    let standing = Memo::new(move |_| {
        let session = game.session();
        session.view().device.as_ref().map(|&OnDevice { stored, refusal, .. }| (stored, refusal))
    });
    let is_old_news = RwSignal::new(false);
    let expiry = Timer::new();
    browser::watch(move || {
        standing.track();
        is_old_news.set(false);
        expiry.start(Remark::MILLISECONDS, move || is_old_news.set(true));
    });
    let on_device = move || {
        let (text, is_urgent) = match standing.get()? {
            (false, _) => (tr!(live.unstored).into(), true),
            (_, Some(ProblemCode::NoSuchGame)) => (tr!(live.only_here).into(), true),
            (_, Some(cause)) => (tr!(live.refused, cause = words::problem(cause)), true),
            _ if is_old_news.get() || game.is_over() => return None,
            _ => (tr!(live.on_device).into(), false),
        };
        let href = game.download_address();
        let save = is_urgent.then(|| view! { <Link label=tr!(live.save) href /> });
        let class = if is_urgent { "banner urgent" } else { "banner" };
        Some(view! { <div class=class><Art name="i-device" /> <p>{text}</p> {save}</div> })
    };
    let fork = game.copy.fork;
    let forked = move || {
        let href = format!("/g/{}", fork.get()?);
        Some(view! {
            <div class="banner urgent" data-fork>
                <p>{tr!(live.forked)}</p>
                <Link label=tr!(live.open_fork) href />
                <IconButton picture="i-close" label=tr!(site.close) on_press=move || fork.set(None) />
            </div>
        })
    };
    view! { {forked} {on_device} }
}
