//! What a browser needs to play with no network: the service worker, and the pages that it keeps.

use super::files;
use super::headers::protect;
use super::pages::{PageRequest, compression};
use crate::server::app::App;
use crate::server::caller::Caller;
use crate::server::json::json;
use crate::table::{Problem, ProblemCode, Token};
use crate::ui::{self, LANGUAGES, OfflinePage, Visit};
use axum::extract::Path;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use std::sync::OnceLock;

/// What `scripts/build` bundles from `worker/`. Under `scripts/dev` there is none, so no page is ever cached.
const OFFLINE_SCRIPT: &str = "worker/offline.js";

pub fn routes() -> Router {
    let pages = get(page).layer(compression());
    Router::new().route("/sw.js", get(service_worker)).route("/offline/{release}/{language}/{page}", pages)
}

/// An empty page for the service worker to keep. It holds nothing of whoever asks for it, and sets no cookie.
async fn page(path: Path<(String, String, String)>, request: PageRequest) -> Result<Response, Problem> {
    let (release, language, name) = &*path;
    let page = OfflinePage::from_name(name).filter(|_| *release == request.caller.app.release);
    let page = page.ok_or_else(|| Problem::new(ProblemCode::NoSuchPage, "this release has no such page"))?;
    let origin = request.caller.site.origin();
    let visit = Visit { cookies: "", accept_language: language, ..request.visit(&origin) };
    let mut response = Html(ui::render_offline(page, &visit)).into_response();
    protect(response.headers_mut(), &origin);
    Ok(response)
}

async fn service_worker(Extension(caller): Extension<Caller>) -> impl IntoResponse {
    static SCRIPT: OnceLock<String> = OnceLock::new();
    let script = SCRIPT.get_or_init(|| script(caller.app));
    ([(header::CONTENT_TYPE, "text/javascript"), (header::CACHE_CONTROL, "no-cache")], script.as_str())
}

/// A browser installs the worker anew whenever this text changes, so it names all that the worker keeps.
fn script(app: &App) -> String {
    let release = app.release.as_str();
    let push = app.files.text_of("sw.js").unwrap_or_default();
    if app.files.text_of(OFFLINE_SCRIPT).is_none() {
        return push;
    }
    // The edition is a hash of the pages. Their words and markup are the server's, and can change while no file does.
    let visit = |accept_language| Visit { accept_language, release, ..Visit::default() };
    let pages = LANGUAGES.map(|language| OfflinePage::ALL.map(|page| ui::render_offline(page, &visit(language))));
    let edition = Token::<10>::derive("edition", &[&pages.concat().concat()]);
    let site = serde_json::json!({
        "release": release, "edition": edition, "languages": LANGUAGES, "pages": OfflinePage::ALL,
        "files": files::needed_offline(app),
    });
    format!("{push}\nself.site = {};\nimportScripts(\"/site/{release}/{OFFLINE_SCRIPT}\");\n", json(&site))
}
