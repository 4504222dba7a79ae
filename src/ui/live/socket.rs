//! The websocket that brings news: its heartbeat, reconnection with back-off, and polling while it is down.

use super::Live;
use crate::table::{News, Signal};
use crate::ui::browser::{self, memory};
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

/// Times, in milliseconds.
const PULSE: u32 = 500;
const ANSWER_WITHIN: u64 = 4000;
const POLL_EVERY: u64 = 2000;
const LONGEST_BACK_OFF: u64 = 15_000;
const RELOAD_AT_MOST_EVERY: u64 = 30_000;

/// The page's one socket. Its times are in milliseconds since 1970.
#[derive(Default)]
struct Line {
    socket: Option<WebSocket>,
    is_up: bool,
    /// Since when a beat, or the opening, has had no answer.
    asked: Option<u64>,
    next_beat: u64,
    next_try: u64,
    next_poll: u64,
    failures: u32,
}

thread_local!(static LINE: RefCell<Line> = RefCell::default());

pub fn keep_open(live: Live) {
    LINE.with_borrow_mut(|line| line.next_poll = browser::now() + POLL_EVERY);
    pulse(live);
    browser::every(PULSE, move || pulse(live));
    // A socket can die in silence while a phone sleeps, so waking trusts nothing.
    for event in ["visibilitychange", "online", "offline", "resume"] {
        let wake = Closure::<dyn Fn()>::new(move || {
            if !document().hidden() {
                LINE.with_borrow_mut(|line| (line.next_beat, line.next_try) = (0, 0));
                pulse(live);
                live.sync_soon();
            }
        });
        _ = window().add_event_listener_with_callback_and_bool(event, wake.into_js_value().unchecked_ref(), true);
    }
}

/// Says whether the signal was sent.
pub fn signal(signal: Signal) -> bool {
    LINE.with_borrow(|line| line.send(signal))
}

fn pulse(live: Live) {
    let now = browser::now();
    LINE.with_borrow_mut(|line| {
        if line.asked.is_some_and(|asked| now > asked + ANSWER_WITHIN) {
            line.hang_up();
        }
        if line.socket.is_none() && now >= line.next_try {
            (line.socket, line.asked) = (open(live), Some(now));
        }
        if line.is_up && line.asked.is_none() && now >= line.next_beat {
            line.send(Signal::Beat);
            line.asked = Some(now);
        }
        if (!line.is_up || live.outage.get_untracked().is_some()) && now >= line.next_poll {
            line.next_poll = now + POLL_EVERY;
            live.sync_soon();
        }
    });
}

fn open(live: Live) -> Option<WebSocket> {
    let address = format!("ws{}/g/{}/live", browser::origin().strip_prefix("http")?, live.id.read_value());
    let socket = WebSocket::new(&address).ok()?;
    let hear = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        if let Some(news) = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok()) {
            hear(live, news);
        }
    });
    let closed = Closure::<dyn Fn()>::new(|| LINE.with_borrow_mut(Line::hang_up));
    socket.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    socket.set_onclose(Some(closed.into_js_value().unchecked_ref()));
    Some(socket)
}

impl Line {
    fn send(&self, signal: Signal) -> bool {
        let text = serde_json::to_string(&signal).unwrap_or_default();
        self.is_up && self.socket.as_ref().is_some_and(|socket| socket.send_with_str(&text).is_ok())
    }

    fn hang_up(&mut self) {
        if let Some(socket) = self.socket.take() {
            socket.set_onmessage(None);
            socket.set_onclose(None);
            _ = socket.close();
        }
        // Spread out, so that a restarted server is not met by every page at once.
        let wait = (500 << self.failures.min(5)).min(LONGEST_BACK_OFF);
        self.next_try = browser::now() + wait / 2 + browser::random(wait as usize / 2) as u64;
        (self.is_up, self.asked, self.failures) = (false, None, self.failures.saturating_add(1));
    }
}

/// While an upgrade rolls through several servers, a page and its socket can disagree again after a reload.
fn may_reload() -> bool {
    let last = memory::recall("reloaded").and_then(|time| time.parse::<u64>().ok()).unwrap_or(0);
    let is_time = browser::now().abs_diff(last) > RELOAD_AT_MOST_EVERY;
    if is_time {
        memory::remember("reloaded", &browser::now().to_string());
    }
    is_time
}

fn hear(live: Live, news: News) {
    match news {
        News::Hello { version, release } => {
            let next_beat = browser::now() + 1000 * u64::from(Signal::BEAT_SECONDS);
            LINE.with_borrow_mut(|line| {
                (line.is_up, line.asked, line.failures, line.next_beat) = (true, None, 0, next_beat)
            });
            if release != browser::root_attribute("data-release") && !live.stage.pending.get_untracked() && may_reload()
            {
                browser::reload();
            } else if version != live.version() || live.outage.get_untracked().is_some() {
                live.sync_soon();
            }
        }
        News::Moved(moved) if moved.version <= live.version() => {}
        News::Moved(moved) if moved.base == live.version() => {
            live.waited.set(0);
            live.take_steps(moved.version, moved.from, &moved.steps, moved.undo);
        }
        News::Changed { version } if version <= live.version() => {}
        News::Moved(_) | News::Changed { .. } => live.sync_soon(),
        News::Present(teams) => {
            live.stage
                .seats
                .update(|seats| seats.iter_mut().for_each(|seat| seat.connected = teams.contains(&seat.team)));
        }
        News::Reacted { team, reaction } => live.show_reaction(team, reaction),
    }
}
