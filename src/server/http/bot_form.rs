//! The home page's "Play against a bot", as a plain form: it starts the game before the page's WASM has come.

use super::{api, pages};
use crate::advice::Level;
use crate::page::BOT_FORM;
use crate::rules::Team;
use crate::server::caller::Caller;
use crate::table::{GameRequest, Player, Problem, ProblemCode, SeatRequest, read_key};
use axum::http::{Method, Request, header, request::Parts};
use axum::response::{IntoResponse, Redirect, Response};
use hyper::body::Incoming;
use serde::Deserialize;

/// The query of a form that is sent again, for want of its cookie.
const SECOND_TRY: &str = "again";

#[derive(Deserialize)]
struct Fields {
    level: Level,
    dungeon: Option<String>,
    #[serde(default)]
    rules: String,
    #[serde(default)]
    name: String,
    /// The same for every tap on one showing of the form.
    key: Option<String>,
}

impl Fields {
    fn request(&self) -> Result<GameRequest, Problem> {
        let seat = |team, player, name| SeatRequest { team, player, name, head_start: 0 };
        let name = if self.name.is_empty() { None } else { Some(self.name.clone()) };
        let rules = self.rules.parse().map_err(|_| malformed("`rules` names no house rule"))?;
        Ok(GameRequest {
            seats: vec![seat(Team::Pink, Player::Here, name), seat(Team::Brown, Player::bot(self.level), None)],
            dungeon: self.dungeon.clone(),
            rules: Some(rules),
            ..GameRequest::default()
        })
    }

    /// A second tap gets the game of the first, unless it asks for a different one.
    fn game_key(self) -> Result<Option<String>, Problem> {
        let Some(key) = read_key(self.key)? else { return Ok(None) };
        let dungeon = self.dungeon.unwrap_or_default();
        Ok(Some(format!("{key}\n{}\n{dungeon}\n{}", self.level, self.rules)))
    }
}

fn malformed(cause: impl ToString) -> Problem {
    Problem::new(ProblemCode::Malformed, cause.to_string())
}

/// Leads to the new game, or shows why there is none.
pub async fn answer(caller: Caller, request: Request<Incoming>) -> Response {
    let (head, body) = request.into_parts();
    let (redirect, cookie) = match start(caller.clone(), &head, body).await {
        Ok(id) => (Redirect::to(&format!("/g/{id}")), caller.lasting_cookie()),
        // Safari now and then leaves its cookie out, so the form is sent once more before we give up.
        Err(problem) if problem.code == ProblemCode::NoCookie && head.uri.query() != Some(SECOND_TRY) => {
            (Redirect::temporary(&format!("{BOT_FORM}?{SECOND_TRY}")), caller.harmless_cookie())
        }
        Err(problem) => return pages::refuse(&caller, &head.headers, problem),
    };
    let headers = cookie.map(|cookie| [(header::SET_COOKIE, cookie)]);
    (headers, redirect).into_response()
}

/// Creates the game, and returns its id.
async fn start(caller: Caller, head: &Parts, body: Incoming) -> Result<String, Problem> {
    let body = api::admit(&caller, head, body).await?;
    if head.method != Method::POST {
        return Err(Problem::new(ProblemCode::NoSuchPage, "this address takes a form; try POST"));
    }
    let fields: Fields = serde_urlencoded::from_bytes(&body).map_err(malformed)?;
    let request = fields.request()?;
    let key = fields.game_key()?;
    let caller = caller.with_cookie(Some(true))?;
    let view = api::to_the_end(caller.app, async move { caller.create(request, key, None).await }).await??;
    Ok(view.id)
}
