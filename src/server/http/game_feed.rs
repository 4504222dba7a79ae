//! A game's websocket: news goes out, beats and reactions come in.

use super::pages::PageRequest;
use super::socket::{Feed, SocketRequest};
use crate::server::games::{Inbox, LiveGame};
use crate::server::{app::App, json::json, notifier::Update};
use crate::table::{Digest, Millis, News, PageMessage, Problem, Reaction, Version};
use axum::extract::ws::Utf8Bytes;
use axum::response::Response;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The least time between a page's reactions. Others are dropped.
const REACTION: Duration = Duration::from_millis(500);

pub async fn open(socket: SocketRequest, request: PageRequest) -> Result<Response, Problem> {
    let app = request.caller.app;
    let game = request.caller.read(request.subject()).await?;
    let page = OpenPage::admit(app, game, request.caller.browser)?;
    if app.store.is_shared() {
        // While no page had the game open here, the other servers' notices about it were ignored.
        app.games.catch_up(&page.game).await?;
    }
    Ok(socket.serve(page))
}

/// A page's place in an audience, which it leaves when this is dropped.
struct OpenPage {
    app: &'static App,
    game: Arc<LiveGame>,
    browser: Digest,
    inbox: Inbox,
    /// Until the first hello, the version that the first news in the inbox follows.
    admitted_at: Option<Version>,
    reacted: Option<Instant>,
    is_hidden: Arc<AtomicBool>,
}

impl Feed for OpenPage {
    fn hello(&mut self) -> Utf8Bytes {
        let version = self.admitted_at.take().unwrap_or_else(|| self.game.version());
        json(&News::Hello { version, release: self.app.release.clone() }).into()
    }

    async fn news(&mut self) -> Option<Utf8Bytes> {
        self.inbox.recv().await
    }

    fn hear(&mut self, message: PageMessage) {
        match message {
            PageMessage::React(reaction) => self.react(reaction),
            PageMessage::Looking(is_looking) => {
                self.is_hidden.store(!is_looking, Ordering::Relaxed);
                self.game.lock().recount(self.app.games.notifier);
            }
            PageMessage::Beat => {}
        }
    }

    /// The page counted as looking, so no push message was sent. If its turn came after it went silent, one is sent
    /// now.
    fn end_in_silence(self, last_heard: Millis) {
        let app = self.app;
        let game = self.game.clone();
        let browser = self.browser;
        // The page leaves the audience first, or it would still count as looking.
        drop(self);
        let state = game.lock();
        if state.unseen_turn() == Some(browser) && state.table.waiting_since() > last_heard {
            app.games.turns.announce(&state.table);
        }
    }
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
        Ok(Self { app, game, browser, inbox, admitted_at: Some(version), reacted: None, is_hidden })
    }

    /// Those who only watch cannot react. A shared device speaks for the team that is to act.
    fn react(&mut self, reaction: Reaction) {
        if self.reacted.is_some_and(|last| last.elapsed() < REACTION) {
            return;
        }
        self.reacted = Some(Instant::now());
        let mut state = self.game.lock();
        let to_act = state.table.position().to_act();
        let speaker = state.table.teams_of(self.browser).min_by_key(|&team| Some(team) != to_act);
        if let Some(team) = speaker {
            state.audience.tell(|| News::Reacted { team, reaction });
            self.app.games.notifier.tell_followers(self.game.id, || Update::Reacted(team, reaction));
        }
    }
}

impl Drop for OpenPage {
    fn drop(&mut self) {
        self.inbox.close();
        self.game.lock().recount(self.app.games.notifier);
    }
}
