//! Who is asking. A browser is known by a random cookie, of which only hashes are kept.

use super::App;
use super::limits::Client;
use crate::table::{Digest, GameId, Person, Token};
use axum::http::{HeaderMap, HeaderValue, header};
use sha2::{Digest as _, Sha256};
use std::net::{IpAddr, SocketAddr};

const COOKIE: &str = "fairy_race";
const YEAR_SECONDS: u32 = 365 * 24 * 60 * 60;

type Secret = Token<26>;

/// One request's sender.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(super) app: &'static App,
    pub(super) client: Client,
    pub(super) browser: Digest,
    secret: Secret,
    came_with_cookie: bool,
    pub(super) host: Option<HeaderValue>,
    pub(super) https: bool,
}

/// `purpose` keeps a hash made for one use from serving for another.
pub(super) fn hash<const LENGTH: usize>(purpose: &str, parts: &[&str]) -> Token<LENGTH> {
    let start = Sha256::new_with_prefix(purpose);
    Token::from_entropy(
        &parts.iter().fold(start, |hasher, part| hasher.chain_update([0]).chain_update(part)).finalize(),
    )
}

pub(super) fn link_digest(key: &str) -> Digest {
    hash("link", &[key])
}

/// The entry that the nearest proxy added. Those before it are the client's to invent.
fn forwarded<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next().map(str::trim)
}

fn cookie(headers: &HeaderMap) -> Option<Secret> {
    // Bytes, as another program on the same host may have left a cookie that is not ASCII.
    let mut pairs = headers.get_all(header::COOKIE).iter().flat_map(|all| all.as_bytes().split(|&byte| byte == b';'));
    pairs.find_map(|pair| Secret::parse(str::from_utf8(pair).ok()?.trim().strip_prefix(COOKIE)?.strip_prefix('=')?))
}

impl Caller {
    pub(super) fn new(app: &'static App, peer: IpAddr, headers: &HeaderMap) -> Self {
        let trusted = |name| app.settings.trust_proxy.then(|| forwarded(headers, name)).flatten();
        let read = |text: &str| text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok();
        let cookie = cookie(headers);
        let secret = cookie.unwrap_or_else(|| Secret::random(&mut rand::rng()));
        Self {
            app,
            client: trusted("x-forwarded-for").and_then(read).unwrap_or(peer).into(),
            browser: hash("browser", &[secret.as_str()]),
            secret,
            came_with_cookie: cookie.is_some(),
            host: headers.get(header::HOST).cloned(),
            https: trusted("x-forwarded-proto") == Some("https"),
        }
    }

    /// The caller of the server function that is running.
    pub(crate) fn current() -> Self {
        leptos::prelude::expect_context()
    }

    /// The `Set-Cookie` header for a browser that came without one.
    pub(super) fn new_cookie(&self) -> Option<HeaderValue> {
        if self.came_with_cookie {
            return None;
        }
        let secure = if self.origin().starts_with("https:") { "; Secure" } else { "" };
        format!("{COOKIE}={}; Max-Age={YEAR_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}", self.secret).parse().ok()
    }

    /// The key in this browser's seat link. It comes from the cookie, so it need not be stored.
    pub(super) fn seat_key(&self, series: GameId) -> Secret {
        hash("key", &[self.secret.as_str(), series.as_str()])
    }

    pub(super) fn person(&self, series: GameId) -> Person {
        Person { browser: self.browser, link: link_digest(self.seat_key(series).as_str()) }
    }
}
