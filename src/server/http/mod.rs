//! HTTP: the guards that every request passes, in the order that `docs/http.md` gives, and where it goes next.

mod api;
mod files;
mod headers;
mod listen;
mod pages;
mod socket;

pub use listen::serve;

use super::{App, Caller, json};
use crate::table::{Code, Problem};
use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper::{body::Incoming, service::Service};
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;

/// Everything but `/api`, which skips the router: it is where the load is.
type Routes = TowerToHyperService<Router>;

fn routes() -> Routes {
    let router = pages::routes().merge(files::routes()).route("/g/{id}/live", get(socket::open));
    let only_get = async || (StatusCode::METHOD_NOT_ALLOWED, "this address answers GET only\n");
    TowerToHyperService::new(router.route("/healthz", get(health)).method_not_allowed_fallback(only_get))
}

async fn answer(app: &'static App, routes: &Routes, peer: IpAddr, mut request: Request<Incoming>) -> Response {
    let caller = Caller::new(app, peer, request.headers());
    // Without ids: a game's link is all that it takes to watch it.
    let logged =
        tracing::enabled!(tracing::Level::DEBUG).then(|| (request.method().clone(), route_of(request.uri().path())));
    let mut response = if request.uri().path().starts_with("/api/") {
        api::call(caller, request).await.unwrap_or_else(IntoResponse::into_response)
    } else if let Err(problem) = app.limits.admit_request(caller.client).and(check_origin(&caller, request.headers())) {
        pages::refuse(&caller, request.headers(), problem)
    } else {
        request.extensions_mut().insert(caller);
        routes.call(request).await.into_response()
    };
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("private, no-store"));
    let status = response.status().as_u16();
    app.metrics.responses.get_or_create(&[("status", status)]).inc();
    if let Some((method, route)) = logged {
        tracing::debug!(%method, route, status, "answered");
    }
    response
}

fn route_of(path: &str) -> String {
    let is_word = |part: &str| part.len() < 16;
    path.split('/').take(4).map(|part| if is_word(part) { part } else { "*" }).collect::<Vec<_>>().join("/")
}

fn check_origin(caller: &Caller, headers: &HeaderMap) -> Result<(), Problem> {
    if headers.get_all(header::ORIGIN).iter().all(|origin| caller.is_own_origin(origin)) {
        return Ok(());
    }
    let message = "requests from other sites are refused; behind a proxy, pass the Host header on or set --public-url";
    Err(Problem::new(Code::ForeignOrigin, message))
}

async fn health(Extension(caller): Extension<Caller>) -> Result<&'static str, Problem> {
    caller.app.store.check().await?;
    Ok("ok\n")
}

fn status_of(code: Code) -> StatusCode {
    StatusCode::from_u16(code.status()).unwrap_or(StatusCode::SERVICE_UNAVAILABLE)
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        refusal(self.code, json(&self).into())
    }
}

/// `body` is a [`Problem`] in JSON.
fn refusal(code: Code, body: Body) -> Response {
    let mut response = (status_of(code), [(header::CONTENT_TYPE, "application/json")], body).into_response();
    if matches!(code.status(), 429 | 503) {
        let seconds: u16 = if code == Code::TooManyGames { 60 } else { 1 };
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    response
}
