//! Someone who makes tables for others.

use crate::support::*;
use serde_json::json;

#[test]
fn a_host_seats_24_players_at_six_tables_from_one_address_under_the_default_limits() {
    let (database, mut command) = (Database::sqlite(), program());
    let server = Server::run(command.args(["serve", "--database", &database.url]));
    let host = server.browser();
    let tables: Vec<_> = (0..6).map(|_| host.create(&["invite"; 4])).collect();
    assert!(tables.iter().all(|table| table["host"] == true && table["mine"] == json!([])));
    let places = tables.iter().flat_map(|table| ["pink", "brown", "black", "white"].map(|team| (table, team)));
    let players = at_once(places, |(table, team)| {
        let child = server.browser();
        assert_eq!(child.get("/j/BBBBBBBB").status, 404);
        let found = child.get(&format!("/j/{}", table["code"].as_str().unwrap()));
        assert_eq!(child.get(found.header("location")).status, 200);
        let socket = child.socket(id(table));
        assert_eq!(child.seat("join", id(table), team).ok()["mine"], json!([team]));
        (child, socket)
    });
    assert_eq!(players.len(), 24);
    let games = host.call("games", json!({})).ok();
    assert_eq!(games.as_array().unwrap().len(), 6);
    for game in games.as_array().unwrap() {
        assert_eq!((&game["host"], &game["length"], &game["places"][3]), (&json!(true), &json!(9), &json!([0, 0, 0])));
        assert!(game["seats"].as_array().unwrap().iter().all(|seat| seat["connected"] == true));
    }
}

#[test]
fn a_host_seats_bots_and_removes_a_player_who_is_told() {
    let server = Server::start(&[]);
    let (host, child) = (server.browser(), server.browser());
    let game = host.create(&["invite", "invite"]);
    child.call("join", json!({"id": id(&game), "team": "brown", "name": "Rude"})).ok();
    assert!(host.seat("rename", id(&game), "brown").ok()["seats"][1]["name"].is_null());
    host.call("free", json!({"id": id(&game), "team": "brown", "bot": "adept"})).ok();
    assert_eq!(child.game(id(&game))["removed"], json!(["brown"]));
    child.seat("join", id(&game), "brown").refused(409, "seat_taken");
}

#[test]
fn a_bot_that_the_host_seats_for_an_absent_player_keeps_the_seat_for_them() {
    let server = Server::start(&["--patience", "0"]);
    let (host, child) = (server.browser(), server.browser());
    let game = host.create(&["invite", "invite"]);
    let free = |team: &str, remove| {
        host.call("free", json!({"id": id(&game), "team": team, "bot": "adept", "remove": remove}))
    };
    child.seat("join", id(&game), "pink").ok();
    assert_eq!(server.browser().seat("join", id(&game), "brown").ok()["hosted"], true);
    free("brown", Some(false)).refused(422, "too_soon");
    free("pink", None).ok();
    assert_eq!(child.game(id(&game))["lost"], json!(["pink"]));

    child.seat("join", id(&game), "pink").ok();
    child.call("free", json!({"id": id(&game), "team": "brown", "remove": true})).refused(403, "not_yours");
    free("pink", Some(true)).ok();
    assert_eq!(child.game(id(&game))["removed"], json!(["pink"]));
}

#[test]
fn a_host_removes_someone_whose_seat_is_only_kept() {
    let server = Server::start(&[]);
    let (host, child) = (server.browser(), server.browser());
    let game = host.create(&["invite", "invite"]);
    child.call("join", json!({"id": id(&game), "team": "brown", "name": "Rude"})).ok();
    child.call("free", json!({"id": id(&game), "team": "brown", "bot": "adept"})).ok();
    let removed = host.call("free", json!({"id": id(&game), "team": "brown", "bot": "adept", "remove": true}));
    assert!(removed.status == 200 && !removed.text.contains("Rude"));
    child.seat("join", id(&game), "brown").refused(409, "seat_taken");
}
