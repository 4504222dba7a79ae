//! Serving the site's files.

use super::headers::text;
use crate::server::{app::App, caller::Caller, files::Files};
use crate::table::{Problem, ProblemCode};
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};

/// The files that browsers look for at the root.
const AT_ROOT: [&str; 5] = ["/manifest.webmanifest", "/favicon.ico", "/icon.svg", "/icon-192.png", "/icon-512.png"];

/// The addresses of all that a page may ask for.
pub fn needed_offline(app: &App) -> Vec<String> {
    let is_needed = |name: &str| {
        let is_asked_for = [".js", ".wasm", ".css", ".svg", ".woff2"].iter().any(|kind| name.ends_with(kind));
        is_asked_for && name != "sw.js"
    };
    let files = app.files.names().filter(|name| is_needed(name)).map(|name| format!("/site/{}/{name}", app.release));
    let mut addresses: Vec<String> = files.chain(AT_ROOT.map(String::from)).collect();
    addresses.sort();
    addresses
}

pub fn routes() -> Router {
    let router = Router::new().route("/site/{release}/{*file}", get(in_release));
    AT_ROOT.into_iter().fold(router, |router, path| router.route(path, get(at_root)))
}

async fn in_release(Extension(caller): Extension<Caller>, uri: Uri, headers: HeaderMap) -> Response {
    let (release, name) = uri.path()["/site/".len()..].split_once('/').unwrap_or_default();
    if cfg!(debug_assertions) {
        file(&caller.app.files, name, "no-cache", &headers)
    } else if release == caller.app.release {
        file(&caller.app.files, name, "public, max-age=31536000, immutable", &headers)
    } else {
        Problem::new(ProblemCode::NoSuchPage, "this file belongs to another release; reload the page").into_response()
    }
}

async fn at_root(Extension(caller): Extension<Caller>, uri: Uri, headers: HeaderMap) -> Response {
    let name = if uri.path() == "/favicon.ico" { "icon.svg" } else { &uri.path()[1..] };
    file(&caller.app.files, name, "public, max-age=3600", &headers)
}

fn file(files: &Files, name: &str, caching: &'static str, request: &HeaderMap) -> Response {
    let Some(plain) = files.get(name) else {
        return Problem::new(ProblemCode::NoSuchPage, "there is no such file").into_response();
    };
    let packed = [("br", "br"), ("gzip", "gz")]
        .into_iter()
        // A debug build could find the packed files of an earlier release build.
        .filter(|(encoding, _)| !cfg!(debug_assertions) && accepts(request, encoding))
        .find_map(|(encoding, extension)| Some((encoding, files.get(&format!("{name}.{extension}"))?)));
    let headers = [
        (header::CONTENT_TYPE, plain.metadata.mimetype().to_owned()),
        (header::CACHE_CONTROL, caching.into()),
        (header::VARY, "accept-encoding".into()),
    ];
    match packed {
        Some((encoding, packed)) => {
            (headers, [(header::CONTENT_ENCODING, HeaderValue::from_static(encoding))], packed.data).into_response()
        }
        None => (headers, plain.data).into_response(),
    }
}

/// Whether `Accept-Encoding` offers `encoding`. A weight of zero, as in `br;q=0`, refuses it.
fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    text(request, header::ACCEPT_ENCODING).split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|number| number.parse::<f32>().ok());
        name.trim() == encoding && weight != Some(0.0)
    })
}
