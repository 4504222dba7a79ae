//! Bots at the table.

use crate::support::*;
use serde_json::json;

#[test]
fn a_bots_choices_come_after_the_answer_and_an_undo_takes_them_back_too() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create_from(OPENING, &["here", "archmage"]);
    let mut socket = browser.socket(id(&game));
    let answer = browser.play(id(&game), 1, "pink passes").ok();
    assert_eq!((version(&answer), &answer["position"]["to_act"]), (2, &json!("brown")));
    assert_eq!([(); 2].map(|()| version(&socket.next("moved"))), [2, 3]);
    browser.play(id(&game), 3, "brown passes").refused(403, "not_your_team");
    assert_eq!(browser.undo(id(&game), 3).ok()["position"], game["position"]);
}

#[test]
fn a_person_finishes_a_game_against_every_level() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let seats = seats(&["apprentice", "adept", "archmage", "here"]);
    let game = browser.call("create", json!({"seats": seats, "dungeon": "red blue yellow green"})).ok();
    assert!(browser.play_while(id(&game), |_| true)["position"]["winner"].is_string());
}

#[test]
fn bots_alone_finish_their_game() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create(&["adept", "apprentice"]);
    assert!(browser.await_turn(id(&game))["position"]["winner"].is_string());
}

#[test]
fn tables_of_bots_alone_do_not_hold_up_a_persons_game() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let crowd: Vec<_> = (0..300).map(|_| browser.create(&["archmage"; 4])).collect();
    let game = browser.create(&["here", "adept"]);
    let end = browser.play_while(id(&game), |_| true);
    // Had they shared a queue, each of them would have had a turn for every turn of this game's bot.
    let (turns, rounds) = (version(&browser.game(id(&crowd[299]))), end["position"]["round"].as_u64().unwrap());
    assert!(turns < rounds, "{turns} turns in {rounds} rounds");
}
