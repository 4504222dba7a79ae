//! "Your turn" by Web Push. Every message here goes to a stand-in on loopback.

use crate::support::*;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use p256::ecdsa::{Signature, VerifyingKey, signature::Verifier};
use serde_json::{Value, json};

fn pass(table: &TableOfTwo) {
    table.pink.play(&table.id, version(&table.pink.game(&table.id)), "pink passes").ok();
}

/// Sets off a message in another game, and checks that it is the next to come. Any that was due came before it.
fn assert_silent(server: &Server, service: &PushService) {
    for _ in 0..2 {
        let witness = TableOfTwo::at(server);
        service.subscribe(&witness.brown, &format!("/witness/{}", witness.id), "en");
        pass(&witness);
        let posted = service.next();
        assert_eq!(posted.path, format!("/witness/{}", witness.id));
        posted.answer("201 Created");
    }
}

/// Says so on a socket, and waits until the server has heard.
fn set_looking(socket: &mut Socket, is_looking: bool) {
    socket.send(&json!({"looking": is_looking}).to_string());
    socket.send("\"beat\"");
    socket.next("hello");
}

#[test]
fn the_stand_in_reads_the_worked_example_of_rfc_8291() {
    let body = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl\
                7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(decrypt(&BASE64.decode(body).unwrap()), "When I grow up, I want to be a watermelon");
}

fn a_turn_gets_one_signed_message_in_the_players_language(database: &Database) {
    let service = PushService::start();
    let server = Server::on(database, &["--push-services", &service.url]);
    let table = TableOfTwo::at(&server);
    service.subscribe(&table.brown, "/brown", "fr");
    pass(&table);
    let posted = service.next();
    let message =
        json!({"title": "À toi de jouer · Fairy Race", "body": "Rose et Marron", "path": format!("/g/{}", table.id)});
    assert_eq!((posted.path.as_str(), &posted.message), ("/brown", &message));
    assert_eq!((posted.headers["content-encoding"].as_str(), posted.headers["ttl"].as_str()), ("aes128gcm", "259200"));

    let (token, key) = posted.headers["authorization"].strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!(table.brown.call("push-key", json!({})).ok(), key);
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
    VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap()).unwrap().verify(signed.as_bytes(), &signature).unwrap();
    let claims: Value = serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
    assert_eq!(claims["aud"], service.url);
    assert_eq!(claims["sub"], "https://example.org", "Apple refuses a loopback address");
    posted.answer("201 Created");

    table.pink.undo(&table.id, 3).ok();
    pass(&table);
    table.brown.play(&table.id, 5, "brown gnome gives ogre red").ok();
    assert_silent(&server, &service);
}

fn a_dead_subscription_is_dropped_and_a_redirect_is_not_followed(database: &Database) {
    let (service, elsewhere) = (PushService::start(), PushService::start());
    let server = Server::on(database, &["--push-services", &service.url]);
    let table = TableOfTwo::at(&server);
    ["/dead", "/moved"].iter().for_each(|path| service.subscribe(&table.brown, path, "en"));
    pass(&table);
    for posted in [service.next(), service.next()] {
        let status = if posted.path == "/dead" {
            "410 Gone".into()
        } else {
            format!("303 See Other\r\nlocation: {}", elsewhere.url)
        };
        posted.answer(&status);
    }
    eventually(|| {
        (database.texts("SELECT endpoint FROM subscriptions") == [format!("{}/moved", service.url)]).then_some(())
    });
    assert!(elsewhere.is_idle());
}

on_both_databases!(
    a_turn_gets_one_signed_message_in_the_players_language,
    a_dead_subscription_is_dropped_and_a_redirect_is_not_followed
);

#[test]
fn nobody_is_told_while_looking_on_any_server_but_a_hidden_page_is() {
    let (service, database) = (PushService::start(), Database::postgres());
    let [one, other] = [(); 2].map(|()| Server::on(&database, &["--push-services", &service.url]));
    let key = |server: &Server| server.browser().call("push-key", json!({})).ok();
    assert_eq!(key(&one), key(&other));
    for (server, is_looking) in [(&one, true), (&other, true), (&one, false), (&other, false)] {
        let table = TableOfTwo::at(&one);
        service.subscribe(&table.brown, &format!("/{}", table.id), "en");
        let mut socket = table.brown.at(server).socket(&table.id);
        socket.next("hello");
        set_looking(&mut socket, is_looking);
        // Presence takes a moment to reach the other server, and the witnesses give it that.
        assert_silent(&one, &service);
        pass(&table);
        if is_looking {
            assert_silent(&one, &service);
        } else {
            let posted = service.next();
            assert_eq!(posted.path, format!("/{}", table.id));
            posted.answer("201 Created");
        }
    }
}

#[test]
fn a_service_that_never_answers_holds_up_no_move_and_no_other_service() {
    let (silent, service) = (PushService::start(), PushService::start());
    let server = Server::start(&["--push-services", &format!("{},{}", silent.url, service.url)]);
    for _ in 0..40 {
        let table = TableOfTwo::at(&server);
        silent.subscribe(&table.brown, &format!("/{}", table.id), "en");
        pass(&table);
    }
    let unanswered: Vec<_> = (0..16).map(|_| silent.next()).collect();
    assert_silent(&server, &service);
    drop(unanswered);
}

/// A table whose turn has just passed to brown, who takes messages at `/brown`.
fn browns_turn(service: &PushService) -> (Server, TableOfTwo) {
    let server = Server::start(&["--push-services", &service.url]);
    let table = TableOfTwo::at(&server);
    service.subscribe(&table.brown, "/brown", "en");
    pass(&table);
    (server, table)
}

#[test]
fn a_message_is_sent_again_after_a_busy_or_failing_service_or_a_lost_answer() {
    at_once([Some("429 Too Many Requests"), Some("503 Service Unavailable"), None], |status| {
        let service = PushService::start();
        let (server, _) = browns_turn(&service);
        let first = service.next();
        let message = first.message.clone();
        match status {
            Some(status) => first.answer(status),
            None => drop(first),
        }
        let second = service.next();
        assert_eq!((second.path.as_str(), &second.message), ("/brown", &message));
        second.answer("201 Created");
        assert_silent(&server, &service);
    });
}

#[test]
fn another_try_waits_as_long_as_the_service_asks() {
    at_once(["3600", "Fri, 31 Dec 9999 23:59:59 GMT"], |wait| {
        let service = PushService::start();
        let (server, _) = browns_turn(&service);
        service.next().answer(&format!("429 Too Many Requests\r\nretry-after: {wait}"));
        assert_silent(&server, &service);
    });
}

#[test]
fn a_message_is_not_sent_again_once_the_turn_is_begun_or_the_switch_is_off() {
    at_once([true, false], |is_begun| {
        let service = PushService::start();
        let (server, table) = browns_turn(&service);
        let first = service.next();
        if is_begun {
            table.brown.play(&table.id, 3, "brown gnome gives ogre red").ok();
        } else {
            notify(&table.brown, &format!("{}/brown", service.url), "en", false).ok();
        }
        first.answer("500 Internal Server Error");
        assert_silent(&server, &service);
    });
}

#[test]
fn a_refusal_is_logged_with_its_service_and_its_reason_and_is_not_sent_again() {
    let apple = ("403 Forbidden", r#"{"reason":"BadJwtToken"}"#, "BadJwtToken");
    let microsoft = ("400 Bad Request\r\nX-WNS-Error-Description: Ttl is wrong", "", "Ttl is wrong");
    at_once([apple, microsoft], |(status, body, reason)| {
        let service = PushService::start();
        let (server, _) = browns_turn(&service);
        service.next().answer_with(status, body);
        server.await_log(reason);
        assert!(
            server.log().contains(r#"service="127.0.0.1""#) && !server.log().contains("/brown"),
            "{}",
            server.log()
        );
        assert_silent(&server, &service);
    });
}

#[test]
fn a_subscription_is_refused_unless_its_service_is_listed_and_its_keys_are_sound() {
    let (listed, other) = (PushService::start(), PushService::start());
    let server = Server::start(&["--push-services", &listed.url]);
    let browser = server.browser();
    notify(&browser, &other.url, "en", true).refused(422, "no_push");
    notify(&browser, &format!("{}/{}", listed.url, "a".repeat(2048)), "en", true).refused(413, "too_large");
    let short = json!({"endpoint": listed.url, "p256dh": "AA", "auth": "AA"});
    browser.call("notify", json!({"subscription": short, "on": true})).refused(400, "malformed");
    notify(&Server::start(&[]).browser(), &listed.url, "en", true).refused(422, "no_push");

    let without = Server::start(&["--push-services", "off"]);
    assert!(without.browser().call("push-key", json!({})).ok().is_null());
    notify(&without.browser(), &listed.url, "en", true).refused(422, "no_push");
    assert!(fails(&["serve", "--push-services", "http://push.test"]).contains("https"));
}

#[test]
fn a_subscription_outlasts_a_move_to_another_database_until_it_is_turned_off() {
    let (service, first, second) = (PushService::start(), Database::sqlite(), Database::postgres());
    let flags = ["--push-services", &service.url];
    let server = Server::on(&first, &flags);
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&server);
    let key = brown.call("push-key", json!({})).ok();
    service.subscribe(&brown, "/brown", "en");
    succeeds(&["copy", &first.url, &second.url]);
    let server = Server::on(&second, &flags);
    let table = TableOfTwo { id, pink: pink.at(&server), brown: brown.at(&server) };
    pass(&table);
    assert!(service.next().headers["authorization"].ends_with(key.as_str().unwrap()));
    notify(&table.brown, &format!("{}/brown", service.url), "en", false).ok();
    assert!(second.texts("SELECT endpoint FROM subscriptions").is_empty());
}

#[test]
fn a_message_for_an_https_service_begins_with_a_tls_handshake() {
    let service = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", service.local_addr().unwrap());
    let server = Server::start(&["--push-services", &url]);
    let table = TableOfTwo::at(&server);
    notify(&table.brown, &format!("{url}/brown"), "en", true).ok();
    pass(&table);
    service.set_nonblocking(true).unwrap();
    let (stream, mut head) = (eventually(|| service.accept().ok()).0, [0; 2]);
    eventually(|| stream.peek(&mut head).ok());
    assert_eq!(head, [0x16, 0x03]);
}
