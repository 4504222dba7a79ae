//! The server functions: thin, one for each action. `docs/http.md` describes them.

use crate::advice::{Hint, Level, Review};
use crate::rules::Team;
use crate::table::{Code, Problem, SeatLink, SeatRequest, Summary, Version, View};
#[cfg(feature = "ssr")]
use crate::{server::Caller, table::Plan};
use leptos::server;
use server_fn::codec::{GetUrl, Json, JsonEncoding};
use server_fn::error::{FromServerFnError, ServerFnErrorErr};

impl FromServerFnError for Problem {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Args(cause) | ServerFnErrorErr::MissingArg(cause) => Self::new(Code::Malformed, cause),
            // On the server it is the request that could not be read; in a page, the answer.
            ServerFnErrorErr::Deserialization(cause) if cfg!(feature = "ssr") => Self::new(Code::Malformed, cause),
            _ => Self::new(Code::Network, "the server's answer did not arrive"),
        }
    }
}

/// Starts a game. `first` is a team or `lots`. With `record`, the game goes on from that record's last step.
#[server(endpoint = "create", input = Json)]
pub async fn create(
    seats: Vec<SeatRequest>,
    first: Option<String>,
    dungeon: Option<String>,
    hints: Option<bool>,
    record: Option<String>,
) -> Result<View, Problem> {
    Caller::current().create(Plan { seats, first, dungeon, hints, record }).await
}

/// Takes an open seat, or takes back one that was freed for absence.
#[server(endpoint = "join", input = Json)]
pub async fn join(id: String, team: Team, name: Option<String>) -> Result<View, Problem> {
    Caller::current().join(&id, team, name.as_deref()).await
}

/// Plays a step. The view has the steps since `version`.
#[server(endpoint = "play", input = Json)]
pub async fn play(id: String, version: Version, step: String) -> Result<View, Problem> {
    Caller::current().play(&id, version, &step).await
}

/// Takes back the latest step that a person chose. The view has the steps since `version`.
#[server(endpoint = "undo", input = Json)]
pub async fn undo(id: String, version: Version) -> Result<View, Problem> {
    Caller::current().undo(&id, version).await
}

/// The game, with its steps since the version `since`, or all of them.
#[server(endpoint = "game", input = GetUrl)]
pub async fn game(id: String, since: Option<Version>) -> Result<View, Problem> {
    Caller::current().game(&id, since).await
}

/// The caller's games: those that wait for it first, then by latest change.
#[server(endpoint = "games", input = Json)]
pub async fn games() -> Result<Vec<Summary>, Problem> {
    Caller::current().games().await
}

/// Gives up one of the caller's seats.
#[server(endpoint = "leave", input = Json)]
pub async fn leave(id: String, team: Team) -> Result<View, Problem> {
    Caller::current().leave(&id, team).await
}

/// Opens the seat of an absent player, or of a bot; with `bot`, seats a bot there or in an open seat.
#[server(endpoint = "free", input = Json)]
pub async fn free(id: String, team: Team, bot: Option<Level>) -> Result<View, Problem> {
    Caller::current().free(&id, team, bot).await
}

/// The next game of a finished table. Everyone who asks gets the same one.
#[server(endpoint = "rematch", input = Json)]
pub async fn rematch(id: String) -> Result<View, Problem> {
    Caller::current().rematch(&id).await
}

/// The private link that moves the caller's seats to another browser.
#[server(name = AskSeatLink, endpoint = "seat-link", input = Json)]
pub async fn seat_link(id: String) -> Result<SeatLink, Problem> {
    Caller::current().seat_link(&id).await
}

/// Uses such a link.
#[server(endpoint = "claim", input = Json)]
pub async fn claim(id: String, key: String) -> Result<View, Problem> {
    Caller::current().claim(&id, &key).await
}

/// The archmage's plan for the caller's turn. It leaves a note, which makes version `version + 1`.
#[server(name = AskHint, endpoint = "hint", input = Json)]
pub async fn hint(id: String, version: Version) -> Result<Hint, Problem> {
    Caller::current().hint(&id, version).await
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
