//! The guards that every request passes, in the order that `docs/http.md` gives, and where it goes next.

use super::origin::check_origin;
use super::routes::page_routes;
use super::{api, bot_form, files, game_feed, links, offline, pages, tournament_feed};
use crate::page::BOT_FORM;
use crate::server::{app::App, caller::Caller, limits::Limits};
use crate::table::Problem;
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper::{body::Incoming, service::Service};
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;

/// Everything but `/api`, which skips the router: it is where the load is.
pub type Routes = TowerToHyperService<Router>;

pub fn routes() -> Routes {
    let router = page_routes().merge(files::routes()).merge(offline::routes());
    let router = router.route("/g/{id}/live", get(game_feed::open)).route("/t/{id}/live", get(tournament_feed::open));
    let only_get = async || (StatusCode::METHOD_NOT_ALLOWED, "this address answers GET only\n");
    // Pages ask `/ready`, as some hosting platforms answer `/healthz` themselves.
    let router = router.route("/healthz", get(health)).route("/ready", get(health));
    TowerToHyperService::new(router.method_not_allowed_fallback(only_get))
}

pub async fn answer(app: &'static App, routes: &Routes, peer: IpAddr, mut request: Request<Incoming>) -> Response {
    let caller = Caller::new(app, peer, request.headers());
    let is_logged = tracing::enabled!(tracing::Level::DEBUG);
    let logged = is_logged.then(|| (request.method().clone(), route_of(request.uri().path())));
    // The site's files hold nobody's data, and a page behind a misconfigured proxy needs them to say what is wrong.
    let is_file = request.uri().path().starts_with("/site/");
    let origin = || match check_origin(&caller, request.headers()) {
        Err(problem) if !is_file => Err(problem),
        _ => Ok(()),
    };
    let is_same_for_all = is_file || request.uri().path().starts_with("/offline/");
    let admit = if is_same_for_all { Limits::admit_file } else { Limits::admit_request };
    let mut response = if request.uri().path() == BOT_FORM {
        bot_form::answer(caller, request).await
    } else if request.uri().path().starts_with("/api/") {
        api::call(caller, request).await.unwrap_or_else(IntoResponse::into_response)
    } else if let Err(problem) = admit(app.limits, caller.client).and_then(|()| origin()) {
        pages::refuse(&caller, request.headers(), problem)
    } else {
        request.extensions_mut().insert(caller);
        if let Some(meant) = links::as_meant(request.uri()) {
            *request.uri_mut() = meant;
        }
        routes.call(request).await.into_response()
    };
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // By this, a page and its service worker tell our answers from those of a portal or a filter.
    headers.insert("fairy-race", HeaderValue::from_static("1"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("private, no-store"));
    let status = response.status().as_u16();
    app.metrics.responses.get_or_create(&[("status", status)]).inc();
    if let Some((method, route)) = logged {
        tracing::debug!(%method, route, status, "answered");
    }
    response
}

/// `path` for the log, with `*` for each id or code: a game's link is all that it takes to watch it.
fn route_of(path: &str) -> String {
    let path = links::plain_path(path);
    let has_code = path.starts_with("/j/");
    // An id is known by its length. A code is short, so all that follows `/j/` is hidden.
    let is_secret = |part: &str| part.len() >= 16 || (has_code && !["", "j"].contains(&part));
    let parts: Vec<_> = path.split('/').take(4).map(|part| if is_secret(part) { "*" } else { part }).collect();
    parts.join("/")
}

async fn health(Extension(caller): Extension<Caller>) -> Result<&'static str, Problem> {
    caller.app.health.check().await?;
    Ok("ok\n")
}
