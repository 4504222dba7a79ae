//! Making a game, playing it and taking steps back.

use crate::support::*;
use fairy_race::record::{MAX_STEPS, Record};
use serde_json::{Value, json};

#[test]
fn create_makes_the_opening_draws_and_gives_the_first_seat_the_rune() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let seats = json!([{"team": "white", "player": "invite"}, {"team": "pink", "player": "here", "name": " Zoé "}]);
    let view = browser.call("create", json!({"seats": seats})).ok();
    assert_eq!((version(&view), &view["mine"]), (1, &json!(["pink"])));
    assert_eq!((&view["position"]["rune"], &view["position"]["to_act"]), (&json!("white"), &json!("white")));
    assert_eq!((&view["seats"][0]["holder"], &view["seats"][1]["name"]), (&json!("open"), &json!("Zoé")));
    let record = browser.record(id(&view));
    assert!(record.steps().len() == 6 && record.steps().iter().all(|step| step.is_draw()));
    assert!(record.to_string().contains("name pink: Zoé\n"));
    assert_eq!(json!(record.position()), view["position"]);
}

#[test]
fn create_takes_a_first_team_a_dungeon_and_a_head_start() {
    let server = Server::start(&[]);
    let mut seats = seats(&["here", "here", "here"]);
    seats[2]["head_start"] = json!(2);
    let view =
        server.browser().call("create", json!({"seats": seats, "first": "brown", "dungeon": "red blue green"})).ok();
    let starts = "start black gnome: 2\nstart black lutin: 2\nstart black ogre: 2\n";
    assert_eq!(view["start"], format!("fairy-race 1\ndungeon: red blue green\nteams: brown black pink\n{starts}"));
}

#[test]
fn lots_can_fall_on_any_team() {
    let server = Server::start(&[]);
    let (browser, mut firsts) = (server.browser(), std::collections::HashSet::new());
    eventually(|| {
        let view = browser.call("create", json!({"seats": seats(&["here"; 4]), "first": "lots"})).ok();
        firsts.insert(view["position"]["rune"].to_string());
        (firsts.len() == 4).then_some(())
    });
}

#[test]
fn whole_games_stop_only_at_real_choices_and_their_records_read_back() {
    let server = Server::start(&[]);
    for players in [&["here"; 2][..], &["here"; 4]] {
        let browser = server.browser();
        let game = browser.create(players);
        let end = browser.play_while(id(&game), |view| {
            let record = browser.record(id(&game));
            assert!(record.position().legal().len() > 1 && view["position"] == json!(record.position()));
            true
        });
        assert!(end["position"]["winner"].is_string());
        assert_eq!(end["position"], json!(browser.record(id(&game)).position()));
        browser.undo(id(&game), version(&end)).refused(422, "game_over");
        browser.play(id(&game), version(&end), "pink passes").refused(422, "against_the_rules");
    }
}

#[test]
fn play_may_begin_while_a_seat_is_open() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create(&["here", "invite"]);
    assert_eq!(browser.play(id(&game), 1, "PINK  passes").ok()["position"]["to_act"], "brown");
}

#[test]
fn undo_takes_back_one_choice_at_a_time_and_only_ones_own() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let start = pink.game(&id);
    pink.undo(&id, 2).refused(422, "nothing_to_undo");
    pink.play(&id, 2, GIFT).ok();
    pink.play(&id, 3, "pink passes").ok();
    assert_eq!(brown.play(&id, 4, "brown passes").ok()["undo"], "brown");
    pink.undo(&id, 5).refused(403, "not_your_step");
    let undone = brown.undo(&id, 5).ok();
    assert_eq!((version(&undone), &undone["from"], &undone["steps"]), (6, &json!(8), &json!([])));
    brown.undo(&id, 5).refused(409, "stale");
    brown.undo(&id, 6).refused(403, "not_your_step");
    pink.undo(&id, 6).ok();
    assert_eq!(pink.undo(&id, 7).ok()["position"], start["position"]);
    pink.undo(&id, 8).refused(422, "nothing_to_undo");
}

#[test]
fn a_draw_stands_through_undo_and_reload() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create(&["here", "here"]);
    let drawn = browser.play_while(id(&game), |view| view["position"]["round"] == 1);
    assert_eq!(drawn["undo"], Value::Null);
    assert!(browser.undo(id(&game), version(&drawn)).refused(422, "undo_after_draw").contains("draw"));
    assert_eq!(browser.get(&format!("/g/{}", id(&game))).status, 200);
    assert_eq!(browser.game(id(&game))["steps"], drawn["steps"]);
}

#[test]
fn a_retry_after_a_lost_reply_is_applied_once() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let mut socket = brown.socket(&id);
    let body = json!({"id": id, "version": 2, "step": GIFT}).to_string();
    let cookie = pink.cookie.get().unwrap();
    let request = format!(
        "POST /api/play HTTP/1.1\r\nhost: x\r\ncookie: {cookie}\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    std::io::Write::write_all(&mut std::net::TcpStream::connect(server.host()).unwrap(), request.as_bytes()).unwrap();
    assert!(matches!(pink.play(&id, 2, GIFT).status, 200 | 409));
    assert_eq!(socket.next("moved")["steps"], json!([GIFT]));
    let view = pink.get(&format!("/api/game?id={id}&since=2")).ok();
    assert_eq!((version(&view), &view["from"], &view["steps"]), (3, &json!(6), &json!([GIFT])));
}

#[test]
fn an_old_tab_is_refused_a_step_that_is_legal_still() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    pink.play(&id, 2, GIFT).ok();
    pink.play(&id, 2, "pink passes").refused(409, "stale");
    pink.play(&id, 3, "pink passes").ok();
}

#[test]
fn done_sent_twice_leaves_the_next_turn_alone() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create(&["here", "here"]);
    browser.play(id(&game), 1, "pink passes").ok();
    browser.play(id(&game), 1, "brown passes").refused(409, "stale");
    assert_eq!(browser.game(id(&game))["position"]["to_act"], "brown");
}

#[test]
fn undos_cannot_make_a_game_grow_for_ever() {
    let database = Database::sqlite();
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&Server::on(&database, &[]));
    database.run(&format!(
        r#"WITH RECURSIVE n (version) AS (SELECT 3 UNION ALL SELECT version + 1 FROM n WHERE version < 99999)
           INSERT INTO events (game, version, at, event)
           SELECT '{id}', version, 0, iif(version % 2, '{{"played":["{GIFT}"]}}', '{{"undone":{{"kept":6}}}}') FROM n"#
    ));
    let server = Server::on(&database, &[]);
    pink.at(&server).undo(&id, 99_999).ok();
    assert!(pink.at(&server).play(&id, 100_000, GIFT).refused(422, "step_limit").contains("100000"));
    assert_eq!(pink.at(&server).record(&id).steps().len(), 6);
}

#[test]
fn a_game_stops_at_exactly_the_step_limit_and_can_still_be_exported() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create_from(&long_record(MAX_STEPS - 1), &["here", "adept"]);
    browser.play(id(&game), 1, "pink passes").ok();
    assert!(browser.play(id(&game), 2, "pink passes").refused(422, "step_limit").contains("20000"));
    browser.undo(id(&game), 2).refused(422, "step_limit");
    let record: Record = browser.record(id(&game));
    assert_eq!(record.steps().len(), MAX_STEPS);
}

#[test]
fn the_legal_steps_are_listed_on_request() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let position = |query: &str| pink.get(&format!("/api/game?id={id}{query}")).ok()["position"].clone();
    let mut listed = position("&legal=true");
    assert_eq!(listed.as_object_mut().unwrap().remove("legal"), Some(json!(*pink.record(&id).position().legal())));
    assert_eq!([position(""), position("&legal=false")], [listed.clone(), listed]);
    pink.get(&format!("/api/game?id={id}&legal=perhaps")).refused(400, "malformed");
}

#[test]
fn a_finished_record_opens_as_it_is_unless_a_choice_is_needed() {
    let server = Server::start(&[]);
    let browser = server.browser();
    assert_eq!(browser.create_from(WHOLE_GAME, &["here", "adept"])["position"]["phase"], "over");
    let request = json!({"seats": seats(&["here", "adept"]), "record": WHOLE_GAME, "needs_choice": true});
    assert_eq!(browser.call("create", request).ok()["position"]["to_act"], "pink");
}
