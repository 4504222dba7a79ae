//! The pages that have a tournament open on this server. Each is shown the latest of it, and so never falls behind.

use crate::server::mutex::lock;
use crate::table::{Clock, Digest, Problem, ProblemCode};
use crate::tournament::{Race, Tournament, TournamentId, TournamentView};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;
use tokio::sync::watch;

/// The most sockets on one tournament, on one server, before those who have no part in it are refused.
const WATCHERS: usize = 500;

/// A tournament and its heat under way, at one moment.
pub struct Snapshot {
    pub(super) taken: Instant,
    pub(super) clock: Clock,
    pub tournament: Tournament,
    pub(super) races: Vec<Race>,
}

impl Snapshot {
    pub fn view(&self, browser: Digest) -> TournamentView {
        self.tournament.view(browser, &self.races, self.clock)
    }
}

/// One page's feed of snapshots. It ends once the tournament is erased.
pub type Screen = watch::Receiver<Arc<Snapshot>>;

#[derive(Default)]
pub struct Screens {
    senders: Mutex<HashMap<TournamentId, watch::Sender<Arc<Snapshot>>>>,
}

impl Screens {
    pub fn open(&self, snapshot: Arc<Snapshot>, browser: Digest) -> Result<Screen, Problem> {
        let TournamentView { id, host, me, .. } = snapshot.view(browser);
        let mut all = lock(&self.senders);
        let screens = all.entry(id).or_insert_with(|| watch::Sender::new(snapshot));
        let only_watches = !host && me.is_none();
        if only_watches && screens.receiver_count() >= WATCHERS {
            let message = format!("{WATCHERS} pages are watching this tournament already");
            return Err(Problem::new(ProblemCode::TooManyRequests, message));
        }
        Ok(screens.subscribe())
    }

    /// Sends `snapshot` to the open pages, unless they already have one that was taken later.
    pub(super) fn show(&self, snapshot: Snapshot) -> Arc<Snapshot> {
        let snapshot = Arc::new(snapshot);
        if let Some(screens) = lock(&self.senders).get(&snapshot.tournament.id())
            && screens.borrow().taken <= snapshot.taken
        {
            screens.send_replace(snapshot.clone());
        }
        snapshot
    }

    pub(super) fn close(&self, id: TournamentId) {
        lock(&self.senders).remove(&id);
    }

    pub fn is_watched(&self, id: TournamentId) -> bool {
        lock(&self.senders).contains_key(&id)
    }

    /// The tournaments that a page has open. Those whose last page has gone are forgotten here.
    pub(super) fn watched(&self) -> Vec<TournamentId> {
        let mut all = lock(&self.senders);
        all.retain(|_, screens| !screens.is_closed());
        all.keys().copied().collect()
    }
}
