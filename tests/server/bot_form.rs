//! "Play against a bot", posted as a plain form.

use crate::support::*;
use serde_json::json;

const FORM: &str = "/api/bot-game";

/// One that has seen the home page, and with it the cookie.
fn visitor(server: &Server) -> Browser {
    let browser = server.browser().with("accept", "text/html");
    browser.get("/");
    browser
}

fn post(browser: &Browser, fields: &str) -> Reply {
    browser.try_send(FORM, Some(fields.as_bytes())).unwrap()
}

#[track_caller]
fn game_of(reply: &Reply) -> String {
    assert_eq!(reply.status, 303, "{}", reply.text);
    reply.header("location").strip_prefix("/g/").unwrap().to_owned()
}

fn game_count(browser: &Browser) -> usize {
    browser.call("games", json!({})).ok().as_array().unwrap().len()
}

#[track_caller]
fn assert_page(reply: &Reply, status: u16, code: &str) {
    assert_eq!((reply.status, reply.header("content-type")), (status, "text/html; charset=utf-8"));
    assert!(reply.text.contains(&format!("data-problem=\"{code}\"")), "no page for {code}");
}

#[test]
fn the_form_leads_to_a_game_with_its_level_dungeon_and_rules() {
    let server = Server::start(&[]);
    let browser = visitor(&server);
    let reply = post(&browser, "level=archmage&dungeon=red+blue+green&rules=safe-start+chosen-bonus");
    let id = game_of(&reply);
    assert!(reply.header("set-cookie").contains("; Path=/;"));
    let game = browser.game(&id);
    assert_eq!((&game["mine"], &game["seats"][1]["level"]), (&json!(["pink"]), &json!("archmage")));
    assert!(browser.record(&id).to_string().contains("dungeon: red blue green\nrules: safe-start chosen-bonus\n"));
}

#[test]
fn a_double_tap_makes_one_game_and_another_showing_level_or_browser_makes_another() {
    let server = Server::start(&[]);
    let browser = visitor(&server);
    let fields_of_a_showing = || {
        let page = browser.get("/").text;
        let (_, rest) = page.split_once("name=\"key\" value=\"").unwrap();
        format!("level=apprentice&key={}", rest.split('"').next().unwrap())
    };
    let fields = fields_of_a_showing();
    let ids = at_once(0..2, |_| game_of(&post(&browser, &fields)));
    assert_eq!((&ids[0], game_count(&browser)), (&ids[1], 1));

    game_of(&post(&browser, &fields_of_a_showing()));
    game_of(&post(&browser, &fields.replace("apprentice", "adept")));
    assert_eq!(game_count(&browser), 3);
    assert_ne!(game_of(&post(&visitor(&server), &fields)), ids[0]);
}

#[test]
fn without_its_cookie_the_form_is_asked_for_once_more_and_then_told_of_cookies() {
    let server = Server::start(&["--rate-limit", "1000", "--game-limit", "1"]);
    let blocker = || server.browser().with("accept", "text/html").with("user-agent", "Mozilla/5.0");
    let first = post(&blocker(), "level=adept");
    assert_eq!(first.status, 307);
    assert!(first.header("set-cookie").contains("; Path=/api;"), "it replaces no cookie that was only left out");
    let second = blocker().try_send(first.header("location"), Some(b"level=adept")).unwrap();
    assert_page(&second, 403, "no_cookie");
    assert!(second.text.contains("blocks cookies"));
    // The one game that this address may make is still to be had.
    game_of(&visitor(&server).try_send(first.header("location"), Some(b"level=adept")).unwrap());
}

#[test]
fn each_refusal_is_a_page_and_makes_no_game() {
    let server = Server::start(&["--rate-limit", "1000", "--game-limit", "1"]);
    let browser = visitor(&server);
    let foreign = post(&browser.with("origin", "http://elsewhere.invalid"), "level=adept");
    assert_page(&foreign, 403, "foreign_origin");
    assert_eq!(foreign.header("set-cookie"), "");
    assert_page(&post(&browser, &format!("level=adept&more={}", "x".repeat(20_000))), 413, "too_large");
    let long_key = format!("level=adept&key={}", "k".repeat(129));
    for fields in ["", "level=here", "level=%ff", "level=adept&rules=none", "level=adept&dungeon=mauve", &long_key] {
        assert_page(&post(&browser, fields), 400, "malformed");
    }
    assert_page(&post(&browser, "level=adept&dungeon=red"), 422, "impossible_table");
    assert_page(&browser.get(&format!("{FORM}?level=adept")), 404, "no_such_page");
    assert_eq!(game_count(&browser), 0);

    game_of(&post(&browser, "level=adept"));
    assert_page(&post(&browser, "level=adept"), 429, "too_many_games");
    post(&server.browser(), "level=adept").refused(429, "too_many_games");
}
