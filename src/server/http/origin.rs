//! Refusing the requests that another site's page makes.

use crate::server::caller::Caller;
use crate::table::{Problem, ProblemCode};
use axum::http::{HeaderMap, header};
use std::sync::Once;

pub fn check_origin(caller: &Caller, headers: &HeaderMap) -> Result<(), Problem> {
    let foreign = headers.get_all(header::ORIGIN).iter().find(|origin| !caller.site.is_own_origin(origin));
    let Some(origin) = foreign else { return Ok(()) };
    let message = "requests from other sites are refused; behind a proxy, pass the Host header on or set --public-url";
    // It is logged only once, as any other site could fill the log with it.
    static WARNED: Once = Once::new();
    WARNED.call_once(|| tracing::warn!(?origin, host = ?caller.site.host, "{message} (FAIRY_RACE_PUBLIC_URL)"));
    Err(Problem::new(ProblemCode::ForeignOrigin, message))
}
