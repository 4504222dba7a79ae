//! The addresses by which this site is reached: by the caller, and by other devices.

use crate::table::GameId;
use axum::http::{HeaderValue, uri::Authority};
use std::net::{IpAddr, SocketAddr};

/// What the settings and one request say of where this site is.
#[derive(Clone)]
pub struct SiteAddress {
    pub public_url: Option<&'static str>,
    pub listening: SocketAddr,
    /// The request's `Host` header.
    pub host: Option<HeaderValue>,
    pub https: bool,
}

impl SiteAddress {
    fn authority(&self) -> Option<Authority> {
        Authority::try_from(self.host.as_ref()?.as_bytes()).ok()
    }

    /// Whether an `Origin` header names this site. The scheme may differ, as a proxy can hide it.
    pub fn is_own_origin(&self, origin: &HeaderValue) -> bool {
        let origin = origin.to_str().unwrap_or_default();
        let origin_host = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        let is_host = match (origin_host, &self.host) {
            (Some(theirs), Some(ours)) => theirs.as_bytes().eq_ignore_ascii_case(ours.as_bytes()),
            _ => false,
        };
        is_host || self.public_url == Some(origin)
    }

    /// This site's scheme and host.
    pub fn origin(&self) -> String {
        if let Some(url) = self.public_url {
            return url.into();
        }
        let host = self.authority().map_or_else(|| self.listening.to_string(), |host| host.to_string());
        let scheme = if self.https { "https" } else { "http" };
        format!("{scheme}://{host}")
    }

    /// The address at which other devices reach this server, if they can.
    pub fn for_other_devices(&self) -> Option<String> {
        let is_reached_from_outside = self.authority().is_some_and(|host| !is_this_machine(host.host()));
        if self.public_url.is_some() || is_reached_from_outside {
            return Some(self.origin());
        }
        network_address(self.listening).map(|address| format!("http://{address}"))
    }

    /// A game's shareable link.
    pub fn link(&self, game: GameId) -> String {
        self.shared(&format!("/g/{game}"))
    }

    /// The link to `path` that is most likely to work on another device.
    pub fn shared(&self, path: &str) -> String {
        self.for_other_devices().unwrap_or_else(|| self.origin()) + path
    }
}

fn is_this_machine(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => {
            let last_label = host.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
            last_label.eq_ignore_ascii_case("localhost")
        }
    }
}

/// This machine's address on the home network, if the server listens on every interface.
pub fn network_address(listening: SocketAddr) -> Option<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return None;
    }
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let addresses = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    // Home routers hand out 192.168 or 10; 172 is more often a container's bridge.
    let best = addresses.min_by_key(|address| match address.octets() {
        [192, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    })?;
    Some(SocketAddr::new(best.into(), listening.port()))
}
