//! What each release stored, in `tests/fixtures/VERSION`. Every later release must open it all.

use crate::support::*;
use fairy_race::record::Record;
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures"].iter().collect()
}

on_both_databases!(the_games_of_every_release_open_as_they_were);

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

fn the_games_of_every_release_open_as_they_were(kind: &Database) {
    let releases: Vec<_> = folder().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(releases.contains(&folder().join(env!("CARGO_PKG_VERSION"))), "make this release's fixture");
    for release in releases {
        let sqlite = Database::sqlite();
        let database = if kind.is_sqlite() { &sqlite } else { kind };
        if kind.is_sqlite() {
            fs::copy(release.join("games.db"), sqlite.file()).unwrap();
        } else {
            let dump = fs::read_to_string(release.join("postgres.sql")).unwrap();
            database.run(&format!("DROP SCHEMA public CASCADE; CREATE SCHEMA public; {dump}"));
        }
        let expected: Value = serde_json::from_slice(&fs::read(release.join("expected.json")).unwrap()).unwrap();
        assert!(succeeds(&["backup", Database::sqlite().file(), "--database", &database.url]).contains("3 games"));
        let server = Server::on(database, &[]);
        let host = server.browser().with("cookie", expected["cookie"].as_str().unwrap());
        for (name, view) in expected["games"].as_object().unwrap() {
            assert_holds(&host.game(id(view)), view);
            let record = Record::from_bytes(&fs::read(release.join(format!("{name}.fairy"))).unwrap());
            assert_eq!(host.record(id(view)), record.unwrap());
        }
        assert_eq!(host.call("games", json!({})).ok().as_array().unwrap().len(), 3);
        let open = &expected["games"]["under-way"];
        let phone = server.browser();
        phone.call("claim", json!({"id": id(open), "key": expected["key"]})).ok();
        phone.undo(id(open), version(open) + 1).ok();
    }
}

/// Uses every kind of event. Run it once for each release:
/// `cargo test --features ssr --test server -- --ignored make_this_releases_fixture`
#[test]
#[ignore = "writes into tests/fixtures"]
fn make_this_releases_fixture() {
    let release = folder().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(folder()).unwrap();
    fs::create_dir(&release).expect("a release's fixture is never made again");
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    let server = Server::on(&sqlite, &["--patience", "0"]);
    let TableOfTwo { id: open, pink: host, brown } = TableOfTwo::at(&server);
    brown.call("free", json!({"id": open, "team": "pink"})).ok();
    host.call("join", json!({"id": open, "team": "pink", "name": "Zoé #1"})).ok();
    host.call("hint", json!({"id": open, "version": 4})).ok();
    host.play(&open, 5, "pink passes").ok();
    host.undo(&open, 6).ok();
    host.play(&open, 7, GIFT).ok();
    brown.seat("leave", &open, "brown").ok();
    let link = host.call("seat-link", json!({"id": open})).ok();

    let mut seats = seats(&["here", "here", "adept"]);
    seats[1]["head_start"] = json!(1);
    let finished = host.call("create", json!({"seats": seats, "dungeon": "red green blue yellow"})).ok();
    host.play_while(id(&finished), |_| true);
    let rematch = host.call("rematch", json!({"id": id(&finished)})).ok();

    let key = link["link"].as_str().unwrap().split_once("#seat=").unwrap().1;
    let mut expected = json!({"cookie": host.cookie.get(), "key": key});
    for (name, id) in [("under-way", open.as_str()), ("finished", id(&finished)), ("rematch", id(&rematch))] {
        fs::write(release.join(format!("{name}.fairy")), host.get(&format!("/g/{id}/record")).text).unwrap();
        let mut view = host.game(id);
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
