//! The layer around the server functions: limits, the caller, and a true status for each refusal.

use super::{origin::check_origin, refusal::refusal};
use crate::page::BOT_FORM;
use crate::server::{app::App, caller::Caller};
use crate::table::{Problem, ProblemCode};
use crate::{progress, record};
use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, Method, Request, header, request::Parts};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use hyper::body::Incoming;
use leptos::prelude::provide_context;
use serde_json::Value;
use std::time::Duration;
use tokio::time::timeout;

/// The largest body, in bytes.
const BODY: usize = 16 << 10;
/// `create` and `upload` may carry a record, whose line breaks take more room in JSON.
const CREATE_BODY: usize = record::MAX_BYTES + (64 << 10);
/// `progress` carries JSON as text, whose quotes take more room.
const PROGRESS_BODY: usize = progress::MAX_BYTES + (32 << 10);
/// How long a body may take to arrive.
const UPLOAD: Duration = Duration::from_secs(30);
/// How long the rest of a refused body is read and thrown away.
const DRAIN: Duration = Duration::from_secs(2);

pub async fn call(caller: Caller, request: Request<Incoming>) -> Result<Response, Problem> {
    let (head, body) = request.into_parts();
    let bytes = admit(&caller, &head, body).await?;
    let name = &head.uri.path()["/api/".len()..];
    let takes_a_seat = matches!(name, "create" | "upload" | "join" | "claim" | "moving-link" | "move-in")
        || matches!(name.strip_prefix("tournament-"), Some("create" | "join" | "return" | "claim"));
    let forgets = name == "forget";
    // The caller is handed on below, so both cookies that the answer may carry are made now.
    let granted_cookie = if takes_a_seat { caller.lasting_cookie() } else { None };
    let refused_cookie = if takes_a_seat { caller.harmless_cookie() } else { None };
    if server_fn::axum::get_server_fn_service(head.uri.path(), head.method.clone()).is_none() {
        let method = if matches!(name, "game" | "tournament") { Method::GET } else { Method::POST };
        let message = format!("there is no such function for {}; try {method}", head.method);
        return Err(Problem::new(ProblemCode::NoSuchPage, message));
    }
    let mut request = Request::from_parts(head, Body::from(bytes));
    // `Caller` has read all that matters of the headers. Shown `Accept: text/html`, a server function would redirect.
    *request.headers_mut() = HeaderMap::new();
    let app = caller.app;
    // If the client goes away, this future is dropped, and the guard tells the function so.
    let _hang_up_guard = caller.hung_up.clone().drop_guard();
    let function = leptos_axum::handle_server_fns_with_context(move || provide_context(caller.clone()), request);
    let mut response = to_the_end(app, async { function.await.into_response() }).await?;
    let is_granted = response.status().is_success();
    if !is_granted {
        response = with_true_status(response).await;
    }
    let cookie = if is_granted { granted_cookie } else { refused_cookie };
    if let Some(cookie) = cookie {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    if forgets && is_granted {
        response.headers_mut().extend(Caller::no_cookie().map(|cookie| (header::SET_COOKIE, cookie)));
    }
    Ok(response)
}

/// The guards of every request under `/api`: its rate, its size and its origin. Gives its body.
pub async fn admit(caller: &Caller, head: &Parts, body: Incoming) -> Result<Bytes, Problem> {
    let path = head.uri.path();
    let makes_a_game = matches!(path, "/api/create" | "/api/tournament-create" | BOT_FORM);
    let limit = match path {
        "/api/create" | "/api/upload" => CREATE_BODY,
        "/api/progress" => PROGRESS_BODY,
        _ => BODY,
    };
    let origin = check_origin(caller, &head.headers);
    let mut body = Body::new(body).into_data_stream();
    let read = async {
        caller.app.limits.admit_request(caller.client)?;
        if makes_a_game {
            // The charge is dropped unpaid: it only makes this refusal come first. A game is paid for when it is
            // stored.
            caller.account().charge(0, true)?;
        }
        read(&mut body, limit).await
    };
    let bytes = read.await.inspect_err(|_| {
        // Closing on a client that is still sending would reset the connection before it reads why.
        tokio::spawn(timeout(DRAIN, body.count()));
    })?;
    origin?;
    Ok(bytes)
}

/// Does `work` in a task of its own, which a caller who hangs up cannot stop. Stopped halfway, a change could be
/// stored and no page told.
pub async fn to_the_end<T: Send + 'static>(
    app: &App,
    work: impl Future<Output = T> + Send + 'static,
) -> Result<T, Problem> {
    let outcome = app.tasks.clients.spawn(work).await;
    outcome.map_err(|_| Problem::new(ProblemCode::Busy, "the server could not finish this request"))
}

async fn read(body: &mut axum::body::BodyDataStream, limit: usize) -> Result<Bytes, Problem> {
    let too_large =
        || Problem::new(ProblemCode::TooLarge, format!("this request's body may have {limit} bytes at most"));
    let cut_short = || Problem::new(ProblemCode::Malformed, "the body did not arrive whole");
    if HttpBody::size_hint(body).lower() > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let whole = async {
        while let Some(chunk) = body.next().await {
            bytes.extend_from_slice(&chunk.map_err(|_| cut_short())?);
            if bytes.len() > limit {
                return Err(too_large());
            }
        }
        Ok(())
    };
    timeout(UPLOAD, whole).await.map_err(|_| cut_short())??;
    Ok(bytes.into())
}

/// Gives a refusal the status that goes with its code. A server function gives them all the status 500.
async fn with_true_status(response: Response) -> Response {
    let body = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    let problem: Value = serde_json::from_slice(&body).unwrap_or_default();
    let code = problem["code"].as_str().and_then(ProblemCode::from_name).unwrap_or(ProblemCode::Malformed);
    refusal(code, problem.get("cause"), body.into())
}
