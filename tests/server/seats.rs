//! Joining, leaving, being replaced, moving to another browser, and playing again.

use crate::support::*;
use serde_json::{Value, json};

fn free(browser: &Browser, id: &str, team: &str, bot: Option<&str>) -> Reply {
    browser.call("free", json!({"id": id, "team": team, "bot": bot}))
}

fn seat_key(browser: &Browser, id: &str) -> String {
    let link = browser.call("seat-link", json!({"id": id})).ok();
    assert!(link["qr"].as_str().unwrap().starts_with("data:image/svg+xml,%3Csvg"));
    link["link"].as_str().unwrap().strip_prefix(&format!("{}/g/{id}#seat=", browser.url)).unwrap().to_owned()
}

fn claim(browser: &Browser, id: &str, key: &str) -> Reply {
    browser.call("claim", json!({"id": id, "key": key}))
}

#[test]
fn a_seat_is_joined_once_and_later_visitors_watch() {
    let server = Server::start(&[]);
    let (host, guest, late) = (server.browser(), server.browser(), server.browser());
    let game = host.create(&["here", "invite", "adept"]);
    let joined = guest.call("join", json!({"id": id(&game), "team": "brown", "name": "Léo"})).ok();
    assert_eq!((version(&joined), &joined["mine"]), (2, &json!(["brown"])));
    assert_eq!(joined["notes"], json!([{"version": 2, "at": 9, "team": "brown", "kind": "joined"}]));
    let again = guest.call("join", json!({"id": id(&game), "team": "brown", "name": "Other"})).ok();
    assert_eq!((version(&again), &again["seats"][1]["name"]), (2, &json!("Léo")));
    for team in ["pink", "brown", "black"] {
        late.seat("join", id(&game), team).refused(409, "seat_taken");
    }
    late.seat("join", id(&game), "white").refused(422, "no_such_seat");
    assert_eq!(late.game(id(&game))["mine"], json!([]));
}

#[test]
fn whoever_leaves_a_seat_can_no_longer_play_it() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let key = seat_key(&pink, &id);
    brown.seat("leave", &id, "pink").refused(403, "not_your_team");
    let left = pink.seat("leave", &id, "pink").ok();
    assert_eq!((&left["mine"], &left["lost"], &left["seats"][0]["holder"]), (&json!([]), &json!([]), &json!("open")));
    pink.play(&id, 3, GIFT).refused(403, "no_seat");
    assert_eq!(pink.call("games", json!({})).ok(), json!([]));
    let newcomer = server.browser();
    newcomer.seat("join", &id, "pink").ok();
    claim(&pink, &id, &key).refused(403, "bad_seat_link");
    newcomer.play(&id, 4, GIFT).ok();
}

#[test]
fn a_seat_cannot_be_freed_before_the_stated_wait() {
    let server = Server::start(&[]);
    let TableOfTwo { id, brown, .. } = TableOfTwo::at(&server);
    assert_eq!(brown.game(&id)["patience"], 120);
    assert!(free(&brown, &id, "pink", Some("adept")).refused(422, "too_soon").contains("120"));
    free(&server.browser(), &id, "pink", None).refused(403, "no_seat");
}

#[test]
fn a_bot_stands_in_for_an_absent_host_who_can_come_back() {
    let server = Server::start(&["--patience", "1"]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    eventually(|| (brown.game(&id)["waited"] != 0).then_some(()));
    free(&pink, &id, "brown", None).refused(422, "too_soon");
    assert_eq!(free(&brown, &id, "pink", Some("adept")).ok()["seats"][0]["level"], "adept");
    let now = brown.await_turn(&id);

    let returned = pink.game(&id);
    assert_eq!((&returned["mine"], &returned["lost"]), (&json!([]), &json!(["pink"])));
    assert_eq!(pink.call("games", json!({})).ok()[0]["id"], id);
    pink.play(&id, version(&now), "pink passes").refused(403, "no_seat");
    server.browser().seat("join", &id, "pink").refused(409, "seat_taken");
    let back = pink.seat("join", &id, "pink").ok();
    assert_eq!((&back["mine"], &back["lost"]), (&json!(["pink"]), &json!([])));
}

#[test]
fn a_freed_seat_stays_with_the_person_who_took_it() {
    let server = Server::start(&["--patience", "0"]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    free(&brown, &id, "pink", None).ok();
    server.browser().seat("join", &id, "pink").ok();
    pink.seat("join", &id, "pink").refused(409, "seat_taken");
    assert_eq!(pink.game(&id)["lost"], json!(["pink"]));
}

#[test]
fn a_bot_can_take_an_open_seat_at_once() {
    let server = Server::start(&[]);
    let host = server.browser();
    let game = host.create(&["invite", "here"]);
    assert_eq!(free(&host, id(&game), "pink", Some("apprentice")).ok()["notes"][0]["kind"], "bot_seated");
    assert_eq!(host.await_turn(id(&game))["position"]["to_act"], "brown");
}

#[test]
fn a_seat_link_moves_the_seats_and_wins_them_back_from_a_chat_app() {
    let server = Server::start(&[]);
    let (laptop, chat_app, phone) = (server.browser(), server.browser(), server.browser());
    let (game, other) = (laptop.create(&["here", "invite", "here"]), laptop.create(&["here", "here"]));
    let (key, other, id) = (seat_key(&laptop, id(&game)), id(&other), id(&game));
    phone.call("seat-link", json!({"id": id})).refused(403, "no_seat");
    claim(&phone, id, "wrong").refused(403, "bad_seat_link");
    claim(&phone, other, &key).refused(403, "bad_seat_link");

    assert_eq!(claim(&chat_app, id, &key).ok()["mine"], json!(["pink", "black"]));
    assert_eq!(claim(&phone, id, &key).ok()["mine"], json!(["pink", "black"]));
    assert_eq!(version(&claim(&phone, id, &key).ok()), 3);
    laptop.play(id, 3, "pink passes").refused(403, "no_seat");
    chat_app.play(id, 3, "pink passes").refused(403, "no_seat");
    phone.play(id, 3, "pink passes").ok();
    assert_eq!(claim(&laptop, id, &seat_key(&phone, id)).ok()["mine"], json!(["pink", "black"]));
}

#[test]
fn a_rematch_keeps_the_table_and_moves_the_rune_on() {
    let server = Server::start(&[]);
    let host = server.browser();
    let seats = json!([{"team": "pink", "player": "here", "name": "Zoé"}, {"team": "brown", "player": "here"},
        {"team": "white", "player": "apprentice", "head_start": 1}]);
    let game = host.call("create", json!({"seats": seats, "dungeon": "red blue yellow", "hints": false})).ok();
    let rematch = |browser: &Browser| browser.call("rematch", json!({"id": id(&game)}));
    rematch(&host).refused(422, "not_over");
    host.play_while(id(&game), |_| true);
    rematch(&server.browser()).refused(403, "no_seat");
    let next = rematch(&host).ok();
    assert_eq!(host.game(id(&game))["rematch"], next["id"]);
    assert_eq!(next["start"], game["start"].as_str().unwrap().replace("pink brown white", "brown white pink"));
    assert_eq!(next["seats"], json!([game["seats"][1], game["seats"][2], game["seats"][0]]));
    assert_eq!(next["hints"], false);
    let winner = host.game(id(&game))["position"]["winner"].clone();
    assert_eq!(next["wins"], json!(["brown", "white", "pink"].map(|team| u32::from(winner == team))));
    assert_eq!(claim(&server.browser(), id(&next), &seat_key(&host, id(&next))).ok()["mine"], json!(["brown", "pink"]));
}

/// Pink's seat has gone to a bot, with Zoé's name and private link, and the game has ended.
fn finished_without_pink(server: &Server) -> (TableOfTwo, String) {
    let (pink, brown) = (server.browser(), server.browser());
    let seats = json!([{"team": "pink", "player": "here", "name": "Zoé"}, {"team": "brown", "player": "invite"}]);
    let id = id(&pink.call("create", json!({"seats": seats, "dungeon": "red blue yellow"})).ok()).to_owned();
    let key = seat_key(&pink, &id);
    brown.seat("join", &id, "brown").ok();
    free(&brown, &id, "pink", Some("adept")).ok();
    brown.play_while(&id, |_| true);
    (TableOfTwo { id, pink, brown }, key)
}

#[test]
fn a_player_for_whom_a_bot_finished_keeps_their_name_and_their_seat_in_the_rematch() {
    let server = Server::start(&["--patience", "0"]);
    for asks_first in [true, false] {
        let (TableOfTwo { id, pink, brown }, _) = finished_without_pink(&server);
        assert!(brown.get(&format!("/g/{id}/record")).text.contains("name pink: Zoé"));
        if !asks_first {
            let next = brown.call("rematch", json!({"id": id})).ok();
            assert_eq!(
                (&pink.game(crate::support::id(&next))["lost"], &next["asked_by"]),
                (&json!(["pink"]), &json!("brown"))
            );
            assert_eq!(pink.game(&id)["notes"].as_array().unwrap().last().unwrap()["kind"], "rematch");
        }
        let next = pink.call("rematch", json!({"id": id})).ok();
        assert_eq!((&next["mine"], &next["seats"][1]["name"]), (&json!(["pink"]), &json!("Zoé")));
    }
}

#[test]
fn a_private_link_follows_its_seat_into_a_rematch_and_takes_it_back_from_a_bot() {
    let server = Server::start(&["--patience", "0"]);
    let (TableOfTwo { id: first, pink, brown }, key) = finished_without_pink(&server);
    let next = brown.call("rematch", json!({"id": first})).ok();
    let (pinks_phone, browns_phone) = (server.browser(), server.browser());
    assert_eq!(pinks_phone.call("linked-seats", json!({"id": first, "key": key})).ok(), json!(["pink"]));
    claim(&pinks_phone, &first, &key).ok();
    claim(&browns_phone, &first, &seat_key(&brown, &first)).ok();
    assert_eq!(pinks_phone.game(id(&next))["mine"], json!(["pink"]));
    assert_eq!(browns_phone.call("rematch", json!({"id": first})).ok()["mine"], json!(["brown"]));
    assert_eq!((&pink.game(id(&next))["lost"], &brown.game(id(&next))["moved"]), (&json!([]), &json!(["brown"])));
}

#[test]
fn a_seat_link_is_ended_by_a_new_one_or_by_leaving_in_every_game_of_the_table() {
    let server = Server::start(&[]);
    for leaves in [false, true] {
        let (pink, brown) = (server.browser(), server.browser());
        let first = id(&pink.call("create", json!({"seats": seats(&["here", "invite"]), "record": WHOLE_GAME})).ok())
            .to_owned();
        brown.seat("join", &first, "brown").ok();
        let (key, others) = (seat_key(&brown, &first), seat_key(&pink, &first));
        let next = id(&brown.call("rematch", json!({"id": first})).ok()).to_owned();
        if leaves {
            brown.seat("leave", &next, "brown").ok();
            brown.seat("join", &next, "brown").ok();
        } else {
            brown.call("seat-link", json!({"id": next, "renew": true})).ok();
        }
        let renewed = seat_key(&brown, &next);
        for game in [&first, &next] {
            claim(&server.browser(), game, &key).refused(403, "bad_seat_link");
        }
        assert_eq!(claim(&server.browser(), &next, &renewed).ok()["mine"], json!(["brown"]));
        assert_eq!(claim(&server.browser(), &next, &others).ok()["mine"], json!(["pink"]));
    }
}

#[test]
fn whoever_used_a_leaked_link_cannot_reach_the_rematch_from_the_game_before() {
    let server = Server::start(&[]);
    let (owner, thief) = (server.browser(), server.browser());
    let first = id(&owner.create_from(WHOLE_GAME, &["here", "adept"])).to_owned();
    let (key, next) = (seat_key(&owner, &first), owner.call("rematch", json!({"id": first})).ok());
    claim(&thief, &first, &key).ok();
    claim(&owner, id(&next), &key).ok();
    owner.call("seat-link", json!({"id": id(&next), "renew": true})).ok();
    claim(&thief, &first, &seat_key(&thief, &first)).ok();
    assert_eq!(owner.game(id(&next))["mine"], next["mine"]);
}

#[test]
fn a_link_is_ended_in_a_rematch_that_only_keeps_its_seat() {
    let server = Server::start(&["--patience", "0"]);
    let (TableOfTwo { id: first, pink, brown }, key) = finished_without_pink(&server);
    let next = brown.call("rematch", json!({"id": first})).ok();
    pink.seat("join", &first, "pink").ok();
    pink.call("seat-link", json!({"id": first, "renew": true})).ok();
    claim(&server.browser(), id(&next), &key).refused(403, "bad_seat_link");
}

#[test]
fn a_rematch_does_not_count_the_time_that_a_player_spends_on_the_podium() {
    let server = Server::start(&["--patience", "1"]);
    let (pink, brown) = (server.browser(), server.browser());
    let first = pink.create_from(WHOLE_GAME, &["here", "invite"]);
    let late = first["seats"][1]["team"].as_str().unwrap();
    brown.seat("join", id(&first), late).ok();
    let mut podium = brown.socket(id(&first));
    podium.next("present");
    let next = id(&pink.call("rematch", json!({"id": id(&first)})).ok()).to_owned();
    let idle = || {
        pink.call("games", json!({})).ok().as_array().unwrap().iter().find(|it| id(it) == next).unwrap()["idle"].clone()
    };
    eventually(|| (idle().as_u64() > Some(1)).then_some(()));
    assert_eq!(pink.game(&next)["waited"], 0);
    free(&pink, &next, late, Some("adept")).refused(422, "too_soon");

    drop(podium);
    eventually(|| (pink.game(&next)["waited"].as_u64() > Some(1)).then_some(()));
    assert_eq!(brown.call("rematch", json!({"id": id(&first)})).ok()["waited"], 0);
}

#[test]
fn one_of_two_seats_can_be_moved_alone() {
    let server = Server::start(&[]);
    let (tablet, phone) = (server.browser(), server.browser());
    let game = tablet.create(&["here", "here"]);
    let link = tablet.call("seat-link", json!({"id": id(&game), "team": "brown"})).ok();
    let key = link["link"].as_str().unwrap().split_once("#seat=").unwrap().1;
    assert_eq!(claim(&phone, id(&game), key).ok()["mine"], json!(["brown"]));
    assert_eq!(claim(&server.browser(), id(&game), &seat_key(&tablet, id(&game))).ok()["mine"], json!(["pink"]));
}

#[test]
fn a_name_can_be_changed_by_its_player_alone_and_must_show_something() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let rename =
        |browser: &Browser, name: &str| browser.call("rename", json!({"id": id, "team": "pink", "name": name}));
    assert_eq!(rename(&pink, "Zoé").ok()["seats"][0]["name"], "Zoé");
    rename(&brown, "").refused(403, "not_your_team");
    for blank in ["\u{2800}", "\u{ad}", "\u{115f} \u{fe0f}"] {
        rename(&pink, blank).refused(400, "bad_name");
        server.browser().call("join", json!({"id": id, "team": "pink", "name": blank})).refused(400, "bad_name");
    }
}

fn the_servers_own_downtime_is_nobodys_absence(database: &Database) {
    let mut server = Server::on(database, &[]);
    let TableOfTwo { id, brown, .. } = TableOfTwo::at(&server);
    server.kill();
    // The move was made an hour ago, and the server stopped a minute later.
    database.run("UPDATE events SET at = at - 3600000");
    database.run("DELETE FROM uptime");
    database.run("INSERT INTO uptime (began, until) SELECT min(at), max(at) + 60000 FROM events");
    let server = Server::on(database, &[]);
    let brown = brown.at(&server);
    assert!((60..120).contains(&brown.game(&id)["waited"].as_u64().unwrap()));
    free(&brown, &id, "pink", Some("adept")).refused(422, "too_soon");
}

on_both_databases!(the_servers_own_downtime_is_nobodys_absence);

#[test]
fn only_a_player_takes_a_game_out_of_its_own_list_or_puts_it_there() {
    for database in [Database::sqlite(), Database::postgres()] {
        let server = Server::on(&database, &[]);
        let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
        let list = |browser: &Browser, on: bool| browser.call("list", json!({"id": id, "on": on}));
        let count = |browser: &Browser| browser.call("games", json!({})).ok().as_array().unwrap().len();
        list(&server.browser(), true).refused(403, "no_seat");
        assert!(list(&pink, false).ok()["idle"].as_u64().unwrap() < 60);
        assert_eq!((count(&pink), count(&brown), pink.game(&id)["mine"].clone()), (0, 1, json!(["pink"])));
        list(&pink, true).ok();
        list(&pink, true).ok();
        assert_eq!(count(&pink), 1);
    }
}

#[test]
fn a_finished_game_keeps_its_names_and_its_rematch_counts_as_a_new_game() {
    let server = Server::start(&["--game-limit", "1", "--rate-limit", "1000"]);
    let (host, stranger) = (server.browser(), server.browser());
    let seats = json!([{"team": "pink", "player": "here", "name": "Zoé"}, {"team": "brown", "player": "here"}]);
    let game = host.call("create", json!({"seats": seats, "record": include_str!("../records/whole-game.fairy")})).ok();
    host.call("rematch", json!({"id": id(&game)})).refused(429, "too_many_games");
    host.seat("leave", id(&game), "pink").ok();
    let joined = stranger.call("join", json!({"id": id(&game), "team": "pink", "name": "Max"})).ok();
    assert_eq!(joined["seats"][0]["name"], "Zoé");
}

#[test]
fn no_secret_is_in_a_page_a_view_the_socket_the_record_the_log_or_the_database() {
    let database = Database::sqlite();
    let server = Server::on(&database, &["--log", "debug"]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let (key, mut socket) = (seat_key(&brown, &id), pink.socket(&id));
    claim(&server.browser(), &id, &key).ok();
    let played = pink.play(&id, 3, GIFT).text;
    let paths = ["/".into(), format!("/g/{id}"), format!("/g/{id}/record"), format!("/api/game?id={id}")];
    let pages: String = paths.iter().map(|path| pink.get(path).text).collect();
    let news: Value = (0..4).map(|_| socket.read().unwrap()).collect();
    server.await_log("/api/game");
    let public = format!("{played}{pages}{news}{}", server.log());
    let stored = database.texts("SELECT event FROM events UNION ALL SELECT browser FROM players").concat();

    let cookie = |browser: &Browser| browser.cookie.get().unwrap().split_once('=').unwrap().1.to_owned();
    for secret in [cookie(&pink), cookie(&brown), key] {
        assert!(secret.len() == 26 && !public.contains(&secret) && !stored.contains(&secret));
    }
    let hashes = database.texts("SELECT browser FROM players");
    assert!(hashes.len() == 2 && hashes.iter().all(|hash| !public.contains(hash)));
    assert!(server.log().contains("/api/play") && !server.log().contains(&id));
}

#[test]
fn no_future_draw_exists_to_be_read() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let draws = |_| browser.create_from("fairy-race 1\nteams: pink brown", &["here"; 2])["steps"].to_string();
    assert!((0..20).map(draws).collect::<std::collections::HashSet<_>>().len() > 10);
}
