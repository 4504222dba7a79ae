//! A page's websocket, whatever it follows: its limits, its pings, and its end.

use crate::server::limits::{ConnectionPermit, SocketPermit};
use crate::server::{app::App, caller::Caller, system::now};
use crate::table::{Millis, PageMessage, Problem, ProblemCode};
use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{interval_at, timeout};

/// The largest message from a page, in bytes.
const MESSAGE: usize = 256;
/// The server pings this often. A browser answers by itself, even for a tab whose timers it has slowed.
const PING: Duration = Duration::from_secs(20);
/// The most messages from a page between two pings.
const MESSAGES: u32 = 100;
/// How long a page may keep a message waiting.
const SEND: Duration = Duration::from_secs(10);

/// What one page follows: a game, or a tournament.
pub trait Feed: Send + 'static {
    /// The first message, and the answer to each beat.
    fn hello(&mut self) -> Utf8Bytes;

    /// The next news, or `None` once the page must connect again. It can be dropped without losing any.
    fn news(&mut self) -> impl Future<Output = Option<Utf8Bytes>> + Send;

    /// Takes any message from the page but a beat, which is the page asking whether the socket still works.
    fn hear(&mut self, _: PageMessage) {}

    /// Called in place of `drop` for a page that has stopped answering, some time after it was `last_heard`.
    fn end_in_silence(self, _last_heard: Millis)
    where
        Self: Sized,
    {
    }
}

/// A request for a socket, from an address that is within its limit.
pub struct SocketRequest {
    app: &'static App,
    upgrade: WebSocketUpgrade,
    permits: Permits,
}

/// Held until the socket closes, so that it counts against both limits.
struct Permits {
    _socket: SocketPermit<'static>,
    _connection: Option<Arc<ConnectionPermit>>,
}

impl FromRequestParts<()> for SocketRequest {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Problem> {
        let not_a_socket = || Problem::new(ProblemCode::Malformed, "this address takes only a websocket");
        let &Caller { app, client, .. } = parts.extensions.get().ok_or_else(not_a_socket)?;
        let permits = Permits { _socket: app.limits.admit_socket(client)?, _connection: parts.extensions.remove() };
        let upgrade = WebSocketUpgrade::from_request_parts(parts, &()).await.map_err(|_| not_a_socket())?;
        Ok(Self { app, upgrade, permits })
    }
}

impl SocketRequest {
    pub fn serve(self, mut feed: impl Feed) -> Response {
        let Self { app, upgrade, permits } = self;
        // The usual buffers have 128 KiB each, which ten thousand sockets cannot afford.
        let upgrade = upgrade.read_buffer_size(MESSAGE).write_buffer_size(0);
        upgrade.max_message_size(MESSAGE).max_frame_size(MESSAGE).on_upgrade(move |mut socket| {
            app.tasks.clients.track_future(async move {
                let _permits = permits;
                let mut last_heard = now();
                app.metrics.sockets.inc();
                let code = run(app, &mut feed, &mut socket, &mut last_heard).await;
                app.metrics.sockets.dec();
                if code == close_code::AWAY {
                    feed.end_in_silence(last_heard);
                } else {
                    drop(feed);
                }
                let close = Message::Close(Some(CloseFrame { code, reason: "".into() }));
                timeout(Duration::from_secs(1), socket.send(close)).await.ok();
            })
        })
    }
}

/// Carries messages both ways until the socket must close, and returns the code to close it with.
async fn run(app: &App, feed: &mut impl Feed, socket: &mut WebSocket, last_heard: &mut Millis) -> u16 {
    let mut stopping = pin!(app.tasks.stopping.cancelled());
    let mut pings = interval_at(tokio::time::Instant::now() + PING, PING);
    let mut messages_since_ping = 0;
    let mut unanswered_pings = 0;
    let mut next = Some(Message::Text(feed.hello()));
    loop {
        if let Some(message) = next.take() {
            let sent = timeout(SEND, socket.send(message)).await;
            if !matches!(sent, Ok(Ok(()))) {
                return close_code::AWAY;
            }
        }
        tokio::select! {
            // News first, so that the answer to a beat does not overtake it.
            biased;
            news = feed.news() => match news {
                Some(text) => next = Some(Message::Text(text)),
                None => return close_code::AGAIN,
            },
            message = socket.recv() => {
                messages_since_ping += 1;
                unanswered_pings = 0;
                if matches!(message, Some(Ok(_))) {
                    *last_heard = now();
                }
                if messages_since_ping > MESSAGES {
                    return close_code::POLICY;
                }
                match message {
                    Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                        Ok(PageMessage::Beat) => next = Some(Message::Text(feed.hello())),
                        Ok(message) => feed.hear(message),
                        Err(_) => return close_code::UNSUPPORTED,
                    },
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    Some(Ok(Message::Binary(_))) => return close_code::UNSUPPORTED,
                    Some(Ok(Message::Close(_))) | None => return close_code::NORMAL,
                    Some(Err(_)) => return close_code::POLICY,
                }
            }
            _ = pings.tick() => {
                if unanswered_pings == 2 {
                    return close_code::AWAY;
                }
                messages_since_ping = 0;
                unanswered_pings += 1;
                next = Some(Message::Ping(Default::default()));
            }
            () = &mut stopping => return close_code::RESTART,
        }
    }
}
