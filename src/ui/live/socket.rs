//! The websocket that brings news: its heartbeat, and reconnection with back-off.

use crate::table::PageMessage;
use crate::ui::browser::{self, Timer, json};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

/// Times, in milliseconds.
const ANSWER_WITHIN: u32 = 4000;
const LONGEST_BACK_OFF: u32 = 15_000;

/// It closes when it is dropped, and is heard no more.
struct Connection {
    socket: WebSocket,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        _ = self.socket.close();
    }
}

#[derive(Default)]
struct State {
    target: Option<(String, Callback<JsValue>)>,
    connection: Option<Connection>,
    /// Whether the connection has said hello.
    is_up: bool,
    failures: u32,
}

/// It lasts as long as the component that made it.
#[derive(Clone, Copy)]
pub struct Socket {
    state: StoredValue<State, LocalStorage>,
    /// Until the next try, the next beat, or the deadline for an answer.
    timer: Timer,
}

impl Socket {
    pub fn new() -> Self {
        Self { state: StoredValue::new_local(State::default()), timer: Timer::new() }
    }

    pub fn disconnect(self) {
        self.timer.cancel();
        self.state.set_value(State::default());
    }

    /// `on_news` gets each message unread, as a game's and a tournament's differ.
    pub fn connect(self, path: String, on_news: Callback<JsValue>) {
        self.state.write_value().target = Some((path, on_news));
        self.open();
    }

    pub fn is_up(self) -> bool {
        self.state.read_value().is_up
    }

    /// Whether it has been down since its last hello.
    pub fn was_down(self) -> bool {
        self.state.read_value().failures > 0
    }

    /// Says whether it was sent.
    pub fn send(self, message: PageMessage) -> bool {
        let state = self.state.read_value();
        let text = json::write(&message);
        let Some(connection) = &state.connection else { return false };
        state.is_up && connection.socket.send_with_str(&text).is_ok()
    }

    /// Makes sure now that it is alive, or opens another.
    pub fn check(self) {
        if self.send(PageMessage::Beat) {
            self.timer.start(ANSWER_WITHIN, move || self.hang_up());
        } else if self.state.read_value().connection.is_none() {
            self.open();
        }
    }

    fn open(self) {
        let Some((path, on_news)) = self.state.read_value().target.clone() else { return };
        self.timer.start(ANSWER_WITHIN, move || self.hang_up());
        // `http` becomes `ws`, and `https` becomes `wss`.
        let address = format!("ws{}{path}", browser::origin().trim_start_matches("http"));
        let Ok(socket) = WebSocket::new(&address) else { return };
        let handler = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            if event.type_() == "close" {
                self.hang_up();
            } else if let Some(news) = event.data().as_string().map(|text| json::parse(&text)) {
                let is_hello = json::field(&news, "hello").is_truthy();
                on_news.run(news);
                if is_hello {
                    self.beat_later();
                }
            }
        });
        socket.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        socket.set_onclose(Some(handler.as_ref().unchecked_ref()));
        self.state.write_value().connection = Some(Connection { socket, _handler: handler });
    }

    fn beat_later(self) {
        self.state.update_value(|state| {
            state.is_up = true;
            state.failures = 0;
        });
        if document().hidden() {
            self.send(PageMessage::Looking(false));
        }
        self.timer.start(1000 * PageMessage::BEAT_SECONDS, move || self.check());
    }

    fn hang_up(self) {
        let mut state = self.state.write_value();
        let wait = (500 << state.failures.min(5)).min(LONGEST_BACK_OFF);
        state.connection = None;
        state.is_up = false;
        state.failures = state.failures.saturating_add(1);
        // Spread out, so that a restarted server is not met by every page at once.
        self.timer.start(wait / 2 + browser::random(wait / 2), move || self.open());
    }
}
