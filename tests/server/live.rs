//! The websocket.

use crate::support::*;
use serde_json::json;

#[test]
fn every_change_is_pushed_in_order() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let mut watcher = server.browser().socket(&id);
    assert_eq!(watcher.read().unwrap()["hello"]["version"], 2);
    assert_eq!(watcher.read().unwrap(), json!({"present": []}));
    pink.play(&id, 2, GIFT).ok();
    pink.undo(&id, 3).ok();
    brown.seat("leave", &id, "brown").ok();
    let news = [
        json!({"moved": {"base": 2, "version": 3, "from": 6, "steps": [GIFT], "undo": "pink"}}),
        json!({"moved": {"base": 3, "version": 4, "from": 6, "steps": [], "undo": null}}),
        json!({"changed": {"version": 5}}),
    ];
    assert_eq!(news.clone().map(|_| watcher.read().unwrap()), news);
}

#[test]
fn a_page_that_was_away_learns_the_version_and_fetches_the_gap() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    pink.play(&id, 2, "pink passes").ok();
    let mut socket = brown.socket(&id);
    let hello = socket.next("hello");
    assert_eq!(hello["version"], 3);
    let gap = brown.get(&format!("/api/game?id={id}&since=2")).ok();
    assert_eq!((&gap["steps"], &gap["position"]["to_act"]), (&json!(["pink passes"]), &json!("brown")));
    pink.undo(&id, 3).ok();
    socket.send("\"beat\"");
    assert_eq!(socket.next("hello"), json!({"version": 4, "release": hello["release"]}));
}

#[test]
fn pages_are_told_who_is_connected() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let mut socket = pink.socket(&id);
    assert_eq!(socket.next("present"), json!(["pink"]));
    let tabs = [brown.socket(&id), brown.socket(&id)];
    assert_eq!(socket.next("present"), json!(["pink", "brown"]));
    assert_eq!(pink.game(&id)["seats"][1]["connected"], true);
    drop(tabs);
    assert_eq!(socket.next("present"), json!(["pink"]));
    pink.seat("leave", &id, "pink").ok();
    assert_eq!(socket.next("present"), json!([]));
}

#[test]
fn players_react_and_watchers_do_not() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let (mut pink, mut brown, mut watcher) = (pink.socket(&id), brown.socket(&id), server.browser().socket(&id));
    watcher.next("hello");
    watcher.send(r#"{"react": "oops"}"#);
    watcher.send("\"beat\"");
    watcher.next("hello");
    brown.send(r#"{"react": "bravo"}"#);
    assert_eq!(pink.next("reacted"), json!({"team": "brown", "reaction": "bravo"}));
}

#[test]
fn a_socket_that_misbehaves_is_closed() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let padded = format!("\"beat\"{}", " ".repeat(300));
    for (message, times) in [(r#"{"react": "free text"}"#, 1), (&padded, 1), ("\"beat\"", 250)] {
        let mut socket = pink.socket(&id);
        (0..times).for_each(|_| socket.send(message));
        // A close with unread messages behind it may arrive as a reset.
        assert!(matches!(socket.end(), Some(1003 | 1008) | None));
    }
    pink.play(&id, 2, GIFT).ok();
}

#[test]
fn a_socket_needs_a_game_and_our_own_origin() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    assert_eq!(Socket::open(&pink, "none").err(), Some(404));
    assert_eq!(Socket::open(&pink.with("origin", "http://elsewhere.invalid"), &id).err(), Some(403));
    assert!(Socket::open(&pink.with("origin", &server.url), &id).is_ok());
    pink.get(&format!("/g/{id}/live")).refused(400, "malformed");
}

#[test]
fn a_page_that_never_reads_holds_up_nobody() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let (_deaf, mut awake) = (server.browser().socket(&id), brown.socket(&id));
    for (version, gift) in (2..200).zip([GIFT, GIFT_BACK].into_iter().cycle()) {
        pink.play(&id, version, gift).ok();
        assert_eq!(awake.next("moved")["base"], version);
    }
}
