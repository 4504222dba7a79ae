//! Who is asking. A browser is known by a random cookie, of which only hashes are kept.

use super::address::SiteAddress;
use super::app::App;
use super::limits::{Account, Client};
use crate::rules::Team;
use crate::table::{Digest, GameId, Person, Problem, ProblemCode, Token};
use axum::http::{HeaderMap, HeaderValue, header};
use std::net::IpAddr;
use tokio_util::sync::CancellationToken;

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
    pub(super) came_with_cookie: bool,
    /// Whether it is a web browser, and no other program.
    is_browser: bool,
    pub(super) site: SiteAddress,
    /// Cancelled once nobody waits for the answer of a server function.
    pub(super) hung_up: CancellationToken,
}

/// What is stored of the key in a link to a seat.
pub(super) fn link_digest(key: &str) -> Digest {
    Digest::derive("link", &[key])
}

/// The secret in the request's cookie. A browser may have two, for `/api` and for `/`. It sends the longer path first,
/// so the last is the one for the whole site.
fn cookie(headers: &HeaderMap) -> Option<Secret> {
    // The header is split as bytes, as another program on the same host may have left a cookie that is not ASCII.
    let pairs = headers.get_all(header::COOKIE).iter().flat_map(|all| all.as_bytes().split(|&byte| byte == b';'));
    pairs.rev().find_map(|pair| {
        let pair = str::from_utf8(pair).ok()?.trim();
        let value = pair.strip_prefix(COOKIE)?.strip_prefix('=')?;
        Secret::parse(value)
    })
}

fn is_web_browser(headers: &HeaderMap) -> bool {
    let says_mozilla = headers.get(header::USER_AGENT).is_some_and(|agent| agent.as_bytes().starts_with(b"Mozilla/"));
    headers.contains_key("sec-fetch-dest") || says_mozilla
}

impl Caller {
    pub(super) fn new(app: &'static App, peer: IpAddr, headers: &HeaderMap) -> Self {
        let proxy = &app.settings.trust_proxy;
        let cookie = cookie(headers);
        let secret = cookie.unwrap_or_else(|| Secret::random(&mut rand::rng()));
        Self {
            app,
            client: proxy.client_address(headers).unwrap_or(peer).into(),
            browser: Digest::derive("browser", &[secret.as_str()]),
            secret,
            came_with_cookie: cookie.is_some(),
            is_browser: is_web_browser(headers),
            hung_up: CancellationToken::new(),
            site: SiteAddress {
                public_url: app.settings.public_url.as_deref(),
                listening: app.address,
                host: headers.get(header::HOST).cloned(),
                https: proxy.says_https(headers),
            },
        }
    }

    /// The caller of the server function that is running.
    pub(crate) fn current() -> Self {
        leptos::prelude::expect_context()
    }

    /// Where a cookie `is_needed`, refuses a request that came without one: its sender would at once lose any seat it
    /// took.
    pub(crate) fn with_cookie(self, is_needed: Option<bool>) -> Result<Self, Problem> {
        if is_needed == Some(true) && !self.came_with_cookie {
            return Err(Problem::new(ProblemCode::NoCookie, "a seat is kept by a cookie, and this request had none"));
        }
        Ok(self)
    }

    pub(super) fn account(&self) -> Account<'static> {
        self.app.limits.account(self.client)
    }

    /// Runs `work`, but drops it if the caller hangs up, so that it gives up its place in a queue.
    pub(super) async fn while_waiting<T>(&self, work: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
        let outcome = self.hung_up.run_until_cancelled(work).await;
        outcome.unwrap_or_else(|| Err(Problem::new(ProblemCode::Busy, "the caller has hung up")))
    }

    /// The id of the game that this browser makes with `key`. It comes from the cookie, so nobody else can guess it.
    pub(super) fn game_id(&self, key: &str) -> GameId {
        GameId::derive("create", &[self.secret.as_str(), key])
    }

    /// The `Set-Cookie` header that renews the caller's cookie, or makes it the one for the whole site.
    pub(super) fn lasting_cookie(&self) -> Option<HeaderValue> {
        self.set_cookie("/")
    }

    /// Adds `lasting_cookie` to the answer of the running server function, as something is now stored for this browser.
    pub(super) fn keep_cookie(&self) {
        let response = leptos::prelude::use_context::<leptos_axum::ResponseOptions>();
        if let Some((response, cookie)) = response.zip(self.lasting_cookie()) {
            response.append_header(header::SET_COOKIE, cookie);
        }
    }

    /// A `Set-Cookie` header that cannot overwrite a cookie that we were not shown.
    ///
    /// A web browser that came without one may still have one, and only have left it out. So its new cookie is for
    /// `/api` alone, where it replaces nothing. Taking a seat with it makes it the lasting one.
    pub(super) fn harmless_cookie(&self) -> Option<HeaderValue> {
        let may_have_another = self.is_browser && !self.came_with_cookie;
        self.set_cookie(if may_have_another { "/api" } else { "/" })
    }

    /// The headers that take the cookie away, under both its paths.
    pub(super) fn no_cookie() -> impl Iterator<Item = HeaderValue> {
        ["/", "/api"].into_iter().filter_map(|path| format!("{COOKIE}=; Max-Age=0; Path={path}").parse().ok())
    }

    fn set_cookie(&self, path: &str) -> Option<HeaderValue> {
        let secure = if self.site.origin().starts_with("https:") { "; Secure" } else { "" };
        let attributes = format!("Max-Age={YEAR_SECONDS}; Path={path}; HttpOnly; SameSite=Lax{secure}");
        format!("{COOKIE}={}; {attributes}", self.secret).parse().ok()
    }

    /// The key in this browser's link to all its seats, or to that of `team` alone. It comes from the cookie and the
    /// table's `link_seed`, so it need not be stored.
    pub(super) fn seat_key(&self, link_seed: GameId, team: Option<Team>) -> Secret {
        let mut parts = vec![self.secret.as_str(), link_seed.as_str()];
        parts.extend(team.map(Team::name));
        Secret::derive("key", &parts)
    }

    pub(super) fn person(&self, link_seed: GameId) -> Person {
        let key = self.seat_key(link_seed, None);
        Person { browser: self.browser, link: link_digest(key.as_str()) }
    }
}
