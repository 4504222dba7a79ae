//! A page's websocket: news goes out, beats and reactions come in.

use super::pages::Asked;
use crate::server::audience::Inbox;
use crate::server::room::Room;
use crate::server::{App, json};
use crate::table::{Code, Digest, News, Problem, Reaction, Signal};
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code, rejection};
use axum::response::Response;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::time::{interval_at, timeout};

/// The largest message from a page, in bytes.
const MESSAGE: usize = 256;
/// The server pings this often. A browser answers by itself, even for a tab whose timers it has slowed.
const PING: Duration = Duration::from_secs(20);
/// The most messages from a page between two pings.
const MESSAGES: u32 = 100;
/// The least time between a page's reactions. Others are dropped.
const REACTION: Duration = Duration::from_millis(500);
/// How long a page may keep a message waiting.
const SEND: Duration = Duration::from_secs(10);

pub async fn open(
    asked: Asked,
    upgrade: Result<WebSocketUpgrade, rejection::WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let (app, browser) = (asked.caller.app, asked.caller.browser);
    let permit = app.limits.admit_socket(asked.caller.client)?;
    let upgrade = upgrade.map_err(|_| Problem::new(Code::Malformed, "this address takes only a websocket"))?;
    let room = asked.caller.read(asked.subject()).await?;
    let page = OpenPage::admit(app, room, browser)?;
    if app.store.postgres().is_some() {
        // A notification that came while the room had no audience was let pass.
        app.catch_up(&page.room).await?;
    }
    // The usual buffers have 128 KiB each, which ten thousand sockets cannot afford.
    let upgrade = upgrade.read_buffer_size(MESSAGE).write_buffer_size(0);
    Ok(upgrade.max_message_size(MESSAGE).max_frame_size(MESSAGE).on_upgrade(move |mut socket| {
        app.clients.track_future(async move {
            let (_permit, mut page) = (permit, page);
            let code = page.converse(&mut socket).await;
            drop(page);
            timeout(Duration::from_secs(1), socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))))
                .await
                .ok();
        })
    }))
}

/// A page's place in an audience, which it leaves when this is dropped.
struct OpenPage {
    app: &'static App,
    room: Arc<Room>,
    browser: Digest,
    inbox: Inbox,
    /// The version that the first news in the inbox follows.
    greeting: News,
    reacted: Option<Instant>,
}

impl OpenPage {
    fn admit(app: &'static App, room: Arc<Room>, browser: Digest) -> Result<Self, Problem> {
        let (inbox, version) = {
            let inside = &mut *room.enter();
            let inbox = inside.audience.admit(browser, &inside.table)?;
            app.relay.tell_presence(inside, true);
            (inbox, inside.table.version())
        };
        app.metrics.sockets.inc();
        let greeting = News::Hello { version, release: app.release.clone() };
        Ok(Self { app, room, browser, inbox, greeting, reacted: None })
    }

    /// Gives the code to close with.
    async fn converse(&mut self, socket: &mut WebSocket) -> u16 {
        let mut stopping = pin!(self.app.stopping.cancelled());
        let mut pings = interval_at(tokio::time::Instant::now() + PING, PING);
        let (mut heard, mut unanswered) = (0, 0);
        let mut next = Some(Message::text(json(&self.greeting)));
        loop {
            if let Some(message) = next.take()
                && !matches!(timeout(SEND, socket.send(message)).await, Ok(Ok(())))
            {
                return close_code::AWAY;
            }
            tokio::select! {
                // News first, so that the answer to a beat does not overtake it.
                biased;
                news = self.inbox.recv() => match news {
                    Some(text) => next = Some(Message::Text(text)),
                    None => return close_code::AGAIN,
                },
                message = socket.recv() => {
                    (heard, unanswered) = (heard + 1, 0);
                    match message {
                        _ if heard > MESSAGES => return close_code::POLICY,
                        Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                            Ok(Signal::Beat) => next = Some(self.hello()),
                            Ok(Signal::React(reaction)) => self.react(reaction),
                            Err(_) => return close_code::UNSUPPORTED,
                        },
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                        Some(Ok(Message::Binary(_))) => return close_code::UNSUPPORTED,
                        Some(Ok(Message::Close(_))) | None => return close_code::NORMAL,
                        Some(Err(_)) => return close_code::POLICY,
                    }
                }
                _ = pings.tick() => {
                    if unanswered == 2 {
                        return close_code::AWAY;
                    }
                    (heard, unanswered) = (0, unanswered + 1);
                    next = Some(Message::Ping(Default::default()));
                }
                () = &mut stopping => return close_code::RESTART,
            }
        }
    }

    fn hello(&self) -> Message {
        Message::text(json(&News::Hello { version: self.room.version(), release: self.app.release.clone() }))
    }

    /// Those who only watch cannot react. A shared device speaks for the team that is to act.
    fn react(&mut self, reaction: Reaction) {
        if self.reacted.is_some_and(|last| last.elapsed() < REACTION) {
            return;
        }
        self.reacted = Some(Instant::now());
        let mut inside = self.room.enter();
        let to_act = inside.table.position().to_act();
        if let Some(team) = inside.table.teams_of(self.browser).min_by_key(|&team| Some(team) != to_act) {
            inside.audience.tell(|| News::Reacted { team, reaction });
            self.app.relay.tell_reaction(self.room.id, team, reaction);
        }
    }
}

impl Drop for OpenPage {
    fn drop(&mut self) {
        self.inbox.close();
        self.room.enter().recount(self.app);
        self.app.metrics.sockets.dec();
    }
}
