//! What must hold on both databases.

use crate::support::*;
use serde_json::{Value, json};

on_both_databases!(
    a_restart_returns_to_the_same_games,
    the_list_has_the_games_that_wait_for_me_first_then_the_latest,
    an_unreadable_game_harms_no_other,
    a_move_is_stored_only_after_the_history_that_it_was_judged_against,
    a_game_with_a_missing_version_opens_up_to_it,
    a_lost_race_spoils_no_other_write_in_its_batch,
    a_locked_database_is_a_503_and_loses_nothing,
);

fn a_restart_returns_to_the_same_games(database: &Database) {
    let mut server = Server::on(database, &[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    pink.play(&id, 2, GIFT).ok();
    pink.play(&id, 3, "pink passes").ok();
    pink.undo(&id, 4).ok();
    pink.call("hint", json!({"id": id, "version": 5})).ok();
    brown.seat("leave", &id, "brown").ok();
    let before = pink.game(&id);
    server.kill();

    let server = Server::on(database, &[]);
    let mut after = pink.at(&server).game(&id);
    after["waited"] = before["waited"].clone();
    assert_eq!(after, before);
    assert_eq!(pink.at(&server).undo(&id, 7).ok()["from"], 6);
}

fn the_list_has_the_games_that_wait_for_me_first_then_the_latest(database: &Database) {
    let server = Server::on(database, &[]);
    let browser = server.browser();
    let [oldest, passed, moved, newest] = [(); 4].map(|()| browser.create_from(OPENING, &["here", "invite"]));
    server.browser().create(&["here", "here"]);
    // Spread out, so that no two changes share a millisecond.
    for (age, game) in [(4, &oldest), (3, &passed), (2, &moved), (1, &newest)] {
        database.run(&format!("UPDATE events SET at = at - {age}000 WHERE game = '{}'", id(game)));
    }
    browser.play(id(&moved), 1, GIFT).ok();
    browser.play(id(&passed), 1, "pink passes").ok();
    let list = browser.call("games", json!({})).ok();
    let listed: Vec<&str> = list.as_array().unwrap().iter().map(id).collect();
    assert_eq!(listed, [&moved, &newest, &oldest, &passed].map(id));
}

fn an_unreadable_game_harms_no_other(database: &Database) {
    let mut server = Server::on(database, &[]);
    let browser = server.browser();
    let [sound, garbled, illegal] = [(); 3].map(|()| {
        let game = browser.create_from(OPENING, &["here", "invite"]);
        browser.play(id(&game), 1, GIFT).ok();
        browser.play(id(&game), 2, "pink passes").ok()
    });
    server.kill();
    let second = |game: &Value| format!("WHERE game = '{}' AND version = 2", id(game));
    database.run(&format!("UPDATE events SET event = '{{\"danced\": 1}}' {}", second(&garbled)));
    database.run(&format!("UPDATE events SET event = '{{\"played\": [\"brown passes\"]}}' {}", second(&illegal)));
    database.run(&format!("INSERT INTO bot_turns VALUES ('{}', 3, false, 0)", id(&garbled)));

    let server = Server::on(database, &[]);
    let browser = browser.at(&server);
    for game in [&garbled, &illegal] {
        browser.undo(id(game), 3).refused(503, "unreadable");
        let page = browser.get(&format!("/g/{}", id(game)));
        assert!(page.status == 503 && page.text.contains("unreadable"));
        server.await_log(id(game));
    }
    assert_eq!(browser.call("games", json!({})).ok().as_array().unwrap().len(), 1);
    browser.undo(id(&sound), 3).ok();
    eventually(|| database.texts("SELECT game FROM bot_turns").is_empty().then_some(()));
}

fn a_move_is_stored_only_after_the_history_that_it_was_judged_against(database: &Database) {
    let server = Server::on(database, &[]);
    // The database falls back two changes. In the second game, another server has gone on from there.
    for is_replaced in [false, true] {
        let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
        pink.play(&id, 2, GIFT).ok();
        pink.play(&id, 3, GIFT_BACK).ok();
        let mut socket = brown.socket(&id);
        let others = format!(
            "INSERT INTO events VALUES ('{id}', 3, 3, '{{\"played\": [\"pink passes\"]}}'), \
             ('{id}', 4, 4, '{{\"hinted\": \"brown\"}}')"
        );
        let lose = format!("DELETE FROM events WHERE game = '{id}' AND version > 2");
        database.run(&format!("BEGIN; {lose}; {}; COMMIT", if is_replaced { &others } else { "SELECT 1" }));

        let (status, code) = if is_replaced { (422, "against_the_rules") } else { (409, "stale") };
        pink.play(&id, 4, GIFT).refused(status, code);
        assert_eq!(socket.end(), Some(1013), "an open page is sent to read the game again");
        let now = version(&pink.game(&id));
        assert_eq!(now, if is_replaced { 4 } else { 2 });
        if is_replaced {
            brown.play(&id, now, "brown passes").ok()
        } else {
            pink.play(&id, now, GIFT).ok()
        };
    }
    assert!(succeeds(&["backup", Database::sqlite().file(), "--database", &database.url]).contains("2 games"));
}

fn a_game_with_a_missing_version_opens_up_to_it(database: &Database) {
    let mut server = Server::on(database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let gifts = || (2..6).zip([GIFT, GIFT_BACK].into_iter().cycle());
    gifts().for_each(|(version, gift)| drop(pink.play(&id, version, gift).ok()));
    server.kill();
    database.run("DELETE FROM events WHERE version IN (3, 4)");
    let backup = Database::sqlite();
    assert!(succeeds(&["backup", backup.file(), "--database", &database.url]).contains("1 game"));

    for database in [database, &backup] {
        let server = Server::on(database, &[]);
        let pink = pink.at(&server);
        assert_eq!(version(&pink.game(&id)), 2);
        gifts().for_each(|(at, gift)| assert_eq!(version(&pink.play(&id, at, gift).ok()), at + 1));
    }
}

fn a_lost_race_spoils_no_other_write_in_its_batch(database: &Database) {
    let server = Server::on(database, &[]);
    let tables = [(); 10].map(|()| TableOfTwo::at(&server));
    for (version, gift) in (2..8).zip([GIFT, GIFT_BACK].into_iter().cycle()) {
        let thrice = tables.iter().flat_map(|table| [table; 3]);
        for statuses in at_once(thrice, |table| table.pink.play(&table.id, version, gift).status).chunks_mut(3) {
            statuses.sort();
            assert_eq!(statuses, [200, 409, 409]);
        }
    }
    assert!(tables.iter().all(|table| table.pink.record(&table.id).steps().len() == 12));
}

fn a_locked_database_is_a_503_and_loses_nothing(database: &Database) {
    let server = Server::on(database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    pink.play(&id, 2, GIFT).ok();
    let lock = if database.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK events IN EXCLUSIVE MODE" };
    database.while_running(lock, || {
        assert!(pink.play(&id, 3, "pink passes").refused(503, "database").contains("locked"));
        pink.play(&id, 3, "pink ogre advances").refused(422, "against_the_rules");
        assert_eq!(version(&pink.game(&id)), 3);
    });
    assert_eq!(pink.play(&id, 3, "pink passes").ok()["from"], 7);
}

#[test]
fn a_full_disk_is_a_503_and_loses_nothing() {
    let database = Database::sqlite();
    let mut server = Server::on_a_small_disk(&database);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let gift = |version: u64| [GIFT, GIFT_BACK][version as usize % 2];
    // While this reads, the write-ahead log can only grow. Afterwards it is emptied, and the same server goes on.
    let last = database.while_running("BEGIN; SELECT count(*) FROM events", || {
        let last = (2..5000).find(|&version| pink.play(&id, version, gift(version)).status != 200).unwrap();
        assert!(pink.play(&id, last, gift(last)).refused(503, "database").contains("full"));
        assert_eq!(version(&pink.game(&id)), last);
        assert!(pink.get("/healthz").refused(503, "database").contains("full"));
        last
    });
    eventually(|| (pink.get("/healthz").status == 200).then_some(()));
    pink.play(&id, last, gift(last)).ok();
    server.kill();
    assert_eq!(version(&pink.at(&Server::on(&database, &[])).game(&id)), last + 1);
}
