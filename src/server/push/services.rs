//! The push services that the server may post to.
//!
//! A browser chooses the address that its messages go to. Without this list, it could aim the server at any host.

use axum::http::Uri;
use std::{net::IpAddr, str::FromStr};

#[derive(Clone)]
pub struct Services {
    /// A host may begin with `*.`. With no origin, push is off.
    origins: Vec<String>,
}

impl Services {
    /// Those of Chrome, Firefox, Safari and Edge, then that of Chromium and of Chrome's other channels.
    pub const KNOWN: &str = "https://fcm.googleapis.com,https://*.push.services.mozilla.com,\
                             https://*.push.apple.com,https://*.notify.windows.com,https://jmt17.google.com";

    pub(super) fn count(&self) -> usize {
        self.origins.len()
    }

    /// Which of them `endpoint` belongs to.
    pub(super) fn find(&self, endpoint: &Uri) -> Option<usize> {
        let origin = origin_of(endpoint)?;
        self.origins.iter().position(|service| covers(service, &origin))
    }
}

/// Whether `origin` is `service`, or one that its `*` stands for.
fn covers(service: &str, origin: &str) -> bool {
    let Some((scheme, domain)) = service.split_once('*') else { return service == origin };
    let Some(subdomain) = origin.strip_prefix(scheme).and_then(|host| host.strip_suffix(domain)) else { return false };
    subdomain.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'.')
}

/// One entry of the setting, in lower case. `None` unless it is a bare origin, over https or on this machine.
fn parse_service(entry: &str) -> Option<String> {
    let entry = entry.trim().trim_end_matches('/').to_ascii_lowercase();
    let example = entry.replacen("://*.", "://any.", 1);
    let address: Uri = example.parse().ok()?;
    let host = address.host()?.trim_matches(['[', ']']);
    let is_loopback = host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    let is_safe = entry.starts_with("https://") || (entry.starts_with("http://") && is_loopback);
    let is_bare_origin = origin_of(&address)? == example && !example.contains(['*', '@']);
    (is_safe && is_bare_origin).then_some(entry)
}

pub(super) fn origin_of(address: &Uri) -> Option<String> {
    Some(format!("{}://{}", address.scheme_str()?, address.authority()?).to_ascii_lowercase())
}

impl FromStr for Services {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self { origins: Vec::new() });
        }
        let origins: Option<_> = text.split(',').map(parse_service).collect();
        let advice = "give https origins with commas between, such as https://*.push.example.org, or off";
        Ok(Self { origins: origins.ok_or(advice)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_over_https_are_posted_to() {
        let known: Services = Services::KNOWN.parse().unwrap();
        let find = |endpoint: &str| known.find(&endpoint.parse().unwrap());
        let endpoints = ["https://FCM.googleapis.com/a", "https://web.push.apple.com/a", "https://jmt17.google.com/a"];
        assert_eq!(endpoints.map(find), [Some(0), Some(2), Some(4)]);
        for other in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org:1@web.push.apple.com/a",
            "https://example.org/web.push.apple.com",
            "https://notpush.apple.com/a",
            "/a",
        ] {
            assert_eq!(find(other), None, "{other}");
        }
    }

    #[test]
    fn plain_http_is_for_loopback_alone() {
        let count = |text: &str| text.parse().ok().map(|services: Services| services.count());
        assert_eq!(["off", "http://127.0.0.1:9, https://*.example.org/"].map(count), [Some(0), Some(2)]);
        assert_eq!(
            ["", "http://example.org", "https://example.org/a", "https://*", "example.org"].map(count),
            [None; 5]
        );
    }
}
