mod browser;
mod club;
mod database;
mod pooler;
mod port;
mod proxy;
mod push_service;
mod server;
mod socket;

pub use browser::{Browser, Reply, TableOfTwo, id, next_step, seats, version};
pub use club::Club;
pub use database::{Database, NOBODY, assert_is_gone};
pub use pooler::PgBouncer;
pub use port::Port;
pub use proxy::Proxy;
pub use push_service::{PushService, decrypt, notify};
pub use server::{PROGRAM, Server, fails, program, signal, succeeds};
pub use socket::Socket;

use std::time::{Duration, Instant};

/// How long anything may take on a busy machine before a test gives up.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Pink and brown have three steps each to choose from, and none of pink's leads to a draw.
pub const OPENING: &str = "fairy-race 1\nteams: pink brown\n\
    pink gnome draws red\npink lutin draws red\npink ogre draws blue\n\
    brown gnome draws red\nbrown lutin draws blue\nbrown ogre draws yellow\n";

/// Pink can hand this mana back and forth for ever.
pub const GIFT: &str = "pink ogre gives gnome blue";
pub const GIFT_BACK: &str = "pink gnome gives ogre blue";

pub const WHOLE_GAME: &str = include_str!("../../records/whole-game.fairy");

/// [`OPENING`], with gifts until it has this many steps.
pub fn long_record(steps: usize) -> String {
    let gifts = [GIFT, GIFT_BACK].into_iter().cycle().take(steps - 6);
    gifts.fold(OPENING.to_owned(), |record, gift| record + gift + "\n")
}

#[track_caller]
pub fn eventually<T>(look: impl FnMut() -> Option<T>) -> T {
    wait_for(look).expect("it never happened")
}

/// Gives up with `None`, for a caller that has a process to end before it fails.
fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        let found = look();
        if found.is_some() || began.elapsed() >= PATIENCE {
            return found;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Runs the jobs on threads that are let go together.
pub fn at_once<T: Send, R: Send>(inputs: impl IntoIterator<Item = T>, job: impl Fn(T) -> R + Sync) -> Vec<R> {
    let inputs: Vec<T> = inputs.into_iter().collect();
    let (start, job) = (&std::sync::Barrier::new(inputs.len()), &job);
    std::thread::scope(|scope| {
        let run = |input| scope.spawn(move || (start.wait(), job(input)).1);
        let threads: Vec<_> = inputs.into_iter().map(run).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Makes two tests of each function, one for each database.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test(&crate::support::Database::sqlite());
            }

            #[test]
            fn postgres() {
                super::$test(&crate::support::Database::postgres());
            }
        }
    )+};
}
pub(crate) use on_both_databases;
