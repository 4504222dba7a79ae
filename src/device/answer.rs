//! The server functions that a device answers, under the same names and with the same fields.

use super::context::{Device, json};
use super::game::{DeviceGame, Referee, Ticket, person, secret, unreadable, viewer};
use super::shelf::{Kept, Stop, Unsent};
use crate::coach;
use crate::progress::{Finish, Progress, Synced};
use crate::rules::{Step, Team};
use crate::table::{Call, Event, GameId, GameRequest, Player, Problem, ProblemCode, Source, Table, read_dungeon};
use rand::Rng;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

#[derive(Deserialize)]
struct Caution {
    team: Team,
    drafted: Option<Vec<Step>>,
}

#[derive(Deserialize)]
struct BrowsersCopy {
    progress: Option<String>,
    earlier: Option<Vec<String>>,
    id: Option<GameId>,
}

fn read<T: DeserializeOwned>(fields: &Value) -> Result<T, Problem> {
    T::deserialize(fields).map_err(|error| Problem::new(ProblemCode::Malformed, error.to_string()))
}

impl<R: Rng> Device<'_, R> {
    /// `fields` are the function's, with its name as `call`.
    pub(super) fn answer(&mut self, fields: &Value) -> Result<Value, Stop> {
        let id = || read::<GameId>(&fields["id"]).map_err(|_| Problem::needs_network());
        Ok(match fields["call"].as_str().unwrap_or_default() {
            "create" => self.create(&read(fields)?, read(&fields["secret"])?)?,
            "length" => {
                let dungeon = read_dungeon(&read::<String>(&fields["dungeon"])?)?;
                json(coach::expected_tenths(&dungeon))
            }
            "games" => json(self.summaries()),
            "game" | "play" | "undo" | "plan" | "defend" | "hint" => self.call(id()?, &read(fields)?)?,
            "caution" => {
                let Caution { team, drafted } = read(fields)?;
                let position = self.referee(id()?)?.table.caution(person().browser, team, &drafted.unwrap_or_default());
                json(position.as_ref().and_then(coach::caution))
            }
            "review" => {
                let table = self.referee(id()?)?.table;
                json(coach::review(&table.finished_record()?, &table.hints_given()))
            }
            "progress" => json(self.sync(read(fields)?)?),
            "rematch" => self.rematch(id()?)?,
            "delete" => {
                self.referee(id()?)?;
                self.shelf.put(id()?, Kept { unsent: Some(Unsent::Deletion), ..Kept::default() });
                Value::Null
            }
            _ => return Err(Problem::needs_network().into()),
        })
    }

    /// The referee of a game that is here, or that can go on from its copy.
    pub(super) fn referee(&mut self, id: GameId) -> Result<Referee, Stop> {
        let game = match self.shelf.get(id)? {
            Kept { unsent: Some(Unsent::Game(game)), .. } => *game,
            Kept { unsent: Some(Unsent::Deletion), .. } => return Err(Problem::no_such_game().into()),
            Kept { view: Some(view), at, .. } => DeviceGame::new(Ticket::from_server(view.version, self.rng), view, at),
            _ => return Err(Problem::needs_network().into()),
        };
        Ok(Referee::new(game, self.now)?)
    }

    fn call(&mut self, id: GameId, call: &Call) -> Result<Value, Stop> {
        let kept = self.shelf.get(id)?;
        // The page still shows the branch that has become a game of its own. Its versions mean nothing in this one.
        if kept.fork.is_some() && !matches!(call, Call::Game { .. }) {
            return Err(Problem::new(ProblemCode::Stale, "the game has gone on elsewhere; read it again").into());
        }
        let mut referee = self.referee(id)?;
        let table = &referee.table;
        let before = table.version();
        let hint = match call.clone() {
            Call::Hint { version, team, drafted } => {
                let (_, position) = table.hint(person().browser, version, team, &drafted.unwrap_or_default())?;
                Some(json(coach::hint(&position)))
            }
            _ => None,
        };
        let granted = table.judge(person().browser, call, self.rng)?;
        referee.commit(granted, self.rng)?;

        let answer = hint.unwrap_or_else(|| json(referee.view(call.since(), kept.refusal)));
        if referee.table.version() > before {
            self.shelf.put(id, Kept { refusal: kept.refusal, ..Kept::holding(referee.game) });
        }
        Ok(answer)
    }

    /// Answers `progress`. The page keeps the result, and gives it to the server later.
    fn sync(&mut self, BrowsersCopy { progress, earlier, id }: BrowsersCopy) -> Result<Synced, Stop> {
        let mut progress = Progress::read(&progress.unwrap_or_default());
        progress.merge(&Progress::from_earlier(&earlier.unwrap_or_default()));
        let mut finish = None;
        if let Some(id) = id {
            let table = self.referee(id)?.table;
            // The game may have ended on the server since its copy was made.
            table.check_ended().map_err(|_| Problem::needs_network())?;
            finish = Finish::of(&table, person().browser);
        }
        let verdict = finish.map(|finish| progress.credit(&finish));
        Ok(Synced { progress: progress.write(), verdict })
    }

    fn create(&mut self, request: &GameRequest, given: Option<String>) -> Result<Value, Stop> {
        if request.seats.iter().any(|seat| seat.player == Player::Invite) {
            return Err(Problem::needs_network().into());
        }
        let is_fresh = given.is_none();
        let source = Source::Secret(given.unwrap_or_else(|| secret(self.rng)));
        if is_fresh {
            // Mark the new id as having no entry. Asking for it would run the task again, with yet another id.
            self.shelf.remove(source.id());
        }
        let opening = request.open(source.id(), person(), self.rng)?;
        self.begin(source, opening, None)
    }

    fn rematch(&mut self, id: GameId) -> Result<Value, Stop> {
        let previous = self.referee(id)?.table;
        // One that the server has made may have been played, and this device has no copy of it.
        if previous.rematch().is_some() {
            return Ok(json(self.referee(id.rematch())?.view(None, None)));
        }
        let opening = previous.next_game(person().browser, self.rng)?;
        self.begin(Source::RematchOf(id), opening, Some(&previous))
    }

    /// Opens a game on this device. A request that is repeated gets the same game.
    fn begin(&mut self, source: Source, opening: Event, previous: Option<&Table>) -> Result<Value, Stop> {
        let id = source.id();
        let known = self.shelf.get(id)?;
        if known.game().is_some() || known.view.is_some() {
            return Ok(json(self.referee(id)?.view(None, None)));
        }
        if known.unsent.is_some() {
            // The game that had this id is yet to be deleted on the server.
            return Err(Problem::needs_network().into());
        }
        let mut table = Table::open(id, opening, self.now).map_err(unreadable)?;
        if let Some(previous) = previous {
            table.set_names(previous.names());
        }
        let view = table.view(viewer(self.now), None);
        let game = DeviceGame::new(Ticket::begun_here(source, self.rng), view, self.now);
        let mut referee = Referee::new(game, self.now)?;
        referee.commit(None, self.rng)?;
        let view = json(referee.view(None, None));
        self.shelf.put(id, Kept::holding(referee.game));
        Ok(view)
    }
}
