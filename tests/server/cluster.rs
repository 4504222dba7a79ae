//! Two servers on one PostgreSQL database.

use crate::support::*;
use serde_json::json;

fn two_servers(database: &Database) -> [Server; 2] {
    [(); 2].map(|()| Server::on(database, &[]))
}

#[test]
fn a_step_sent_to_both_servers_at_once_takes_effect_once() {
    let database = &Database::postgres();
    let servers = two_servers(database);
    let browser = servers[0].browser();
    let mut view = browser.create(&["here", "here"]);
    let (id, mut steps) = (id(&view).to_owned(), view["steps"].as_array().unwrap().clone());
    while view["position"]["round"].as_u64() < Some(4) {
        let step = next_step(&browser.record(&id)).unwrap();
        let mut replies = at_once([0, 1, 0, 1], |index| browser.at(&servers[index]).play(&id, version(&view), &step));
        replies.sort_by_key(|reply| reply.status);
        replies[1..].iter().for_each(|reply| drop(reply.refused(409, "stale")));
        view = replies[0].ok();
        steps.extend_from_slice(view["steps"].as_array().unwrap());
    }
    for server in &servers {
        assert_eq!(browser.at(server).game(&id)["steps"], json!(steps));
    }
}

#[test]
fn one_of_those_who_take_the_last_seat_gets_it() {
    let database = &Database::postgres();
    let servers = two_servers(database);
    for _ in 0..5 {
        let game = servers[0].browser().create(&["here", "invite", "invite"]);
        let asked = [(0, "brown"), (1, "brown"), (0, "brown"), (1, "brown"), (1, "black")];
        let mut statuses =
            at_once(asked, |(index, team)| servers[index].browser().seat("join", id(&game), team).status);
        statuses[..4].sort();
        assert_eq!(statuses, [200, 409, 409, 409, 200]);
    }
}

#[test]
fn everyone_who_asks_for_a_rematch_gets_the_same_game() {
    let database = &Database::postgres();
    let servers = two_servers(database);
    let browser = servers[0].browser();
    let teams = WHOLE_GAME.parse::<fairy_race::record::Record>().unwrap().setup().teams.len();
    let game = browser.create_from(WHOLE_GAME, &vec!["here"; teams]);
    let next =
        at_once([0, 1, 0, 1], |index| browser.at(&servers[index]).call("rematch", json!({"id": id(&game)})).ok());
    assert!(next.iter().all(|view| id(view) == id(&next[0]) && view["steps"] == next[0]["steps"]));
    assert_eq!(database.texts("SELECT id FROM games").len(), 2);
    assert_eq!(version(&browser.game(id(&game))), 2);
}

#[test]
fn any_request_can_go_to_either_server() {
    let database = &Database::postgres();
    let [one, other] = two_servers(database);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&one);
    for (at, (server, gift)) in (2..12).zip([(&other, GIFT), (&one, GIFT_BACK)].into_iter().cycle()) {
        pink.at(server).play(&id, at, gift).ok();
    }
    pink.at(&other).seat("leave", &id, "pink").ok();
    assert_eq!(pink.seat("join", &id, "pink").ok()["version"], 14);
    assert_eq!(version(&brown.at(&other).game(&id)), 14);
    // Nobody notifies of this one, so it is the slow poll that finds it.
    let mut socket = brown.at(&other).socket(&id);
    database.run(&format!(r#"INSERT INTO events VALUES ('{id}', 15, 0, '{{"played": ["{GIFT}"]}}')"#));
    assert_eq!(socket.next("moved")["version"], 15);
}

#[test]
fn moves_presence_and_reactions_cross_between_servers() {
    let database = Database::postgres();
    let [one, other] = two_servers(&database);
    let listeners = "SELECT query FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";
    eventually(|| (database.texts(listeners).len() == 2).then_some(()));
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&one);
    let (mut pinks, mut browns) = (pink.socket(&id), brown.at(&other).socket(&id));
    pinks.await_present(&["pink", "brown"]);
    browns.await_present(&["pink", "brown"]);
    // Left to the poll, these would take longer than a test may wait.
    let began = std::time::Instant::now();
    for (version, gift) in (2..40).zip([GIFT, GIFT_BACK].into_iter().cycle()) {
        pink.play(&id, version, gift).ok();
        assert!(browns.next("moved")["steps"] == json!([gift]) && began.elapsed() < PATIENCE);
    }
    browns.send(r#"{"react": "wow"}"#);
    assert_eq!(pinks.next("reacted"), json!({"team": "brown", "reaction": "wow"}));
    drop(browns);
    pinks.await_present(&["pink"]);
}

#[test]
fn the_game_goes_on_and_its_bots_too_when_a_server_is_killed() {
    let database = Database::postgres();
    let [mut one, other] = two_servers(&database);
    let TableOfTwo { id: game, pink, brown } = TableOfTwo::at(&one);
    let mut socket = brown.at(&other).socket(&game);
    let of_bots = pink.create(&["adept", "adept"]);
    pink.play(&game, 2, "pink passes").ok();
    one.kill();
    assert_eq!(database.texts("SELECT game FROM bot_turns"), [id(&of_bots)]);

    assert_eq!(socket.next("moved")["version"], 3);
    brown.at(&other).play(&game, 3, "brown passes").ok();
    pink.at(&other).play(&game, 4, "pink gnome advances").ok();
    eventually(|| database.texts("SELECT game FROM bot_turns").is_empty().then_some(()));
    assert!(pink.at(&other).record(id(&of_bots)).position().winner().is_some());
}

#[test]
fn each_bot_step_is_made_once_though_both_servers_try() {
    let database = Database::postgres();
    let servers = two_servers(&database);
    let game = servers[0].browser().create(&["adept", "adept"]);
    // Loading the game wakes the second server's bots too.
    let ends = at_once(&servers, |server| server.browser().await_turn(id(&game))["steps"].clone());
    assert_eq!(ends[0], ends[1]);
    assert_eq!(ends[0], json!(Server::on(&database, &[]).browser().record(id(&game)).steps()));
}

#[test]
fn both_servers_live_through_a_restart_of_postgres() {
    let database = Database::postgres();
    let [one, other] = two_servers(&database);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&one);
    let brown = brown.at(&other);
    let (mut pinks, mut browns) = (pink.socket(&id), brown.socket(&id));
    pink.play(&id, 2, GIFT).ok();
    assert_eq!(browns.next("moved")["version"], 3);

    database.stop_postgres();
    pink.play(&id, 3, "pink passes").refused(503, "database");
    brown.get("/healthz").refused(503, "database");
    database.start_postgres();

    eventually(|| (pink.get("/healthz").status == 200 && brown.get("/healthz").status == 200).then_some(()));
    pink.play(&id, 3, "pink passes").ok();
    assert_eq!(browns.next("moved")["steps"], json!(["pink passes"]));
    brown.play(&id, 4, "brown passes").ok();
    while pinks.next("moved")["version"] != 5 {}
    assert!(!format!("{}{}", one.log(), other.log()).contains("open-sesame"));
}

#[test]
fn a_games_moves_are_told_only_to_the_servers_that_have_it_open_even_by_one_that_has_just_started() {
    let database = Database::postgres();
    let one = Server::on(&database, &[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&one);
    let mut browns = brown.socket(&id);
    let other = Server::on(&database, &[]);
    let heard_by_all = database.overhear("fairy_race", || {
        // Left to the poll, these would take longer than a test may wait.
        let began = std::time::Instant::now();
        for (version, gift) in (2..40).zip([GIFT, GIFT_BACK].into_iter().cycle()) {
            pink.at(&other).play(&id, version, gift).ok();
            assert!(browns.next("moved")["steps"] == json!([gift]) && began.elapsed() < PATIENCE);
        }
    });
    assert!(!heard_by_all.contains("changed"), "{heard_by_all}");
}
