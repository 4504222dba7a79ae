//! Whether a PostgreSQL must prove who it is.

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use std::{env, net::IpAddr};
use url::Url;

/// Reads a `postgres://` URL. Unless it is told otherwise, it verifies in full any server on another machine: left to
/// itself, sqlx would take any certificate, or none.
pub fn options_of(url: &str) -> Option<PgConnectOptions> {
    let url: Url = url.parse().ok()?;
    let options = PgConnectOptions::from_url(&url).ok()?;
    // A setting's last value in the URL, under any of its `keys`, or else in the environment.
    let given = |keys: &[&str], variable| {
        let in_url = url.query_pairs().filter(|(key, _)| keys.contains(&key.as_ref())).last();
        in_url.map(|(_, value)| value.into_owned()).or_else(|| env::var(variable).ok())
    };
    let has_mode = given(&["sslmode", "ssl-mode"], "PGSSLMODE").is_some_and(|mode| mode.parse::<PgSslMode>().is_ok());
    let address = given(&["hostaddr"], "PGHOSTADDR").unwrap_or_else(|| options.get_host().into());
    let is_local = options.get_socket().is_some() || is_this_machine(&address);
    Some(if has_mode || is_local { options } else { options.ssl_mode(PgSslMode::VerifyFull) })
}

/// `address` is a name, an IP address, or the folder of a socket.
fn is_this_machine(address: &str) -> bool {
    match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback(),
        Err(_) => address.starts_with('/') || address.eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_verified(rest: &str) -> bool {
        matches!(options_of(&format!("postgres://{rest}")).unwrap().get_ssl_mode(), PgSslMode::VerifyFull)
    }

    #[test]
    fn another_host_is_verified_in_full() {
        for url in [
            "db/games",
            "fairy:sslmode=disable@192.0.2.1/games",
            "localhost.example.org/games",
            "localhost/games?host=db",
            "localhost/games?hostaddr=192.0.2.1",
            "db/games?sslrootcert=authority.pem",
        ] {
            assert!(is_verified(url), "{url}");
        }
    }

    #[test]
    fn loopback_a_socket_and_a_mode_that_is_given_are_left_alone() {
        for url in [
            "LocalHost/games",
            "127.0.0.2:5433/games",
            "[::1]/games",
            "%2Frun%2Fpostgresql/games",
            "db/games?host=/run/postgresql",
            "db/games?sslmode=prefer",
            "db/games?user=fairy&ssl-mode=disable",
        ] {
            assert!(!is_verified(url), "{url}");
        }
    }
}
