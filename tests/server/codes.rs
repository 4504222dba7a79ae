//! Finding a game by its code.

use crate::support::*;

fn a_code_leads_to_its_game_however_it_is_typed_while_a_seat_is_open(database: &Database) {
    let server = Server::on(database, &["--log", "debug"]);
    let (host, guest) = (server.browser(), server.browser());
    let game = host.create(&["here", "invite"]);
    let (code, page) = (game["code"].as_str().unwrap(), format!("/g/{}", id(&game)));
    let (first, second) = code.split_at(4);
    for path in [
        format!("/j/{code}"),
        format!("/J/{}.", code.to_lowercase()),
        format!("/j/{first}%20{second}/"),
        format!("/j?code=+{first}-{second}"),
        format!("/j?code=https%3A%2F%2Fplay.test%2Fj%2F{code}"),
        format!("/j?code=Come%21+https%3A%2F%2Fplay.test{page}."),
        format!("/j?code=PLAY.TEST%2FJ%2F{code}"),
    ] {
        let redirect = guest.get(&path);
        assert_eq!((redirect.status, redirect.header("location")), (303, page.as_str()), "{path}");
    }
    assert!(guest.seat("join", id(&game), "brown").ok()["code"].is_null());
    guest.get(&format!("/j/{code}")).refused(404, "no_such_code");
    for wrong in ["/j", "/j/%00%ff", "/j/ZZZZZZZZ", "/j?code=%C3%A9"] {
        guest.get(wrong).refused(404, "no_such_code");
    }
    server.await_log("/j/*");
    assert!(!server.log().to_uppercase().contains(second));
}

on_both_databases!(a_code_leads_to_its_game_however_it_is_typed_while_a_seat_is_open);

#[test]
fn thirty_children_can_each_mistype_nine_times_but_nobody_can_go_on_guessing() {
    let server = Server::start(&["--rate-limit", "200"]);
    let browser = server.browser();
    let right = format!("/j/{}", browser.create(&["here", "invite"])["code"].as_str().unwrap());
    for _ in 0..30 {
        (0..9).for_each(|_| drop(browser.get("/j/BBBBBBBB").refused(404, "no_such_code")));
        assert_eq!(browser.get(&right).status, 303);
    }
    let refusal = (0..60).map(|_| browser.get("/j/BBBBBBBB")).find(|reply| reply.status != 404).unwrap();
    refusal.refused(429, "too_many_codes");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() <= 13);
}
