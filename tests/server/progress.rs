//! The server's copy of a browser's progress, and the link that moves it with its games.

use crate::support::*;
use fairy_race::advice::Level;
use fairy_race::progress::Progress;
use serde_json::{Value, json};

on_both_databases!(
    a_game_is_counted_once_and_requests_at_once_lose_nothing,
    forgetting_erases_it_and_a_late_request_does_not_bring_it_back,
    a_link_moves_it_with_the_games_once,
    it_expires_after_the_browsers_last_game,
);

/// A day that no other number in a database is likely to be.
const DAY: u32 = 3_141_592_653;

fn visitor(server: &Server) -> Browser {
    let browser = server.browser();
    browser.get("/rules");
    browser
}

fn solve(browser: &Browser, day: u32) -> Reply {
    let mut copy = Progress::default();
    copy.solve_puzzle(day);
    browser.call("progress", json!({"progress": copy.write()}))
}

fn kept(browser: &Browser) -> Progress {
    Progress::read(browser.call("progress", json!({})).ok()["progress"].as_str().unwrap())
}

fn rows(database: &Database) -> usize {
    database.texts("SELECT browser FROM progress WHERE earned IS NOT NULL").len()
}

fn moving_key(browser: &Browser) -> Value {
    let link = browser.call("moving-link", json!({})).ok();
    json!({"key": link["link"].as_str().unwrap().split_once("/me#move=").unwrap().1})
}

fn a_game_is_counted_once_and_requests_at_once_lose_nothing(database: &Database) {
    let server = Server::on(database, &[]);
    let second = (!database.is_sqlite()).then(|| Server::on(database, &[]));
    let servers = [&server, second.as_ref().unwrap_or(&server)];
    let (player, spectator) = (visitor(&server), visitor(&server));
    let game =
        player.call("create", json!({"seats": seats(&["here", "apprentice"]), "dungeon": "red blue yellow"})).ok();
    let credit = json!({"id": id(&game)});
    player.call("progress", credit.clone()).refused(422, "not_over");
    let has_won = player.play_while(id(&game), |_| true)["position"]["winner"] == "pink";
    assert_eq!(spectator.call("progress", credit.clone()).ok(), json!({"progress": "", "verdict": null}));
    solve(&server.browser(), DAY).ok();
    assert_eq!(rows(database), 0, "nothing is kept for a spectator, nor without a cookie");

    at_once(0..16, |number| {
        let player = player.at(servers[number % 2]);
        solve(&player, number as u32).ok();
        assert_eq!(player.call("progress", credit.clone()).ok()["verdict"]["record"][0], "apprentice");
    });
    let progress = kept(&player);
    let score = progress.record(Level::Apprentice);
    assert_eq!((progress.puzzles_solved(), score.won, score.lost), (16, has_won.into(), (!has_won).into()));
    assert!(player.get("/me").text.contains("Daily puzzles: 16"));
}

fn forgetting_erases_it_and_a_late_request_does_not_bring_it_back(database: &Database) {
    let mut server = Server::on(database, &[]);
    let (leaving, staying) = (visitor(&server), visitor(&server));
    (0..20).for_each(|offset| drop(solve(&leaving, DAY + offset).ok()));
    solve(&staying, 1).ok();
    let key = moving_key(&leaving);
    leaving.call("forget", json!({})).ok();
    assert_eq!(solve(&leaving, DAY).header("set-cookie"), "");
    assert!(kept(&leaving).is_new() && kept(&staying).has_puzzle(1));
    staying.call("move-in", key).refused(403, "bad_moving_link");

    let backup = Database::sqlite();
    succeeds(&["backup", backup.file(), "--database", &database.url]);
    assert!(!backup.has_trace_of(&DAY.to_string()) && rows(&backup) == 1);
    eventually(|| (!database.is_sqlite() || !database.has_trace_of(&DAY.to_string())).then_some(()));
    server.kill();
    database.run("UPDATE progress SET at = 0");
    let _server = Server::on(database, &[]);
    eventually(|| (database.texts("SELECT browser FROM progress").len() == 1).then_some(()));
}

fn a_link_moves_it_with_the_games_once(database: &Database) {
    let server = Server::on(database, &[]);
    let TableOfTwo { id: shared, pink: old, brown: friend } = TableOfTwo::at(&server);
    let (new, stranger) = (visitor(&server), visitor(&server));
    let [own, hidden, hosted] = [["here"; 2], ["here"; 2], ["invite"; 2]].map(|players| old.create(&players));
    old.call("list", json!({"id": id(&hidden), "on": false})).ok();
    new.create(&["here"; 2]);
    solve(&old, 1).ok();
    solve(&new, 2).ok();

    let expired = moving_key(&old);
    database.run("UPDATE moves SET expires = 1");
    new.call("move-in", expired).refused(403, "bad_moving_link");
    let (replaced, key) = (moving_key(&old), moving_key(&old));
    assert!(!database.texts("SELECT link FROM moves").contains(&key["key"].as_str().unwrap().to_owned()));
    new.call("move-in", replaced).refused(403, "bad_moving_link");
    old.call("move-in", key.clone()).refused(403, "bad_moving_link");
    server.browser().call("move-in", key.clone()).refused(403, "no_cookie");
    assert_eq!(new.game(&shared)["mine"], json!([]));

    new.call("move-in", key.clone()).ok();
    stranger.call("move-in", key.clone()).refused(403, "bad_moving_link");
    assert_eq!((kept(&new).puzzles_solved(), rows(database)), (2, 1));
    assert_eq!(new.call("games", json!({})).ok().as_array().unwrap().len(), 4);
    assert_eq!(old.call("games", json!({})).ok(), json!([]));
    assert_eq!((&new.game(id(&own))["own"], &new.game(id(&hosted))["host"]), (&json!(true), &json!(true)));
    new.play(&shared, 3, GIFT).ok();
    assert_eq!(friend.game(&shared)["mine"], json!(["brown"]));

    let later = old.create(&["here"; 2]);
    new.call("move-in", key).ok();
    assert_eq!(old.game(id(&later))["own"], true, "a second press moves nothing more");
    new.call("forget", json!({})).ok();
    for game in [&own, &hidden] {
        new.get(&format!("/api/game?id={}", id(game))).refused(404, "no_such_game");
    }
}

fn it_expires_after_the_browsers_last_game(database: &Database) {
    let mut server = Server::on(database, &[]);
    let [gone, playing, recent] = [(); 3].map(|()| visitor(&server));
    playing.create(&["here"; 2]);
    solve(&gone, 1).ok();
    solve(&playing, 1).ok();
    database.run("UPDATE progress SET at = 0");
    solve(&recent, 1).ok();
    server.kill();

    let server = Server::on(database, &["--retention-days", "1"]);
    eventually(|| (rows(database) == 2).then_some(()));
    assert_eq!([gone, playing, recent].map(|browser| kept(&browser.at(&server)).is_new()), [true, false, false]);
}

#[test]
fn a_browsers_first_cookie_lasts_once_something_is_kept_for_it() {
    let server = Server::start(&[]);
    let browser = server.browser().with("user-agent", "Mozilla/5.0");
    assert!(browser.get("/").header("set-cookie").contains("Path=/api;"));
    assert_eq!(browser.call("progress", json!({})).header("set-cookie"), "");
    assert!(solve(&browser, 1).header("set-cookie").contains("Path=/;"));
}

#[test]
fn its_size_counts_against_the_limits() {
    let server = Server::start(&["--rate-limit", "1000", "--storage-limit", "1"]);
    visitor(&server).call("progress", json!({"progress": " ".repeat(256 << 10)})).refused(413, "too_large");
    let large = json!({"earlier": ["1000 1000", "1000 1000", "1000 1000"]});
    let replies: Vec<_> = (0..20).map(|_| visitor(&server).call("progress", large.clone())).collect();
    replies[0].ok();
    replies[19].refused(429, "too_many_requests");
}
