//! Plans and "defend for me", and the keys that make a retry safe.

use crate::support::*;
use serde_json::{Value, json};

on_both_databases!(
    a_plan_outlives_a_restart_and_is_played_with_no_page_open,
    defend_for_me_outlives_a_restart_and_answers_the_call,
    creates_with_one_key_make_one_game,
);

const BROWNS_GIFT: &str = "brown lutin gives gnome blue";

fn browns_plan(id: &str) -> Value {
    json!({"id": id, "team": "brown", "round": 1, "supply": [BROWNS_GIFT]})
}

fn with(mut body: Value, field: &str, value: Value) -> Value {
    body[field] = value;
    body
}

fn a_plan_outlives_a_restart_and_is_played_with_no_page_open(database: &Database) {
    let mut server = Server::on(database, &[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let keyed = with(browns_plan(&id), "key", json!("first"));
    let planned = brown.call("plan", keyed.clone()).ok();
    assert_eq!((version(&planned), &planned["orders"][0]["plan"]["supply"]), (3, &json!([BROWNS_GIFT])));
    server.kill();

    let server = Server::on(database, &[]);
    let repeated = brown.at(&server).call("plan", keyed).ok();
    assert_eq!((version(&repeated), &repeated["orders"]), (3, &planned["orders"]));
    let passed = pink.at(&server).play(&id, 3, "pink passes").ok();
    assert_eq!(passed["steps"], json!(["pink passes", BROWNS_GIFT, "brown passes"]));
}

/// The whole game up to its first theft: the record before it, the step, and the victim.
fn first_theft() -> (String, &'static str, &'static str) {
    let theft = WHOLE_GAME.lines().find(|line| line.contains(" robs ")).unwrap();
    let words: Vec<&str> = theft.split(' ').collect();
    (WHOLE_GAME.split_once(theft).unwrap().0.to_owned(), theft, words[3])
}

fn create_with_every_seat(browser: &Browser, record: &str) -> Value {
    let teams = record.parse::<fairy_race::record::Record>().unwrap().setup().teams.len();
    browser.create_from(record, &vec!["here"; teams])
}

fn defend_for_me_outlives_a_restart_and_answers_the_call(database: &Database) {
    let mut server = Server::on(database, &[]);
    let (browser, (before, theft, victim)) = (server.browser(), first_theft());
    let game = create_with_every_seat(&browser, &before);
    let on = json!({"id": id(&game), "team": victim, "on": true});
    assert_eq!([(); 2].map(|()| version(&browser.call("defend", on.clone()).ok())), [2, 2]);
    server.kill();

    let server = Server::on(database, &[]);
    let robbed = browser.at(&server).play(id(&game), 2, theft).ok();
    assert_eq!((&robbed["orders"][0]["team"], &robbed["orders"][0]["defend"]), (&json!(victim), &json!(true)));
    assert!(robbed["steps"][1].as_str().unwrap().starts_with(&format!("{victim} calls")), "{robbed}");
}

#[test]
fn defend_for_me_answers_a_call_that_is_due_and_can_be_turned_off() {
    let server = Server::start(&[]);
    let (browser, (before, theft, victim)) = (server.browser(), first_theft());
    let game = create_with_every_seat(&browser, &before);
    let defend = |browser: &Browser, on| browser.call("defend", json!({"id": id(&game), "team": victim, "on": on}));
    defend(&server.browser(), true).refused(403, "no_seat");
    defend(&browser, true).ok();
    defend(&browser, false).ok();
    assert_eq!(browser.play(id(&game), 3, theft).ok()["steps"], json!([theft]));
    let defended = defend(&browser, true).ok();
    let call = &defended["steps"][game["steps"].as_array().unwrap().len() + 1];
    assert!(call.as_str().unwrap().starts_with(&format!("{victim} calls")), "{defended}");
}

#[test]
fn others_see_only_that_a_team_is_ready() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let mut socket = pink.socket(&id);
    brown.call("plan", browns_plan(&id)).ok();
    assert_eq!(socket.next("changed"), json!({"version": 3}));
    for other in [&pink, &server.browser()] {
        let view = other.game(&id);
        assert_eq!([&view["seats"][0]["ready"], &view["seats"][1]["ready"]], [false, true]);
        assert_eq!(view["orders"], json!([]));
        for path in ["/api/game?id=ID", "/g/ID", "/g/ID/replay", "/g/ID/record"] {
            assert!(!other.get(&path.replace("ID", &id)).text.contains(BROWNS_GIFT), "{path}");
        }
    }
    pink.play(&id, 3, GIFT).ok();
    assert_eq!(socket.next("moved")["ready"], json!(["brown"]));
    let withdrawn = brown.call("plan", json!({"id": id, "team": "brown", "round": 1})).ok();
    assert_eq!(withdrawn["seats"][1]["ready"], false);
}

#[test]
fn one_undo_takes_back_a_plan_with_all_that_it_set_off() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let start = pink.game(&id);
    brown.call("plan", browns_plan(&id)).ok();
    let played = pink.call("plan", json!({"id": id, "team": "pink", "round": 1, "supply": [GIFT], "version": 3})).ok();
    assert_eq!(played["steps"], json!([GIFT, "pink passes", BROWNS_GIFT, "brown passes"]));
    assert_eq!((&played["undo"], &played["undo_points"]), (&json!("pink"), &json!([6])));
    brown.undo(&id, 4).refused(403, "not_your_step");
    let undone = pink.undo(&id, 4).ok();
    assert_eq!((&undone["position"], &undone["orders"][0]["plan"]), (&start["position"], &Value::Null));
    assert_eq!(brown.game(&id)["orders"][0]["plan"]["supply"], json!([BROWNS_GIFT]));
}

#[test]
fn a_plan_is_judged_when_it_comes() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let cases = [
        ("supply", json!(["bag sings"]), 400, "malformed"),
        ("key", json!("k".repeat(129)), 400, "malformed"),
        ("round", json!(2), 409, "stale"),
        ("version", json!(1), 409, "stale"),
        ("supply", json!(["bag shows red"]), 422, "client_draw"),
        ("supply", json!([GIFT]), 403, "not_your_team"),
        ("supply", json!(["brown lutin gives gnome red"]), 422, "against_the_rules"),
        ("theft", json!([BROWNS_GIFT]), 422, "against_the_rules"),
    ];
    for (field, value, status, code) in cases {
        brown.call("plan", with(browns_plan(&id), field, value)).refused(status, code);
    }
    pink.call("plan", browns_plan(&id)).refused(403, "not_your_team");
    server.browser().call("plan", browns_plan(&id)).refused(403, "no_seat");
    assert_eq!(version(&brown.game(&id)), 2);
}

#[test]
fn a_hint_can_be_about_a_turn_to_come() {
    let server = Server::start(&[]);
    let TableOfTwo { id, brown, .. } = TableOfTwo::at(&server);
    let hint = brown.call("hint", json!({"id": id, "version": 2, "team": "brown", "drafted": [BROWNS_GIFT]})).ok();
    let mut supply = hint["steps"].as_array().unwrap().clone();
    assert_eq!(supply.pop().unwrap(), "brown passes");
    supply.insert(0, json!(BROWNS_GIFT));
    brown.call("plan", with(browns_plan(&id), "supply", json!(supply))).ok();
}

fn creates_with_one_key_make_one_game(database: &Database) {
    let server = Server::on(database, &[]);
    let create =
        |browser: &Browser, key| browser.call("create", json!({"seats": seats(&["here"; 2]), "key": key})).ok();
    let browser = server.browser();
    browser.get("/");
    let games = at_once(0..4, |_| create(&browser, "first"));
    assert!(games.iter().all(|game| id(game) == id(&games[0]) && game["steps"] == games[0]["steps"]));
    assert_eq!(database.texts("SELECT id FROM games").len(), 1);
    create(&browser, "second");
    create(&server.browser(), "first");
    assert_eq!(database.texts("SELECT id FROM games").len(), 3);
}

#[test]
fn a_caller_that_needs_its_cookie_takes_no_seat_without_one() {
    let server = Server::start(&[]);
    let host = server.browser();
    let game = host.create(&["here", "invite"]);
    let link = host.call("seat-link", json!({"id": id(&game)})).ok();
    let key = link["link"].as_str().unwrap().split_once("#seat=").unwrap().1;
    let requests = [
        ("create", json!({"seats": seats(&["here"; 2])})),
        ("join", json!({"id": id(&game), "team": "brown"})),
        ("claim", json!({"id": id(&game), "key": key})),
    ];
    for (function, body) in requests {
        let (browser, body) = (server.browser(), with(body, "needs_cookie", json!(true)));
        let before = version(&host.game(id(&game)));
        browser.call(function, body.clone()).refused(403, "no_cookie");
        assert_eq!(version(&host.game(id(&game))), before);
        // The refusal brought a cookie.
        assert_ne!(browser.call(function, body).ok()["mine"], json!([]));
    }
}
