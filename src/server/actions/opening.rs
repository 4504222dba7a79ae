//! How a game comes to the server: as a new one, as a rematch, or from a device.

use super::games::{if_any, read_id};
use crate::server::caller::Caller;
use crate::table::{Branch, Event, GameId, GameRequest, Holder, Origin, Problem, ProblemCode, ReadBranch, Source};
use crate::table::{Table, View};

/// The lengths that a secret may have, in bytes. A shorter one could be guessed, and its game with it.
const SECRET_BYTES: std::ops::RangeInclusive<usize> = 20..=128;

fn id_from(source: &Source) -> Result<GameId, Problem> {
    if matches!(source, Source::Secret(secret) if !SECRET_BYTES.contains(&secret.len())) {
        let message = format!("a secret has {} to {} bytes", SECRET_BYTES.start(), SECRET_BYTES.end());
        return Err(Problem::new(ProblemCode::Malformed, message));
    }
    Ok(source.id())
}

impl Caller {
    pub async fn create(
        &self,
        request: GameRequest,
        key: Option<String>,
        secret: Option<String>,
    ) -> Result<View, Problem> {
        let derived = match (secret, key) {
            (Some(secret), _) => Some(id_from(&Source::Secret(secret))?),
            (None, Some(key)) => Some(self.game_id(&key)),
            (None, None) => None,
        };
        let id = derived.unwrap_or_else(|| GameId::random(&mut rand::rng()));
        let host = self.person(id);
        let has_record = request.record.is_some();
        let open = move || request.open(id, host, &mut rand::rng());
        // A record may be long to replay.
        let opening = if has_record { self.compute(open).await?? } else { open()? };
        self.open(id, opening, derived.is_some()).await
    }

    /// Opens the next game of a finished table. A caller for whom a bot stood in gets their seat back in it.
    pub async fn rematch(&self, id: &str) -> Result<View, Problem> {
        let game = self.read(id).await?;
        let opening = game.lock().table.next_game(self.browser, &mut rand::rng())?;
        let next = game.id.rematch();
        let view = self.open(next, opening, true).await?;
        for team in view.lost {
            if view.seats.iter().any(|seat| seat.team == team && seat.holder != Holder::Person) {
                self.join(next.as_str(), team, None).await?;
            }
        }
        let view = self.change(next.as_str(), None, |table| Ok(table.arrive(self.browser, self.clock(table)))).await?;
        self.change(id, None, |table| table.announce_rematch(self.browser)).await?;
        Ok(view)
    }

    /// Takes what a device has played. A game that began there comes with its `origin`.
    pub async fn upload(&self, id: &str, branch: Branch, origin: Option<Origin>) -> Result<View, Problem> {
        let derived = origin.as_ref().map(|origin| id_from(&origin.source)).transpose()?;
        if derived.is_some_and(|derived| derived.as_str() != id) {
            return Err(Problem::new(ProblemCode::Malformed, "`id` is not the one that its `origin` gives"));
        }
        let branch = self.compute(move || branch.read()).await??;
        if let Some(origin) = &origin {
            self.open_from_device(read_id(id)?, &branch, origin).await?;
        }
        self.change(id, None, |table| table.upload(self.browser, &branch, &mut rand::rng())).await
    }

    /// Creates a game that began on a device, unless an earlier request has. If it is a rematch, tells the game before.
    async fn open_from_device(&self, id: GameId, branch: &ReadBranch, origin: &Origin) -> Result<(), Problem> {
        let previous = match origin.source {
            Source::RematchOf(previous) => if_any(self.app.games.latest(previous).await)?,
            Source::Secret(_) => None,
        };
        if if_any(self.app.games.latest(id).await)?.is_none() {
            let table = previous.as_ref().map(|previous| previous.lock().table.clone());
            let opening = branch.open(origin, table.as_ref(), self.person(id), &mut rand::rng())?;
            self.open(id, opening, false).await?;
        }
        if let Some(previous) = previous {
            let announce = |table: &Table| {
                let is_due = table.belongs_to(self.browser) && table.has_ended();
                if is_due { table.announce_rematch(self.browser) } else { Ok(None) }
            };
            self.app.games.commit(&previous, Some(self.account()), announce, |_| ()).await?;
        }
        Ok(())
    }

    /// Stores a new game. One that is there already is only read, and counts against no limit on new ones.
    async fn open(&self, id: GameId, opening: Event, may_exist: bool) -> Result<View, Problem> {
        if may_exist && let Some(view) = if_any(self.game(id.as_str(), None, false).await)? {
            return Ok(view);
        }
        self.app.games.create(id, opening, self.account(), |state| self.view(state, None)).await
    }
}
