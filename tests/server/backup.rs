//! A backup is whole or says that it is not, and leaves nothing else behind.

use crate::support::*;
use serde_json::{Value, json};
use std::{collections::BTreeMap, process::Stdio};

on_both_databases!(
    a_game_that_does_not_replay_is_named_and_the_others_are_saved,
    a_backup_and_a_copy_carry_every_table_and_column
);

fn files_in(database: &Database) -> usize {
    database.folder.path().read_dir().unwrap().count()
}

fn a_game_that_does_not_replay_is_named_and_the_others_are_saved(database: &Database) {
    let server = Server::on(database, &[]);
    let (sound, garbled) = (TableOfTwo::at(&server), TableOfTwo::at(&server));
    database.run(&format!("UPDATE events SET event = '{{' WHERE game = '{}' AND version = 2", garbled.id));
    let (backup, copy) = (Database::sqlite(), Database::sqlite());
    let backed_up = fails(&["backup", backup.file(), "--database", &database.url]);
    for (said, target) in [(backed_up, &backup), (fails(&["copy", &database.url, &copy.url]), &copy)] {
        assert!(said.contains("damaged") && said.contains("1 game, and left out 1") && said.contains(&garbled.id));
        assert_eq!(target.texts("SELECT game FROM players"), [sound.id.as_str(); 2]);
    }
}

/// Every row, by table, as the schema has them today. Those that are left out belong to one database alone.
fn contents(database: &Database) -> BTreeMap<String, Vec<String>> {
    let columns = database.texts(if database.is_sqlite() {
        "SELECT tables.name || ' ' || columns.name FROM sqlite_schema tables, pragma_table_info(tables.name) columns \
         WHERE tables.type = 'table' ORDER BY 1"
    } else {
        "SELECT (table_name || ' ' || column_name) COLLATE \"C\" FROM information_schema.columns \
         WHERE table_schema = 'public' ORDER BY 1"
    });
    let mut tables = BTreeMap::<&str, Vec<String>>::new();
    for (table, column) in columns.iter().filter_map(|line| line.split_once(' ')) {
        let text = format!("coalesce(CAST({column} AS TEXT), 'null')");
        let value = format!("CASE {text} WHEN 'true' THEN '1' WHEN 'false' THEN '0' ELSE {text} END");
        tables.entry(table).or_default().push(format!("'{column}=' || {value}"));
    }
    tables.retain(|table, _| !["_sqlx_migrations", "erasures", "moves"].contains(table));
    let rows = |(table, columns): (&str, Vec<String>)| {
        let mut rows = database.texts(&format!("SELECT {} FROM {table}", columns.join(" || ' ' || ")));
        rows.sort();
        (table.to_owned(), rows)
    };
    tables.into_iter().map(rows).collect()
}

fn a_backup_and_a_copy_carry_every_table_and_column(database: &Database) {
    let service = PushService::start();
    let mut server = Server::on(database, &["--push-services", &service.url]);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    brown.call("rename", json!({"id": id, "team": "brown", "name": "Zoé"})).ok();
    service.subscribe(&brown, "/brown", "en");
    pink.play(&id, 3, "pink passes").ok();
    service.next();
    pink.call("list", json!({"id": id, "on": false})).ok();
    pink.call("progress", json!({"earlier": ["3 1"]})).ok();
    let club = Club::at(&server, json!({"name": "CM2"}), &["Ana", "Bo", "Cy"]);
    club.order("start", json!({"heat": 1}));
    club.order("stop", json!({"heat": 1}));
    club.order("remove", json!({"player": 3}));
    club.order("start", json!({"heat": 2}));
    club.ask(&server.browser(), "join", json!({"name": "Late"})).ok();
    // Bots alone are paced, so one of them is still to play.
    pink.call("create", json!({"seats": seats(&["apprentice"; 4]), "dungeon": "green orange purple ".repeat(6)})).ok();
    server.kill();

    let source = contents(database);
    let empty: Vec<_> = source.iter().filter(|(_, rows)| rows.is_empty()).collect();
    assert!(empty.is_empty(), "give these a row above, so that they are seen to be copied: {empty:?}");
    let (backup, copy) =
        (Database::sqlite(), if database.is_sqlite() { Database::postgres() } else { Database::sqlite() });
    succeeds(&["backup", backup.file(), "--database", &database.url]);
    succeeds(&["copy", &database.url, &copy.url]);
    assert_eq!([contents(&backup), contents(&copy)], [source.clone(), source]);
    assert_eq!(pink.at(&Server::on(&copy, &[])).call("games", json!({})).ok().as_array().unwrap().len(), 1);
}

#[test]
fn a_backup_refuses_a_name_beside_which_another_database_left_its_log() {
    let (good, dead) = (Database::sqlite(), Database::sqlite());
    TableOfTwo::at(&Server::on(&good, &[]));
    TableOfTwo::at(&Server::on(&dead, &[]));
    std::fs::remove_file(dead.file()).unwrap();
    assert!(fails(&["backup", dead.file(), "--database", &good.url]).contains("games.db-wal is left from another"));
    assert!(!std::fs::exists(dead.file()).unwrap());
}

#[test]
fn a_name_that_looks_like_a_uri_is_a_name() {
    let (database, target) = (Database::sqlite(), Database::sqlite());
    let TableOfTwo { id, .. } = TableOfTwo::at(&Server::on(&database, &[]));
    for arguments in
        [&["backup", "file:z.db", "--database", &database.url][..], &["copy", "sqlite:file:z.db", &target.url]]
    {
        assert!(program().current_dir(&target.folder).args(arguments).output().unwrap().status.success());
    }
    assert_eq!((target.texts("SELECT id FROM games"), files_in(&target)), (vec![id], 2));
}

#[test]
fn an_interrupted_backup_leaves_nothing_and_a_killed_one_is_cleared_by_the_next() {
    let (database, backup) = (Database::postgres(), Database::sqlite());
    TableOfTwo::at(&Server::on(&database, &[]));
    let arguments = ["backup", backup.file(), "--database", &database.url];
    database.while_running("BEGIN; LOCK TABLE events", || {
        for (name, left) in [("INT", 0), ("TERM", 0), ("KILL", 1)] {
            let mut running = program().args(arguments).stderr(Stdio::null()).spawn().unwrap();
            let has_begun = |entry: std::fs::DirEntry| entry.path().join("games.db").exists();
            eventually(|| backup.folder.path().read_dir().unwrap().flatten().any(has_begun).then_some(()));
            signal(&running, name);
            assert!(!running.wait().unwrap().success());
            assert_eq!(files_in(&backup), left, "{name}");
        }
    });
    assert!(succeeds(&arguments).contains("1 game"));
    assert_eq!(files_in(&backup), 1);
}

/// As `docs/http.md` gives it.
fn checksum(steps: &[Value]) -> u32 {
    let text: String = steps.iter().flat_map(|step| [step.as_str().unwrap(), "\n"]).collect();
    text.bytes().fold(2_166_136_261, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619))
}

/// Adds a view's steps to those that a client has, and says whether they give its checksum.
fn splice(steps: &mut Vec<Value>, view: &Value) -> bool {
    steps.truncate(view["from"].as_u64().unwrap() as usize);
    steps.extend_from_slice(view["steps"].as_array().unwrap());
    view["checksum"] == checksum(steps)
}

#[test]
fn a_client_can_tell_that_a_restore_has_changed_the_history() {
    let (database, backup) = (Database::sqlite(), Database::sqlite());
    let server = Server::on(&database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    succeeds(&["backup", backup.file(), "--database", &database.url]);
    let mut steps = Vec::new();
    for view in
        [pink.game(&id), pink.play(&id, 2, GIFT).ok(), pink.play(&id, 3, GIFT_BACK).ok(), pink.undo(&id, 4).ok()]
    {
        assert!(splice(&mut steps, &view));
    }

    let restored = Server::on(&backup, &[]);
    let pink = pink.at(&restored);
    pink.play(&id, 2, GIFT).ok();
    pink.undo(&id, 3).ok();
    pink.play(&id, 4, "pink passes").ok();
    assert!(!splice(&mut steps, &pink.get(&format!("/api/game?id={id}&since=5")).ok()));
    assert!(splice(&mut steps, &pink.game(&id)));
}
