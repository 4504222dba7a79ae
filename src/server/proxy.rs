//! What a proxy in front says of a request, where the operator trusts it.

use axum::http::{HeaderMap, HeaderName};
use std::net::{IpAddr, SocketAddr};
use std::{str::FromStr, sync::Once};

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const FORWARDED_PROTO: HeaderName = HeaderName::from_static("x-forwarded-proto");

/// The `--trust-proxy` setting.
#[derive(Clone)]
pub enum Proxy {
    Untrusted,
    /// It puts the client's address in this header.
    Trusted(HeaderName),
}

impl Proxy {
    pub fn is_trusted(&self) -> bool {
        matches!(self, Self::Trusted(_))
    }

    pub fn client_address(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let Self::Trusted(header) = self else { return None };
        let Some(entry) = last_entry(headers, header) else {
            // Only a request that did pass the proxy shows a wrong setting. A health check comes with no such header.
            if headers.contains_key(FORWARDED_FOR) {
                static WARNED: Once = Once::new();
                let message = "the proxy does not send the header that --trust-proxy names, so players share limits";
                WARNED.call_once(|| tracing::warn!(%header, "{message}"));
            }
            return None;
        };
        let with_port = || entry.parse::<SocketAddr>().map(|address| address.ip());
        entry.parse::<IpAddr>().or_else(|_| with_port()).ok()
    }

    pub fn says_https(&self, headers: &HeaderMap) -> bool {
        self.is_trusted() && last_entry(headers, &FORWARDED_PROTO) == Some("https")
    }
}

/// The entry that the nearest proxy added. Those before it are the client's to invent.
fn last_entry<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    let last_line = headers.get_all(name).iter().next_back()?.to_str().ok()?;
    last_line.rsplit(',').next().map(str::trim)
}

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "true" | "t" | "yes" | "y" | "on" | "1" => Ok(Self::Trusted(FORWARDED_FOR)),
            "false" | "f" | "no" | "n" | "off" | "0" => Ok(Self::Untrusted),
            // Every such header has a hyphen, and a misspelt `true` has none.
            name if name.contains('-')
                && let Ok(header) = name.parse() =>
            {
                Ok(Self::Trusted(header))
            }
            _ => Err("give true, false, or the header that holds the client's address, such as Fly-Client-IP"),
        }
    }
}
