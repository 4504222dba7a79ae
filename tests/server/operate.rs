//! Starting, stopping, watching, backing up and moving house.

use crate::support::*;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

on_both_databases!(
    a_backup_taken_under_play_restores_every_game,
    a_database_from_a_later_release_stops_the_start,
    only_games_idle_past_the_retention_are_deleted,
);

fn a_backup_taken_under_play_restores_every_game(database: &Database) {
    let server = Server::on(database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let (backup, latest, done) = (Database::sqlite(), AtomicU64::new(2), AtomicBool::new(false));
    let gift = |version: u64| [GIFT, GIFT_BACK][version as usize % 2];
    let (before, output) = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Relaxed) {
                let at = latest.load(Relaxed);
                latest.store(version(&pink.play(&id, at, gift(at)).ok()), Relaxed);
            }
        });
        let before = eventually(|| Some(latest.load(Relaxed)).filter(|&version| version > 10));
        let output = program().args(["backup", backup.file(), "--database", &database.url]).output();
        done.store(true, Relaxed);
        (before, output.unwrap())
    });
    assert!(output.status.success(), "{output:?}");
    assert_eq!(backup.folder.path().read_dir().unwrap().count(), 1);
    assert!(fails(&["backup", backup.file(), "--database", &database.url]).contains("exists already"));

    let restored = if database.is_sqlite() { Database::sqlite() } else { Database::postgres() };
    let bytes = std::fs::read(backup.file()).unwrap();
    assert!(succeeds(&["copy", &backup.url, &restored.url]).contains("1 game"));
    assert!(std::fs::read(backup.file()).unwrap() == bytes, "the copy changed its source");
    for database in [&backup, &restored] {
        let server = Server::on(database, &[]);
        let at = version(&pink.at(&server).game(&id));
        assert!(at >= before);
        pink.at(&server).play(&id, at, gift(at)).ok();
    }
}

#[test]
fn copy_moves_every_game_from_sqlite_to_postgres_or_none() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    let mut server = Server::on(&sqlite, &[]);
    let TableOfTwo { id: game, pink, brown } = TableOfTwo::at(&server);
    pink.play(&game, 2, "pink passes").ok();
    let (mut listed, of_bots) = (brown.call("games", json!({})).ok(), pink.create(&["adept", "adept"]));
    server.stop();
    sqlite.run("UPDATE events SET at = at - 3600000");

    let said = succeeds(&["copy", &sqlite.url, &postgres.url]);
    assert!(said.contains("2 games") && !said.contains("open-sesame"));
    assert_eq!(postgres.texts("SELECT game FROM bot_turns"), [id(&of_bots)]);
    Server::on(&sqlite, &[]).browser().create(&["here", "here"]);
    assert!(fails(&["copy", &sqlite.url, &postgres.url]).contains("nothing was copied"));
    assert_eq!(postgres.texts("SELECT id FROM games").len(), 2);

    let server = Server::on(&postgres, &[]);
    let copied = brown.at(&server).call("games", json!({})).ok();
    // The seconds since the last move go on counting, from the time that was copied.
    assert_eq!(copied[0]["idle"].as_u64().unwrap() / 3600, 1);
    listed[0]["idle"] = copied[0]["idle"].clone();
    assert_eq!(copied, listed);
    pink.at(&server).undo(&game, 3).ok();
}

#[test]
fn a_database_that_is_not_there_is_not_made_by_backing_it_up() {
    let (missing, backup) = (Database::sqlite(), Database::sqlite());
    assert!(fails(&["backup", backup.file(), "--database", &missing.url]).contains("cannot open"));
    assert!(fails(&["copy", &missing.url, &backup.url]).contains("cannot open"));
    assert_eq!([missing, backup].map(|database| database.folder.path().read_dir().unwrap().count()), [0, 0]);
}

fn a_database_from_a_later_release_stops_the_start(database: &Database) {
    Server::on(database, &[]).stop();
    database.run("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1");
    assert!(fails(&["serve", "--addr", "127.0.0.1:0", "--database", &database.url]).contains("later release"));
    assert!(fails(&["copy", &database.url, &Database::sqlite().url]).contains("later release"));
}

fn only_games_idle_past_the_retention_are_deleted(database: &Database) {
    let mut server = Server::on(database, &[]);
    let (idle, active) = (TableOfTwo::at(&server), TableOfTwo::at(&server));
    database.run("UPDATE games SET created = 0; UPDATE events SET at = 0");
    active.pink.play(&active.id, 2, GIFT).ok();
    server.stop();
    let mut keeping = Server::on(database, &[]);
    idle.pink.at(&keeping).game(&idle.id);
    if database.is_sqlite() {
        keeping.stop();
    }

    let server = Server::on(database, &["--retention-days", "30"]);
    eventually(|| (database.texts("SELECT DISTINCT game FROM events") == [active.id.clone()]).then_some(()));
    // With PostgreSQL, on a server that has the game in memory still.
    idle.pink
        .at(if database.is_sqlite() { &server } else { &keeping })
        .play(&idle.id, 2, GIFT)
        .refused(404, "no_such_game");
    assert_eq!(version(&active.pink.at(&server).game(&active.id)), 3);
}

#[test]
fn a_bad_setting_stops_the_start_and_says_what_to_do() {
    let (running, database) = (Server::start(&[]), Database::sqlite());
    let closed = Port::reserve();
    let unreachable = format!("postgres://fairy:open-sesame@127.0.0.1:{}/games", closed.number);
    let garbled = Database::sqlite();
    std::fs::write(garbled.file(), "These are somebody's notes, and no database at all.").unwrap();
    let cases = [
        (["--addr", running.host()], "another port"),
        (["--addr", "3000"], "HOST:PORT"),
        (["--database", "mysql://fairy:open-sesame@127.0.0.1/games"], "sqlite:PATH"),
        (["--database", &unreachable], "cannot open"),
        (["--database", &garbled.url], "not a database"),
        (["--public-url", "play.example.org/fairy"], "https://"),
        (["--rate-limit", "0"], "or off"),
        (["--retention-days", "0"], "--retention-days"),
    ];
    for (flags, advice) in cases {
        let defaults = [["--addr", "127.0.0.1:0"], ["--database", &database.url]];
        let others = defaults.into_iter().filter(|[flag, _]| *flag != flags[0]).flatten();
        let said = fails(&["serve"].into_iter().chain(flags).chain(others).collect::<Vec<_>>());
        assert!(said.contains(advice) && !said.contains("open-sesame"), "{said}");
    }
}

#[test]
fn by_default_games_are_kept_in_the_users_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let start = || Server::run(program().arg("serve").env("HOME", home.path()));
    let server = start();
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    server.await_log(&format!("sqlite:{}/", home.path().display()));
    drop(server);
    assert_eq!(version(&pink.at(&start()).game(&id)), 2);
}

#[test]
fn a_shutdown_finishes_the_request_under_way_and_tells_the_pages() {
    use std::io::{Read, Write};
    let mut server = Server::start(&["--log-json"]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let mut socket = pink.socket(&id);
    let (body, cookie) = (json!({"id": id, "version": 2, "step": GIFT}).to_string(), pink.cookie.get().unwrap());
    let mut slow = std::net::TcpStream::connect(server.host()).unwrap();
    let head = format!("host: x\r\ncookie: {cookie}\r\nexpect: 100-continue\r\ncontent-length: {}", body.len());
    write!(slow, "POST /api/play HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
    slow.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    std::thread::scope(|scope| {
        scope.spawn(|| assert!(server.stop().success()));
        assert_eq!(socket.end(), Some(1012));
        slow.write_all(body.as_bytes()).unwrap();
        assert!(std::io::read_to_string(slow).unwrap().starts_with("HTTP/1.1 200"));
    });
    let log: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(log.last().unwrap()["message"], "stopping");
}

#[test]
fn metrics_are_on_their_own_address_and_count_what_is_open() {
    let mut server = Server::start(&["--metrics-addr", "127.0.0.1:0"]);
    let metrics = Browser::new(&server.next_url());
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let socket = pink.socket(&id);
    assert_eq!((pink.get("/metrics").status, pink.get("/healthz").status), (404, 200));
    let text = metrics.get("").text;
    for line in ["changes_total 2", "sockets 1", "cached_games 1", "responses_total{status=\"404\"} 1"] {
        assert!(text.contains(&format!("\nfairy_race_{line}\n")), "{line} in {text}");
    }
    drop(socket);
    eventually(|| metrics.get("").text.contains("\nfairy_race_sockets 0\n").then_some(()));
}
