//! What the page says while the server is out of reach.

use super::OnlineGame;
use crate::table::{OnDevice, ProblemCode};
use crate::ui::board::Message;
use crate::ui::browser::{self, Timer};
use crate::ui::parts::{Art, Link};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// A move that is confirmed sooner than this is not worth marking as unsent.
const SLOW_MILLISECONDS: u32 = 700;

/// Why the server is out of reach, and how many moves wait for it.
#[component]
pub fn Connection(game: OnlineGame) -> impl IntoView {
    let has_unsent = Memo::new(move |_| game.session().unsent() > 0 && game.session().view().device.is_none());
    let (is_slow, slowness) = (RwSignal::new(false), Timer::new());
    browser::watch(move || {
        if has_unsent.get() {
            slowness.start(SLOW_MILLISECONDS, move || is_slow.set(true));
        } else {
            slowness.cancel();
            is_slow.set(false);
        }
    });
    let text = Memo::new(move |_| {
        let session = game.session();
        let outage = session.outage().map(|cause| match cause {
            ProblemCode::Network if browser::is_online() => tr!(live.server_down).into(),
            ProblemCode::Network => tr!(live.offline).into(),
            _ => words::problem(cause),
        });
        let unsent = Some(session.unsent()).filter(|&count| count > 0 && (outage.is_some() || is_slow.get()));
        let warning = unsent.filter(|_| game.is_forgetful()).map(|_| tr!(live.keep_open).into());
        let unsent = unsent.map(|n| if n == 1 { tr!(live.unsent_one).into() } else { tr!(live.unsent, n = n) });
        [outage, unsent, warning].into_iter().flatten().collect::<Vec<String>>().join(" ")
    });
    move || {
        let text = Some(text.get()).filter(|text| !text.is_empty())?;
        Some(view! { <div class="banner urgent" data-connection><Art name="i-again" /> <p>{text}</p></div> })
    }
}

/// That the device has taken over is said for a moment, as tips share the place. What may lose the game stays.
#[component]
pub fn DeviceBanner(game: OnlineGame) -> impl IntoView {
    let device = Memo::new(move |_| game.session().view().device);
    let (is_old_news, expiry) = (RwSignal::new(false), Timer::new());
    browser::watch(move || {
        device.track();
        is_old_news.set(false);
        expiry.start(Message::MILLISECONDS, move || is_old_news.set(true));
    });
    move || {
        let (text, is_urgent) = match device.get()? {
            OnDevice { stored: false, .. } => (tr!(live.unstored).into(), true),
            OnDevice { refusal: Some(cause), .. } => (tr!(live.refused, cause = words::problem(cause)), true),
            _ if is_old_news.get() => return None,
            _ => (tr!(live.on_device).into(), false),
        };
        let href = game.download_address();
        let save = is_urgent.then(|| view! { <Link label=tr!(live.save) href /> });
        let class = if is_urgent { "banner urgent" } else { "banner" };
        Some(view! { <div class=class><Art name="i-device" /> <p>{text}</p> {save}</div> })
    }
}
