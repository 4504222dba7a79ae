//! Why a request is refused.

use crate::named::named;
use serde::{Deserialize, Serialize};

/// The body of every refusal. A page words `code` in the player's language; `message` is for other programs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub code: ProblemCode,
    pub message: String,
    /// The typed cause with its parameters, where the rules or the record reader gave one.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Box<serde_json::Value>>,
}

impl Problem {
    pub fn new(code: ProblemCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), cause: None }
    }

    pub fn needs_network() -> Self {
        Self::new(ProblemCode::NeedsNetwork, "only the server can answer this, and it cannot be reached")
    }

    pub fn no_such_game() -> Self {
        Self::new(ProblemCode::NoSuchGame, "there is no such game")
    }

    pub fn no_such_tournament() -> Self {
        Self::new(ProblemCode::NoSuchTournament, "there is no such tournament")
    }

    /// A refusal that the rules or the record reader gave.
    pub fn caused_by(code: ProblemCode, cause: &(impl Serialize + ToString)) -> Self {
        Self { code, message: cause.to_string(), cause: serde_json::to_value(cause).ok().map(Box::new) }
    }
}

named! {
    ProblemCode {
        TooManyRequests = "too_many_requests",
        TooManyGames = "too_many_games",
        TooLarge = "too_large",
        ForeignOrigin = "foreign_origin",
        Malformed = "malformed",
        BadName = "bad_name",
        NoSuchGame = "no_such_game",
        NoSuchTournament = "no_such_tournament",
        NoSuchPage = "no_such_page",
        CutLink = "cut_link",
        NoSuchCode = "no_such_code",
        TooManyCodes = "too_many_codes",
        NoPush = "no_push",
        NoCookie = "no_cookie",
        NoSeat = "no_seat",
        NotYours = "not_yours",
        Stale = "stale",
        PlayedElsewhere = "played_elsewhere",
        SeatTaken = "seat_taken",
        ClientDraw = "client_draw",
        NotYourTeam = "not_your_team",
        AgainstTheRules = "against_the_rules",
        ImpossibleTable = "impossible_table",
        NoSuchSeat = "no_such_seat",
        UndoAfterDraw = "undo_after_draw",
        NothingToUndo = "nothing_to_undo",
        NotYourStep = "not_your_step",
        GameOver = "game_over",
        NotOver = "not_over",
        StepLimit = "step_limit",
        TooSoon = "too_soon",
        BadSeatLink = "bad_seat_link",
        BadMovingLink = "bad_moving_link",
        HintsOff = "hints_off",
        Paused = "paused",
        UndoInHeat = "undo_in_heat",
        NotTheHost = "not_the_host",
        DoorClosed = "door_closed",
        TournamentFull = "tournament_full",
        TournamentLimit = "tournament_limit",
        TooFewPlayers = "too_few_players",
        NoSuchPlayer = "no_such_player",
        WrongHeat = "wrong_heat",
        Busy = "busy",
        Unreadable = "unreadable",
        Database = "database",
        /// Made by the page: the request or its answer was lost.
        Network = "network",
        /// Made by the page: the game moved on before an undo or a change of plan arrived.
        TooLate = "too_late",
        /// Made by the page: what it had stored of unsent moves cannot be read.
        LostOutbox = "lost_outbox",
        /// Made by the device, for what it cannot do in the server's place.
        NeedsNetwork = "needs_network",
    }
}

impl ProblemCode {
    /// Whether the same request may be granted if it is sent again.
    pub fn is_transient(self) -> bool {
        matches!(self, Self::Network | Self::NeedsNetwork | Self::Database | Self::TooManyRequests | Self::Busy)
    }

    /// The HTTP status of a refusal with this code.
    pub fn status(self) -> u16 {
        use ProblemCode::*;
        match self {
            Malformed | BadName => 400,
            ForeignOrigin | NoCookie | NoSeat | NotYours | NotYourTeam | NotYourStep | BadSeatLink | BadMovingLink
            | NotTheHost | DoorClosed => 403,
            NoSuchGame | NoSuchTournament | NoSuchPage | CutLink | NoSuchCode => 404,
            Stale | PlayedElsewhere | SeatTaken | TooLate => 409,
            TooLarge => 413,
            ClientDraw | AgainstTheRules | ImpossibleTable | NoSuchSeat | UndoAfterDraw | NothingToUndo | GameOver
            | NotOver | StepLimit | TooSoon | HintsOff | NoPush => 422,
            Paused | UndoInHeat | TournamentFull | TournamentLimit | TooFewPlayers | NoSuchPlayer | WrongHeat => 422,
            TooManyRequests | TooManyGames | TooManyCodes => 429,
            Busy | Unreadable | Database | Network | LostOutbox | NeedsNetwork => 503,
        }
    }
}
