//! The running site. `docs/hosting.md` is its operator's manual.
//!
//! A request comes in through [`http`], becomes one of the [`actions`], and is judged by its game's table, which
//! [`rooms`] keeps in memory. [`commit`] has the [`store`] write the event, and only then tells the [`audience`].

mod actions;
mod address;
mod audience;
mod bots;
mod caller;
mod chores;
mod commit;
mod http;
mod limits;
mod metrics;
mod puzzles;
mod qr;
mod relay;
mod room;
mod rooms;
mod settings;
mod store;
mod workshop;

pub(crate) use caller::Caller;
pub use http::serve;
pub use settings::{DatabaseSetting, Settings};
pub use store::{Location, OpenError, Store};

use crate::table::Millis;
use std::net::SocketAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// All that a server shares between requests. It lives as long as the process.
struct App {
    settings: Settings,
    /// Where it listens.
    address: SocketAddr,
    /// The hash of the site's files.
    release: String,
    store: Store,
    appender: store::Appender,
    rooms: rooms::Rooms,
    relay: relay::Relay,
    bots: bots::Bots,
    workshop: workshop::Workshop,
    limits: limits::Limits,
    metrics: &'static metrics::Metrics,
    stopping: CancellationToken,
    /// The connections and sockets that a shutdown waits for.
    clients: TaskTracker,
}

impl App {
    fn start(settings: Settings, address: SocketAddr, release: String, store: Store) -> &'static Self {
        let metrics = &*Box::leak(Box::default());
        let app = &*Box::leak(Box::new(Self {
            address,
            release,
            appender: store::Appender::start(store.clone(), metrics),
            rooms: rooms::Rooms::default(),
            relay: relay::Relay::start(&store),
            bots: bots::Bots::default(),
            workshop: workshop::Workshop::new(),
            limits: limits::Limits::new(&settings),
            metrics,
            stopping: CancellationToken::new(),
            clients: TaskTracker::new(),
            settings,
            store,
        }));
        app.start_bots();
        app.start_chores();
        app.spawn(app.hear_other_servers());
        app
    }

    /// Runs `work` in the background until it ends or the server stops.
    fn spawn(&'static self, work: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.run_until_cancelled(work));
    }
}

fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// One request's panic must not take a game, or the whole cache, with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For our own types, none of which can fail to be written.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
