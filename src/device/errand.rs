//! What the server has yet to be told, and what to make of its answers.

use super::context::Device;
use super::game::Referee;
use super::shelf::{Kept, Stop, Unsent};
use crate::table::{GameId, ProblemCode, Version, View};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A call to a server function. Play goes on while it is under way, and it can be made any number of times.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Errand {
    name: String,
    id: GameId,
    /// The version of the game that it uploads, or `None` for a deletion.
    version: Option<Version>,
    #[serde(default)]
    body: Value,
}

/// Whether the cause of a refusal may go away by itself.
fn may_pass(refusal: ProblemCode) -> bool {
    refusal.is_transient() || matches!(refusal, ProblemCode::NoCookie | ProblemCode::TooManyGames)
}

impl<R: Rng> Device<'_, R> {
    /// The calls to make, deletions first. A retry leaves out what the server has refused for a cause that will last.
    pub(super) fn errands(&self, is_retry: bool) -> Vec<Errand> {
        let mut unsent = self.shelf.all::<Kept>();
        // A game that was erased on the server, or has expired there, must not come back.
        unsent.retain(|(_, kept)| kept.refusal != Some(ProblemCode::NoSuchGame));
        // A rematch waits for its game, from which the server takes its people and its score.
        let waiting: Vec<_> =
            unsent.iter().filter(|(_, kept)| kept.game().is_some()).map(|(id, _)| id.rematch()).collect();
        unsent.retain(|(id, kept)| kept.game().is_none() || !waiting.contains(id));
        unsent.retain(|(_, kept)| !is_retry || kept.refusal.is_none_or(may_pass));
        unsent.sort_by_key(|(_, kept)| kept.game().is_some());
        let errand = |(id, kept): (GameId, Kept)| match kept.unsent? {
            Unsent::Deletion => Some(Errand { name: "delete".into(), id, version: None, body: json!({"id": id}) }),
            Unsent::Game(game) => {
                let (branch, origin) = Referee::new(*game, self.now).ok()?.branch();
                let version = Some(branch.version);
                let body = json!({"id": id, "branch": branch, "origin": origin});
                Some(Errand { name: "upload".into(), id, version, body })
            }
        };
        unsent.into_iter().filter_map(errand).collect()
    }

    /// The server has given `answer`, or else a `refusal`.
    pub(super) fn finish(
        &mut self,
        errand: &Errand,
        answer: Option<View>,
        refusal: Option<ProblemCode>,
    ) -> Result<(), Stop> {
        let id = errand.id;
        let kept = self.shelf.get(id)?;
        match (&kept.unsent, refusal) {
            (Some(Unsent::Deletion), _) if errand.version.is_none() && !refusal.is_some_and(may_pass) => {
                self.shelf.remove(id);
            }
            (Some(Unsent::Game(game)), None) if errand.version == Some(game.version()) => {
                self.shelf.put(id, Kept { view: answer.filter(|view| view.own), at: self.now, ..Kept::default() });
            }
            // Play has gone on. The server has the game now, so it is not to be made again if it is erased there.
            (Some(Unsent::Game(game)), None) if errand.version.is_some() => {
                let mut game = *game.clone();
                game.ticket.source = None;
                self.shelf.put(id, Kept::holding(game));
            }
            (Some(Unsent::Game(game)), Some(ProblemCode::PlayedElsewhere)) => {
                let (fork, game) = Referee::new(*game.clone(), self.now)?.fork(self.rng);
                self.shelf.put(fork, Kept::holding(game));
                self.shelf.put(id, Kept { fork: Some(fork), ..Kept::default() });
            }
            (Some(Unsent::Game(_)), _) if kept.refusal != refusal => self.shelf.put(id, Kept { refusal, ..kept }),
            _ => {}
        }
        Ok(())
    }
}
