//! The pages, and a game's record and QR code. None of them changes anything: chat apps fetch links for a preview.

use super::headers::{protect, text};
use super::{check_origin, status_of};
use crate::advice::Grade;
use crate::rules::Dungeon;
use crate::server::puzzles::PuzzleName;
use crate::server::{Caller, qr};
use crate::table::{self, Code, Problem};
use crate::ui::{self, Page, Visit};
use axum::extract::{FromRequestParts, Query};
use axum::http::{HeaderMap, Uri, header, request::Parts};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Router, routing::get};
use std::collections::HashMap;
use tower_http::compression::CompressionLayer;

pub fn routes() -> Router {
    Router::new()
        .route("/", get(home))
        .route("/rules", get(async |asked: Asked| asked.show(Ok(Page::Rules))))
        .route("/learn", get(async |asked: Asked| asked.show(Ok(Page::Learn))))
        .route("/open", get(async |asked: Asked| asked.show(Ok(Page::Open))))
        .route("/dungeon", get(async |asked: Asked| asked.show(Ok(Page::Editor { dungeon: asked.dungeon() }))))
        .route("/puzzle", get(async || Redirect::to(&format!("/puzzle/{}", PuzzleName::today()))))
        .route("/puzzle/{name}", get(puzzle))
        .route("/g/{id}", get(game))
        .route("/g/{id}/", get(game))
        .route("/g/{id}/replay", get(replay))
        .route("/g/{id}/record", get(record))
        .route("/g/{id}/qr", get(qr_code))
        .fallback(async |asked: Asked| asked.show(Err(no_such_page())))
        .layer(CompressionLayer::new())
}

/// A request, read leniently: whatever an address holds, the answer is one of our pages.
pub struct Asked {
    pub caller: Caller,
    uri: Uri,
    headers: HeaderMap,
}

impl FromRequestParts<()> for Asked {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Problem> {
        let caller = parts.extensions.remove().ok_or_else(no_such_page)?;
        Ok(Self { caller, uri: parts.uri.clone(), headers: parts.headers.clone() })
    }
}

impl Asked {
    /// The `ID` of `/g/ID`, or a puzzle's name.
    pub fn subject(&self) -> &str {
        self.uri.path().split('/').nth(2).unwrap_or_default()
    }

    fn query(&self, name: &str) -> Option<String> {
        Query::<HashMap<String, String>>::try_from_uri(&self.uri).ok()?.0.remove(name)
    }

    fn dungeon(&self) -> Option<Dungeon> {
        table::read_dungeon(&self.query("dungeon")?).ok()
    }

    fn show(&self, page: Result<Page, Problem>) -> Response {
        show(&self.caller, &self.headers, page)
    }

    fn refuse(&self, problem: Problem) -> Response {
        refuse(&self.caller, &self.headers, problem)
    }
}

async fn home(asked: Asked) -> Response {
    asked.show(asked.caller.games().await.map(|games| Page::Home { games, dungeon: asked.dungeon() }))
}

async fn game(asked: Asked) -> Response {
    let view = asked.caller.game(asked.subject(), None).await;
    asked.show(view.map(|view| Page::Game { view: Box::new(view), site: asked.caller.site() }))
}

async fn replay(asked: Asked) -> Response {
    let step = asked.query("step").and_then(|step| step.parse().ok());
    asked.show(asked.caller.game(asked.subject(), None).await.map(|view| Page::Replay { view: Box::new(view), step }))
}

async fn puzzle(asked: Asked) -> Response {
    if let Some(grade) = Grade::from_name(asked.subject()) {
        return Redirect::to(&format!("/puzzle/{}", PuzzleName::any(grade))).into_response();
    }
    let puzzle = match PuzzleName::parse(asked.subject()) {
        Some(name) => asked.caller.compute(move || Box::new(name.make())).await,
        None => Err(no_such_page()),
    };
    asked.show(puzzle.map(|puzzle| Page::Puzzle { name: asked.subject().into(), puzzle }))
}

async fn record(asked: Asked) -> Result<impl IntoResponse, Response> {
    let room = asked.caller.read(asked.subject()).await.map_err(|problem| asked.refuse(problem))?;
    let record = room.enter().table.record();
    // A record is passed around, so its name holds too little of the id to find the game by.
    let download = format!("attachment; filename=\"fairy-race-{:.6}.fairy\"", room.id.as_str());
    Ok(([(header::CONTENT_DISPOSITION, download)], record.to_string()))
}

async fn qr_code(asked: Asked) -> Result<impl IntoResponse, Problem> {
    let room = asked.caller.read(asked.subject()).await?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr::svg(&asked.caller.link(room.id))?))
}

fn no_such_page() -> Problem {
    Problem::new(Code::NoSuchPage, "there is no such page")
}

/// A page for a person, JSON for a program.
pub fn refuse(caller: &Caller, headers: &HeaderMap, problem: Problem) -> Response {
    if text(headers, header::ACCEPT).contains("text/html") {
        show(caller, headers, Err(problem))
    } else {
        problem.into_response()
    }
}

fn show(caller: &Caller, request: &HeaderMap, page: Result<Page, Problem>) -> Response {
    let origin = caller.origin();
    let visit = Visit {
        cookies: text(request, header::COOKIE),
        accept_language: text(request, header::ACCEPT_LANGUAGE),
        user_agent: text(request, header::USER_AGENT),
        origin: &origin,
        release: &caller.app.release,
    };
    let mut response = match page {
        Ok(page) => Html(ui::render(page, &visit)).into_response(),
        Err(Problem { code, .. }) => {
            (status_of(code), Html(ui::render(Page::Trouble { code }, &visit))).into_response()
        }
    };
    let headers = response.headers_mut();
    // A form on another site comes without the cookie that the browser has, and a new one would cost it every seat.
    let cookie = check_origin(caller, request).ok().and_then(|()| caller.new_cookie());
    headers.extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    // The browser can ask for the style sheet, which draws the board, before it has read any of the page.
    let sheet = format!("</site/{}/pkg/fairy-race.css>; rel=preload; as=style", visit.release);
    headers.extend(sheet.parse().ok().map(|link| (header::LINK, link)));
    protect(headers, &origin);
    response
}
