//! The push services that the server may post to. A browser names the address, so no other is ever tried.

use axum::http::Uri;
use std::{net::IpAddr, str::FromStr};

/// Origins, whose host may begin with `*.`. With none, push is off.
#[derive(Clone)]
pub struct Services(Vec<String>);

impl Services {
    /// Those of Chrome, Firefox, Safari and Edge, then that of Chromium and of Chrome's other channels.
    pub const KNOWN: &str = "https://fcm.googleapis.com,https://*.push.services.mozilla.com,\
                             https://*.push.apple.com,https://*.notify.windows.com,https://jmt17.google.com";

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Which of them `endpoint` belongs to.
    pub(super) fn find(&self, endpoint: &Uri) -> Option<usize> {
        let origin = origin_of(endpoint)?;
        let is_label = |text: &str| text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-' || it == b'.');
        self.0.iter().position(|service| match service.split_once('*') {
            Some((scheme, domain)) => {
                origin.strip_prefix(scheme).and_then(|it| it.strip_suffix(domain)).is_some_and(is_label)
            }
            None => *service == origin,
        })
    }
}

pub(super) fn origin_of(address: &Uri) -> Option<String> {
    Some(format!("{}://{}", address.scheme_str()?, address.authority()?).to_ascii_lowercase())
}

impl FromStr for Services {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let service = |entry: &str| {
            let entry = entry.trim().trim_end_matches('/').to_ascii_lowercase();
            let example = entry.replacen("://*.", "://any.", 1);
            let address: Uri = example.parse().ok()?;
            let is_loopback = address.host()?.trim_matches(['[', ']']).parse().is_ok_and(|it: IpAddr| it.is_loopback());
            let is_safe = entry.starts_with("https://") || (entry.starts_with("http://") && is_loopback);
            (is_safe && origin_of(&address)? == example && !example.contains(['*', '@'])).then_some(entry)
        };
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self(Vec::new()));
        }
        let services = text.split(',').map(service).collect::<Option<_>>();
        services.map(Self).ok_or("give https origins with commas between, such as https://*.push.example.org, or off")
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
