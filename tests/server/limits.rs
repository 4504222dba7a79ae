//! What one address can take from the others: connections, new games, storage and time.

use crate::support::*;
use serde_json::json;
use std::io::{Read, Write};
use std::net::TcpStream;

#[test]
fn idle_connections_make_way_and_never_use_up_the_files() {
    for flags in [&[][..], &["--trust-proxy"]] {
        let database = Database::sqlite();
        let server = Server::with_few_files(&database, 200, flags);
        let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
        let mut socket = brown.socket(&id);
        let mut idle: Vec<_> = (0..300).map(|_| TcpStream::connect(server.host()).unwrap()).collect();
        let newcomer = server.browser().with("cookie", pink.cookie.get().unwrap());
        newcomer.play(&id, 2, GIFT).ok();
        assert_eq!(socket.next("moved")["version"], 3);
        idle[0].set_read_timeout(Some(PATIENCE)).unwrap();
        assert_eq!(idle[0].read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn sockets_count_as_connections_and_never_make_way() {
    let server = Server::start(&["--rate-limit", "1000", "--connection-limit", "3"]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let mut sockets = [(); 3].map(|()| pink.socket(&id));
    assert!(server.browser().try_send("/healthz", None).is_none());
    for socket in &mut sockets {
        socket.next("hello");
        socket.send("\"beat\"");
        socket.next("hello");
    }
    drop(sockets);
    eventually(|| server.browser().try_send("/healthz", None));
}

#[test]
fn a_client_that_stops_reading_is_closed() {
    let mut server = Server::start(&["--metrics-addr", "127.0.0.1:0"]);
    let metrics = Browser::new(&server.next_url());
    let game = server.browser().create_from(&long_record(2900), &["here"; 2]);
    let path = format!("/g/{}/record", id(&game));
    let mut deaf = server.browser().send_only("GET", &path, "");
    // Their answers are more than the system's buffers hold.
    deaf.write_all(format!("GET {path} HTTP/1.1\r\nhost: x\r\n\r\n").repeat(300).as_bytes()).unwrap();
    deaf.read_exact(&mut [0]).unwrap();
    eventually(|| (metrics.metric("connections") == 0).then_some(()));
}

#[test]
fn only_a_game_that_is_made_counts_and_the_refusal_gives_the_true_wait() {
    let server = Server::start(&["--rate-limit", "1000", "--game-limit", "2"]);
    let browser = server.browser();
    let create = |players: &[&str], key| browser.call("create", json!({"seats": seats(players), "key": key}));
    for _ in 0..3 {
        create(&["here"], "alone").refused(422, "impossible_table");
        create(&["here", "wizard"], "unknown").refused(400, "malformed");
        create(&["here"; 2], "first").ok();
    }
    create(&["here"; 2], "second").ok();
    let refusal = create(&["here"; 2], "third");
    assert!(refusal.refused(429, "too_many_games").ends_with("in 30 minutes"));
    assert!((1741..=1800).contains(&refusal.header("retry-after").parse().unwrap()));
}

#[test]
fn an_address_stores_only_so_much_and_its_small_moves_go_on() {
    let server = Server::start(&["--rate-limit", "1000", "--storage-limit", "1", "--trust-proxy"]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let import = |browser: &Browser| {
        browser.call("create", json!({"seats": seats(&["here"; 2]), "record": long_record(19_000)}))
    };
    import(&pink).ok();
    let refusal = import(&pink);
    assert!(refusal.refused(429, "too_many_games").contains("stored too much"));
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() > 60);
    pink.play(&id, 2, GIFT).ok();
    import(&pink.with("x-forwarded-for", "192.0.2.1")).ok();
}

#[test]
fn those_who_ask_for_a_long_game_queue_and_nobody_else_does() {
    let server = Server::start(&["--trust-proxy"]);
    let TableOfTwo { id: short, pink, .. } = TableOfTwo::at(&server);
    let long = pink.create_from(&long_record(19_000), &["here"; 2]);
    let ask = |path: &str| pink.send_only("GET", &path.replace("ID", id(&long)), "");
    let mut waiting = Vec::new();
    // The queue of one address is full when it is refused.
    let status = eventually(|| {
        waiting.extend(["/g/ID", "/g/ID/replay", "/g/ID/record", "/api/game?id=ID"].repeat(12).into_iter().map(ask));
        let mut line = [0; 12];
        ask("/api/game?id=ID").read_exact(&mut line).unwrap();
        Some(line).filter(|line| !line.ends_with(b"200"))
    });
    assert_eq!(&status, b"HTTP/1.1 429");
    pink.play(id(&long), 1, GIFT).ok();
    pink.get(&format!("/api/game?id={}&since=1", id(&long))).ok();
    assert_eq!(pink.get(&format!("/g/{short}")).status, 200);
    assert_eq!(pink.with("x-forwarded-for", "192.0.2.1").record(id(&long)).steps().len(), 19_001);
}
