//! What one address may ask for.

use super::{Settings, lock};
use crate::table::{Code, Problem};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::{num::NonZeroU32, sync::Mutex};

/// How many seconds' worth of requests may come at once, as when a whole class opens the site.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// An IPv4 address, or an IPv6 network: a home is given a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Limits {
    requests: Option<DefaultKeyedRateLimiter<Client>>,
    games: Option<DefaultKeyedRateLimiter<Client>>,
    most_sockets: u32,
    sockets: Mutex<HashMap<Client, u32>>,
}

/// Counts as one of a client's sockets until it is dropped.
pub struct SocketPermit<'a>(&'a Limits, Client);

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let rate = settings.rate_limit.0;
        let requests = rate.map(|rate| Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS)));
        Self {
            requests: requests.map(RateLimiter::keyed),
            games: rate.and(settings.game_limit.0).map(Quota::per_hour).map(RateLimiter::keyed),
            most_sockets: rate.and(settings.socket_limit.0).map_or(u32::MAX, u32::from),
            sockets: Mutex::default(),
        }
    }

    pub fn admit_request(&self, client: Client) -> Result<(), Problem> {
        let admitted = self.requests.as_ref().map_or(Ok(()), |limiter| limiter.check_key(&client));
        admitted.map_err(|_| Problem::new(Code::TooManyRequests, "too many requests from this address; wait a moment"))
    }

    pub fn admit_game(&self, client: Client) -> Result<(), Problem> {
        let admitted = self.games.as_ref().map_or(Ok(()), |limiter| limiter.check_key(&client));
        admitted.map_err(|_| Problem::new(Code::TooManyGames, "too many new games from this address; wait a minute"))
    }

    pub fn admit_socket(&self, client: Client) -> Result<SocketPermit<'_>, Problem> {
        let mut sockets = lock(&self.sockets);
        let open = sockets.entry(client).or_default();
        if *open >= self.most_sockets {
            let message = format!("this address has {open} sockets open already; close a tab");
            return Err(Problem::new(Code::TooManyRequests, message));
        }
        *open += 1;
        Ok(SocketPermit(self, client))
    }

    /// Forgets the addresses that have gone quiet.
    pub fn tidy(&self) {
        for limiter in self.requests.iter().chain(&self.games) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Drop for SocketPermit<'_> {
    fn drop(&mut self) {
        let mut sockets = lock(&self.0.sockets);
        match sockets.get_mut(&self.1) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(sockets.remove(&self.1)),
        }
    }
}
