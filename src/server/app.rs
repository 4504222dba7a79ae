//! The parts of a server, and how they are put together.

use super::announcer::Announcer;
use super::bot_driver::BotDriver;
use super::bot_queue::BotQueue;
use super::compute::ComputePool;
use super::files::Files;
use super::games::Games;
use super::limits::Limits;
use super::listener::Listener;
use super::long_games::LongGames;
use super::metrics::Metrics;
use super::notifier::Notifier;
use super::push::{Push, Turns};
use super::reviews::Reviews;
use super::settings::Settings;
use super::store::{Appender, Channel, Health, Location, OpenError, Store};
use super::{chores, system::cores, tasks::Tasks, tournaments::Tournaments, uptime::Uptime};
use std::net::SocketAddr;

/// All that a server shares between requests. It lives as long as the process.
pub struct App {
    pub settings: Settings,
    /// Where it listens.
    pub address: SocketAddr,
    pub files: Files,
    /// The hash of the site's files.
    pub release: String,
    pub store: &'static Store,
    pub health: Health,
    pub games: &'static Games,
    pub tournaments: &'static Tournaments,
    pub bot_queue: &'static BotQueue,
    /// `None` where push messages are turned off.
    pub push: Option<&'static Push>,
    pub uptime: &'static Uptime,
    /// For hints and the like, which take milliseconds.
    pub quick_jobs: ComputePool,
    pub reviews: Reviews,
    pub long_games: LongGames,
    pub limits: &'static Limits,
    pub metrics: &'static Metrics,
    pub tasks: &'static Tasks,
}

/// Each part lives as long as the process, so the others can borrow it with no `Arc`.
fn leak<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

impl App {
    /// Makes the parts, and starts their background tasks.
    pub async fn start(
        settings: Settings,
        address: SocketAddr,
        files: Files,
        database: &Location,
    ) -> Result<&'static Self, OpenError> {
        let store = leak(Store::open(database).await?);
        let health = Health::at_start(store).await?;
        let metrics = leak(Metrics::default());
        let tasks = leak(Tasks::default());
        let limits = leak(Limits::new(&settings));
        let appender = leak(Appender::new(store, metrics));
        let notifier = leak(Notifier::new(store));
        let bot_queue = leak(BotQueue::default());
        let push = Push::new(store, settings.push_services.clone()).map(leak);
        let turns = leak(Turns::new(push.is_some()));
        let games = leak(Games::new(store, appender, notifier, bot_queue, turns));
        let uptime = leak(Uptime::at_start(store).await);
        let tournaments = leak(Tournaments::new(store, games, uptime, settings.patience));

        tasks.keep_running_to_the_end("writer", || appender.run());
        BotDriver { games, queue: bot_queue, store, metrics }.start(tasks);
        tournaments.start(tasks);
        chores::start(tasks, games, tournaments, store, limits, &settings);
        tasks.repeat("uptime", Uptime::PULSE_SECONDS, || uptime.pulse());
        if let Some(push) = push {
            Announcer { games, store, push }.start(tasks);
        }
        if let Some(channel) = Channel::of(store) {
            tasks.keep_running_to_the_end("notifier", move || notifier.run(channel));
            Listener { games, tournaments, notifier, channel }.start(tasks);
        }
        Ok(leak(Self {
            settings,
            address,
            release: files.release(),
            files,
            store,
            health,
            games,
            tournaments,
            bot_queue,
            push,
            uptime,
            quick_jobs: ComputePool::new("hints and puzzles", cores()),
            reviews: Reviews::new(metrics),
            long_games: LongGames::new(),
            limits,
            metrics,
            tasks,
        }))
    }
}
