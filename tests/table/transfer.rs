//! One browser takes the place of another, as after a move to a new phone.

use crate::support::{Friends, OPENING, clock, person, view};
use crate::worker::{Server, seats};
use fairy_race::advice::Level;
use fairy_race::rules::Team;
use serde_json::json;

#[test]
fn a_game_of_ones_own_stays_so_on_the_new_phone_with_its_names_and_a_seat_that_is_kept() {
    let mut server = Server::new(1);
    let (old, new) = (server.who, person(&mut server.rng));
    let mut request = json!({"seats": seats(&["here", "here"])});
    request["seats"][0]["name"] = json!("Zoé");
    let id = server.create(request);
    server.change(&id, |table, who, _| table.free(who, Team::Brown, Some(Level::Adept), clock(0, 0))).unwrap();
    server.change(&id, |table, who, _| Ok(table.transfer(who, new.browser))).unwrap();

    let table = &server.games[&id];
    let (there, here) = (view(table, new, 0, None), view(table, old, 0, None));
    assert_eq!((there.own, there.mine, there.lost), (true, vec![Team::Pink], vec![Team::Brown]));
    assert_eq!((here.own, here.mine, here.lost, here.moved), (false, vec![], vec![], vec![Team::Pink]));
    assert_eq!(table.people().browsers, [(new.browser, true)]);
    assert!(table.erase_names_of(new.browser).is_some() && table.erase_names_of(old.browser).is_none());
    assert_eq!(table.transfer(old.browser, new.browser), None);
}

#[test]
fn a_host_and_a_guest_move_without_touching_anyone_else() {
    let mut game = Friends::at(OPENING, 1);
    let [host, guest] = [(); 2].map(|()| person(&mut game.rng));
    let old_host = game.people[3].browser;
    game.ask(Team::Pink, |table, _, _| Ok(table.transfer(old_host, host.browser))).unwrap();
    game.ask(Team::Brown, |table, who, _| Ok(table.transfer(who, guest.browser))).unwrap();
    assert!(game.table.is_host(host.browser) && !game.table.is_host(old_host));
    let moved = view(&game.table, guest, 0, None);
    assert_eq!((moved.mine, moved.own, game.view(Team::Pink, None).mine), (vec![Team::Brown], false, vec![Team::Pink]));
}
