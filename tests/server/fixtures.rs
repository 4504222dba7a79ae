//! What each release stored, in `tests/fixtures/VERSION`. Every later release must open it all.

use crate::support::*;
use fairy_race::record::Record;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures"].iter().collect()
}

const ORDERED: &str = "brown lutin gives gnome blue";

on_both_databases!(the_games_of_every_release_open_as_they_were, a_name_from_an_earlier_release_can_be_erased);

/// Later releases may add fields.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value) {
    match (found, expected) {
        (_, Value::Object(fields)) => fields.iter().for_each(|(name, value)| assert_holds(&found[name], value)),
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            found.iter().zip(expected).for_each(|(found, expected)| assert_holds(found, expected));
        }
        _ => assert_eq!(found, expected),
    }
}

/// Gives what is expected of it.
fn restore(release: &Path, database: &Database) -> Value {
    if database.is_sqlite() {
        fs::copy(release.join("games.db"), database.file()).unwrap();
    } else {
        let dump = fs::read_to_string(release.join("postgres.sql")).unwrap();
        database.run(&format!("DROP SCHEMA public CASCADE; CREATE SCHEMA public; {dump}"));
    }
    serde_json::from_slice(&fs::read(release.join("expected.json")).unwrap()).unwrap()
}

fn a_name_from_an_earlier_release_can_be_erased(database: &Database) {
    let expected = restore(&folder().join("0.2.0"), database);
    let (hosted, deleted) = (id(&expected["games"]["hosted"]), id(&expected["games"]["slow"]));
    assert!(fails(&["erase", hosted, "--database", &database.url]).contains("earlier release"));
    // By hand, in a shell that enforces no foreign key.
    let unchecked = if database.is_sqlite() { "PRAGMA foreign_keys = OFF;" } else { "" };
    database.run(&format!("{unchecked} DELETE FROM games WHERE id = '{deleted}'"));
    let backup = Database::sqlite();
    succeeds(&["backup", backup.file(), "--database", &database.url]);

    for database in [database, &backup] {
        let server = Server::on(database, &[]);
        let mut names = database.texts("SELECT name FROM names");
        names.sort();
        assert_eq!(names, ["Tom", "Zoé #1"]);
        assert!(names.iter().all(|name| !database.texts("SELECT event FROM events").concat().contains(name)));
        let friend = server.browser().with("cookie", expected["friend"].as_str().unwrap());
        friend.get(&format!("/api/game?id={deleted}")).refused(404, "no_such_game");
        assert!(friend.seat("rename", hosted, "brown").ok()["seats"][1]["name"].is_null());
        eventually(|| (!database.is_sqlite() || !database.has_trace_of("Tom")).then_some(()));
    }
}

fn the_games_of_every_release_open_as_they_were(kind: &Database) {
    let releases: Vec<_> = folder().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let is_released = env!("CARGO_PKG_VERSION_PRE").is_empty();
    assert!(!is_released || releases.contains(&folder().join(env!("CARGO_PKG_VERSION"))), "run scripts/fixture");
    for release in releases {
        let sqlite = Database::sqlite();
        let database = if kind.is_sqlite() { &sqlite } else { kind };
        let expected = restore(&release, database);
        let games = expected["games"].as_object().unwrap();
        let backed_up = succeeds(&["backup", Database::sqlite().file(), "--database", &database.url]);
        assert!(backed_up.contains(&format!("{} games", games.len())), "{backed_up}");

        let service = PushService::start();
        if let Some(gone) = expected["push_service"].as_str() {
            let moved = |column| format!("{column} = replace({column}, '{gone}', '{}')", service.url);
            database.run(&format!("UPDATE subscriptions SET {}, {}", moved("endpoint"), moved("details")));
        }
        let server = Server::on(database, &["--push-services", &service.url]);
        let owner = server.browser().with("cookie", expected["cookie"].as_str().unwrap());
        for (name, view) in games {
            assert_holds(&owner.game(id(view)), view);
            let record = Record::from_bytes(&fs::read(release.join(format!("{name}.fairy"))).unwrap());
            assert_eq!(owner.record(id(view)), record.unwrap());
        }
        assert_eq!(owner.call("games", json!({})).ok().as_array().unwrap().len(), games.len());

        let open = &games["under-way"];
        let phone = server.browser();
        phone.call("claim", json!({"id": id(open), "key": expected["key"]})).ok();
        phone.undo(id(open), version(open) + 1).ok();

        // The first release had no orders, hosts or push messages.
        if !release.ends_with("0.1.0") {
            let friend = server.browser().with("cookie", expected["friend"].as_str().unwrap());
            let passed = friend.play(id(&games["slow"]), version(&games["slow"]), "pink passes").ok();
            assert_eq!(passed["steps"], json!(["pink passes", ORDERED, "brown passes"]));
            friend.play(id(&passed), version(&passed), "pink passes").ok();
            let posted = service.next();
            assert_eq!(posted.message["title"], "À toi de jouer · Fairy Race");
            assert!(posted.headers["authorization"].ends_with(expected["push_key"].as_str().unwrap()));
            owner.call("free", json!({"id": id(&games["hosted"]), "team": "brown"})).ok();
        }
    }
}

/// A game that has had most kinds of event, and that nobody else sits at. Gives its id.
fn game_under_way(owner: &Browser, friend: &Browser) -> String {
    let id = id(&owner.create_from(OPENING, &["here", "invite"])).to_owned();
    friend.seat("join", &id, "brown").ok();
    friend.call("free", json!({"id": id, "team": "pink"})).ok();
    owner.call("join", json!({"id": id, "team": "pink", "name": "Zoé #1"})).ok();
    owner.call("hint", json!({"id": id, "version": 4})).ok();
    owner.play(&id, 5, "pink passes").ok();
    owner.undo(&id, 6).ok();
    owner.play(&id, 7, GIFT).ok();
    friend.seat("leave", &id, "brown").ok();
    id
}

/// A slow table under house rules, where the owner's orders wait for the friend's turn.
fn slow_game(owner: &Browser, friend: &Browser) -> String {
    let record = OPENING.replace("teams:", "rules: safe-start full-fioles-wait chosen-bonus\nteams:");
    let request = json!({"seats": seats(&["here", "invite"]), "record": record, "pace": "slow"});
    let id = id(&friend.call("create", request).ok()).to_owned();
    owner.call("join", json!({"id": id, "team": "brown", "name": "Zoé"})).ok();
    for on in [false, true] {
        owner.call("defend", json!({"id": id, "team": "brown", "on": on})).ok();
    }
    owner.call("plan", json!({"id": id, "team": "brown", "round": 1, "supply": [ORDERED], "key": "first"})).ok();
    id
}

/// A table that the owner made for others, with a player, a bot and an open seat.
fn hosted_game(owner: &Browser, friend: &Browser) -> String {
    let id =
        id(&owner.call("create", json!({"seats": seats(&["invite"; 3]), "rules": ["safe-start"]})).ok()).to_owned();
    friend.call("join", json!({"id": id, "team": "brown", "name": "Tom"})).ok();
    owner.call("free", json!({"id": id, "team": "black", "bot": "adept"})).ok();
    id
}

/// `scripts/fixture` runs it, once for each release.
#[test]
#[ignore = "writes into tests/fixtures"]
fn make_this_releases_fixture() {
    let release = folder().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&release).expect("a release's fixture is never made again");
    let (sqlite, postgres, service) = (Database::sqlite(), Database::postgres(), PushService::start());
    let server = Server::on(&sqlite, &["--patience", "0", "--push-services", &service.url]);
    let (owner, friend) = (server.browser(), server.browser());

    let open = game_under_way(&owner, &friend);
    let mut seats = seats(&["here", "here", "adept"]);
    seats[1]["head_start"] = json!(1);
    let finished = owner.call("create", json!({"seats": seats, "dungeon": "red green blue yellow"})).ok();
    owner.play_while(id(&finished), |_| true);
    let rematch = owner.call("rematch", json!({"id": id(&finished)})).ok();
    let (slow, hosted) = (slow_game(&owner, &friend), hosted_game(&owner, &friend));
    service.subscribe(&owner, "/owner", "fr");

    let link = owner.call("seat-link", json!({"id": open})).ok();
    let mut expected = json!({
        "cookie": owner.cookie.get(),
        "friend": friend.cookie.get(),
        "key": link["link"].as_str().unwrap().split_once("#seat=").unwrap().1,
        "push_service": service.url,
        "push_key": owner.call("push-key", json!({})).ok(),
    });
    let ids = [&open, id(&finished), id(&rematch), &slow, &hosted];
    for (name, id) in ["under-way", "finished", "rematch", "slow", "hosted"].into_iter().zip(ids) {
        fs::write(release.join(format!("{name}.fairy")), owner.get(&format!("/g/{id}/record")).text).unwrap();
        let mut view = owner.game(id);
        view.as_object_mut().unwrap().retain(|field, _| field != "waited" && field != "patience");
        expected["games"][name] = view;
    }
    fs::write(release.join("expected.json"), format!("{expected}\n")).unwrap();
    succeeds(&["backup", release.join("games.db").to_str().unwrap(), "--database", &sqlite.url]);
    succeeds(&["copy", &sqlite.url, &postgres.url]);
    let dump = postgres.postgres_program("pg_dump").args(["--inserts", "--no-owner", &postgres.url]).output().unwrap();
    let dump = String::from_utf8(dump.stdout).unwrap();
    let statements = dump.lines().filter(|line| !line.is_empty() && !line.starts_with(['-', '\\']));
    fs::write(release.join("postgres.sql"), statements.flat_map(|line| [line, "\n"]).collect::<String>()).unwrap();
}
