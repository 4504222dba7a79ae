//! What is erased is at once in no answer or backup, and soon in none of SQLite's files.

use crate::support::*;
use fairy_race::rules::Team;
use serde_json::{Value, json};

on_both_databases!(
    a_name_is_changed_and_erased_in_every_game_of_its_player,
    a_game_is_deleted_by_its_owner_or_its_host_alone,
    a_browser_that_is_forgotten_leaves_its_friends_their_games,
    the_command_erases_a_game_under_a_running_server,
    a_former_players_name_expires_with_the_games_that_they_played,
);

fn named(players: &[&str], name: &str) -> Value {
    let mut seats = seats(players);
    seats[0]["name"] = json!(name);
    seats
}

/// All that anyone can read of these games.
fn shown(server: &Server, games: &[&str]) -> String {
    let paths =
        |id| [format!("/api/game?id={id}"), format!("/g/{id}"), format!("/g/{id}/record"), format!("/g/{id}/replay")];
    games.iter().flat_map(paths).map(|path| server.browser().get(&path).text).collect()
}

/// A finished game of Zoé's as pink, and its rematch.
fn two_games(server: &Server) -> (TableOfTwo, String) {
    let (pink, brown) = (server.browser(), server.browser());
    let first =
        pink.call("create", json!({"seats": named(&["here", "invite"], "Zoé Martin"), "record": WHOLE_GAME})).ok();
    brown.seat("join", id(&first), "brown").ok();
    let next = id(&brown.call("rematch", json!({"id": id(&first)})).ok()).to_owned();
    (TableOfTwo { id: id(&first).to_owned(), pink, brown }, next)
}

fn a_name_is_changed_and_erased_in_every_game_of_its_player(database: &Database) {
    let server = Server::on(database, &[]);
    // With PostgreSQL, another server has both games in memory.
    let second = (!database.is_sqlite()).then(|| Server::on(database, &[]));
    let other = second.as_ref().unwrap_or(&server);
    let (TableOfTwo { id: first, pink, brown }, next) = two_games(&server);
    assert!(shown(other, &[&next]).contains("Zoé Martin"));
    let mut podium = brown.at(other).socket(&first);

    pink.call("rename", json!({"id": next, "team": "pink", "name": "Zazie"})).ok();
    podium.next("changed");
    assert!(shown(other, &[&first]).contains("Zazie") && !shown(other, &[&first, &next]).contains("Martin"));
    pink.call("rename", json!({"id": first, "team": "pink", "name": "Other"})).refused(422, "game_over");
    pink.seat("rename", &first, "pink").ok();
    let answer = brown.at(other).call("defend", json!({"id": next, "team": "brown", "on": true})).text;
    assert!(!(answer + &shown(other, &[&first, &next])).contains("Zazie"));
    assert_is_gone(database, &["Martin", "Zazie"]);
    let named = pink.call("rename", json!({"id": first, "team": "pink", "name": "Winner"})).text;
    assert!(named.contains("Winner"), "a seat with no name can take one after the end");
}

#[test]
fn a_name_that_a_dead_server_had_only_begun_to_change_or_erase_goes_from_the_others() {
    let database = Database::postgres();
    let server = Server::on(&database, &[]);
    let (TableOfTwo { id: first, brown, .. }, next) = two_games(&server);
    brown.call("rename", json!({"id": next, "team": "brown", "name": "Rudeword"})).ok();
    assert!(shown(&server, &[&first]).contains("Zoé Martin"));
    let mut podium = brown.socket(&first);

    // What is stored when a server dies before it has told any game.
    database.run("DELETE FROM names WHERE name LIKE '%Martin'; UPDATE names SET name = 'Polite'");
    podium.next("changed");
    let is_gone = |text: &String| !text.contains("Martin") && !text.contains("Rudeword");
    assert!(eventually(|| Some(shown(&server, &[&first, &next])).filter(is_gone)).contains("Polite"));
}

fn a_game_is_deleted_by_its_owner_or_its_host_alone(database: &Database) {
    let server = Server::on(database, &[]);
    let (owner, child, shared) = (server.browser(), server.browser(), TableOfTwo::at(&server));
    let own = owner.call("create", json!({"seats": named(&["here", "adept"], "Zoé Martin")})).ok();
    let hosted = owner.create(&["invite", "invite"]);
    child.call("join", json!({"id": id(&hosted), "team": "pink", "name": "Tom Petit"})).ok();
    let delete = |browser: &Browser, id: &str| browser.call("delete", json!({"id": id}));
    for (browser, game) in [(&child, id(&own)), (&child, id(&hosted)), (&shared.pink, &shared.id)] {
        delete(browser, game).refused(403, "not_yours");
    }

    let mut socket = child.socket(id(&hosted));
    for game in [id(&own), id(&hosted)] {
        assert_eq!(delete(&owner, game).ok(), Value::Null);
        delete(&owner, game).refused(404, "no_such_game");
        assert_eq!(child.get(&format!("/g/{game}/record")).status, 404);
    }
    socket.end();
    assert_eq!(child.call("games", json!({})).ok(), json!([]));
    assert_is_gone(database, &["Martin", "Petit", id(&own), id(&hosted)]);
}

fn a_browser_that_is_forgotten_leaves_its_friends_their_games(database: &Database) {
    let service = PushService::start();
    let server = Server::on(database, &["--push-services", &service.url]);
    let (TableOfTwo { id: first, pink, brown }, next) = two_games(&server);
    let own = pink.call("create", json!({"seats": named(&["here", "adept"], "Zazie")})).ok();
    let link = pink.call("seat-link", json!({"id": next})).ok();
    service.subscribe(&pink, "/her-own-endpoint", "en");
    for game in [&first, id(&own)] {
        pink.call("list", json!({"id": game, "on": false})).ok();
    }

    let reply = pink.call("forget", json!({}));
    assert!(reply.ok().is_null() && reply.header("set-cookie").contains("Max-Age=0"));
    assert_eq!(pink.call("games", json!({})).ok(), json!([]));
    pink.get(&format!("/api/game?id={}", id(&own))).refused(404, "no_such_game");
    for game in [&first, &next] {
        assert_eq!((&pink.game(game)["mine"], &brown.game(game)["mine"]), (&json!([]), &json!(["brown"])));
    }
    let key = link["link"].as_str().unwrap().split_once("#seat=").unwrap().1;
    server.browser().call("claim", json!({"id": next, "key": key})).refused(403, "bad_seat_link");
    assert!(!shown(&server, &[&first, &next]).contains("Martin"));
    assert_is_gone(database, &["Martin", "Zazie", "her-own-endpoint"]);
}

fn the_command_erases_a_game_under_a_running_server(database: &Database) {
    let mut server = Server::on(database, &[]);
    let [served, stopped, by_hand] = ["Zoé Martin", "Tom Petit", "Léa Grand"].map(|name| {
        let table = TableOfTwo::at(&server);
        table.pink.call("rename", json!({"id": table.id, "team": "pink", "name": name})).ok();
        table
    });
    let mut socket = served.brown.socket(&served.id);
    let link = format!("{}/g/{}/replay", server.url, served.id.to_uppercase());
    assert!(succeeds(&["erase", &link, "--database", &database.url]).contains(&served.id));
    served.pink.play(&served.id, 3, GIFT).refused(404, "no_such_game");
    socket.end();
    assert!(fails(&["erase", &served.id, "--database", &database.url]).contains("has no game"));
    assert!(fails(&["erase", "nonsense", "--database", &database.url]).contains("20 letters"));

    let unchecked = if database.is_sqlite() { "PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON;" } else { "" };
    database.run(&format!("{unchecked} DELETE FROM games WHERE id = '{}'", by_hand.id));
    by_hand.pink.get(&format!("/api/game?id={}", by_hand.id)).refused(404, "no_such_game");
    assert_is_gone(database, &["Martin", "Grand"]);
    server.kill();
    succeeds(&["erase", &stopped.id, "--database", &database.url]);
    assert_is_gone(database, &["Petit"]);
}

fn a_former_players_name_expires_with_the_games_that_they_played(database: &Database) {
    let mut server = Server::on(database, &[]);
    let (TableOfTwo { id: first, pink, .. }, next) = two_games(&server);
    pink.seat("leave", &next, "pink").ok();
    assert!(!server.browser().seat("join", &next, "pink").text.contains("Martin"));
    server.kill();
    database.run(&format!("UPDATE games SET created = 0; UPDATE events SET at = 0 WHERE game = '{first}'"));

    let _server = Server::on(database, &["--retention-days", "1"]);
    eventually(|| (database.texts("SELECT id FROM games") == [next.clone()]).then_some(()));
    assert_is_gone(database, &["Martin"]);
}

#[test]
fn a_game_that_is_made_again_under_a_deleted_ones_id_has_other_players() {
    let server = Server::start(&[]);
    let (host, child) = (server.browser(), server.browser());
    let create = |player, record| {
        host.call("create", json!({"seats": seats(&[player, "adept"]), "record": record, "key": "k"})).ok()
    };
    let first = create("invite", "fairy-race 1\ndungeon: red blue yellow\nteams: pink brown");
    child.call("join", json!({"id": id(&first), "team": "pink", "name": "Zoé"})).ok();
    child.play_while(id(&first), |_| true);
    let next = child.call("rematch", json!({"id": id(&first)})).ok();
    host.call("delete", json!({"id": id(&first)})).ok();

    assert_eq!(create("here", OPENING)["id"], first["id"]);
    host.call("rename", json!({"id": id(&first), "team": "pink", "name": "Rude"})).ok();
    assert_eq!(child.record(id(&next)).name(Team::Pink), "Zoé".parse().ok().as_ref());
}

/// So many rows that SQLite has moved them from page to page, and left copies behind.
#[test]
fn nothing_is_left_of_hundreds_of_games_and_the_others_are_unharmed() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let browsers = [server.browser(), server.browser()];
    browsers.iter().for_each(|browser| drop(browser.get("/rules")));
    let create = |number: usize| {
        let name = format!("{} {}", ["Staying", "Leaving"][number % 2], "x".repeat(number % 15));
        let request = json!({"seats": named(&["here"; 2], &name), "record": long_record(6 + number % 20)});
        id(&browsers[number % 2].call("create", request).ok()).to_owned()
    };
    let games = at_once(0..4, |thread| (0..150).map(|turn| create(150 * thread + turn)).collect::<Vec<_>>()).concat();
    browsers[1].call("forget", json!({})).ok();

    eventually(|| (database.texts("SELECT 'due' FROM erasures WHERE made > swept").is_empty()).then_some(()));
    eventually(|| (std::fs::metadata(format!("{}-wal", database.file())).unwrap().len() == 0).then_some(()));
    let file = String::from_utf8_lossy(&std::fs::read(database.file()).unwrap()).into_owned();
    let left: Vec<_> = games.iter().skip(1).step_by(2).filter(|id| file.contains(id.as_str())).collect();
    assert!(left.is_empty() && !file.contains("Leaving") && file.contains("Staying"), "{left:?}");
    assert!(succeeds(&["backup", Database::sqlite().file(), "--database", &database.url]).contains("300 games"));
}
