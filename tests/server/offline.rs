//! What the server does for a browser that plays with no network.

use crate::support::*;
use serde_json::{Value, json};

fn listed(browser: &Browser) -> Vec<String> {
    browser.call("games", json!({})).ok().as_array().unwrap().iter().map(|game| id(game).to_owned()).collect()
}

fn upload(browser: &Browser, record: &str, key: &str, replaces: &[&str]) -> Reply {
    browser
        .call("create", json!({"seats": seats(&["here", "here"]), "record": record, "key": key, "replaces": replaces}))
}

#[test]
fn an_upload_takes_the_place_of_the_old_game_and_of_earlier_tries_in_the_callers_list_alone() {
    let server = Server::start(&[]);
    let (browser, other) = (server.browser(), server.browser());
    let (old, others) = (browser.create_from(OPENING, &["here", "here"]), other.create(&["here", "here"]));
    let first = upload(&browser, OPENING, "try-1", &[id(&old), "try-1"]).ok();
    assert_eq!(id(&upload(&browser, OPENING, "try-1", &[id(&old), "try-1"]).ok()), id(&first));
    assert_eq!(listed(&browser), [id(&first)]);

    let second = upload(&browser, &format!("{OPENING}{GIFT}\n"), "try-2", &["try-1", id(&others)]).ok();
    assert_eq!((listed(&browser), listed(&other)), (vec![id(&second).to_owned()], vec![id(&others).to_owned()]));
    assert_eq!(browser.game(id(&old))["steps"], old["steps"]);
}

#[test]
fn a_refused_upload_replaces_nothing() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let old = browser.create_from(OPENING, &["here", "here"]);
    upload(&browser, &format!("{OPENING}brown passes\n"), "try", &[id(&old)]).refused(422, "against_the_rules");
    upload(&browser, OPENING, "try", &[id(&old); 17]).refused(400, "malformed");
    assert_eq!(listed(&browser), [id(&old)]);
}

#[test]
fn all_that_the_service_worker_keeps_is_served_and_holds_nothing_of_the_caller() {
    let server = Server::start(&[]);
    let browser = server.browser();
    let game = browser.create(&["here", "here"]);
    let script = browser.get("/sw.js").text;
    let site: Value =
        serde_json::from_str(script.split_once("self.site = ").unwrap().1.split_once(";\n").unwrap().0).unwrap();
    let texts = |field: &str| site[field].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>();
    assert!(texts("files").iter().any(|file| file.ends_with("/referee.wasm")));
    assert!(texts("files").iter().all(|file| browser.get(file).status == 200));
    for (language, page) in
        texts("languages").into_iter().flat_map(|it| texts("pages").into_iter().map(move |page| (it, page)))
    {
        let reply = browser.get(&format!("/offline/{}/{language}/{page}", site["release"].as_str().unwrap()));
        assert!(reply.text.contains(&format!("lang=\"{language}\"")) && !reply.text.contains(id(&game)));
        assert_eq!(reply.header("set-cookie"), "");
        assert!(reply.header("content-security-policy").contains("script-src 'self'"));
    }
    browser.get("/offline/0000000000/en/app").refused(404, "no_such_page");
}
