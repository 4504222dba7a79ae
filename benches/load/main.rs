//! Load on a server that this starts on loopback, on one thread. Each scenario stops by itself and prints one JSON
//! line. `scripts/bench` runs them, and `docs/performance.md` explains them. It reads `/proc`, so it needs Linux.

mod game;
mod http;
mod postgres;
mod scenarios;
mod server;
mod tournaments;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Scenario {
    /// Games played as fast as the server answers, as the peer's benchmark does
    Flood {
        #[arg(long, default_value_t = 100)]
        games: usize,
        #[arg(long, default_value_t = 5)]
        seconds: u64,
        /// In place of SQLite, this many servers on PostgreSQL. With two, the players of each game are on different ones
        #[arg(long, value_name = "SERVERS", value_parser = clap::value_parser!(u8).range(1..=2))]
        postgres: Option<u8>,
    },
    /// Many slow games that come and go; then a kill, and a check of every game
    Crowd {
        #[arg(long, default_value_t = 5000)]
        games: usize,
        #[arg(long, default_value_t = 150)]
        seconds: u64,
    },
    /// Tournaments that all start at once; then their moves, beside those of as many ordinary games
    Tournaments {
        #[arg(long, default_value_t = 50)]
        count: usize,
        #[arg(long, default_value_t = 32)]
        players: usize,
        #[arg(long, default_value_t = 60)]
        seconds: u64,
    },
    /// The cost of a move in a new game, in a long one, and beside many stored games; and what erasing costs there
    Age {
        #[arg(long, default_value_t = 100_000)]
        stored: usize,
    },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    // `cargo bench` adds a flag of its own, and by itself names no scenario.
    let arguments: Vec<String> = std::env::args().filter(|argument| argument != "--bench").collect();
    if arguments.len() == 1 {
        println!("Name a scenario (flood, crowd, tournaments or age), or run scripts/bench.");
        return Ok(());
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    let run = async {
        match Scenario::parse_from(arguments) {
            Scenario::Flood { games, seconds, postgres } => scenarios::flood(games, seconds, postgres).await,
            Scenario::Crowd { games, seconds } => scenarios::crowd(games, seconds).await,
            Scenario::Tournaments { count, players, seconds } => {
                tournaments::tournaments(count, players, seconds).await
            }
            Scenario::Age { stored } => scenarios::age(stored).await,
        }
    };
    println!("{}", tokio::task::LocalSet::new().run_until(run).await?);
    Ok(())
}
