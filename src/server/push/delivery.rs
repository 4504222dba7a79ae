//! What became of a message, read from its push service's answer.

use axum::http::{HeaderMap, Response, header};
use std::io::Read;
use std::time::{Duration, SystemTime};

/// How much of a service's reason is logged, in bytes.
const REASON: u64 = 200;

pub enum Delivery {
    Sent,
    /// The subscription has ended.
    Gone,
    Failed {
        reason: String,
        /// Where another try may succeed, the least that the service wants it to wait.
        retry_after: Option<Duration>,
    },
}

impl Delivery {
    /// For a message that got no answer.
    pub fn lost(cause: impl ToString) -> Self {
        Self::Failed { reason: cause.to_string(), retry_after: Some(Duration::ZERO) }
    }

    /// It blocks while it reads the body.
    pub fn of(answer: Response<ureq::Body>) -> Self {
        let (head, body) = answer.into_parts();
        let retry_after = match head.status.as_u16() {
            200..300 => return Self::Sent,
            404 | 410 => return Self::Gone,
            429 | 500.. => Some(retry_after(&head.headers).unwrap_or_default()),
            _ => None,
        };
        // Microsoft gives its reason in a header, and the others in the body.
        let in_header = head.headers.get("x-wns-error-description").map_or(&[][..], |value| value.as_bytes());
        let mut words = Vec::new();
        in_header.chain(body.into_reader()).take(REASON).read_to_end(&mut words).ok();
        Self::Failed { reason: format!("{} {}", head.status, String::from_utf8_lossy(&words).trim()), retry_after }
    }
}

/// The header holds seconds, or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(header::RETRY_AFTER)?.to_str().ok()?;
    let until_date = || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    text.parse().map(Duration::from_secs).ok().or_else(until_date)
}
