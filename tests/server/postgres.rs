//! A PostgreSQL that is silent, locked or read-only.

use crate::support::*;
use serde_json::json;
use std::process::Stdio;

fn through(proxy: &Proxy, database: &Database) -> Server {
    Server::on(database, &["--database", &proxy.url])
}

#[test]
fn a_silent_database_is_a_503_and_its_dead_connections_are_replaced() {
    let database = Database::postgres();
    let proxy = Proxy::before(&database);
    let (server, other) = (through(&proxy, &database), Server::on(&database, &[]));
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let mut browns = brown.at(&other).socket(&id);
    let mut pinks = pink.socket(&id);
    at_once(0..20, |_| pink.game(&id));

    proxy.go_silent_at("COMMIT");
    assert!(pink.play(&id, 2, GIFT).refused(503, "database").contains("does not answer"));
    let paths = ["/healthz", "/api/game?id=ID", "/g/ID", "/"].repeat(4);
    assert_eq!(at_once(paths, |path| pink.get(&path.replace("ID", &id)).status), [503; 16]);
    proxy.resume();

    eventually(|| (pink.play(&id, 2, GIFT).status == 200).then_some(()));
    eventually(|| (at_once(0..20, |_| pink.get(&format!("/api/game?id={id}")).status) == [200; 20]).then_some(()));
    // Reactions are not polled, so these show that the server notifies and listens again.
    let heard = |from: &mut Socket, to: &mut Socket, team: &str| {
        eventually(|| {
            std::thread::sleep(std::time::Duration::from_millis(500));
            from.send(r#"{"react": "wow"}"#);
            to.send("\"beat\"");
            let news = std::iter::repeat_with(|| to.read().unwrap()).take_while(|news| news.get("hello").is_none());
            news.collect::<Vec<_>>().iter().any(|news| news["reacted"]["team"] == team).then_some(())
        })
    };
    heard(&mut pinks, &mut browns, "pink");
    heard(&mut browns, &mut pinks, "brown");
}

#[test]
fn a_server_that_vanishes_in_a_transaction_holds_its_game_for_seconds_only() {
    let database = Database::postgres();
    let proxy = Proxy::before(&database);
    let (mut vanishing, other) = (through(&proxy, &database), Server::on(&database, &[]));
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&vanishing);
    proxy.go_silent_at("COMMIT");
    std::thread::scope(|scope| {
        scope.spawn(|| pink.try_call("play", json!({"id": id, "version": 2, "step": GIFT})));
        eventually(|| proxy.is_silent().then_some(()));
        vanishing.kill();
    });
    eventually(|| (pink.at(&other).play(&id, 2, "pink passes").status == 200).then_some(()));
}

#[test]
fn a_locked_row_fails_no_other_game_in_its_batch() {
    let database = Database::postgres();
    let server = Server::on(&database, &[]);
    let tables = [(); 6].map(|()| TableOfTwo::at(&server));
    let held = format!("BEGIN; INSERT INTO events VALUES ('{}', 3, 0, '')", tables[0].id);
    database.while_running(&held, || {
        std::thread::scope(|scope| {
            // While the writer waits for this one, the others gather in one batch.
            scope.spawn(|| tables[0].pink.play(&tables[0].id, 2, GIFT).refused(503, "database"));
            std::thread::sleep(std::time::Duration::from_millis(500));
            let statuses = at_once(&tables, |table| table.pink.play(&table.id, 2, GIFT).status);
            assert_eq!(statuses, [503, 200, 200, 200, 200, 200]);
        });
    });
}

#[test]
fn a_locked_table_is_named_to_every_reader() {
    let database = Database::postgres();
    let server = Server::on(&database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    database.while_running("BEGIN; LOCK TABLE events", || {
        // More than there are connections.
        for reply in at_once(0..30, |_| pink.get(&format!("/api/game?id={id}"))) {
            assert!(reply.refused(503, "database").contains("locked"), "{}", reply.text);
        }
        assert!(pink.get("/healthz").refused(503, "database").contains("locked"));
        assert_eq!([pink.get("/").status, pink.get(&format!("/g/{id}")).status], [503; 2]);
    });
    assert_eq!(version(&pink.game(&id)), 2);
}

#[test]
fn a_database_that_turns_read_only_is_named_and_stops_a_start() {
    let database = Database::postgres();
    let server = Server::on(&database, &[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    database.run("ALTER SYSTEM SET default_transaction_read_only = on");
    database.run("SELECT pg_reload_conf()");
    eventually(|| pink.get("/healthz").text.contains("read-only").then_some(()));
    assert!(pink.play(&id, 2, GIFT).refused(503, "database").contains("read-only"));
    assert!(fails(&["serve", "--addr", "127.0.0.1:0", "--database", &database.url]).contains("is read-only"));
}

#[test]
fn a_start_against_a_silent_database_gives_up_and_can_be_interrupted() {
    let database = Database::postgres();
    let proxy = Proxy::before(&database);
    proxy.go_silent();
    let arguments = ["serve", "--addr", "127.0.0.1:0", "--database", &proxy.url];
    let mut starting = program().args(arguments).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| (proxy.accepted() > 0).then_some(()));
    signal(&starting, "INT");
    // Had it waited for the deadline, it would have failed.
    assert!(starting.wait().unwrap().success());
    let backup = Database::sqlite();
    for said in at_once([&arguments[..], &["backup", backup.file(), "--database", &proxy.url]], fails) {
        assert!(said.contains("no answer in"), "{said}");
    }
}

#[test]
fn a_start_waits_for_another_servers_migration() {
    let database = Database::postgres();
    Server::on(&database, &[]).stop();
    std::thread::scope(|scope| {
        let starting = database.while_running("BEGIN; LOCK TABLE _sqlx_migrations", || {
            let starting = [(); 2].map(|()| scope.spawn(|| Server::on(&database, &[])));
            // Longer than a move waits for a lock.
            std::thread::sleep(std::time::Duration::from_secs(4));
            starting
        });
        for server in starting.map(|thread| thread.join().unwrap()) {
            server.browser().create(&["here"; 2]);
        }
    });
}
