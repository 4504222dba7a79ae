//! Who is asking, and by which address. A browser is known by a random cookie, of which only hashes are kept.

use super::App;
use super::limits::Client;
use crate::table::{Digest, GameId, Person, Token};
use axum::http::{HeaderMap, HeaderValue, header, uri::Authority};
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
    host: Option<HeaderValue>,
    https: bool,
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

    fn host(&self) -> Option<Authority> {
        Authority::try_from(self.host.as_ref()?.as_bytes()).ok()
    }

    /// Whether an `Origin` header names this site. The scheme may differ, as a proxy can hide it.
    pub(super) fn is_own_origin(&self, origin: &HeaderValue) -> bool {
        let origin = origin.to_str().unwrap_or_default();
        let host = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        let is_host =
            host.zip(self.host.as_ref()).is_some_and(|(a, b)| a.as_bytes().eq_ignore_ascii_case(b.as_bytes()));
        is_host || self.app.settings.public_url.as_deref() == Some(origin)
    }

    /// This site's scheme and host.
    pub(super) fn origin(&self) -> String {
        self.app.settings.public_url.clone().unwrap_or_else(|| {
            let host = self.host().map_or_else(|| self.app.address.to_string(), |host| host.to_string());
            format!("{}://{host}", if self.https { "https" } else { "http" })
        })
    }

    /// The address at which other devices reach this server, if they can.
    pub(super) fn site(&self) -> Option<String> {
        if self.app.settings.public_url.is_some() || self.host().is_some_and(|host| !is_this_machine(host.host())) {
            return Some(self.origin());
        }
        self.app.network_address().map(|address| format!("http://{address}"))
    }

    /// A game's shareable link.
    pub(super) fn link(&self, game: GameId) -> String {
        format!("{}/g/{game}", self.site().unwrap_or_else(|| self.origin()))
    }
}

fn is_this_machine(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => {
            host.trim_end_matches('.').rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"))
        }
    }
}

impl App {
    /// This machine's address on the home network, if the server listens on every interface.
    pub(super) fn network_address(&self) -> Option<SocketAddr> {
        if !self.address.ip().is_unspecified() {
            return None;
        }
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let addresses = interfaces.filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
            _ => None,
        });
        // Home routers hand out 192.168 or 10; 172 is more often a container's bridge.
        let best = addresses
            .min_by_key(|address| [192, 10].iter().position(|&first| first == address.octets()[0]).unwrap_or(2));
        best.map(|address| SocketAddr::new(address.into(), self.address.port()))
    }
}
