//! An amount that each address may use in an hour, and that refills at an even pace.
//!
//! The `governor` crate does this for requests, but cannot refund what a failed request has taken.

use super::client::Client;
use crate::server::mutex::lock;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const HOUR: Duration = Duration::from_secs(3600);

pub struct Allowance {
    per_hour: u64,
    /// When each address's allowance will be full again.
    whole_at: Mutex<HashMap<Client, Instant>>,
}

/// Part of an allowance, which is given back when this is dropped, unless it has been spent.
pub struct Reserved<'a> {
    allowance: &'a Allowance,
    client: Client,
    /// How long this part takes to refill.
    refill: Duration,
}

impl Allowance {
    pub fn new(per_hour: u64) -> Self {
        Self { per_hour, whole_at: Mutex::default() }
    }

    /// The error is how long it will be until there is enough.
    pub fn reserve(&self, client: Client, amount: u64, now: Instant) -> Result<Reserved<'_>, Duration> {
        let amount = amount.min(self.per_hour);
        let nanoseconds = HOUR.as_nanos() * u128::from(amount) / u128::from(self.per_hour);
        let refill = Duration::from_nanos(nanoseconds as u64);
        let mut all = lock(&self.whole_at);
        let whole_at = all.entry(client).or_insert(now);
        let owed = whole_at.saturating_duration_since(now) + refill;
        if owed > HOUR {
            return Err(owed - HOUR);
        }
        *whole_at = now + owed;
        Ok(Reserved { allowance: self, client, refill })
    }

    /// Forgets the addresses whose allowance is full.
    pub fn tidy(&self, now: Instant) {
        let mut all = lock(&self.whole_at);
        all.retain(|_, whole_at| *whole_at > now);
        all.shrink_to_fit();
    }
}

impl Reserved<'_> {
    pub fn spend(self) {
        std::mem::forget(self);
    }
}

impl Drop for Reserved<'_> {
    fn drop(&mut self) {
        if let Some(whole_at) = lock(&self.allowance.whole_at).get_mut(&self.client) {
            *whole_at = whole_at.checked_sub(self.refill).unwrap_or(*whole_at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_comes_back_evenly_and_when_it_says() {
        let allowance = Allowance::new(10);
        let client = std::net::IpAddr::from([127, 0, 0, 1]).into();
        let now = Instant::now();
        drop(allowance.reserve(client, 10, now).unwrap());
        allowance.reserve(client, 10, now).unwrap().spend();
        let wait = allowance.reserve(client, 1, now).err().unwrap();
        assert_eq!(wait, Duration::from_secs(360));
        allowance.tidy(now + wait);
        assert!(allowance.reserve(client, 2, now + wait).is_err());
        assert!(allowance.reserve(client, 1, now + wait).is_ok());
        allowance.tidy(now + HOUR);
        assert!(lock(&allowance.whole_at).is_empty());
    }
}
