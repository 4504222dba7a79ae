//! An SQLite file that is shared, moved, read-only or damaged.

use crate::support::*;
use serde_json::json;
use std::os::unix::{fs::MetadataExt, fs::PermissionsExt, process::CommandExt};
use std::{fs, path::Path, process::Command};

const PAGE: usize = 4096;

#[test]
fn a_second_server_on_one_file_is_refused_under_any_name() {
    let database = Database::sqlite();
    let mut first = Server::on(&database, &[]);
    let link = database.folder.path().join("link.db");
    std::os::unix::fs::symlink(database.file(), &link).unwrap();
    for url in [&database.url, &format!("sqlite:{}", link.display())] {
        assert!(fails(&["serve", "--addr", "127.0.0.1:0", "--database", url]).contains("another fairy-race serves"));
    }
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&first);
    first.kill();
    assert_eq!(version(&pink.at(&Server::on(&database, &[])).game(&id)), 2);
}

#[test]
fn a_file_that_is_renamed_while_it_is_served_takes_every_acknowledged_move_with_it() {
    let (database, renamed) = (Database::sqlite(), Database::sqlite());
    let mut server = Server::on(&database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    fs::rename(database.file(), renamed.file()).unwrap();
    assert!(pink.play(&id, 2, GIFT).refused(503, "database").contains("moved"));
    assert_eq!(fs::metadata(format!("{}-wal", database.file())).unwrap().len(), 0, "the log is empty by the refusal");
    pink.call("create", json!({"seats": seats(&["here"; 2])})).refused(503, "database");
    assert!(pink.get("/healthz").refused(503, "database").contains("moved"));
    server.kill();
    assert_eq!(version(&pink.at(&Server::on(&renamed, &[])).game(&id)), 2);
}

#[test]
fn once_writes_pause_the_file_alone_has_every_game() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let server = Server::on(&database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    eventually(|| (fs::metadata(format!("{}-wal", database.file())).unwrap().len() == 0).then_some(()));
    fs::copy(database.file(), copy.file()).unwrap();
    assert_eq!(version(&pink.at(&Server::on(&copy, &[])).game(&id)), 2);
}

/// A folder that cannot be written to stands in for a read-only disk, which only root could mount.
#[test]
fn a_backup_rescues_the_games_from_where_nothing_can_be_written() {
    for has_log in [false, true] {
        let (database, stranded, backup) = (Database::sqlite(), Database::sqlite(), Database::sqlite());
        let mut server = Server::on(&database, &[]);
        database.while_running("BEGIN; SELECT count(*) FROM games", || {
            TableOfTwo::at(&server);
            if has_log {
                fs::copy(format!("{}-wal", database.file()), format!("{}-wal", stranded.file())).unwrap();
                fs::copy(database.file(), stranded.file()).unwrap();
            }
        });
        server.stop();
        if !has_log {
            fs::copy(database.file(), stranded.file()).unwrap();
        }

        let allow = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        stranded.folder.path().read_dir().unwrap().for_each(|file| allow(&file.unwrap().path(), 0o444));
        allow(stranded.folder.path(), 0o555);
        allow(backup.folder.path(), 0o777);
        // Permissions would not stop root, and nobody else may be able to reach the program where it was built.
        let program = backup.folder.path().join("fairy-race");
        assert!(Command::new("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
        let mut command = Command::new(program);
        if backup.folder.path().metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        let output = command.args(["backup", backup.file(), "--database", &stranded.url]).output().unwrap();
        allow(stranded.folder.path(), 0o755);
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 game"), "{output:?}");
    }
}

#[test]
fn a_limit_on_a_files_size_is_named() {
    let database = Database::sqlite();
    let script = "ulimit -f 8; exec \"$0\" serve --addr 127.0.0.1:0 --database \"$1\"";
    let output = Command::new("sh").args(["-c", script, PROGRAM, &database.url]).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("ulimit -f"), "{output:?}");
}

#[test]
fn a_write_ahead_log_that_is_deleted_while_it_is_served_loses_nothing() {
    let database = Database::sqlite();
    let mut server = Server::on(&database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    fs::remove_file(format!("{}-wal", database.file())).unwrap();
    assert!(pink.play(&id, 2, GIFT).refused(503, "database").contains("deleted"));
    server.stop();
    assert_eq!(version(&pink.at(&Server::on(&database, &[])).game(&id)), 2);
}

#[test]
fn a_read_only_file_stops_the_start() {
    let database = Database::sqlite();
    Server::on(&database, &[]).stop();
    // Permissions would not stop root. SQLite never writes to a file whose header names a later format for writing.
    let mut bytes = fs::read(database.file()).unwrap();
    bytes[18] = 3;
    fs::write(database.file(), bytes).unwrap();
    let said = fails(&["serve", "--addr", "127.0.0.1:0", "--database", &database.url]);
    assert!(said.contains("is read-only"), "{said}");
}

#[test]
fn a_tilde_is_the_home_folder() {
    let (home, working) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut command = program();
    command.args(["serve", "--database", "sqlite:~/x.db"]).env("HOME", home.path()).current_dir(&working);
    let _server = Server::run(&mut command);
    assert!(home.path().join("x.db").exists() && working.path().read_dir().unwrap().count() == 0);
}

/// A stopped server's file with 60 games of one browser, which `harm` then changes.
fn damaged(harm: impl FnOnce(&mut Vec<u8>)) -> (Database, Browser, Vec<String>) {
    let database = Database::sqlite();
    let mut server = Server::on(&database, &[]);
    let browser = server.browser();
    let ids = (0..60).map(|_| id(&browser.create(&["here"; 2])).to_owned()).collect();
    server.stop();
    let mut bytes = fs::read(database.file()).unwrap();
    harm(&mut bytes);
    fs::write(database.file(), bytes).unwrap();
    (database, browser, ids)
}

/// Where the last page of events begins.
fn last_leaf_of_events(bytes: &[u8]) -> usize {
    const LEAF: u8 = 10;
    let is_one = |page: &[u8]| page[0] == LEAF && String::from_utf8_lossy(page).contains("opened");
    PAGE * bytes.chunks(PAGE).rposition(is_one).unwrap()
}

/// Gives the number of games that the backup holds.
fn assert_backup_saves_the_rest(database: &Database, browser: &Browser, ids: &[String]) -> usize {
    let backup = Database::sqlite();
    let said = fails(&["backup", backup.file(), "--database", &database.url]);
    let saved = backup.texts("SELECT id FROM games");
    let count = format!("{} games, and left out {} that", saved.len(), ids.len() - saved.len());
    assert!(said.contains("is damaged") && said.contains(&count), "{said}");
    let server = Server::on(&backup, &[]);
    assert_eq!(server.browser().get("/healthz").status, 200);
    saved.iter().for_each(|id| assert_eq!(browser.at(&server).game(id)["mine"], json!(["pink", "brown"])));
    saved.len()
}

#[test]
fn a_zeroed_page_is_named_and_costs_only_its_games() {
    let (database, browser, ids) = damaged(|bytes| {
        let start = last_leaf_of_events(bytes);
        bytes[start..start + PAGE].fill(0);
    });
    let saved = assert_backup_saves_the_rest(&database, &browser, &ids);
    assert!((45..60).contains(&saved), "{saved}");

    let server = Server::on(&database, &[]);
    let browser = browser.at(&server);
    server.await_log("the database is damaged");
    assert!(browser.get("/healthz").refused(503, "unreadable").contains("damaged"));
    let lost = ids.iter().map(|id| browser.get(&format!("/api/game?id={id}"))).filter(|reply| reply.status != 200);
    assert_eq!(lost.filter(|reply| reply.refused(503, "unreadable").contains("damaged")).count(), 60 - saved);
    assert_eq!(browser.get("/").status, 200);
    assert!(browser.call("games", json!({})).ok().as_array().unwrap().len() >= 35);
}

#[test]
fn a_file_cut_short_is_named_and_the_rest_is_saved() {
    for cut in [1000, PAGE + 1000] {
        let (database, browser, ids) = damaged(|bytes| bytes.truncate(bytes.len() - cut));
        assert!(assert_backup_saves_the_rest(&database, &browser, &ids) >= 30);
        if cut < PAGE {
            Server::on(&database, &[]).await_log("the database is damaged");
        } else {
            assert!(fails(&["serve", "--addr", "127.0.0.1:0", "--database", &database.url]).contains("is damaged"));
        }
    }
}
