//! What the page says while the server is out of reach.

use super::OnlineGame;
use crate::table::ProblemCode;
use crate::ui::browser::{self, Timer};
use crate::ui::parts::Art;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// A move that is confirmed sooner than this is not worth marking as unsent.
const SLOW_MILLISECONDS: u32 = 700;

/// Why the server is out of reach, and how many moves wait for it.
#[component]
pub fn Connection(game: OnlineGame) -> impl IntoView {
    let has_unsent = Memo::new(move |_| game.session().unsent() > 0 && game.is_on_server());
    let is_slow = RwSignal::new(false);
    let slowness = Timer::new();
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
        let unsent = unsent.map(|n| tr!(live.unsent, n = n));
        [outage, unsent, warning].into_iter().flatten().collect::<Vec<String>>().join(" ")
    });
    move || {
        let text = text.get();
        if text.is_empty() {
            return None;
        }
        Some(view! { <div class="banner urgent" data-connection><Art name="i-again" /> <p>{text}</p></div> })
    }
}
