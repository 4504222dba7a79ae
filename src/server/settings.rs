//! What an operator can set, by flag or by environment variable.

use super::proxy::Proxy;
use super::push::Services;
use super::store::{Location, OpenError};
use axum::http::Uri;
use clap::builder::BoolishValueParser;
use std::num::NonZeroU32;

#[derive(Clone, clap::Args)]
pub struct DatabaseSetting {
    /// sqlite:PATH or postgres://… [default: games.db in the user's data folder]
    // It is parsed later, as clap would quote a refused value with its password.
    #[arg(long, env = "FAIRY_RACE_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseSetting {
    pub fn location(&self) -> Result<Location, OpenError> {
        Location::of(self.database.as_deref())
    }
}

#[derive(Clone, clap::Args)]
pub struct Settings {
    /// Where to listen; 0.0.0.0:3000 lets in the whole network [default: 127.0.0.1:3000]
    #[arg(long, env = "FAIRY_RACE_ADDR", value_name = "HOST:PORT")]
    addr: Option<String>,
    #[command(flatten)]
    pub(super) database: DatabaseSetting,
    /// The address that players use, such as https://play.example.org
    #[arg(long, env = "FAIRY_RACE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub(super) public_url: Option<String>,
    /// Believe the proxy in front: the client's address in HEADER, or else X-Forwarded-For, and X-Forwarded-Proto
    #[arg(long, env = "FAIRY_RACE_TRUST_PROXY", value_name = "HEADER", num_args = 0..=1)]
    #[arg(default_value = "false", default_missing_value = "true")]
    pub(super) trust_proxy: Proxy,
    /// Requests a second from one address; off lifts this limit, the next four and that on wrong codes
    #[arg(long, env = "FAIRY_RACE_RATE_LIMIT", value_name = "N|off", default_value = "200", value_parser = limit)]
    pub(super) rate_limit: Limit,
    /// New games an hour from one address
    #[arg(long, env = "FAIRY_RACE_GAME_LIMIT", value_name = "N|off", default_value = "300", value_parser = limit)]
    pub(super) game_limit: Limit,
    /// Megabytes of games and moves stored in an hour by one address
    #[arg(long, env = "FAIRY_RACE_STORAGE_LIMIT", value_name = "MB|off", default_value = "30", value_parser = limit)]
    pub(super) storage_limit: Limit,
    /// Open connections from one address, sockets included; behind a trusted proxy, the proxy must limit them
    #[arg(long, env = "FAIRY_RACE_CONNECTION_LIMIT", value_name = "N|off", default_value = "500", value_parser = limit)]
    pub(super) connection_limit: Limit,
    /// Open sockets from one address
    #[arg(long, env = "FAIRY_RACE_SOCKET_LIMIT", value_name = "N|off", default_value = "200", value_parser = limit)]
    pub(super) socket_limit: Limit,
    /// The push services that may be posted to, as origins with commas between, where * stands for a subdomain
    #[arg(long, env = "FAIRY_RACE_PUSH_SERVICES", value_name = "LIST|off", default_value = Services::KNOWN)]
    pub(super) push_services: Services,
    /// How long a live game waits for someone before the others may free the seat
    #[arg(long, env = "FAIRY_RACE_PATIENCE", value_name = "SECONDS", default_value_t = 120)]
    pub(super) patience: u32,
    /// Delete the games that have not changed for this long [default: keep them]
    #[arg(long, env = "FAIRY_RACE_RETENTION_DAYS", value_name = "DAYS")]
    pub(super) retention_days: Option<NonZeroU32>,
    /// Serve Prometheus metrics at /metrics on this other address [default: nowhere]
    #[arg(long, env = "FAIRY_RACE_METRICS_ADDR", value_name = "HOST:PORT")]
    pub(super) metrics_addr: Option<String>,
    /// How much to log on standard error; debug adds a line for each request
    #[arg(long, env = "FAIRY_RACE_LOG", value_name = "LEVEL", default_value = "info")]
    #[arg(value_parser = ["error", "warn", "info", "debug"])]
    pub(super) log: String,
    /// Log in JSON, one object a line
    #[arg(long, env = "FAIRY_RACE_LOG_JSON", value_parser = BoolishValueParser::new())]
    pub(super) log_json: bool,
}

/// A setting that is a number, or `off`.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Off,
    AtMost(NonZeroU32),
}

impl Limit {
    /// `None` when it is off.
    pub fn get(self) -> Option<NonZeroU32> {
        match self {
            Self::Off => None,
            Self::AtMost(number) => Some(number),
        }
    }
}

fn limit(text: &str) -> Result<Limit, &'static str> {
    match text.parse::<NonZeroU32>() {
        Ok(number) if number.get() <= 1_000_000 => Ok(Limit::AtMost(number)),
        _ if text.eq_ignore_ascii_case("off") => Ok(Limit::Off),
        _ => Err("give a number from 1 to 1000000, or off"),
    }
}

fn public_url(text: &str) -> Result<String, &'static str> {
    bare_origin(text).ok_or("give a scheme and a host with no path, such as https://play.example.org")
}

/// `text` as a browser writes it in an `Origin` header: in lower case, and without the usual port.
fn bare_origin(text: &str) -> Option<String> {
    let url: Uri = text.parse().ok()?;
    if url.path() != "/" || url.query().is_some() {
        return None;
    }
    let scheme = url.scheme_str()?;
    let usual_port = match scheme {
        "http" => ":80",
        "https" => ":443",
        _ => return None,
    };
    let host = url.authority()?.as_str().trim_end_matches(usual_port);
    Some(format!("{scheme}://{}", host.to_ascii_lowercase()))
}

impl Settings {
    pub(super) fn addr(&self) -> String {
        // `cargo leptos watch` names the address that its own configuration gives.
        let given = self.addr.clone().or_else(|| std::env::var("LEPTOS_SITE_ADDR").ok());
        given.unwrap_or_else(|| "127.0.0.1:3000".into())
    }
}
