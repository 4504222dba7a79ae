//! The limits on requests, new games, storage, wrong codes and sockets.

use super::allowance::{Allowance, Reserved};
use super::client::Client;
use crate::server::mutex::lock;
use crate::server::settings::{Limit, Settings};
use crate::table::{Problem, ProblemCode};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::time::{Duration, Instant};
use std::{num::NonZeroU32, sync::Mutex};

/// What an event takes in the database besides its text, in bytes.
const ROW: usize = 64;
/// How many seconds' worth of requests may come at once, as when a whole class opens the site.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// A first visit fetches some fifty files, and a whole tournament may make its first visit at once.
const FILE_BURST_SECONDS: NonZeroU32 = NonZeroU32::new(25).unwrap();

/// The wrong codes that one address may try in an hour: ten typing mistakes for each of thirty children.
const WRONG_CODES: u64 = 300;

pub struct Limits {
    requests: Option<DefaultKeyedRateLimiter<Client>>,
    files: Option<DefaultKeyedRateLimiter<Client>>,
    games: Option<Allowance>,
    bytes: Option<Allowance>,
    wrong_codes: Option<Allowance>,
    most_sockets: u32,
    sockets: Mutex<HashMap<Client, u32>>,
}

/// Counts as one of a client's sockets until it is dropped.
pub struct SocketPermit<'a> {
    limits: &'a Limits,
    client: Client,
}

/// One address's hourly allowances.
#[derive(Clone, Copy)]
pub struct Account<'a> {
    limits: &'a Limits,
    client: Client,
}

/// What a request will cost. It is given back unless it is paid.
pub struct Charge<'a> {
    parts: [Option<Reserved<'a>>; 2],
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let rate = settings.rate_limit.get();
        // Turning the rate limit off turns off every other limit here.
        let unless_off = |limit: Limit| rate.and(limit.get());
        let limiter = |burst| {
            rate.map(|rate| RateLimiter::keyed(Quota::per_second(rate).allow_burst(rate.saturating_mul(burst))))
        };
        Self {
            requests: limiter(BURST_SECONDS),
            files: limiter(FILE_BURST_SECONDS),
            games: unless_off(settings.game_limit).map(|games| Allowance::new(games.get().into())),
            bytes: unless_off(settings.storage_limit).map(|mb| Allowance::new(u64::from(mb.get()) * 1_000_000)),
            wrong_codes: rate.map(|_| Allowance::new(WRONG_CODES)),
            most_sockets: unless_off(settings.socket_limit).map_or(u32::MAX, u32::from),
            sockets: Mutex::default(),
        }
    }

    pub fn admit_request(&self, client: Client) -> Result<(), Problem> {
        admit(self.requests.as_ref(), client)
    }

    /// The site's files are counted apart, so that a room of new visitors cannot use up the requests of those who play.
    pub fn admit_file(&self, client: Client) -> Result<(), Problem> {
        admit(self.files.as_ref(), client)
    }

    pub fn account(&self, client: Client) -> Account<'_> {
        Account { limits: self, client }
    }

    pub fn admit_socket(&self, client: Client) -> Result<SocketPermit<'_>, Problem> {
        let mut sockets = lock(&self.sockets);
        let open = sockets.entry(client).or_default();
        if *open >= self.most_sockets {
            let message = format!("this address has {open} sockets open already; close a tab");
            return Err(Problem::new(ProblemCode::TooManyRequests, message));
        }
        *open += 1;
        Ok(SocketPermit { limits: self, client })
    }

    /// Forgets the addresses that have gone quiet.
    pub fn tidy(&self) {
        for allowance in [&self.games, &self.bytes, &self.wrong_codes].into_iter().flatten() {
            allowance.tidy(Instant::now());
        }
        for limiter in self.requests.iter().chain(&self.files) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl<'a> Account<'a> {
    /// Reserves the cost of storing an event of `bytes`, and of one more game if it begins one.
    pub fn charge(self, bytes: usize, is_new_game: bool) -> Result<Charge<'a>, Problem> {
        let code = if is_new_game { ProblemCode::TooManyGames } else { ProblemCode::TooManyRequests };
        let reserve = |allowance: Option<&'a Allowance>, amount: usize, fault: &str| {
            let reserved = allowance.map(|allowance| allowance.reserve(self.client, amount as u64, Instant::now()));
            reserved.transpose().map_err(|wait| refusal(code, fault, wait))
        };
        let games = if is_new_game { self.limits.games.as_ref() } else { None };
        let game = reserve(games, 1, "too many new games from this address")?;
        let storage = reserve(self.limits.bytes.as_ref(), bytes + ROW, "this address has stored too much")?;
        Ok(Charge { parts: [game, storage] })
    }

    /// Reserves the cost of trying a code, to be paid if the code is wrong.
    pub fn charge_guess(self) -> Result<Charge<'a>, Problem> {
        let reserved = self.limits.wrong_codes.as_ref().map(|codes| codes.reserve(self.client, 1, Instant::now()));
        let too_many = |wait| refusal(ProblemCode::TooManyCodes, "too many wrong codes from this address", wait);
        let guess = reserved.transpose().map_err(too_many)?;
        Ok(Charge { parts: [guess, None] })
    }
}

impl Charge<'_> {
    pub fn pay(self) {
        self.parts.into_iter().flatten().for_each(Reserved::spend);
    }
}

fn admit(limiter: Option<&DefaultKeyedRateLimiter<Client>>, client: Client) -> Result<(), Problem> {
    if limiter.is_some_and(|limiter| limiter.check_key(&client).is_err()) {
        return Err(Problem::new(ProblemCode::TooManyRequests, "too many requests from this address; wait a moment"));
    }
    Ok(())
}

fn refusal(code: ProblemCode, fault: &str, wait: Duration) -> Problem {
    let seconds = wait.as_secs() + 1;
    let wait = if seconds < 120 { format!("{seconds} s") } else { format!("{} minutes", seconds.div_ceil(60)) };
    let cause = serde_json::json!({"code": "wait", "seconds": seconds});
    Problem { code, message: format!("{fault}; try again in {wait}"), cause: Some(Box::new(cause)) }
}

impl Drop for SocketPermit<'_> {
    fn drop(&mut self) {
        let mut sockets = lock(&self.limits.sockets);
        match sockets.get_mut(&self.client) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(sockets.remove(&self.client)),
        }
    }
}
