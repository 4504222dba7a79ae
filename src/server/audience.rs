//! The open pages of one game, and which teams they stand for.

use super::json;
use super::relay::ServerId;
use crate::rules::Team;
use crate::table::{Code, Digest, News, Problem, Table};
use axum::extract::ws::Utf8Bytes;
use std::time::{Duration, Instant};
use tokio::sync::mpsc;

/// How many messages a page may fall behind. Past that it is dropped, and catches up when it reconnects.
const BACKLOG: usize = 32;
/// The most sockets on one game, on one server, before those without a seat are refused.
const WATCHERS: usize = 500;
/// How long another server's word on who is there holds. It repeats it more often than that.
const HEARSAY: Duration = Duration::from_secs(50);

pub type Inbox = mpsc::Receiver<Utf8Bytes>;

#[derive(Default)]
pub struct Audience {
    pages: Vec<(Digest, mpsc::Sender<Utf8Bytes>)>,
    /// The teams with a page on this server.
    here: Vec<Team>,
    elsewhere: Vec<(ServerId, Vec<Team>, Instant)>,
    /// Here or elsewhere.
    present: Vec<Team>,
}

impl Audience {
    /// Adds a page, which hears at once who is there. It leaves by dropping its inbox.
    pub fn admit(&mut self, browser: Digest, table: &Table) -> Result<Inbox, Problem> {
        if self.pages.len() >= WATCHERS && table.check_seated(browser).is_err() {
            return Err(Problem::new(
                Code::TooManyRequests,
                format!("{WATCHERS} pages are watching this game already"),
            ));
        }
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        self.pages.push((browser, outbox.clone()));
        if !self.recount(table) {
            outbox.try_send(json(&News::Present(self.present.clone())).into()).ok();
        }
        Ok(inbox)
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn here(&self) -> &[Team] {
        &self.here
    }

    pub fn present(&self) -> &[Team] {
        &self.present
    }

    /// Never waits for a page.
    pub fn tell(&mut self, news: impl FnOnce() -> News) {
        if !self.pages.is_empty() {
            let text = Utf8Bytes::from(json(&news()));
            self.pages.retain(|(_, outbox)| outbox.try_send(text.clone()).is_ok());
        }
    }

    /// Takes another server's word for who has the game open there.
    pub fn hear(&mut self, server: ServerId, teams: Vec<Team>) {
        self.elsewhere.retain(|(known, ..)| *known != server);
        self.elsewhere.push((server, teams, Instant::now()));
    }

    /// Works out who is there, and if that has changed, tells every page and says so.
    pub fn recount(&mut self, table: &Table) -> bool {
        self.pages.retain(|(_, outbox)| !outbox.is_closed());
        self.elsewhere.retain(|(_, teams, heard)| !teams.is_empty() && heard.elapsed() < HEARSAY);
        let people = || table.seats().iter().filter(|seat| seat.browser().is_some());
        let here = people().filter(|seat| self.pages.iter().any(|&(browser, _)| seat.is_held_by(browser)));
        self.here = here.map(|seat| seat.team).collect();
        let is_present =
            |team: &Team| self.here.contains(team) || self.elsewhere.iter().any(|(_, at, _)| at.contains(team));
        let present: Vec<Team> = people().map(|seat| seat.team).filter(is_present).collect();
        let has_changed = present != self.present;
        if has_changed {
            self.present.clone_from(&present);
            self.tell(|| News::Present(present));
        }
        has_changed
    }

    /// Closes every page's socket.
    pub fn dismiss(&mut self) {
        self.pages.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::rooms::tests::any_table;

    #[test]
    fn a_page_that_falls_behind_is_dropped_and_the_others_hear_everything() {
        let (table, mut audience) = (any_table(), Audience::default());
        let [deaf, mut awake] = [(); 2].map(|()| audience.admit(Digest::random(&mut rand::rng()), &table).unwrap());
        awake.try_recv().unwrap();
        for version in 0..1000 {
            audience.tell(|| News::Changed { version });
            assert_eq!(awake.try_recv().unwrap().as_str(), json(&News::Changed { version }));
        }
        assert_eq!((deaf.len(), deaf.is_closed(), audience.pages.len()), (BACKLOG, true, 1));
    }

    #[test]
    fn a_crowd_of_watchers_cannot_keep_a_player_out() {
        let (table, mut audience) = (any_table(), Audience::default());
        let watcher = Digest::random(&mut rand::rng());
        let _watchers: Vec<_> = (0..WATCHERS).map(|_| audience.admit(watcher, &table).unwrap()).collect();
        assert_eq!(audience.admit(watcher, &table).unwrap_err().code, Code::TooManyRequests);
        assert!(audience.admit(table.seats()[0].browser().unwrap(), &table).is_ok());
    }
}
