//! The pages, and a game's record and QR code. None of them changes anything: chat apps fetch links for a preview.

use super::headers::{protect, text};
use super::{links, origin::check_origin, refusal::status_of};
use crate::advice::Grade;
use crate::coach::PuzzleName;
use crate::page::{Keeping, Linked, Page};
use crate::progress::Progress;
use crate::server::{caller::Caller, long_games, qr, system::now};
use crate::table::{self, GameId, Problem, ProblemCode, Summary, View};
use crate::ui::{self, Visit};
use axum::extract::{FromRequestParts, Query};
use axum::http::{HeaderMap, StatusCode, Uri, header, request::Parts};
use axum::response::{Html, IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;
use std::{collections::HashMap, str::FromStr};
use tower_http::compression::{CompressionLayer, CompressionLevel};

/// Below this level, Brotli gains nothing on gzip.
pub fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(5))
}

/// A request, read leniently: whatever an address holds, the answer is one of our pages.
pub struct PageRequest {
    pub caller: Caller,
    uri: Uri,
    headers: HeaderMap,
}

impl FromRequestParts<()> for PageRequest {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Problem> {
        let caller = parts.extensions.remove().ok_or_else(no_such_page)?;
        Ok(Self { caller, uri: parts.uri.clone(), headers: parts.headers.clone() })
    }
}

impl PageRequest {
    /// The `ID` of `/g/ID`, or a puzzle's name.
    pub fn subject(&self) -> &str {
        self.uri.path().split('/').nth(2).unwrap_or_default()
    }

    pub fn query(&self, name: &str) -> Option<String> {
        let Query(mut values) = Query::<HashMap<String, String>>::try_from_uri(&self.uri).ok()?;
        values.remove(name)
    }

    fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        links::value_as_meant(&self.query(name)?).parse().ok()
    }

    /// The dungeon and the house rules that the address asks for.
    fn linked(&self) -> Linked {
        let dungeon = self.query("dungeon");
        let dungeon = dungeon.as_deref().map(|text| match table::read_dungeon(text) {
            Ok(_) => text,
            Err(_) => links::value_as_meant(text),
        });
        Linked::read(dungeon, self.query("rules").as_deref())
    }

    async fn game(&self) -> Result<Box<View>, Problem> {
        if self.subject().len() < GameId::LENGTH {
            return Err(cut_link());
        }
        self.caller.game(self.subject(), None, false).await.map(Box::new)
    }

    async fn games_and_progress(&self) -> Result<(Vec<Summary>, Box<Progress>), Problem> {
        let games = self.caller.games().await?;
        let progress = self.caller.progress().await;
        Ok((games, Box::new(progress)))
    }

    pub fn visit<'a>(&'a self, origin: &'a str) -> Visit<'a> {
        visit(&self.caller, &self.headers, origin)
    }

    pub fn show(&self, page: Result<Page, Problem>) -> Response {
        show(&self.caller, &self.headers, page)
    }

    pub fn refuse(&self, problem: Problem) -> Response {
        refuse(&self.caller, &self.headers, problem)
    }
}

pub async fn home(request: PageRequest) -> Response {
    let linked = request.linked();
    let own = request.games_and_progress().await;
    let tournaments = request.caller.tournaments().await;
    request.show(own.map(|(games, progress)| Page::Home { games, tournaments, progress, linked, is_offline: false }))
}

pub async fn adventure(request: PageRequest) -> Response {
    let own = request.games_and_progress().await;
    request.show(own.map(|(games, progress)| Page::Adventure { games, progress }))
}

pub async fn rules(request: PageRequest) -> Response {
    request.show(Ok(Page::Rules { linked: request.linked() }))
}

pub async fn open(request: PageRequest) -> Response {
    request.show(Ok(Page::Open))
}

pub async fn editor(request: PageRequest) -> Response {
    request.show(Ok(Page::Editor { linked: request.linked() }))
}

pub async fn me(request: PageRequest) -> Response {
    let progress = Box::new(request.caller.progress().await);
    request.show(Ok(Page::Me { progress }))
}

pub async fn privacy(request: PageRequest) -> Response {
    let app = request.caller.app;
    request.show(Ok(Page::Privacy(Keeping {
        retention_days: app.settings.retention_days.map(u32::from),
        is_in_a_file: !app.store.is_shared(),
        has_push: app.push.is_some(),
        is_encrypted: request.caller.site.origin().starts_with("https:"),
    })))
}

pub async fn game(request: PageRequest) -> Response {
    let page = async {
        let view = request.game().await?;
        let Some(heat) = &view.heat else {
            return Ok(Page::Game { view, site: request.caller.site.for_other_devices() });
        };
        let tournament = Box::new(request.caller.tournament(heat.tag.tournament.as_str()).await?);
        Ok(Page::Heat { view, tournament })
    };
    request.show(page.await)
}

pub async fn replay(request: PageRequest) -> Response {
    match request.game().await {
        // A heat's game has no replay while it is played: one can play on from a replay, and ask for hints there.
        Ok(view) if view.heat.as_ref().is_some_and(|heat| !heat.over) => {
            Redirect::to(&format!("/g/{}", view.id)).into_response()
        }
        view => request.show(view.map(|view| Page::Replay { view, step: request.number("step") })),
    }
}

pub async fn join_by_code(request: PageRequest) -> Response {
    let typed =
        request.query("code").unwrap_or_else(|| percent_decode_str(request.subject()).decode_utf8_lossy().into());
    let typed = links::half_width(&typed).to_ascii_lowercase();
    if let Some(path) = links::path_in(&typed) {
        return Redirect::to(&path).into_response();
    }
    // A whole link to a code may have been pasted.
    let code = typed.rsplit("/j/").next().unwrap_or_default();
    match request.caller.find_by_code(code).await {
        Ok(path) => Redirect::to(&path).into_response(),
        Err(problem) => request.refuse(problem),
    }
}

pub async fn unknown(request: PageRequest) -> Response {
    let problem = if request.uri.path().starts_with("/g/") { cut_link() } else { no_such_page() };
    request.show(Err(problem))
}

pub async fn learn(request: PageRequest) -> Response {
    request.show(Ok(Page::Learn { lesson: request.number("lesson") }))
}

pub async fn todays_puzzle() -> Redirect {
    Redirect::to(&format!("/puzzle/{}", PuzzleName::today(now())))
}

pub async fn puzzle(request: PageRequest) -> Response {
    if let Some(grade) = Grade::from_name(request.subject()) {
        let chosen = request.caller.compute(move || PuzzleName::any_of_grade(grade, &mut rand::rng())).await;
        return match chosen {
            Ok(name) => Redirect::to(&format!("/puzzle/{name}")).into_response(),
            Err(problem) => request.refuse(problem),
        };
    }
    let puzzle = match PuzzleName::parse(request.subject()) {
        Some(name) => request.caller.compute(move || Box::new(name.make())).await,
        None => Err(no_such_page()),
    };
    request.show(puzzle.map(|puzzle| Page::Puzzle { name: request.subject().into(), puzzle, tournament: None }))
}

pub async fn record(request: PageRequest) -> Result<impl IntoResponse, Response> {
    let (file, record) = request.caller.record(request.subject()).await.map_err(|problem| request.refuse(problem))?;
    let download = format!("attachment; filename=\"{file}\"");
    // Safari adds `.txt` to the name of whatever comes as plain text.
    let kind =
        if request.query("download").is_some() { "application/octet-stream" } else { "text/plain; charset=utf-8" };
    Ok(([(header::CONTENT_DISPOSITION, download), (header::CONTENT_TYPE, kind.into())], record))
}

pub async fn qr_code(request: PageRequest) -> Result<impl IntoResponse, Problem> {
    let game = request.caller.read(request.subject()).await?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr::svg(&request.caller.site.link(game.id))?))
}

pub fn no_such_page() -> Problem {
    Problem::new(ProblemCode::NoSuchPage, "there is no such page")
}

pub fn cut_link() -> Problem {
    Problem::new(ProblemCode::CutLink, "this link has been cut short")
}

/// A page for a person, JSON for a program.
pub fn refuse(caller: &Caller, headers: &HeaderMap, problem: Problem) -> Response {
    if text(headers, header::ACCEPT).contains("text/html") {
        show(caller, headers, Err(problem))
    } else {
        problem.into_response()
    }
}

fn visit<'a>(caller: &Caller, request: &'a HeaderMap, origin: &'a str) -> Visit<'a> {
    Visit {
        cookies: text(request, header::COOKIE),
        accept_language: text(request, header::ACCEPT_LANGUAGE),
        user_agent: text(request, header::USER_AGENT),
        origin,
        host: text(request, header::HOST),
        release: &caller.app.release,
    }
}

fn show(caller: &Caller, request: &HeaderMap, page: Result<Page, Problem>) -> Response {
    let origin = caller.site.origin();
    let visit = visit(caller, request, &origin);
    let (status, page) = match page {
        Ok(page) => (StatusCode::OK, page),
        Err(Problem { code, .. }) => (status_of(code), Page::Trouble { code }),
    };
    let sheets = ui::style_sheets(&page);
    let steps = match &page {
        Page::Game { view, .. } | Page::Heat { view, .. } | Page::Replay { view, .. } => view.steps.len(),
        _ => 0,
    };
    let html = long_games::work_on(steps, || ui::render(page, &visit));
    let mut response = (status, Html(html)).into_response();
    let headers = response.headers_mut();
    if check_origin(caller, request).is_ok()
        && let Some(cookie) = caller.harmless_cookie()
    {
        headers.append(header::SET_COOKIE, cookie);
    }
    // The browser can ask for the styles, which draw the board, before it has read any of the page.
    let preload = |sheet| format!("</site/{}/{sheet}>; rel=preload; as=style", visit.release).parse().ok();
    headers.extend(sheets.iter().filter_map(preload).map(|link| (header::LINK, link)));
    protect(headers, &origin);
    response
}
