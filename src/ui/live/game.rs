//! A session, wired to the browser: its storage, its requests, its socket and its timers.

use super::copy::DeviceCopy;
use super::socket::Socket;
use super::storage;
use crate::rules::Team;
use crate::session::{Answer, Command, Outbox, Request, Session};
use crate::table::{Call, GameId, Holder, News, NoteKind, PageMessage, ProblemCode, Reaction, SeatView, View};
use crate::ui::board::{Remark, Timeline};
use crate::ui::browser::{self, Timer, json, sound::Sound};
use crate::ui::request::call_on;
use crate::ui::retry::retry_while;
use crate::ui::words;
use leptos::{ev, prelude::*};
use std::{ops::Deref, sync::Arc};

/// How often the game is read while no socket brings its news.
const POLL_MILLISECONDS: u32 = 2000;
/// The copy for the device waits this long, so as not to hold up the frames that answer a touch.
const COPY_DELAY_MILLISECONDS: u32 = 100;
const REACTION_MILLISECONDS: u32 = 3500;
/// The most that are on screen at once.
const REACTIONS: usize = 4;

#[derive(Clone, Copy)]
pub struct OnlineGame {
    session: RwSignal<Session>,
    /// It is set a frame after each change of the session.
    has_changed: ReadSignal<()>,
    pub seats: Memo<Vec<SeatView>>,
    /// The outbox as it was last stored. Only a change is written, so that an idle tab wipes out no other's.
    stored: StoredValue<Outbox>,
    /// Whether the browser would not store it.
    is_forgetful: RwSignal<bool>,
    reactions: RwSignal<Vec<(Team, Reaction)>>,
    pub(super) copy: DeviceCopy,
    socket: Socket,
}

impl OnlineGame {
    pub fn new(view: View) -> Self {
        let session = RwSignal::new(Session::new(view));
        let has_changed = browser::next_frame(move || session.track());
        let game = Self {
            session,
            has_changed,
            seats: Memo::new(move |_| session.read().view().seats.clone()),
            stored: StoredValue::default(),
            is_forgetful: RwSignal::new(false),
            reactions: RwSignal::default(),
            copy: DeviceCopy::new(session),
            socket: Socket::new(),
        };
        let reaction_expiry = Timer::new();
        let on_news = Callback::new(move |news| {
            if let Some(news) = json::read(news) {
                game.hear(news, reaction_expiry);
            }
        });
        browser::on_mount(move || {
            let outbox = storage::recall_outbox(&game.id());
            if outbox.is_none() {
                // Its loss is told once.
                storage::store_outbox(&game.id(), &Outbox::default());
            }
            game.stored.set_value(outbox.clone().unwrap_or_default());
            game.update(|session| session.resume(outbox, browser::random(u32::MAX)));
        });
        game.keep_device_up_to_date();
        let is_failing = Memo::new(move |_| session.read().needs_retry() || session.read().outage().is_some());
        retry_while(is_failing, Callback::new(move |()| game.update(Session::retry)));
        browser::every(POLL_MILLISECONDS, move || {
            if !game.socket.is_up() && !is_failing.get() {
                game.update(Session::refresh);
            }
        });
        // A newcomer's socket is opened again with their first seat, as only then does their cookie go with it.
        let socket_wanted = Memo::new(move |_| game.is_on_server().then(|| session.read().view().mine.is_empty()));
        browser::watch(move || {
            game.socket.disconnect();
            if socket_wanted.get().is_some() {
                game.socket.connect(format!("/g/{}/live", game.id()), on_news);
            }
        });
        // A socket can die in silence while a phone sleeps, so on waking it is checked and the game is read again.
        for event in ["visibilitychange", "online", "offline"] {
            browser::listen(event, move |_: ev::Event| {
                game.flush();
                game.socket.send(PageMessage::Looking(!document().hidden()));
                if !document().hidden() {
                    game.socket.check();
                    game.update(Session::retry);
                }
            });
        }
        browser::listen("beforeunload", move |leaving: ev::Event| {
            game.flush();
            if game.is_forgetful.get() && !session.read().outbox().is_empty() {
                leaving.prevent_default();
            }
        });
        browser::listen("pagehide", move |_: ev::Event| game.flush());
        game.refresh_when_overdue();
        game
    }

    /// The session as it is now. Whoever reads it here runs again a frame after it changes, so that the board answers
    /// a touch first.
    pub fn session(self) -> impl Deref<Target = Session> {
        self.has_changed.track();
        self.peek()
    }

    /// The session, read without subscribing to its changes.
    pub fn peek(self) -> impl Deref<Target = Session> {
        self.session.read_untracked()
    }

    /// The session, for readers that must follow a change at once.
    pub fn for_the_board(self) -> ReadSignal<Session> {
        self.session.read_only()
    }

    pub fn id(self) -> String {
        self.peek().view().id.clone()
    }

    pub fn download_address(self) -> String {
        format!("/g/{}/record?download", self.id())
    }

    /// Enough of the id to know the game again, and too little to open it.
    pub fn short_id(self) -> String {
        self.id().split_off(GameId::LENGTH - 6)
    }

    pub fn timeline(self) -> Timeline {
        let session = self.session.read();
        let View { version, seats, notes, opening, .. } = session.view();
        let is_pending = session.unsent() > 0;
        let is_untouched = notes.iter().all(|note| note.kind == NoteKind::Offline);
        let is_spectacle = is_untouched && seats.iter().all(|seat| seat.holder == Holder::Bot);
        let to_act = session.record().position().to_act();
        Timeline {
            record: Arc::new(session.record().clone()),
            settled: if is_spectacle { *opening as usize } else { 0 },
            version: Some(*version),
            is_pending,
            awaits_bot: !is_pending && seats.iter().any(|seat| Some(seat.team) == to_act && seat.holder == Holder::Bot),
            is_spectacle,
        }
    }

    /// Whether the server has all that has been confirmed of it.
    pub fn is_on_server(self) -> bool {
        self.session().view().device.is_none()
    }

    pub fn is_seated(self) -> bool {
        !self.session().view().mine.is_empty()
    }

    pub fn is_over(self) -> bool {
        self.session().record().position().winner().is_some()
    }

    /// Whether this browser plays, and someone on another does too.
    pub fn has_company(self) -> bool {
        let session = self.session();
        let View { mine, seats, .. } = session.view();
        !mine.is_empty() && seats.iter().any(|seat| seat.is_anothers(mine))
    }

    /// The seat that the game waits for, unless it is this browser's.
    pub fn awaited(self) -> Option<(Team, Holder)> {
        let session = self.session();
        let team = session.record().position().to_act().filter(|team| !session.view().mine.contains(team))?;
        session.view().seats.iter().find(|seat| seat.team == team).map(|seat| (team, seat.holder))
    }

    pub fn is_forgetful(self) -> bool {
        self.is_forgetful.get()
    }

    /// Whether a team of this browser's keeps someone else waiting.
    pub fn is_waited_for(self) -> bool {
        let session = self.session();
        let is_mine = session.record().position().to_act().is_some_and(|team| session.view().mine.contains(&team));
        let View { seats, mine, hosted, heat, .. } = session.view();
        let late = self.late();
        let is_waiting = |seat: &SeatView| seat.is_anothers(mine) && !late.contains(&seat.team);
        is_mine && session.unsent() == 0 && (*hosted || heat.is_some() || seats.iter().any(is_waiting))
    }

    /// On the page of the player who is to act, the time until they are warned. On any other, the time until their seat
    /// can be freed.
    pub fn seconds_to_next_offer(self) -> u32 {
        let View { patience, waited, .. } = *self.session().view();
        let limit = if self.is_waited_for() { patience - patience / 4 } else { patience };
        limit.saturating_sub(waited)
    }

    /// In a rematch, the people who have not come to it yet.
    pub fn late(self) -> Vec<Team> {
        let session = self.session();
        let View { asked_by, seats, mine, .. } = session.view();
        let has_played = |team| session.record().steps().iter().any(|step| step.chooser() == Some(team));
        let unseen = seats.iter().filter(|seat| seat.holder == Holder::Person && !seat.connected && !seat.ready);
        let is_late =
            |team: &Team| asked_by.is_some_and(|asker| asker != *team) && !mine.contains(team) && !has_played(*team);
        unseen.map(|seat| seat.team).filter(is_late).collect()
    }

    pub fn reactions(self) -> Vec<(Team, Reaction)> {
        self.reactions.get()
    }

    /// Says whether it was sent.
    pub fn react(self, reaction: Reaction) -> bool {
        self.socket.send(PageMessage::React(reaction))
    }

    /// Why the player's last command came to nothing, for as long as that takes to read.
    pub fn loss(self) -> Signal<Option<Remark>> {
        let loss = Memo::new(move |_| self.session.read().loss());
        let has_expired = RwSignal::new(false);
        let expiry = Timer::new();
        browser::watch(move || {
            if loss.get().is_some() {
                Sound::REFUSAL.play();
                has_expired.set(false);
                expiry.start(Remark::MILLISECONDS, move || has_expired.set(true));
            }
        });
        Signal::derive(move || {
            let loss = loss.get().filter(|_| !has_expired.get())?;
            Some(Remark::refusal(words::problem(loss.cause)))
        })
    }

    /// Plays `command` on screen at once. It is stored and sent after the next frame, or as the page closes if sooner.
    pub fn command(self, command: Command) {
        self.session.write().command(command);
        browser::after_frame(move || self.flush());
    }

    /// Changes the session, and then stores and sends at once what that calls for.
    pub fn update(self, change: impl FnOnce(&mut Session)) {
        if self.session.try_update(change).is_some() {
            self.flush();
        }
    }

    /// Stores the outbox, and then sends what the session asks to.
    fn flush(self) {
        let mut session = self.session.write_untracked();
        let requests: Vec<_> = std::iter::from_fn(|| session.next_request()).collect();
        let has_diverged = session.has_diverged();
        if *session.outbox() != *self.stored.read_value() {
            self.stored.set_value(session.outbox().clone());
            let is_forgetful = !storage::store_outbox(&session.view().id, session.outbox());
            if is_forgetful != self.is_forgetful.get_untracked() {
                self.is_forgetful.set(is_forgetful);
            }
        }
        drop(session);

        if has_diverged {
            return browser::reload();
        }
        for request in requests {
            browser::spawn(self.send(request));
        }
    }

    async fn send(self, request: Request) {
        let call = call_on(self.peek().view(), &request.call);
        self.copy.update().await;
        let read = |answer| match request.call {
            Call::Hint { .. } => json::read(answer).map(Answer::Hint),
            _ => json::read(answer).map(Answer::View),
        };
        let answer = call.send_raw().await.and_then(|answer| read(answer).ok_or(ProblemCode::Network));
        self.update(|session| session.answer(&request, answer));
    }

    fn hear(self, news: News, reaction_expiry: Timer) {
        match &news {
            News::Hello { release, .. } => {
                let is_quiet = self.session.read_untracked().outbox().is_empty();
                if is_quiet && storage::should_change_release(release) {
                    browser::reload();
                } else if self.socket.was_down() {
                    // The server may have been put back from a backup, which only a view's checksum shows.
                    self.update(Session::retry);
                }
            }
            &News::Reacted { team, reaction } => {
                self.reactions.update(|shown| {
                    shown.push((team, reaction));
                    shown.drain(..shown.len().saturating_sub(REACTIONS));
                });
                reaction_expiry.start(REACTION_MILLISECONDS, move || self.reactions.set(Vec::new()));
            }
            _ => {}
        }
        self.update(|session| session.hear(&news));
    }

    fn keep_device_up_to_date(self) {
        let timer = Timer::new();
        let copy = self.copy;
        let copy_soon = move || timer.start(COPY_DELAY_MILLISECONDS, move || browser::spawn(copy.update()));
        browser::watch(move || {
            self.has_changed.track();
            copy_soon();
        });
        browser::listen("device-news", move |_: ev::Event| {
            copy_soon();
            // Another tab may have taken the game from the server, which would not tell this one.
            if self.peek().view().own {
                self.update(Session::refresh);
            }
        });
    }

    /// Only the server's word makes a player overdue: a page that is cut off would not know that they have played.
    fn refresh_when_overdue(self) {
        let wait = Memo::new(move |_| {
            let View { version, host, .. } = *self.session().view();
            let awaits_another = self.awaited().is_some_and(|(_, holder)| holder == Holder::Person);
            let is_concerned = self.is_waited_for() || (awaits_another && (self.is_seated() || host));
            let seconds = self.seconds_to_next_offer();
            (is_concerned && seconds > 0).then_some((version, seconds))
        });
        browser::watch(move || {
            // It repeats, as the server may have stopped the clock meanwhile. A browser's timer holds under 25 days.
            if let Some((_, seconds)) = wait.get() {
                browser::every(1000 * seconds.min(2_000_000), move || self.update(Session::refresh));
            }
        });
    }
}
