//! Limits, origins, cookies and players' text.

use crate::support::*;
use serde_json::json;
use std::io::{Read, Write};

fn status_of_raw(server: &Server, request: &[u8]) -> String {
    let mut stream = std::net::TcpStream::connect(server.host()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request).unwrap();
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[test]
fn a_classroom_behind_one_address_plays_within_the_default_limits() {
    let database = Database::sqlite();
    let server = Server::run(program().args(["serve", "--database", &database.url]));
    let sockets = at_once(0..30, |_| {
        let pupil = server.browser();
        assert_eq!(pupil.get("/").status, 200);
        (0..8).for_each(|_| assert_ne!(pupil.get("/icon.svg").status, 429));
        let games = [(); 3].map(|()| pupil.create_from(OPENING, &["here", "adept"]));
        for (version, gift) in (1..15).zip([GIFT, GIFT_BACK].into_iter().cycle()) {
            pupil.play(id(&games[0]), version, gift).ok();
        }
        games.map(|game| pupil.socket(id(&game)))
    });
    sockets.into_iter().flatten().for_each(|mut socket| assert!(socket.next("hello").is_object()));
}

#[test]
fn new_games_and_sockets_are_limited_for_each_address() {
    let server = Server::start(&["--rate-limit", "1000", "--game-limit", "2", "--socket-limit", "2", "--trust-proxy"]);
    let from = |address| server.browser().with("x-forwarded-for", address);
    let create = |address| from(address).call("create", json!({"seats": seats(&["here", "here"])}));
    let game = create("2001:db8::1").ok();
    create("2001:db8::2").ok();
    create("192.0.2.9, 2001:db8::3").refused(429, "too_many_games");
    create("2001:db8:0:1::1").ok();

    let (browser, id) = (from("192.0.2.1"), id(&game));
    let sockets = [browser.socket(id), browser.socket(id)];
    assert_eq!(Socket::open(&browser, id).err(), Some(429));
    from("192.0.2.2").socket(id);
    drop(sockets);
    eventually(|| Socket::open(&browser, id).ok());
}

#[test]
fn a_forwarded_address_is_not_believed_unless_the_proxy_is_trusted() {
    let server = Server::start(&["--rate-limit", "1000", "--game-limit", "1"]);
    server.browser().with("x-forwarded-for", "192.0.2.1").create(&["here", "here"]);
    let other = server.browser().with("x-forwarded-for", "192.0.2.2");
    other.call("create", json!({"seats": seats(&["here", "here"])})).refused(429, "too_many_games");
}

#[test]
fn the_header_that_holds_the_clients_address_can_be_named() {
    let server = Server::start(&["--trust-proxy", "Fly-Client-IP", "--rate-limit", "1000", "--game-limit", "1"]);
    // As on Fly.io, where the last entry is the site's own address.
    let proxied = |invented: &str| server.browser().with("x-forwarded-for", &format!("{invented}, 198.51.100.1"));
    let create = |browser: Browser| browser.call("create", json!({"seats": seats(&["here", "here"])}));
    create(proxied("192.0.2.1").with("fly-client-ip", "192.0.2.1")).ok();
    create(proxied("192.0.2.2").with("fly-client-ip", "192.0.2.2")).ok();
    create(proxied("192.0.2.3").with("fly-client-ip", "192.0.2.1")).refused(429, "too_many_games");

    proxied("192.0.2.4").get("/");
    server.await_log("does not send the header that --trust-proxy names");
    assert!(fails(&["serve", "--trust-proxy", "ture"]).contains("such as Fly-Client-IP"));
}

#[test]
fn a_large_request_is_refused_without_waiting_for_it() {
    let server = Server::start(&[]);
    let head = "POST /api/play HTTP/1.1\r\nhost: x\r\n";
    assert_eq!(status_of_raw(&server, format!("{head}content-length: 9000000000\r\n\r\n").as_bytes()), "413");
    let endless = format!("{head}transfer-encoding: chunked\r\n\r\n5000\r\n{}\r\n", " ".repeat(0x5000));
    assert_eq!(status_of_raw(&server, endless.as_bytes()), "413");
    for bytes in [1 << 20, 4 << 20] {
        let record = format!("{OPENING}#{}", "x".repeat(bytes));
        server
            .browser()
            .call("create", json!({"seats": seats(&["here"; 2]), "record": record}))
            .refused(413, "too_large");
    }
}

#[test]
fn only_our_own_origin_is_accepted() {
    let server = Server::start(&["--public-url", "https://play.example.org/"]);
    let create =
        |origin: &str| server.browser().with("origin", origin).call("create", json!({"seats": seats(&["here"; 2])}));
    create(&server.url).ok();
    create("https://play.example.org").ok();
    let longer = format!("{}0", server.url);
    for origin in ["null", "", "http://127.0.0.1", &longer, "https://play.example.org.invalid", server.host()] {
        create(origin).refused(403, "foreign_origin");
    }
    server.browser().with("origin", "null").get("/api/game?id=a").refused(403, "foreign_origin");
}

#[test]
fn another_site_neither_replaces_the_cookie_nor_spends_the_limit_on_games() {
    let server = Server::start(&["--game-limit", "1", "--rate-limit", "1000"]);
    let foreign = server.browser().with("origin", "http://elsewhere.invalid");
    let form = foreign.with("accept", "text/html").try_send("/", Some(b"")).unwrap();
    assert_eq!((form.status, form.header("set-cookie")), (403, ""));
    foreign.call("create", json!({"seats": seats(&["here"; 2])})).refused(403, "foreign_origin");
    server.browser().create(&["here"; 2]);
}

#[test]
fn the_cookie_comes_with_a_page_a_create_or_a_join_and_each_page_renews_it() {
    let server = Server::start(&[]);
    let host = server.browser();
    let created = host.call("create", json!({"seats": seats(&["here", "invite"])}));
    let game = created.ok();
    let joined = server.browser().seat("join", id(&game), "brown");
    let spoilt = server.browser().with("cookie", "fairy_race=short").get("/rules");
    for reply in [created, joined, spoilt, server.browser().get("/"), server.browser().get("/nowhere")] {
        assert!(
            reply.header("set-cookie").ends_with("; Max-Age=31536000; Path=/; HttpOnly; SameSite=Lax"),
            "{reply:?}"
        );
    }
    let renewal = format!("{}; Max-Age=31536000; Path=/;", host.cookie.get().unwrap());
    assert!(host.get("/").header("set-cookie").starts_with(&renewal));
    let among_others = server.browser().with("cookie", &format!("a=b; {}; lang=fr", host.cookie.get().unwrap()));
    assert_eq!(among_others.game(id(&game))["mine"], json!(["pink"]));

    let secure = Server::start(&["--public-url", "https://play.example.org"]);
    assert!(secure.browser().get("/").header("set-cookie").ends_with("; Secure"));
}

#[test]
fn a_name_stays_text_or_is_refused_with_the_cause() {
    let server = Server::start(&[]);
    let host = server.browser();
    for name in ["<img src=x onerror=a()>", "</script><b>\"'&", "\"><svg onload=a()>", "# teams: pink"] {
        let game = host.create(&["here", "invite"]);
        host.call("join", json!({"id": id(&game), "team": "brown", "name": name})).ok();
        assert_eq!(host.record(id(&game)).name(fairy_race::rules::Team::Brown).unwrap().as_str(), name);
        for path in ["/".to_owned(), format!("/g/{}", id(&game)), format!("/g/{}/replay", id(&game))] {
            assert!(!name.contains('<') || !host.get(&path).text.contains(name), "{name} in {path}");
        }
    }
    for (name, cause) in [("a\npink passes", "line break"), ("a\u{2028}b", "line break"), (&"é".repeat(25), "24")] {
        let seats = json!([{"team": "pink", "player": "here", "name": name}, {"team": "brown", "player": "invite"}]);
        assert!(host.call("create", json!({"seats": seats})).refused(400, "bad_name").contains(cause));
        host.call("join", json!({"id": "any", "team": "brown", "name": name})).refused(400, "bad_name");
    }
}
