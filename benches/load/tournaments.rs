//! Many tournaments at once: how long a heat takes to start, and what a move costs during one.

use crate::Result;
use crate::game::{Game, State};
use crate::http::{Client, Socket};
use crate::scenarios::{PACE, Run, together};
use crate::server::Server;
use fairy_race::table::View;
use fairy_race::tournament::{TournamentNews, TournamentView};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use rand::random_range;
use serde_json::{Value, json};
use std::rc::Rc;
use std::time::Duration;
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;

struct Room {
    id: String,
    host: String,
    /// Each one's cookie, and their socket on the tournament.
    players: Vec<(String, Socket)>,
}

async fn open_room(client: Rc<Client>, players: usize) -> Result<Room> {
    let made = client.call("tournament-create", "", r#"{"minutes":15}"#).await?;
    let id = serde_json::from_slice::<TournamentView>(&made.body)?.id.to_string();
    let mut projector = client.socket(&format!("/t/{id}/live?lanes"), &made.cookie).await?;
    spawn_local(async move { while projector.next().await.is_some() {} });

    let mut room = Room { id, host: made.cookie, players: Vec::new() };
    for number in 0..players {
        let body = format!(r#"{{"id":"{}","name":"Player {number}"}}"#, room.id);
        let cookie = client.call("tournament-join", "", &body).await?.cookie;
        let socket = client.socket(&format!("/t/{}/live", room.id), &cookie).await?;
        room.players.push((cookie, socket));
    }
    // A page has heard of each arrival by the time of the start.
    for (_, socket) in &mut room.players {
        while next_view(socket).await?.standings.len() < players {}
    }
    Ok(room)
}

async fn next_view(socket: &mut Socket) -> Result<TournamentView> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("the server closed a socket")??
            && let TournamentNews::Tournament(view) = serde_json::from_str(&text)?
        {
            return Ok(*view);
        }
    }
}

/// What a player's page does: it hears of its game, loads the board, and opens the game's socket.
async fn go_to_board(client: &Client, cookie: String, mut socket: Socket) -> Result<(String, String, Socket)> {
    let game = loop {
        if let Some(game) = next_view(&mut socket).await?.game_to_play() {
            break game.to_string();
        }
    };
    drop(socket);
    client.request(&format!("/g/{game}"), &cookie, "").await?;
    let socket = client.socket(&format!("/g/{game}/live"), &cookie).await?;
    Ok((game, cookie, socket))
}

/// Gives the time from Start to the last board, and each player's game, cookie and socket.
async fn start(client: Rc<Client>, room: Room) -> Result<(Duration, Vec<(String, String, Socket)>)> {
    let body = format!(r#"{{"id":"{}","heat":1}}"#, room.id);
    let began = Instant::now();
    let boards = try_join_all(room.players.into_iter().map(|(cookie, socket)| go_to_board(&client, cookie, socket)));
    let (_, boards) = tokio::try_join!(client.call("tournament-start", &room.host, &body), boards)?;
    Ok((began.elapsed(), boards))
}

async fn tables(client: &Rc<Client>, mut boards: Vec<(String, String, Socket)>) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    while let Some(id) = boards.last().map(|(game, ..)| game.clone()) {
        let mut seated = Vec::new();
        for (_, cookie, socket) in boards.extract_if(.., |(game, ..)| *game == id).collect::<Vec<_>>() {
            let view: View = serde_json::from_slice(&client.call(&format!("game?id={id}"), &cookie, "").await?.body)?;
            seated.push((view.mine.first().copied().ok_or("a player has no seat")?, cookie, socket));
        }
        seated.sort_by_key(|&(team, ..)| team as u8);
        let state = State::read(&client.call(&format!("game?id={id}"), "", "").await?.body)?;
        games.push(Game::seated(
            state,
            client,
            seated.into_iter().map(|(_, cookie, socket)| (cookie, socket)).collect(),
        ));
    }
    Ok(games)
}

/// Moves at the crowd's pace.
async fn play(server: &Server, games: Vec<Game>, seconds: u64) -> Result<Value> {
    let run = Rc::new(Run::default());
    let tables = together(games.into_iter().map(|game| (game, run.clone())).map(async |(mut game, run)| {
        let mut due = Instant::now() + PACE.mul_f64(random_range(0.0..1.0));
        while !run.stopped.get() && !game.is_over() {
            sleep_until(due).await;
            let delay = due.elapsed() + game.play(|_| true).await?;
            run.delays.borrow_mut().push(delay);
            if game.state.version % 2 == 0 {
                game.beat().await?;
            }
            due += PACE;
        }
        Ok(())
    }));
    sleep(PACE).await;
    let figures = run.measure(std::slice::from_ref(server), None, Duration::from_secs(seconds)).await?;
    run.stopped.set(true);
    tables.await.map(|_| figures)
}

pub async fn tournaments(count: usize, players: usize, seconds: u64) -> Result<Value> {
    let server = Server::start()?;
    let client = &server.client;
    let (alone, _) = start(client.clone(), open_room(client.clone(), players).await?).await?;

    let server = Server::start()?;
    let client = &server.client;
    let rooms = together((0..count).map(|_| open_room(client.clone(), players))).await?;
    let started = together(rooms.into_iter().map(|room| start(client.clone(), room))).await?;
    let (mut waits, boards): (Vec<_>, Vec<_>) = started.into_iter().unzip();
    waits.sort_unstable();
    let games: Vec<_> =
        try_join_all(boards.into_iter().map(|boards| tables(client, boards))).await?.into_iter().flatten().collect();
    let table_count = games.len();
    let in_heats = play(&server, games, seconds).await?;

    let server = Server::start()?;
    let plain = try_join_all((0..table_count).map(|_| Game::open(&server.client))).await?;
    let milliseconds = |wait: Option<&Duration>| wait.map(|wait| wait.as_secs_f64() * 1000.0);
    Ok(json!({
        "tournaments": count, "players": players, "tables": table_count, "alone_ms": milliseconds(Some(&alone)),
        "median_ms": milliseconds(waits.get(waits.len() / 2)), "last_ms": milliseconds(waits.last()),
        "in_heats": in_heats, "plain": play(&server, plain, seconds).await?,
    }))
}
