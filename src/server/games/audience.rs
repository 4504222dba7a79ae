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

/// In the order of [`Team::ALL`]. Everyone has just been seen when a game is loaded, as after a restart.
struct LastSeen([Instant; Team::ALL.len()]);

impl Default for LastSeen {
    fn default() -> Self {
        Self([Instant::now(); Team::ALL.len()])
    }
}

#[derive(Default)]
pub struct Audience {
    pages: Vec<Page>,
    here: Presence,
    elsewhere: Vec<(ServerId, Presence, Instant)>,
    /// Here or elsewhere.
    present: Vec<Team>,
    last_seen: LastSeen,
}

impl Audience {
    /// Adds a page, which hears at once who is there. It leaves by dropping its inbox.
    pub fn admit(&mut self, browser: Digest, is_hidden: Arc<AtomicBool>, table: &Table) -> Result<Inbox, Problem> {
        if self.pages.len() >= WATCHERS && table.check_seated(browser).is_err() {
            return Err(Problem::new(
                ProblemCode::TooManyRequests,
                format!("{WATCHERS} pages are watching this game already"),
            ));
        }
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        self.pages.push(Page { browser, outbox: outbox.clone(), is_hidden });
        if !self.recount(table) {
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
        self.here.looking.contains(&team) || self.elsewhere.iter().any(|(_, there, _)| there.looking.contains(&team))
    }

    /// The teams that have been looking in the last few seconds, so that a reload or a weak signal is no absence. A
    /// server that has no page of the game may not have heard of the others', and knows of none.
    pub fn lately_looking(&self) -> Vec<Team> {
        let is_recent = |team: Team| self.last_seen.0[team as usize].elapsed().as_secs() < PATIENCE_UNSEEN.into();
        Team::ALL.into_iter().filter(|&team| !self.is_empty() && (self.is_looking(team) || is_recent(team))).collect()
    }

    /// A page with no socket is seen only by its requests.
    pub fn note_seen(&mut self, teams: impl IntoIterator<Item = Team>) {
        for team in teams {
            self.last_seen.0[team as usize] = Instant::now();
        }
    }

    /// For just before anyone may stop looking.
    fn note_those_looking(&mut self) {
        for team in Team::ALL {
            if self.is_looking(team) {
                self.note_seen([team]);
            }
        }
    }

    /// Never waits for a page.
    pub fn tell(&mut self, news: impl FnOnce() -> News) {
        if !self.pages.is_empty() {
            let text = Utf8Bytes::from(json(&news()));
            self.pages.retain(|page| page.outbox.try_send(text.clone()).is_ok());
        }
    }

    /// Takes another server's word for who has the game open there.
    pub fn set_remote(&mut self, server: ServerId, there: Presence) {
        self.note_those_looking();
        self.elsewhere.retain(|(known, ..)| *known != server);
        self.elsewhere.push((server, there, Instant::now()));
    }

    /// Works out who is there, and if that has changed, tells every page and says so.
    pub fn recount(&mut self, table: &Table) -> bool {
        self.note_those_looking();
        self.pages.retain(|page| !page.outbox.is_closed());
        self.elsewhere.retain(|(_, there, heard)| !there.teams.is_empty() && heard.elapsed() < REMOTE_PRESENCE);
        let people = || table.seats().iter().filter(|seat| seat.browser().is_some());
        let teams_with = |counts: fn(&Page) -> bool| {
            let seats =
                people().filter(|seat| self.pages.iter().any(|page| seat.is_held_by(page.browser) && counts(page)));
            seats.map(|seat| seat.team).collect()
        };
        let looking = teams_with(|page| !page.is_hidden.load(Ordering::Relaxed));
        self.here = Presence { teams: teams_with(|_| true), looking };
        let is_present = |team: &Team| {
            self.here.teams.contains(team) || self.elsewhere.iter().any(|(_, at, _)| at.teams.contains(team))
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
        let (table, mut audience) = (any_table(), Audience::default());
        let [deaf, mut awake] =
            [(); 2].map(|()| audience.admit(Digest::random(&mut rand::rng()), Arc::default(), &table).unwrap());
        awake.try_recv().unwrap();
        for version in 0..1000 {
            audience.tell(|| News::Changed { version });
            assert_eq!(awake.try_recv().unwrap().as_str(), json(&News::Changed { version }));
        }
        assert_eq!((deaf.len(), deaf.is_closed(), audience.pages.len()), (BACKLOG, true, 1));
    }

    #[test]
    fn a_page_that_reloads_has_lately_been_looking_and_one_that_never_came_has_not() {
        let (table, mut audience) = (any_table(), Audience::default());
        let _watcher = audience.admit(Digest::random(&mut rand::rng()), Arc::default(), &table).unwrap();
        let page = audience.admit(table.seats()[0].browser().unwrap(), Arc::default(), &table).unwrap();
        audience.last_seen.0.fill(Instant::now() - std::time::Duration::from_secs(PATIENCE_UNSEEN.into()));
        drop(page);
        audience.recount(&table);
        assert_eq!((audience.is_looking(Team::Pink), audience.lately_looking()), (false, vec![Team::Pink]));
    }

    #[test]
    fn a_crowd_of_watchers_cannot_keep_a_player_out() {
        let (table, mut audience) = (any_table(), Audience::default());
        let watcher = Digest::random(&mut rand::rng());
        let _watchers: Vec<_> =
            (0..WATCHERS).map(|_| audience.admit(watcher, Arc::default(), &table).unwrap()).collect();
        assert_eq!(audience.admit(watcher, Arc::default(), &table).unwrap_err().code, ProblemCode::TooManyRequests);
        assert!(audience.admit(table.seats()[0].browser().unwrap(), Arc::default(), &table).is_ok());
    }
}
