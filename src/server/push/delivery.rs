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
        /// The least wait before another try, or `None` if no other try can succeed.
        retry_after: Option<Duration>,
    },
}

impl Delivery {
    /// For a message that got no answer.
    pub fn lost(cause: impl ToString) -> Self {
        Self::Failed { reason: cause.to_string(), retry_after: Some(Duration::ZERO) }
    }

    /// Reads a service's answer. It blocks the thread while it reads the body.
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
        let reason = format!("{} {}", head.status, String::from_utf8_lossy(&words).trim());
        Self::Failed { reason, retry_after }
    }
}

/// The header holds seconds, or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(header::RETRY_AFTER)?.to_str().ok()?;
    if let Ok(seconds) = text.parse() {
        return Some(Duration::from_secs(seconds));
    }
    let date = httpdate::parse_http_date(text).ok()?;
    date.duration_since(SystemTime::now()).ok()
}
