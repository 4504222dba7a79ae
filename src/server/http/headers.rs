//! Reading a request's headers, and those that protect a page.

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use std::sync::LazyLock;

/// `cargo leptos watch` reloads the page with an inline script and a socket of its own, which the policy would block.
static WATCHING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("LEPTOS_WATCH").is_some());

/// A header's value. It is empty if there is none, or if it is not UTF-8.
pub fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok()).unwrap_or_default()
}

/// Adds the content security policy, and the other headers that every page carries.
pub fn protect(headers: &mut HeaderMap, origin: &str) {
    // Older Safaris do not count a websocket as 'self'.
    let socket = origin.replacen("http", "ws", 1);
    // A policy cannot name an IPv6 address, and `;` or `,` would end its directive.
    let socket = if socket.contains(['[', ';', ',']) { "" } else { &socket };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; connect-src 'self' {socket}; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'self'"
    );
    if !*WATCHING && let Ok(policy) = policy.parse() {
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    let mut set = |name: &'static str, value| headers.insert(name, HeaderValue::from_static(value));
    set("referrer-policy", "same-origin");
    set("x-frame-options", "SAMEORIGIN");
    set("permissions-policy", "camera=(), microphone=(), geolocation=()");
    if origin.starts_with("https:") {
        set("strict-transport-security", "max-age=31536000");
        // Over plain http a browser ignores this one, and says so in its console.
        set("cross-origin-opener-policy", "same-origin");
    }
}
