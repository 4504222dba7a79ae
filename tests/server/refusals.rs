//! Each refusal, and which one wins when several apply.

use crate::support::*;
use serde_json::json;

#[test]
fn the_first_refusal_that_applies_wins_and_none_changes_anything() {
    let server = Server::start(&["--rate-limit", "10", "--trust-proxy"]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let (before, stranger) = (pink.game(&id), server.browser());
    let foreign = stranger.with("origin", "http://elsewhere.invalid");
    let huge = "x".repeat(100_000);

    let hasty = foreign.with("x-forwarded-for", "192.0.2.1");
    let refusal = (0..100_000).map(|_| hasty.play("none", 9, &huge)).find(|reply| reply.status != 413).unwrap();
    refusal.refused(429, "too_many_requests");
    assert_eq!(refusal.header("retry-after"), "1");
    foreign.play("none", 9, &huge).refused(413, "too_large");
    foreign.play("none", 9, "bag sings").refused(403, "foreign_origin");
    assert!(stranger.play("none", 9, "bag sings").refused(400, "malformed").contains("sings"));
    stranger.play("none", 9, "bag shows red").refused(404, "no_such_game");
    stranger.play(&id, 9, "bag shows red").refused(403, "no_seat");
    stranger.undo(&id, 9).refused(403, "no_seat");
    pink.play(&id, 9, "bag shows red").refused(409, "stale");
    pink.undo(&id, 9).refused(409, "stale");
    for draw in ["bag shows red", "brown gnome draws red", "pink earns blue"] {
        pink.play(&id, 2, draw).refused(422, "client_draw");
    }
    pink.play(&id, 2, "brown ogre advances").refused(403, "not_your_team");
    pink.play(&id, 2, "white passes").refused(403, "not_your_team");
    let forbidden = pink.play(&id, 2, "pink ogre advances");
    assert!(forbidden.refused(422, "against_the_rules").contains("rule 15"));
    assert!(forbidden.text.contains(r#""cause":{"code":"only_in_movement"}"#));

    let after = pink.game(&id);
    assert_eq!((version(&after), &after["steps"]), (2, &before["steps"]));
}

#[test]
fn a_malformed_body_is_a_400_that_names_the_cause() {
    let server = Server::start(&[]);
    let browser = server.browser().with("accept", "text/html");
    let deep = "[".repeat(5000);
    let bodies: [(&[u8], &str); 9] = [
        (b"", "EOF"),
        (b"pink passes", "expected"),
        (b"\xff\xfe", "column 1"),
        (b"null", "null"),
        (deep.as_bytes(), "expected"),
        (br#"{"id": "a", "version": 1}"#, "step"),
        (br#"{"id": "a", "version": -1, "step": "pink passes"}"#, "-1"),
        (br#"{"id": 7, "version": 1, "step": "pink passes"}"#, "string"),
        (br#"{"id": "a", "version": 1, "step": "pink passes\npink passes"}"#, "end of the line"),
    ];
    for (body, cause) in bodies {
        let message = browser.try_send("/api/play", Some(body)).unwrap().refused(400, "malformed");
        assert!(message.contains(cause), "{message}");
    }
    browser.get("/api/game").refused(400, "malformed");
    browser.get("/api/game?id=a&since=soon").refused(400, "malformed");
    assert!(browser.seat("join", "a", "green").refused(400, "malformed").contains("green"));
    browser.get("/api/play").refused(404, "no_such_page");
    browser.call("dance", json!({})).refused(404, "no_such_page");
}

#[test]
fn any_unknown_id_is_a_404() {
    let server = Server::start(&[]);
    let browser = server.browser();
    for id in ["", "0123456789abcdefghjk", "é", "a\0b", "../x", "' OR 1=1 --", &"9".repeat(5000)] {
        browser.play(id, 1, "pink passes").refused(404, "no_such_game");
        browser.undo(id, 1).refused(404, "no_such_game");
        browser.seat("join", id, "pink").refused(404, "no_such_game");
    }
    for id in ["", "0123456789abcdefghjk", "%C3%A9", "%ff", "%00", "%", "..%2Fx", "a[b]", "a=b", &"9".repeat(5000)] {
        browser.get(&format!("/api/game?id={id}")).refused(404, "no_such_game");
        for page in ["", "/record", "/replay", "/qr"] {
            assert_eq!(browser.get(&format!("/g/{id}{page}")).status, 404, "{id}{page}");
        }
    }
}

#[test]
fn an_impossible_table_is_refused_with_its_cause() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let (two, pink) = (seats(&["here", "here"]), json!({"team": "pink", "player": "here"}));
    let far = json!({"team": "brown", "player": "here", "head_start": 3});
    let illegal = format!("{OPENING}brown passes");
    let cases = [
        (json!({"seats": [], "first": "lots"}), 422, "impossible_table", "2 to 4"),
        (json!({"seats": [pink]}), 422, "impossible_table", "2 to 4"),
        (json!({"seats": [pink, pink, pink, pink, pink]}), 422, "impossible_table", "2 to 4"),
        (json!({"seats": [pink, pink]}), 422, "impossible_table", "twice"),
        (json!({"seats": [pink, far]}), 422, "impossible_table", "head start"),
        (json!({"seats": two, "first": "white"}), 422, "impossible_table", "white"),
        (json!({"seats": two, "dungeon": "red blue"}), 422, "impossible_table", "3 to 18"),
        (json!({"seats": [pink, pink], "record": OPENING}), 422, "impossible_table", "record"),
        (json!({"seats": seats(&["here"; 3]), "record": OPENING}), 422, "impossible_table", "record"),
        (json!({"seats": two, "record": illegal}), 422, "against_the_rules", "line 9"),
        (json!({"seats": two, "record": "hello"}), 400, "malformed", "line 1"),
        (json!({"seats": two, "dungeon": "red blue mauve"}), 400, "malformed", "mauve"),
        (json!({"seats": two, "first": "me"}), 400, "malformed", "lots"),
        (json!({"seats": seats(&["here", "wizard"])}), 400, "malformed", "wizard"),
    ];
    for (body, status, code, cause) in cases {
        let message = browser.call("create", body).refused(status, code);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(browser.call("games", json!({})).ok(), json!([]));
}

#[test]
fn a_field_that_contradicts_the_record_is_refused_and_one_that_agrees_is_not() {
    let server = Server::start(&[]);
    let create = |field: &str, value: serde_json::Value| {
        let mut request = json!({"seats": seats(&["here"; 2]), "record": OPENING});
        if field == "head_start" {
            request["seats"][1][field] = value
        } else {
            request[field] = value
        }
        server.browser().call("create", request)
    };
    let cases = [
        ("dungeon", json!("red blue yellow"), json!("red blue yellow green red orange yellow blue purple")),
        ("rules", json!(["safe-start"]), json!([])),
        ("head_start", json!(1), json!(0)),
        ("first", json!("brown"), json!("pink")),
    ];
    for (field, contradicting, agreeing) in cases {
        assert!(create(field, contradicting).refused(422, "impossible_table").contains(field));
        create(field, agreeing).ok();
    }
}
