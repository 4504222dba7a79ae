//! Hints, reviews and a dungeon's length, as far as the server is concerned.

use crate::support::*;
use serde_json::json;

#[test]
fn a_hint_can_be_played_and_shows_in_the_log() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let hint = |browser: &Browser, version| browser.call("hint", json!({"id": id, "version": version}));
    hint(&server.browser(), 2).refused(403, "no_seat");
    hint(&brown, 2).refused(403, "not_your_team");
    hint(&pink, 1).refused(409, "stale");
    let plan = hint(&pink, 2).ok();
    let view = brown.get(&format!("/api/game?id={id}&since=2")).ok();
    assert_eq!(view["notes"], json!([{"version": 3, "at": 6, "team": "pink", "kind": "hinted"}]));
    pink.play(&id, 3, plan["steps"][0].as_str().unwrap()).ok();
}

#[test]
fn a_table_can_turn_hints_off() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.call("create", json!({"seats": seats(&["here"; 2]), "hints": false})).ok();
    browser.call("hint", json!({"id": id(&game), "version": 1})).refused(422, "hints_off");
}

#[test]
fn a_finished_game_shows_every_draw_and_each_teams_luck() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create(&["here", "adept"]);
    let review = || server.browser().call("review", json!({"id": id(&game)}));
    review().refused(422, "not_over");
    let end = browser.play_while(id(&game), |_| true);
    let (record, review) = (browser.record(id(&game)), review().ok());
    assert_eq!(end["steps"], json!(record.steps()));
    assert_eq!(review["moments"].as_array().unwrap().last().unwrap(), record.steps().len());
    assert!(review["teams"][0]["luck"].is_i64() && review["teams"][1]["luck"].is_i64());
}

#[test]
fn a_game_played_by_hints_alone_has_no_accuracy() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game =
        browser.call("create", json!({"seats": seats(&["here", "mage"]), "dungeon": "red blue yellow red"})).ok();
    let id = id(&game);
    loop {
        let view = browser.await_turn(id);
        if view["position"]["phase"] == "over" {
            break;
        }
        let hint = browser.call("hint", json!({"id": id, "version": version(&view)})).ok();
        browser.play(id, version(&view) + 1, hint["steps"][0].as_str().unwrap()).ok();
    }
    let review = browser.call("review", json!({"id": id})).ok();
    let [pink, brown] = [&review["teams"][0], &review["teams"][1]];
    assert_eq!((&pink["accuracy"], &pink["choices"]), (&json!(0), &json!(0)));
    assert!(brown["accuracy"].is_u64() && brown["choices"].as_u64() > Some(0));
}

/// The ids of this many copies of a short game.
fn finished_games(browser: &Browser, count: usize) -> Vec<String> {
    let game = browser.call("create", json!({"seats": seats(&["here"; 2]), "dungeon": "red blue yellow"})).ok();
    browser.play_while(id(&game), |_| true);
    let record = browser.record(id(&game)).to_string();
    (0..count).map(|_| id(&browser.create_from(&record, &["here"; 2])).to_owned()).collect()
}

#[test]
fn a_review_is_computed_once_however_many_ask() {
    let mut server = Server::start(&["--metrics-addr", "127.0.0.1:0"]);
    let (metrics, browser) = (Browser::new(&server.next_url()), server.browser());
    let id = finished_games(&browser, 1).remove(0);
    let review = || browser.call("review", json!({"id": id})).ok();
    let first = at_once(0..15, |_| review());
    assert_eq!(first, vec![review(); 15]);
    assert_eq!(metrics.metric("reviews_total"), 1);
}

#[test]
fn reviews_hold_up_no_hint_and_are_dropped_when_their_callers_leave() {
    let mut server = Server::start(&["--metrics-addr", "127.0.0.1:0"]);
    let metrics = Browser::new(&server.next_url());
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let games: Vec<_> = finished_games(&pink, 40).iter().map(|id| json!({"id": id}).to_string()).collect();
    let waiting: Vec<_> = games.iter().map(|body| pink.send_only("POST", "/api/review", body)).collect();
    eventually(|| (metrics.metric("jobs") + metrics.metric("reviews_total") >= 40).then_some(()));
    pink.call("hint", json!({"id": id, "version": 2})).ok();
    drop(waiting);
    eventually(|| (metrics.metric("jobs") == 0).then_some(()));
    assert!(metrics.metric("reviews_total") < 40);
}

#[test]
fn a_longer_dungeon_takes_longer() {
    let server = Server::start(&[]);
    let length = |dungeon: &str| server.browser().call("length", json!({"dungeon": dungeon}));
    assert!(length("red blue yellow").ok().as_u64() < length(&"red-blue-yellow-".repeat(6)).ok().as_u64());
    length("red").refused(422, "impossible_table");
}

#[test]
fn a_caution_is_for_the_callers_own_team_where_hints_are_on_and_leaves_no_note() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let record = "fairy-race 1\nteams: pink brown\nstart pink ogre: 0 blue\nstart pink lutin: 4\n\
        start brown gnome: 2\nstart brown lutin: 2\nstart brown ogre: 2\n\
        pink gnome draws red\npink lutin draws red\npink ogre draws red\n\
        brown gnome draws yellow\nbrown lutin draws red\nbrown ogre draws blue";
    for hints in [true, false] {
        let game = browser.call("create", json!({"seats": seats(&["here"; 2]), "record": record, "hints": hints})).ok();
        let caution = |browser: &Browser| browser.call("caution", json!({"id": id(&game), "team": "pink"})).ok();
        assert_eq!(caution(&browser)["code"].as_str(), hints.then_some("is_fed"));
        assert!(caution(&server.browser()).is_null());
        assert_eq!(browser.get(&format!("/api/game?id={}", id(&game))).ok()["version"], 1);
    }
}

#[test]
fn house_rules_reach_the_record_and_an_unknown_one_is_named() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let create = |rule| browser.call("create", json!({"seats": seats(&["here"; 2]), "rules": [rule]}));
    let game = create("chosen-bonus").ok();
    assert_eq!(game["position"]["bonus_owed"], 0);
    assert_eq!(browser.record(id(&game)).setup().rules.to_string(), "chosen-bonus");
    create("no-ogres").refused(400, "malformed");
}
