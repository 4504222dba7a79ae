//! A seat belongs to a person: across devices, absences and a host's decisions.

use crate::support::{Friends, OPENING, clock, opening, person, reloaded, settle, view};
use fairy_race::advice::Level;
use fairy_race::rules::Team::{self, Black, Brown, Pink, White};
use fairy_race::session::Session;
use fairy_race::table::{GameId, Person, Player, ProblemCode, Table};
use rand::{SeedableRng, rngs::SmallRng};

fn claim(game: &mut Friends, who: Person, link_of: Person) -> Vec<Team> {
    game.ask(Pink, |table, _, _| table.claim(who, link_of.link)).unwrap();
    view(&game.table, who, 0, None).mine
}

#[test]
fn a_borrowed_seat_that_has_gone_back_no_longer_follows_the_borrowers_link() {
    let mut game = Friends::at(OPENING, 1);
    let [a, b, a_phone, _] = game.people;
    assert_eq!(claim(&mut game, a, b), [Pink, Brown]);
    assert_eq!(game.view(Brown, None).moved, [Brown]);
    assert_eq!(claim(&mut game, b, b), [Brown]);
    assert_eq!(claim(&mut game, a_phone, a), [Pink]);
    assert_eq!((game.view(Brown, None).mine, game.view(Brown, None).moved), (vec![Brown], vec![]));
}

#[test]
fn a_device_that_takes_another_seat_no_longer_moves_the_one_that_it_passed_on() {
    let mut game = Friends::at(OPENING, 1);
    let [laptop, _, phone, tablet] = game.people;
    claim(&mut game, phone, laptop);
    game.ask(Brown, |table, who, _| table.leave(who, Brown)).unwrap();
    game.ask(Pink, |table, _, _| table.join(laptop, Brown, None)).unwrap();
    assert_eq!(claim(&mut game, tablet, laptop), [Brown]);
}

#[test]
fn someone_who_gives_up_to_a_bot_can_come_back_with_their_name_and_their_link() {
    let mut game = Friends::at(OPENING, 1);
    let [laptop, _, phone, _] = game.people;
    game.ask(Pink, |table, who, _| table.rename(who, Pink, "Zoé".parse().unwrap())).unwrap();
    game.ask(Pink, |table, who, _| table.free(who, Pink, Some(Level::Adept), clock(0, 120))).unwrap();
    assert_eq!((game.view(Pink, None).lost, game.table.record().name(Pink).unwrap().as_str()), (vec![Pink], "Zoé"));
    assert_eq!(claim(&mut game, phone, laptop), [Pink]);
    assert_eq!((game.view(Pink, None).lost, game.view(Pink, None).seats[0].name.clone()), (vec![], "Zoé".parse().ok()));
}

#[test]
fn only_a_host_with_no_seat_removes_a_player_at_once_or_clears_a_name() {
    let mut game = Friends::at(OPENING, 1);
    let host = game.people[White as usize];
    let remove = |game: &mut Friends, by, team| game.ask(by, |table, who, _| table.remove(who, team, None));
    let rename = |game: &mut Friends, by, name: &str| {
        game.ask(by, |table, who, _| {
            name.parse().map_or(table.erase_name(who, Pink), |name| table.rename(who, Pink, name))
        })
    };
    rename(&mut game, Pink, "Rude").unwrap();
    assert_eq!([rename(&mut game, White, "Other"), rename(&mut game, Black, "")], [Err(ProblemCode::NoSeat); 2]);
    rename(&mut game, White, "").unwrap();
    assert_eq!(game.table.record().name(Pink), None);

    assert_eq!(remove(&mut game, Pink, Brown), Err(ProblemCode::NotYours));
    remove(&mut game, White, Brown).unwrap();
    assert_eq!((game.view(Brown, None).removed, game.view(Brown, None).lost), (vec![Brown], vec![]));
    game.ask(White, |table, _, _| table.join(host, Brown, None)).unwrap();
    assert_eq!(remove(&mut game, White, Pink), Err(ProblemCode::NotYours));
    assert_eq!(rename(&mut game, White, ""), Err(ProblemCode::NotYourTeam));
}

#[test]
fn a_player_who_made_the_table_does_not_become_its_host_by_leaving() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (id, maker) = (GameId::random(rng), person(rng));
    let mut table = Table::open(id, opening(id, maker, &[Player::Here, Player::Invite], rng), 0).unwrap();
    table.apply(table.leave(maker.browser, Pink).unwrap().unwrap(), 0).unwrap();
    assert!(!view(&table, maker, 0, None).host);
}

#[test]
fn waiting_for_the_last_friend_is_no_absence_and_the_code_lasts_a_week() {
    const DAY: u64 = 86_400_000;
    let rng = &mut SmallRng::seed_from_u64(1);
    let (id, [maker, friend]) = (GameId::random(rng), [(); 2].map(|()| person(rng)));
    let players = [Player::Here, Player::Invite, Player::Invite];
    let mut table = Table::open(id, opening(id, maker, &players, rng), 0).unwrap();
    table.apply(table.join(friend, Brown, None).unwrap().unwrap(), DAY).unwrap();
    assert_eq!([8 * DAY - 1, 8 * DAY].map(|now| table.code(now).is_some()), [true, false]);

    let free = |table: &Table, team, now| table.free(friend.browser, team, Some(Level::Adept), clock(now, 120));
    assert_eq!(free(&table, Pink, 2 * DAY).unwrap_err().code, ProblemCode::TooSoon);
    table.apply(free(&table, Black, 2 * DAY).unwrap().unwrap(), 2 * DAY).unwrap();
    assert_eq!([119_999, 120_000].map(|wait| free(&table, Pink, 2 * DAY + wait).is_ok()), [false, true]);
    assert_eq!(table.code(2 * DAY), None);
}

#[test]
fn a_page_knows_whose_undo_took_its_turn_away_until_the_next_step() {
    let mut game = Friends::at(OPENING, 1);
    game.play("pink passes".parse().unwrap());
    let first = Session::new(game.view(Brown, None));
    let mut page = reloaded(&mut game, Brown, &first);
    game.undo(Pink).unwrap();
    settle(&mut game, Brown, &mut page);
    assert_eq!(page.undone_by(), Some(Pink));
    game.play("pink gnome gives ogre red".parse().unwrap());
    settle(&mut game, Brown, &mut page);
    assert_eq!(page.undone_by(), None);
}
