//! The figures that `/metrics` gives to Prometheus.

use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};
use prometheus_client::registry::Registry;

pub struct Metrics {
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub changes: Counter,
    pub commit_seconds: Histogram,
    pub bot_turns: Counter,
    pub bot_queue: Gauge,
    pub reviews: Counter,
    pub jobs: Gauge,
    pub connections: Gauge,
    pub sockets: Gauge,
    pub cached_games: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            responses: Family::default(),
            changes: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.0005, 2.0, 14)),
            bot_turns: Counter::default(),
            bot_queue: Gauge::default(),
            reviews: Counter::default(),
            jobs: Gauge::default(),
            connections: Gauge::default(),
            sockets: Gauge::default(),
            cached_games: Gauge::default(),
        }
    }
}

impl Metrics {
    pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

    pub fn text(&self) -> String {
        let mut registry = Registry::with_prefix("fairy_race");
        registry.register("responses", "Answers to HTTP requests", self.responses.clone());
        registry.register("changes", "Changes to games that this server has stored", self.changes.clone());
        registry.register("commit_seconds", "Time to write one batch of changes", self.commit_seconds.clone());
        registry.register("bot_turns", "Turns that this server's bots have played", self.bot_turns.clone());
        registry.register("bot_queue", "Games waiting for one of this server's bots", self.bot_queue.clone());
        registry.register("reviews", "Reviews that this server has computed", self.reviews.clone());
        registry.register("jobs", "Hints, puzzles, reviews and long games under way or waiting", self.jobs.clone());
        registry.register("connections", "Open connections, websockets included", self.connections.clone());
        registry.register("sockets", "Open websockets", self.sockets.clone());
        registry.register("cached_games", "Games in memory", self.cached_games.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).ok();
        text
    }
}
