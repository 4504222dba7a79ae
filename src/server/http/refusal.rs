//! A refusal as an HTTP response.

use crate::server::json::json;
use crate::table::{Problem, ProblemCode};
use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

pub fn status_of(code: ProblemCode) -> StatusCode {
    StatusCode::from_u16(code.status()).unwrap_or(StatusCode::SERVICE_UNAVAILABLE)
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        refusal(self.code, self.cause.as_deref(), json(&self).into())
    }
}

/// `body` is a [`Problem`] in JSON.
pub fn refusal(code: ProblemCode, cause: Option<&serde_json::Value>, body: Body) -> Response {
    let mut response = (status_of(code), [(header::CONTENT_TYPE, "application/json")], body).into_response();
    if matches!(code.status(), 429 | 503) {
        let seconds = cause.and_then(|cause| cause["seconds"].as_u64()).unwrap_or(1);
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    response
}
