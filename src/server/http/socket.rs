//! A page's websocket: news goes out, beats and reactions come in.

use super::pages::PageRequest;
use crate::server::games::{Inbox, LiveGame};
use crate::server::{app::App, json::json, limits::ConnectionPermit, notifier::Update, system::now};
use crate::table::{Digest, Millis, News, PageMessage, Problem, ProblemCode, Reaction};
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code, rejection};
use axum::{Extension, response::Response};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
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
    request: PageRequest,
    connection: Option<Extension<Arc<ConnectionPermit>>>,
    upgrade: Result<WebSocketUpgrade, rejection::WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let (app, browser) = (request.caller.app, request.caller.browser);
    let permit = app.limits.admit_socket(request.caller.client)?;
    let upgrade = upgrade.map_err(|_| Problem::new(ProblemCode::Malformed, "this address takes only a websocket"))?;
    let game = request.caller.read(request.subject()).await?;
    let page = OpenPage::admit(app, game, browser)?;
    if app.store.is_shared() {
        // A notification that came while the game had no audience was let pass.
        app.games.catch_up(&page.game).await?;
    }
    // The usual buffers have 128 KiB each, which ten thousand sockets cannot afford.
    let upgrade = upgrade.read_buffer_size(MESSAGE).write_buffer_size(0);
    Ok(upgrade.max_message_size(MESSAGE).max_frame_size(MESSAGE).on_upgrade(move |mut socket| {
        app.tasks.clients.track_future(async move {
            let (_permits, mut page) = ((permit, connection), page);
            let code = page.run(&mut socket).await;
            page.leave(code);
            timeout(Duration::from_secs(1), socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))))
                .await
                .ok();
        })
    }))
}

/// A page's place in an audience, which it leaves when this is dropped.
struct OpenPage {
    app: &'static App,
    game: Arc<LiveGame>,
    browser: Digest,
    inbox: Inbox,
    /// The version that the first news in the inbox follows.
    greeting: News,
    reacted: Option<Instant>,
    is_hidden: Arc<AtomicBool>,
    last_heard: Millis,
}

impl OpenPage {
    fn admit(app: &'static App, game: Arc<LiveGame>, browser: Digest) -> Result<Self, Problem> {
        let is_hidden = Arc::<AtomicBool>::default();
        let (inbox, version) = {
            let state = &mut *game.lock();
            let inbox = state.audience.admit(browser, is_hidden.clone(), &state.table)?;
            state.announce_presence(app.games.notifier, true);
            (inbox, state.table.version())
        };
        app.metrics.sockets.inc();
        let greeting = News::Hello { version, release: app.release.clone() };
        Ok(Self { app, game, browser, inbox, greeting, reacted: None, is_hidden, last_heard: now() })
    }

    /// Gives the code to close with.
    async fn run(&mut self, socket: &mut WebSocket) -> u16 {
        let mut stopping = pin!(self.app.tasks.stopping.cancelled());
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
                    if matches!(message, Some(Ok(_))) {
                        self.last_heard = now();
                    }
                    match message {
                        _ if heard > MESSAGES => return close_code::POLICY,
                        Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                            Ok(PageMessage::Beat) => next = Some(self.hello()),
                            Ok(PageMessage::React(reaction)) => self.react(reaction),
                            Ok(PageMessage::Looking(is_looking)) => self.set_looking(is_looking),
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

    /// A page that has died in silence passed for one that was looking, at a turn that it may never have seen.
    fn leave(self, code: u16) {
        let (app, game, browser, last_heard) = (self.app, self.game.clone(), self.browser, self.last_heard);
        drop(self);
        let state = game.lock();
        if code == close_code::AWAY && state.unseen_turn() == Some(browser) && state.table.waiting_since() > last_heard
        {
            app.games.turns.announce(&state.table);
        }
    }

    fn set_looking(&self, is_looking: bool) {
        self.is_hidden.store(!is_looking, Ordering::Relaxed);
        self.game.lock().recount(self.app.games.notifier);
    }

    fn hello(&self) -> Message {
        Message::text(json(&News::Hello { version: self.game.version(), release: self.app.release.clone() }))
    }

    /// Those who only watch cannot react. A shared device speaks for the team that is to act.
    fn react(&mut self, reaction: Reaction) {
        if self.reacted.is_some_and(|last| last.elapsed() < REACTION) {
            return;
        }
        self.reacted = Some(Instant::now());
        let mut state = self.game.lock();
        let to_act = state.table.position().to_act();
        if let Some(team) = state.table.teams_of(self.browser).min_by_key(|&team| Some(team) != to_act) {
            state.audience.tell(|| News::Reacted { team, reaction });
            self.app.games.notifier.tell_followers(self.game.id, || Update::Reacted(team, reaction));
        }
    }
}

impl Drop for OpenPage {
    fn drop(&mut self) {
        self.inbox.close();
        self.game.lock().recount(self.app.games.notifier);
        self.app.metrics.sockets.dec();
    }
}
