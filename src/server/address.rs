//! The addresses by which this site is reached: by the caller, and by other devices.

use super::{App, Caller};
use crate::table::GameId;
use axum::http::{HeaderValue, uri::Authority};
use std::net::{IpAddr, SocketAddr};

impl Caller {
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
