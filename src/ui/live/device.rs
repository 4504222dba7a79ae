//! A game's page and the device that can stand in for the server: the copy that the page leaves it, from which it can
//! go on, and what the page says of it.

use super::OnlineGame;
use crate::session::Session;
use crate::table::{GameId, OnDevice, ProblemCode, Version, View};
use crate::ui::board::Remark;
use crate::ui::browser::{self, Timer};
use crate::ui::parts::{Art, IconButton, Link};
use crate::ui::request::{has_device, leave_copy};
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// Out of the way of the frames that answer a touch.
const DELAY_MILLISECONDS: u32 = 100;

#[derive(Clone, Copy)]
pub struct DeviceCopy {
    session: RwSignal<Session>,
    /// The [`mark`] of what the device was last left.
    left: StoredValue<Option<Version>>,
    /// The game that was played here with no network, while this one went on elsewhere.
    fork: RwSignal<Option<GameId>>,
}

fn mark(view: &View) -> Version {
    if view.own { view.version } else { 0 }
}

impl DeviceCopy {
    pub fn new(session: RwSignal<Session>) -> Self {
        Self { session, left: StoredValue::new(None), fork: RwSignal::new(None) }
    }

    pub fn follow(self, game: OnlineGame) {
        let timer = Timer::new();
        let soon = move || timer.start(DELAY_MILLISECONDS, move || browser::spawn(self.update()));
        browser::watch(move || {
            drop(game.session());
            soon();
        });
        browser::listen("device-news", move |_: ev::Event| {
            soon();
            // Another tab may have taken the game from the server, which would not tell this one.
            if game.peek().view().own {
                game.update(Session::refresh);
            }
        });
    }

    pub async fn update(self) {
        let view = {
            let (session, left) = (self.session.read_untracked(), self.left.get_value());
            let view = session.view();
            let is_due = match &view.device {
                // The browser may have ended the service worker, whose memory alone held the game.
                Some(device) => !device.stored,
                // Told once of a game that is not this browser's own, it drops any copy from when it was.
                None => left != Some(mark(view)),
            };
            (is_due && has_device() && !session.has_diverged()).then(|| session.whole_view())
        };
        let Some(view) = view else { return };
        let Ok(fork) = leave_copy(&view).await else { return };
        self.left.set_value(Some(mark(&view)).filter(|_| view.device.is_none()));
        if fork.is_some() {
            self.fork.set(fork);
        }
    }
}

impl OnlineGame {
    /// Whether the server has all that has been confirmed of it.
    pub fn is_on_server(self) -> bool {
        self.session().view().device.is_none()
    }
}

/// That the device has taken over is said for a moment, as it takes the message's place. What may lose the game stays.
#[component]
pub fn DeviceBanner(game: OnlineGame) -> impl IntoView {
    let standing = Memo::new(move |_| {
        let session = game.session();
        session.view().device.as_ref().map(|&OnDevice { stored, refusal, .. }| (stored, refusal))
    });
    let (is_old_news, expiry) = (RwSignal::new(false), Timer::new());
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
