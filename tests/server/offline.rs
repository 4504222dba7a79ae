//! What the server does for a browser that plays with no network.

use crate::support::*;
use fairy_race::table::{GameId, Source};
use serde_json::{Value, json};

on_both_databases!(an_upload_goes_into_the_same_game_once_and_outlasts_a_restart);

const SECRET: &str = "a secret that nobody can guess";

/// What a device sends that went on from version `base` to `version`, and has `lines` after the opening draws.
fn branch(base: u64, version: u64, lines: &[&str]) -> Value {
    json!({
        "key": "spell", "base": base, "version": version, "first": lines.first().map(|step| json!({"step": step})),
        "record": format!("{OPENING}{}", lines.join("\n")), "hints": [[6, "pink"]], "undo_points": [6], "orders": [],
    })
}

fn origin(source: Value) -> Value {
    json!({"source": source, "seats": seats(&["here", "here"]), "hints": true, "pace": "live", "opening": 6})
}

fn an_upload_goes_into_the_same_game_once_and_outlasts_a_restart(database: &Database) {
    let mut server = Server::on(database, &[]);
    let browser = server.browser();
    let id = id(&browser.create_from(OPENING, &["here", "here"])).to_owned();
    let mut television = server.browser().socket(&id);
    let upload = json!({"id": id, "branch": branch(1, 5, &[GIFT])});
    let view = browser.call("upload", upload.clone()).ok();
    assert_eq!((version(&view), &view["steps"][6], &view["notes"][0]["kind"]), (5, &json!(GIFT), &json!("hinted")));
    assert_eq!(television.next("changed")["version"], 5);
    browser.undo(&id, 5).ok();
    assert_eq!(version(&browser.call("upload", upload).ok()), 6, "sent again, it changes nothing");

    server.kill();
    let backup = Database::sqlite();
    succeeds(&["backup", backup.file(), "--database", &database.url]);
    for database in [database, &backup] {
        let server = Server::on(database, &[]);
        assert_eq!(version(&browser.at(&server).play(&id, 6, GIFT).ok()), 7);
    }
}

#[test]
fn an_upload_is_refused_whole_unless_it_is_legal_and_the_game_is_the_callers_own() {
    let server = Server::start(&[]);
    let (browser, stranger) = (server.browser(), server.browser());
    let (own, shared) = (browser.create_from(OPENING, &["here", "here"]), TableOfTwo::at(&server));
    stranger.get("/");
    let upload = |by: &Browser, id: &str, branch| by.call("upload", json!({"id": id, "branch": branch}));
    upload(&browser, id(&own), branch(1, 2, &["brown passes"])).refused(422, "against_the_rules");
    upload(&browser, id(&own), branch(1, u64::MAX, &[GIFT])).refused(413, "too_large");
    upload(&browser, "gone", branch(1, 2, &[GIFT])).refused(404, "no_such_game");
    upload(&server.browser(), id(&own), branch(1, 2, &[GIFT])).refused(403, "no_cookie");
    upload(&stranger, id(&own), branch(1, 2, &[GIFT])).refused(409, "played_elsewhere");
    upload(&shared.pink, &shared.id, branch(2, 3, &[GIFT])).refused(409, "played_elsewhere");
    assert_eq!((version(&browser.game(id(&own))), version(&browser.game(&shared.id))), (1, 2));
}

#[test]
fn a_game_begun_on_a_device_has_the_id_that_its_secret_gives_and_no_other() {
    let server = Server::start(&[]);
    let browser = server.browser();
    browser.get("/");
    let id = Source::Secret(SECRET.into()).id().to_string();
    let upload = |id: &str, secret: &str| {
        browser.call(
            "upload",
            json!({"id": id, "branch": branch(0, 2, &[GIFT]), "origin": origin(json!({"secret": secret}))}),
        )
    };
    upload("chosenbymyselfxxxxxx", SECRET).refused(400, "malformed");
    upload(&Source::Secret("short".into()).id().to_string(), "short").refused(400, "malformed");

    // The request that began it got through, and its answer did not.
    let made = browser.call("create", json!({"seats": seats(&["here", "here"]), "secret": SECRET})).ok();
    assert_eq!((&made["id"], &made["outside_draws"]), (&json!(id), &json!(false)));
    assert_eq!(upload(&id, SECRET).ok()["outside_draws"], true);
    assert_eq!(browser.record(&id), format!("{OPENING}{GIFT}").parse().unwrap());
    assert_eq!(browser.call("games", json!({})).ok().as_array().unwrap().len(), 1);
}

#[test]
fn nobody_uploads_the_rematch_of_anothers_game_or_gives_a_game_a_score() {
    let server = Server::start(&[]);
    let (owner, stranger) = (server.browser(), server.browser());
    let finished = GameId::parse(id(&owner.create_from(WHOLE_GAME, &["here", "here"]))).unwrap();
    let request = json!({"seats": seats(&["here", "invite"]), "record": OPENING, "carryover": {"wins": [100, 0]}});
    let made = stranger.call("create", request).ok();
    assert_eq!((&made["wins"], &made["outside_draws"]), (&json!([0, 0]), &json!(true)));
    let origin = origin(json!({"rematch_of": finished}));
    let upload = json!({"id": finished.rematch(), "branch": branch(0, 2, &[GIFT]), "origin": origin});
    stranger.call("upload", upload).refused(409, "played_elsewhere");
    let old_way = json!({"seats": seats(&["here", "here"]), "replaces": [finished]});
    assert!(owner.call("create", old_way).refused(400, "malformed").contains("upload"));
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
