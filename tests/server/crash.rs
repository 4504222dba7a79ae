//! Killing the server under play.

use crate::support::*;
use fairy_race::record::Record;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicUsize, Ordering};

on_both_databases!(every_acknowledged_step_outlives_twenty_five_kills, a_bot_carries_on_after_a_kill_on_its_turn,);

/// A game as far as the server has acknowledged it.
struct Known {
    id: String,
    version: u64,
    record: Record,
}

impl Known {
    fn new(view: &Value) -> Self {
        let mut known =
            Self { id: id(view).into(), version: 0, record: view["start"].as_str().unwrap().parse().unwrap() };
        known.extend(view);
        known
    }

    fn extend(&mut self, view: &Value) {
        self.version = version(view);
        for step in view["steps"].as_array().unwrap() {
            self.record.push(step.as_str().unwrap().parse().unwrap()).unwrap();
        }
    }
}

/// Plays game after game until the server stops answering.
fn play_on(browser: &Browser, games: &mut Vec<Known>, moves: &AtomicUsize) -> Option<()> {
    loop {
        match games.last_mut().and_then(|game| Some((next_step(&game.record)?, game))) {
            Some((step, game)) => {
                game.extend(
                    &browser.try_call("play", json!({"id": game.id, "version": game.version, "step": step}))?.ok(),
                );
            }
            None => games.push(Known::new(&browser.try_call("create", json!({"seats": seats(&["here"; 2])}))?.ok())),
        }
        moves.fetch_add(1, Ordering::Relaxed);
    }
}

fn every_acknowledged_step_outlives_twenty_five_kills(database: &Database) {
    let mut server = Server::on(database, &[]);
    let browser = server.browser();
    browser.get("/");
    let mut players: [Vec<Known>; 6] = Default::default();
    for kill in 0..25 {
        let (asking, moves) = (browser.at(&server), AtomicUsize::new(0));
        std::thread::scope(|scope| {
            for games in &mut players {
                scope.spawn(|| play_on(&asking, games, &moves));
            }
            eventually(|| (moves.load(Ordering::Relaxed) > 20 + kill).then_some(()));
            server.kill();
        });
        database.await_no_session();
        server = Server::on(database, &[]);
        for game in players.iter_mut().flatten() {
            let found = Known::new(&browser.at(&server).game(&game.id));
            // The one move that was under way may have reached the disk without its answer.
            assert!(found.version == game.version || found.version == game.version + 1);
            assert!(found.record.steps().starts_with(game.record.steps()));
            *game = found;
        }
    }
}

fn a_bot_carries_on_after_a_kill_on_its_turn(database: &Database) {
    let mut server = Server::on(database, &[]);
    let browser = server.browser();
    let games = [(); 2].map(|()| browser.create(&["adept", "adept"]));
    server.kill();
    let waiting = || database.texts("SELECT game FROM bot_turns").len();
    assert_eq!(waiting(), 2);

    // Nobody asks for the games: the server finds them by itself.
    let server = Server::on(database, &[]);
    eventually(|| (waiting() == 0).then_some(()));
    for game in games {
        let end = browser.at(&server).game(id(&game));
        assert!(end["position"]["winner"].is_string());
        assert!(end["steps"].as_array().unwrap().starts_with(game["steps"].as_array().unwrap()));
    }
}
