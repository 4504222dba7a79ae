//! The server functions: thin, one for each action. `docs/http.md` describes them.
//!
//! Some are compiled for the server alone: a page sends those as a `table::Call`, and only the device uploads.
#![allow(clippy::too_many_arguments, reason = "they are the fields of a route's body")]

pub mod tournaments;

use crate::advice::{Level, Reason, Review};
use crate::progress::Synced;
use crate::rules::{HouseRules, Team};
use crate::table::{Pace, Problem, ProblemCode, SeatLink, SeatRequest, Subscription, Summary, Version, View};
#[cfg(feature = "ssr")]
use crate::{
    advice::Hint,
    progress::Progress,
    server::Caller,
    table::{Branch, Call, GameRequest, Origin, Plan, read_key, read_step, read_steps},
};
use leptos::server;
use server_fn::codec::{GetUrl, Json, JsonEncoding};
use server_fn::error::{FromServerFnError, ServerFnErrorErr};

impl FromServerFnError for Problem {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Args(cause)
            | ServerFnErrorErr::MissingArg(cause)
            | ServerFnErrorErr::Deserialization(cause) => Self::new(ProblemCode::Malformed, cause),
            _ => Self::new(ProblemCode::Network, "the server's answer did not arrive"),
        }
    }
}

/// Starts a game. `first` is a team or `lots`. With `record`, the game goes on from that record's last step,
/// or with `needs_choice` from an earlier one, where it would otherwise be over before anyone had played.
/// A request that repeats the caller's `key` gets the same game, as does one that repeats a `secret`, from which a
/// device can work out the id too.
/// With `stage`, the game is that stage of the adventure, and `seats` may be left out.
#[server(endpoint = "create", input = Json)]
pub async fn create(
    seats: Option<Vec<SeatRequest>>,
    first: Option<String>,
    dungeon: Option<String>,
    rules: Option<HouseRules>,
    hints: Option<bool>,
    pace: Option<Pace>,
    record: Option<String>,
    needs_choice: Option<bool>,
    stage: Option<u8>,
    key: Option<String>,
    secret: Option<String>,
    replaces: Option<Vec<String>>,
    needs_cookie: Option<bool>,
) -> Result<View, Problem> {
    // Were it ignored, the service worker of 0.2.0 would give a game a second id before it is itself replaced.
    if replaces.is_some() {
        return Err(Problem::new(ProblemCode::Malformed, "a game that was played offline now comes by `upload`"));
    }
    if seats.is_none() && stage.is_none() {
        return Err(Problem::new(ProblemCode::Malformed, "missing field `seats`"));
    }
    let seats = seats.unwrap_or_default();
    let request = GameRequest { seats, first, dungeon, rules, hints, pace, record, needs_choice, stage };
    Caller::current().with_cookie(needs_cookie)?.create(request, read_key(key)?, secret).await
}

/// Adds to a game what a device has played of it with no network. A game that began there comes with its `origin`.
#[cfg(feature = "ssr")]
#[server(endpoint = "upload", input = Json)]
pub async fn upload(id: String, branch: Branch, origin: Option<Origin>) -> Result<View, Problem> {
    Caller::current().with_cookie(Some(true))?.upload(&id, branch, origin).await
}

/// Takes an open seat, or takes back one that was freed for absence.
#[server(endpoint = "join", input = Json)]
pub async fn join(id: String, team: Team, name: Option<String>, needs_cookie: Option<bool>) -> Result<View, Problem> {
    Caller::current().with_cookie(needs_cookie)?.join(&id, team, name.as_deref()).await
}

/// Plays a step. The view has the steps since `version`.
#[cfg(feature = "ssr")]
#[server(endpoint = "play", input = Json)]
pub async fn play(id: String, version: Version, step: String) -> Result<View, Problem> {
    Caller::current().call(&id, Call::Play { version, step: read_step(&step)? }).await
}

/// Takes back the latest step that a person chose. The view has the steps since `version`.
#[cfg(feature = "ssr")]
#[server(endpoint = "undo", input = Json)]
pub async fn undo(id: String, version: Version) -> Result<View, Problem> {
    Caller::current().call(&id, Call::Undo { version }).await
}

/// Orders a team's turns of this round. With `version`, it is for that version alone, and the view has the steps since.
#[cfg(feature = "ssr")]
#[server(name = StorePlan, endpoint = "plan", input = Json)]
pub async fn plan(
    id: String,
    team: Team,
    round: u32,
    supply: Option<Vec<String>>,
    movement: Option<Vec<String>>,
    theft: Option<Vec<String>>,
    key: Option<String>,
    version: Option<Version>,
) -> Result<View, Problem> {
    let plan = Plan {
        round,
        supply: read_steps(supply.as_deref())?,
        movement: read_steps(movement.as_deref())?,
        theft: read_steps(theft.as_deref())?,
    };
    Caller::current().call(&id, Call::plan(team, plan, read_key(key)?, version)).await
}

/// Has the server call the commoner colour whenever `team` is robbed, or no longer.
#[cfg(feature = "ssr")]
#[server(endpoint = "defend", input = Json)]
pub async fn defend(id: String, team: Team, on: bool) -> Result<View, Problem> {
    Caller::current().call(&id, Call::Defend { team, on }).await
}

/// The game, with its steps since the version `since`, or all of them, and with the `legal` ones if asked.
#[server(endpoint = "game", input = GetUrl)]
pub async fn game(id: String, since: Option<Version>, legal: Option<bool>) -> Result<View, Problem> {
    Caller::current().game(&id, since, legal == Some(true)).await
}

/// The caller's games: those that wait for it first, then by latest change.
#[server(endpoint = "games", input = Json)]
pub async fn games() -> Result<Vec<Summary>, Problem> {
    Caller::current().games().await
}

/// Takes a game out of the caller's list, or puts it back. The game and the caller's seats stay.
#[server(endpoint = "list", input = Json)]
pub async fn list(id: String, on: bool) -> Result<Summary, Problem> {
    Caller::current().list(&id, on).await
}

/// Gives up one of the caller's seats.
#[server(endpoint = "leave", input = Json)]
pub async fn leave(id: String, team: Team) -> Result<View, Problem> {
    Caller::current().leave(&id, team).await
}

/// Opens the seat of an absent player, or of a bot; with `bot`, seats a bot there or in an open seat. With `remove`,
/// the host takes a player off the table for good.
#[server(endpoint = "free", input = Json)]
pub async fn free(id: String, team: Team, bot: Option<Level>, remove: Option<bool>) -> Result<View, Problem> {
    Caller::current().free(&id, team, bot, remove).await
}

/// Changes the name of one of the caller's seats, or with no `name` erases it. A host with no seat can erase anyone's.
#[server(endpoint = "rename", input = Json)]
pub async fn rename(id: String, team: Team, name: Option<String>) -> Result<View, Problem> {
    Caller::current().rename(&id, team, name.as_deref()).await
}

/// Erases a game that is the caller's own, or a game or a tournament that it hosts.
#[server(endpoint = "delete", input = Json)]
pub async fn delete(id: String) -> Result<(), Problem> {
    Caller::current().delete(&id).await
}

/// Merges a browser's copy of its `progress`, and what an `earlier` release left it, with the server's. With `id`, it
/// counts that finished game too.
#[server(name = SyncProgress, endpoint = "progress", input = Json)]
pub async fn progress(
    progress: Option<String>,
    earlier: Option<Vec<String>>,
    id: Option<String>,
) -> Result<Synced, Problem> {
    let mut copy = Progress::read(&progress.unwrap_or_default());
    copy.merge(&Progress::from_earlier(&earlier.unwrap_or_default()));
    Caller::current().with_cookie(Some(id.is_some()))?.sync_progress(copy, id.as_deref()).await
}

/// The private link that moves the caller's progress and games to another browser. It ends the one before.
#[server(name = AskMovingLink, endpoint = "moving-link", input = Json)]
pub async fn moving_link() -> Result<SeatLink, Problem> {
    Caller::current().with_cookie(Some(true))?.moving_link().await
}

/// Uses a link from `moving-link`.
#[server(endpoint = "move-in", input = Json)]
pub async fn move_in(key: String) -> Result<(), Problem> {
    Caller::current().with_cookie(Some(true))?.move_in(&key).await
}

/// Erases the caller's names, progress, push subscriptions, own games and tournaments, and frees its seats.
#[server(endpoint = "forget", input = Json)]
pub async fn forget(needs_cookie: Option<bool>) -> Result<(), Problem> {
    Caller::current().with_cookie(needs_cookie)?.forget().await
}

/// The next game of a finished table. Everyone who asks gets the same one.
#[server(endpoint = "rematch", input = Json)]
pub async fn rematch(id: String) -> Result<View, Problem> {
    Caller::current().rematch(&id).await
}

/// The private link that moves the caller's seats to another browser, or that of `team` alone. With `renew`, the
/// earlier links to those seats stop working.
#[server(name = AskSeatLink, endpoint = "seat-link", input = Json)]
pub async fn seat_link(id: String, team: Option<Team>, renew: Option<bool>) -> Result<SeatLink, Problem> {
    Caller::current().seat_link(&id, team, renew == Some(true)).await
}

/// The teams that a link from `seat-link` would move.
#[server(endpoint = "linked-seats", input = Json)]
pub async fn linked_seats(id: String, key: String) -> Result<Vec<Team>, Problem> {
    Caller::current().linked_seats(&id, &key).await
}

/// Uses a link from `seat-link`.
#[server(endpoint = "claim", input = Json)]
pub async fn claim(id: String, key: String, needs_cookie: Option<bool>) -> Result<View, Problem> {
    Caller::current().with_cookie(needs_cookie)?.claim(&id, &key).await
}

/// The public key that a browser subscribes to push messages with, or `None` where they are turned off.
#[server(endpoint = "push-key", input = Json)]
pub async fn push_key() -> Result<Option<String>, Problem> {
    Caller::current().push_key().await
}

/// Has the server tell this browser when it is its turn in any game, or no longer.
#[server(endpoint = "notify", input = Json)]
pub async fn notify(subscription: Subscription, on: bool) -> Result<(), Problem> {
    Caller::current().notify(subscription, on).await
}

/// The archmage's steps for the caller's turn, or for the next turn of `team` once it has made the `drafted` ones.
/// It leaves a note, which makes version `version + 1`.
#[cfg(feature = "ssr")]
#[server(name = AskHint, endpoint = "hint", input = Json)]
pub async fn hint(
    id: String,
    version: Version,
    team: Option<Team>,
    drafted: Option<Vec<String>>,
) -> Result<Hint, Problem> {
    let drafted = read_steps(drafted.as_deref())?.unwrap_or_default();
    Caller::current().hint(&id, version, team, drafted).await
}

/// Why `team` should not advance every runner after its `drafted` steps, if that would cost a lot. It leaves no note.
#[server(name = AskCaution, endpoint = "caution", input = Json)]
pub async fn caution(id: String, team: Team, drafted: Option<Vec<String>>) -> Result<Option<Reason>, Problem> {
    let drafted = read_steps(drafted.as_deref())?.unwrap_or_default();
    Caller::current().caution(&id, team, &drafted).await
}

/// The review of a finished game.
#[server(name = AskReview, endpoint = "review", input = Json)]
pub async fn review(id: String) -> Result<Review, Problem> {
    Caller::current().review(&id).await
}

/// How long a two-team game lasts on this dungeon, in tenths of a round.
#[server(endpoint = "length", input = Json)]
pub async fn length(dungeon: String) -> Result<u32, Problem> {
    Caller::current().length(&dungeon).await
}
