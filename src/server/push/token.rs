//! The token by which a push service knows who sends (RFC 8292).

use axum::http::Uri;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use p256::ecdsa::{Signature, SigningKey, signature::Signer};
use serde_json::json;

/// Apple asks that a token be used for an hour at least, and no service takes one that lasts more than a day.
const PERIOD_SECONDS: u64 = 6 * 60 * 60;
/// The contact of a site that has no public name. Apple wants a domain that exists, and this one is nobody's.
const NO_CONTACT: &str = "https://example.org";
/// The last labels of names that mean nothing on the internet.
const PRIVATE: [&str; 10] =
    ["arpa", "corp", "example", "home", "internal", "invalid", "lan", "local", "localhost", "test"];

/// The token for `service`. It is the same all through a period, on every server and across restarts, as the signature
/// has no random part (RFC 6979).
pub fn token(key: &SigningKey, service: &str, site: &str, now_seconds: u64) -> String {
    let expiry = (now_seconds / PERIOD_SECONDS + 2) * PERIOD_SECONDS;
    let header = json!({"typ": "JWT", "alg": "ES256"});
    let claims = json!({"aud": service, "exp": expiry, "sub": contact(site)});
    let signed = [header, claims].map(|part| BASE64.encode(part.to_string())).join(".");
    let signature: Signature = key.sign(signed.as_bytes());
    format!("{signed}.{}", BASE64.encode(signature.to_bytes()))
}

/// The address at which a service can reach the sender. Apple refuses a token that gives localhost, or any private
/// name.
fn contact(site: &str) -> String {
    let is_public = |host: &String| {
        let last_label = host.rsplit_once('.').map_or("", |(_, last)| last);
        last_label.starts_with(|first: char| first.is_ascii_alphabetic()) && !PRIVATE.contains(&last_label)
    };
    let host = site.parse::<Uri>().ok().and_then(|site| site.host().map(str::to_ascii_lowercase));
    match host.filter(is_public) {
        Some(host) => format!("https://{host}"),
        None => NO_CONTACT.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_contact_is_the_site_only_where_its_name_is_public() {
        assert_eq!(contact("http://Play.example.org:8443"), "https://play.example.org");
        for host in
            ["localhost:3000", "game.localhost", "127.0.0.1:3000", "[::1]", "pi.local", "pi.home.arpa", "pi", ""]
        {
            assert_eq!(contact(&format!("https://{host}")), NO_CONTACT, "{host}");
        }
    }

    #[test]
    fn a_token_is_reused_for_hours_and_never_lasts_a_day() {
        let key = SigningKey::from_slice(&[7; 32]).unwrap();
        let at = |hours: u64| token(&key, "https://web.push.apple.com", "https://play.example.org", hours * 3600);
        assert_eq!(at(6), at(11));
        assert_ne!(at(11), at(12));
        for hours in 6..=12 {
            let claims = BASE64.decode(at(hours).split('.').nth(1).unwrap()).unwrap();
            let expiry = serde_json::from_slice::<serde_json::Value>(&claims).unwrap()["exp"].as_u64().unwrap();
            assert!((hours + 1..hours + 24).contains(&(expiry / 3600)));
        }
    }
}
