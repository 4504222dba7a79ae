//! Copies of this browser's games on the server, from which it can list them and play on with no network.

use super::context::Device;
use super::game::DeviceGame;
use super::shelf::{Kept, Stop};
use crate::table::{GameId, Millis, Problem, Summary, View};
use rand::Rng;

impl<R: Rng> Device<'_, R> {
    /// Takes the whole of a game from a page, or else from the server's list, where it has been `idle` for so many
    /// seconds. Gives the fork that the page is to tell of, if any.
    pub(super) fn take_copy(&mut self, view: View, idle: Option<u32>) -> Result<Option<GameId>, Stop> {
        let id = GameId::parse(&view.id).ok_or_else(Problem::no_such_game)?;
        let kept = self.shelf.get(id)?;
        if let Some(device) = &view.device {
            // The page can be ahead of the shelf, if storage refused the game and the worker that held it has ended.
            let is_lost = match kept.game() {
                Some(game) => game.version() < view.version,
                None => kept.unsent.is_none() && kept.fork.is_none(),
            };
            let is_uploaded = kept.view.is_some_and(|copy| copy.version >= view.version);
            if is_lost
                && !is_uploaded
                && let Ok(ticket) = serde_json::from_str(&device.ticket)
            {
                self.shelf.put(id, Kept::holding(DeviceGame::new(ticket, view, self.now)));
            }
            return Ok(None);
        }
        // A page's view can be older than the copy. One from the server's list always stands, even if a restore has
        // lowered its version.
        let is_known = idle.is_none() && kept.view.as_ref().is_some_and(|copy| copy.version >= view.version);
        if kept.unsent.is_some() || is_known {
            return Ok(None);
        }
        let at = self.now.saturating_sub(1000 * Millis::from(idle.unwrap_or(0)));
        let fork = kept.fork;
        let copy =
            if view.own { Kept { view: Some(view), summary: None, at, ..kept } } else { Kept { view: None, ..kept } };
        self.shelf.put(id, Kept { fork: None, ..copy });
        Ok(fork)
    }

    /// Follows the server's list, which was asked for at `asked`. Gives the games whose copies are out of date.
    pub(super) fn follow_list(&mut self, listed: Vec<Summary>, asked: Millis) -> Vec<Summary> {
        // The list says nothing of an entry that is unsent, or that a page has written since it was asked for.
        let is_settled = |kept: &Kept| kept.unsent.is_none() && !(asked..=self.now).contains(&kept.at);
        let known = self.shelf.all::<Kept>();
        let is_listed = |id: GameId| listed.iter().any(|line| line.id == id.as_str());
        let gone: Vec<_> = known.iter().filter(|(id, kept)| is_settled(kept) && !is_listed(*id)).cloned().collect();
        let lines = listed.iter().filter_map(|line| {
            let id = GameId::parse(&line.id)?;
            let entry = known.iter().find(|(other, _)| *other == id);
            let kept = entry.map(|(_, kept)| kept.clone()).unwrap_or_default();
            is_settled(&kept).then(|| (id, kept, line.clone()))
        });

        let mut wanted = Vec::new();
        for (id, kept, line) in lines.collect::<Vec<_>>() {
            // A game does not go on here again before its player has been told of its fork.
            if !line.own || kept.fork.is_some() {
                self.shelf.put(id, Kept { view: None, summary: Some(line), at: asked.saturating_sub(1), ..kept });
            } else if kept.view.is_none_or(|copy| copy.version != line.version) {
                wanted.push(line);
            }
        }
        for (id, kept) in gone.into_iter().filter(|(_, kept)| kept.view.is_some() || kept.summary.is_some()) {
            self.shelf.put(id, Kept { view: None, summary: None, ..kept });
        }
        wanted
    }

    /// This browser's games, as the server would list them.
    pub(super) fn summaries(&mut self) -> Vec<Summary> {
        let mut lines = Vec::new();
        for (id, kept) in self.shelf.all::<Kept>() {
            if let Some(mut line) = kept.summary {
                let age = u32::try_from(self.now.saturating_sub(kept.at) / 1000).unwrap_or(u32::MAX);
                line.idle = line.idle.saturating_add(age);
                line.deadline = line.deadline.map(|seconds| seconds.saturating_sub(age));
                lines.push(line);
            } else if let Ok(referee) = self.referee(id) {
                lines.push(referee.summary());
            }
        }
        lines.sort_by_key(|game| (!game.awaits_viewer(), game.idle));
        lines
    }
}
