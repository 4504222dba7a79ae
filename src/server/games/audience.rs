//! The open pages of one game, and which teams they stand for.

use crate::rules::Team;
use crate::server::followers::REMOTE_PRESENCE;
use crate::server::followers::ServerId;
use crate::server::json::json;
use crate::server::notifier::Presence;
use crate::table::{Digest, News, PATIENCE_UNSEEN, Problem, ProblemCode, Table};
use axum::extract::ws::Utf8Bytes;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use tokio::sync::mpsc;

/// How many messages a page may fall behind. Past that it is dropped, and catches up when it reconnects.
const BACKLOG: usize = 32;
/// The most sockets on one game, on one server, before those without a seat are refused.
const WATCHERS: usize = 500;

pub type Inbox = mpsc::Receiver<Utf8Bytes>;

struct Page {
    browser: Digest,
    outbox: mpsc::Sender<Utf8Bytes>,
    /// Set by its socket.
    is_hidden: Arc<AtomicBool>,
}

/// When each team last had the game on screen. Everyone has just been seen when a game is loaded, as after a restart.
struct LastSeen {
    /// In the order of [`Team::ALL`].
    by_team: [Instant; Team::ALL.len()],
}

impl Default for LastSeen {
    fn default() -> Self {
        Self { by_team: [Instant::now(); Team::ALL.len()] }
    }
}

/// What another server has said of who has the game open there.
struct Remote {
    server: ServerId,
    presence: Presence,
    heard: Instant,
}

#[derive(Default)]
pub struct Audience {
    pages: Vec<Page>,
    here: Presence,
    elsewhere: Vec<Remote>,
    /// The teams with a page open, on this server or another.
    present: Vec<Team>,
    last_seen: LastSeen,
}

impl Audience {
    /// Adds a page, which hears at once who is there. It leaves by dropping its inbox.
    pub fn admit(&mut self, browser: Digest, is_hidden: Arc<AtomicBool>, table: &Table) -> Result<Inbox, Problem> {
        if self.pages.len() >= WATCHERS && table.check_seated(browser).is_err() {
            let message = format!("{WATCHERS} pages are watching this game already");
            return Err(Problem::new(ProblemCode::TooManyRequests, message));
        }
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        self.pages.push(Page { browser, outbox: outbox.clone(), is_hidden });
        let has_told_everyone = self.recount(table);
        if !has_told_everyone {
            outbox.try_send(json(&News::Present(self.present.clone())).into()).ok();
        }
        Ok(inbox)
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn here(&self) -> &Presence {
        &self.here
    }

    pub fn present(&self) -> &[Team] {
        &self.present
    }

    /// Whether a page of `team` is on screen, here or elsewhere.
    pub fn is_looking(&self, team: Team) -> bool {
        self.here.looking.contains(&team) || self.elsewhere.iter().any(|there| there.presence.looking.contains(&team))
    }

    /// The teams that have been looking in the last few seconds, so that a reload or a weak signal is no absence.
    /// With no page of the game, this server may not have heard from the others, so it names no team.
    pub fn lately_looking(&self) -> Vec<Team> {
        if self.is_empty() {
            return Vec::new();
        }
        let is_recent = |team: Team| self.last_seen.by_team[team as usize].elapsed().as_secs() < PATIENCE_UNSEEN.into();
        Team::ALL.into_iter().filter(|&team| self.is_looking(team) || is_recent(team)).collect()
    }

    /// Notes that these teams are there now. For a page with no socket, its requests are the only sign.
    pub fn note_seen(&mut self, teams: impl IntoIterator<Item = Team>) {
        for team in teams {
            self.last_seen.by_team[team as usize] = Instant::now();
        }
    }

    /// To be called before any change by which a team may stop looking, so that its time is up to date.
    fn note_those_looking(&mut self) {
        for team in Team::ALL {
            if self.is_looking(team) {
                self.note_seen([team]);
            }
        }
    }

    /// Sends news to every page. It never waits: a page whose queue is full is dropped.
    pub fn tell(&mut self, news: impl FnOnce() -> News) {
        if !self.pages.is_empty() {
            let text = Utf8Bytes::from(json(&news()));
            self.pages.retain(|page| page.outbox.try_send(text.clone()).is_ok());
        }
    }

    /// Takes another server's word for who has the game open there.
    pub fn set_remote(&mut self, server: ServerId, presence: Presence) {
        self.note_those_looking();
        self.elsewhere.retain(|there| there.server != server);
        self.elsewhere.push(Remote { server, presence, heard: Instant::now() });
    }

    /// Works out who is there. If that has changed, it tells every page, and returns `true`.
    pub fn recount(&mut self, table: &Table) -> bool {
        self.note_those_looking();
        self.pages.retain(|page| !page.outbox.is_closed());
        self.elsewhere.retain(|there| !there.presence.teams.is_empty() && there.heard.elapsed() < REMOTE_PRESENCE);
        let people = || table.seats().iter().filter(|seat| seat.browser().is_some());
        self.here = Presence::default();
        for seat in people() {
            let own_pages = || self.pages.iter().filter(|page| seat.is_held_by(page.browser));
            if own_pages().next().is_some() {
                self.here.teams.push(seat.team);
            }
            if own_pages().any(|page| !page.is_hidden.load(Ordering::Relaxed)) {
                self.here.looking.push(seat.team);
            }
        }
        let is_present = |team: &Team| {
            self.here.teams.contains(team) || self.elsewhere.iter().any(|there| there.presence.teams.contains(team))
        };
        let present: Vec<Team> = people().map(|seat| seat.team).filter(is_present).collect();
        let has_changed = present != self.present;
        if has_changed {
            self.present.clone_from(&present);
            self.tell(|| News::Present(present));
        }
        has_changed
    }

    /// Closes every page's socket.
    pub fn close_all(&mut self) {
        self.pages.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::games::live::tests::any_table;

    #[test]
    fn a_page_that_falls_behind_is_dropped_and_the_others_hear_everything() {
        let table = any_table();
        let mut audience = Audience::default();
        let mut admit = || audience.admit(Digest::random(&mut rand::rng()), Arc::default(), &table).unwrap();
        let deaf = admit();
        let mut awake = admit();
        awake.try_recv().unwrap();
        for version in 0..1000 {
            audience.tell(|| News::Changed { version });
            assert_eq!(awake.try_recv().unwrap().as_str(), json(&News::Changed { version }));
        }
        assert_eq!(deaf.len(), BACKLOG);
        assert!(deaf.is_closed());
        assert_eq!(audience.pages.len(), 1);
    }

    #[test]
    fn a_page_that_reloads_has_lately_been_looking_and_one_that_never_came_has_not() {
        let table = any_table();
        let mut audience = Audience::default();
        let _watcher = audience.admit(Digest::random(&mut rand::rng()), Arc::default(), &table).unwrap();
        let page = audience.admit(table.seats()[0].browser().unwrap(), Arc::default(), &table).unwrap();
        audience.last_seen.by_team.fill(Instant::now() - std::time::Duration::from_secs(PATIENCE_UNSEEN.into()));
        drop(page);
        audience.recount(&table);
        assert!(!audience.is_looking(Team::Pink));
        assert_eq!(audience.lately_looking(), [Team::Pink]);
    }

    #[test]
    fn a_crowd_of_watchers_cannot_keep_a_player_out() {
        let table = any_table();
        let mut audience = Audience::default();
        let watcher = Digest::random(&mut rand::rng());
        let _watchers: Vec<_> =
            (0..WATCHERS).map(|_| audience.admit(watcher, Arc::default(), &table).unwrap()).collect();
        assert_eq!(audience.admit(watcher, Arc::default(), &table).unwrap_err().code, ProblemCode::TooManyRequests);
        assert!(audience.admit(table.seats()[0].browser().unwrap(), Arc::default(), &table).is_ok());
    }
}
