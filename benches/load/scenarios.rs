//! The loads of ordinary games. A refusal, a closed socket or a move that never arrives fails the run.

use crate::Result;
use crate::game::{Game, State, named};
use crate::postgres::Postgres;
use crate::server::{Server, cpu_ms};
use fairy_race::rules::Step;
use futures_util::future::try_join_all;
use rand::random_range;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep, sleep_until, timeout};

/// How many games are played at once to learn what a move costs.
const GAMES: usize = 100;

/// The time between two moves of a game, in a crowd.
pub const PACE: Duration = Duration::from_secs(5);

/// What the games of one run share.
#[derive(Default)]
pub struct Run {
    pub delays: RefCell<Vec<Duration>>,
    pub stopped: Cell<bool>,
}

impl Run {
    /// Watches the games for a while.
    pub async fn measure(&self, servers: &[Server], postgres: Option<&Postgres>, time: Duration) -> Result<Value> {
        let used = || -> Result<[f64; 3]> {
            let servers = servers.iter().map(Server::cpu_ms).sum::<Result<f64>>()?;
            Ok([servers, postgres.map_or(Ok(0.0), Postgres::cpu_ms)?, cpu_ms(std::process::id())?])
        };
        self.delays.take();
        let (began, before) = (Instant::now(), used()?);
        sleep(time).await;
        let (mut delays, ms) = (self.delays.take(), began.elapsed().as_secs_f64() * 1000.0);
        let after = used()?;
        let [server_cpu, database_cpu, own_cpu] = [0, 1, 2].map(|index| after[index] - before[index]);
        delays.sort_unstable();
        let percentile = |rank: usize| delays.get(delays.len() * rank / 100).map(|delay| delay.as_secs_f64() * 1000.0);
        let (moves, (memory, peak)) = (delays.len() as f64, servers[0].memory_mib()?);
        Ok(json!({
            "moves_per_s": 1000.0 * moves / ms, "p50_ms": percentile(50), "p99_ms": percentile(99),
            "longest_ms": delays.last().map(|delay| delay.as_secs_f64() * 1000.0),
            "server_cpu_ms_per_move": server_cpu / moves, "server_rss_mib": memory, "server_peak_mib": peak,
            "server_cores": server_cpu / ms, "clients_cores": own_cpu / ms,
            "database_cpu_ms_per_move": database_cpu / moves,
        }))
    }
}

/// Starts the tasks now. The future gives their results, or the first failure.
pub fn together<T: 'static, F: Future<Output = Result<T>> + 'static>(
    tasks: impl Iterator<Item = F>,
) -> impl Future<Output = Result<Vec<T>>> {
    let all = try_join_all(tasks.map(spawn_local).map(|task| async { task.await? }));
    async { timeout(Duration::from_secs(300), all).await.map_err(|_| "a move never arrived")? }
}

pub async fn flood(games: usize, seconds: u64, on_postgres: Option<u8>) -> Result<Value> {
    let postgres = if on_postgres.is_some() { Some(Postgres::start().await?) } else { None };
    let start = |_| postgres.as_ref().map_or_else(Server::start, |postgres| Server::on_postgres(&postgres.url));
    let (servers, run) =
        ((0..on_postgres.unwrap_or(1)).map(start).collect::<Result<Vec<_>>>()?, Rc::new(Run::default()));
    let clients = [0, 1].map(|player| servers[player % servers.len()].client.clone());
    let tables = together((0..games).map(|_| (clients.clone(), run.clone())).map(async |(clients, run)| {
        while !run.stopped.get() {
            let mut game = Game::open_across(clients.clone()).await?;
            while !run.stopped.get() && !game.is_over() {
                let delay = game.play(|_| true).await?;
                run.delays.borrow_mut().push(delay);
            }
        }
        Ok(())
    }));
    sleep(Duration::from_secs(1)).await;
    let figures = run.measure(&servers, postgres.as_ref(), Duration::from_secs(seconds)).await?;
    run.stopped.set(true);
    tables.await.map(|_| figures)
}

pub async fn crowd(games: usize, seconds: u64) -> Result<Value> {
    /// On average a game is left for a new one after this many moves, which is a minute.
    const LIFE: u32 = 12;
    let (server, run) = (Server::start()?, Rc::new(Run::default()));
    let tables = together((0..games).map(|_| (server.client.clone(), run.clone())).map(async |(client, run)| {
        let mut due = Instant::now() + PACE.mul_f64(random_range(0.0..1.0));
        sleep_until(due).await;
        let (mut game, mut left) = (Game::open(&client).await?, Vec::new());
        while !run.stopped.get() {
            due += PACE;
            sleep_until(due).await;
            // Counted from when the move was due, so that a stall anywhere shows.
            let late = due.elapsed();
            let delay = game.play(|_| true).await?;
            run.delays.borrow_mut().push(late + delay);
            if random_range(0..LIFE) == 0 {
                left.push(std::mem::replace(&mut game, Game::open(&client).await?).state);
            } else if game.state.version % 2 == 0 {
                game.beat().await?;
            }
        }
        left.push(game.state);
        Ok(left)
    }));
    sleep(2 * PACE).await;
    let fifth = Duration::from_secs(seconds) / 5;
    let memory = async {
        let mut samples = Vec::new();
        for _ in 0..5 {
            sleep(fifth).await;
            samples.push(server.memory_mib()?.0);
        }
        Ok(samples)
    };
    let (mut figures, memory) = tokio::try_join!(run.measure(std::slice::from_ref(&server), None, 5 * fifth), memory)?;
    run.stopped.set(true);
    let known = tables.await?.concat();

    let (server, mut lost) = (server.restart()?, 0);
    for state in &known {
        let stored = server.client.call(&format!("game?id={}", state.id), "", "").await;
        lost += usize::from(!stored.and_then(|reply| State::read(&reply.body)).is_ok_and(|stored| stored == *state));
    }
    (figures["rss_mib_by_fifths"], figures["games"], figures["lost"]) =
        (json!(memory), json!(known.len()), json!(lost));
    Ok(figures)
}

pub async fn age(stored: usize) -> Result<Value> {
    const ROUNDS: usize = 7;
    let full = Server::start()?;
    let fill = (0..GAMES).map(|_| full.client.clone()).map(move |client| async move {
        for _ in 0..stored / GAMES {
            Game::store(&client, 4).await?;
        }
        Ok(())
    });
    together(fill).await?;
    let (full, old) = (full.restart()?, Server::start()?);
    let mut long_games = open(&old).await?;
    while long_games.iter().any(|game| game.state.steps < 3000) {
        long_games = cost(&old, long_games).await?.1;
    }

    // In turns, so that a slow spell of the machine weighs on all three.
    let mut costs: [Vec<f64>; 3] = Default::default();
    for _ in 0..ROUNDS {
        let empty = Server::start()?;
        costs[0].push(cost(&empty, open(&empty).await?).await?.0);
        let (long_cost, longer_games) = cost(&old, long_games).await?;
        long_games = longer_games;
        costs[1].push(long_cost);
        costs[2].push(cost(&full, open(&full).await?).await?.0);
    }
    let [new, long, beside] = costs.map(|mut costs| *costs.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
    let (disk, erasing) = (full.disk_mib()?, erasing(&full).await?);
    Ok(
        json!({"new_ms": new, "long_ms": long, "stored_ms": beside, "stored": stored, "stored_mib": disk, "erasing": erasing}),
    )
}

/// Moves at a steady pace: alone, then while names are changed and erased, games deleted and browsers forgotten.
async fn erasing(server: &Server) -> Result<Value> {
    const PACE: Duration = Duration::from_millis(200);
    const SPELL: Duration = Duration::from_secs(20);
    const NAME: &str = "An erased name";
    let run = Rc::new(Run::default());
    let tables =
        together(open(server).await?.into_iter().map(|game| (game, run.clone())).map(async |(mut game, run)| {
            let mut due = Instant::now() + PACE.mul_f64(random_range(0.0..1.0));
            while !run.stopped.get() {
                due += PACE;
                sleep_until(due).await;
                let delay = due.elapsed() + game.play(|step| !matches!(step, Step::Advance { .. })).await?;
                run.delays.borrow_mut().push(delay);
            }
            Ok(())
        }));
    let servers = std::slice::from_ref(server);
    let alone = run.measure(servers, None, SPELL).await?;

    let erase = async {
        let (began, mut count) = (Instant::now(), 0);
        while began.elapsed() < SPELL {
            let made = server.client.call("create", "", &named(NAME)).await?;
            let id = State::read(&made.body)?.id;
            let body = format!(r#"{{"id":"{id}","team":"pink"}}"#);
            server.client.call(["rename", "delete", "forget"][count % 3], &made.cookie, &body).await?;
            count += 1;
            sleep(PACE / 4).await;
        }
        Ok(count)
    };
    let (meanwhile, erasures) = tokio::try_join!(run.measure(servers, None, SPELL), erase)?;
    let ended = Instant::now();
    while server.has_trace_of(NAME).await? {
        sleep(PACE).await;
    }
    let wiped = ended.elapsed().as_secs_f64();
    run.stopped.set(true);
    tables.await?;
    Ok(json!({"alone": alone, "meanwhile": meanwhile, "erasures": erasures, "wiped_s": wiped}))
}

async fn open(server: &Server) -> Result<Vec<Game>> {
    try_join_all((0..GAMES).map(|_| Game::open(&server.client))).await
}

/// The server's CPU time for a move, over 200 in each game. Nobody advances, so no game ends.
async fn cost(server: &Server, games: Vec<Game>) -> Result<(f64, Vec<Game>)> {
    const MOVES: usize = 200;
    let before = server.cpu_ms()?;
    let games = together(games.into_iter().map(async |mut game| {
        for _ in 0..MOVES {
            game.play(|step| !matches!(step, Step::Advance { .. })).await?;
        }
        Ok(game)
    }));
    let games = games.await?;
    Ok(((server.cpu_ms()? - before) / (MOVES * games.len()) as f64, games))
}
