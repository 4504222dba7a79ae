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
fn field_case_17_a_finished_game_shows_every_draw_and_each_teams_luck() {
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
fn a_longer_dungeon_takes_longer() {
    let server = Server::start(&[]);
    let length = |dungeon: &str| server.browser().call("length", json!({"dungeon": dungeon}));
    assert!(length("red blue yellow").ok().as_u64() < length(&"red-blue-yellow-".repeat(6)).ok().as_u64());
    length("red").refused(422, "impossible_table");
}
