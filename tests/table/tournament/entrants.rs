//! Coming, going and changing devices, and what is the host's alone to do.

use super::club::Club;
use fairy_race::rules::Team;
use fairy_race::table::{Digest, ProblemCode};
use fairy_race::tournament::*;

#[test]
fn namesakes_are_told_apart_however_they_type_it() {
    let mut club = Club::of(0, 4);
    for name in ["Zoé", "ZOÉ", "z oé\u{200b}", "Саша", "саша", "Zoé (2)", &"n".repeat(24), &"n".repeat(24)]
    {
        club.join(name).unwrap();
    }
    club.order(Request::Rename(4, "zoé".parse().unwrap()));
    let names: Vec<_> = club.view().standings.into_iter().map(|standing| standing.name).collect();
    let long = format!("{} (2)", "n".repeat(20));
    assert_eq!(
        names,
        ["Zoé", "ZOÉ (2)", "z oé\u{200b} (3)", "zoé (4)", "саша (2)", "Zoé (2) (2)", &"n".repeat(24), &long]
    );
}

#[test]
fn a_closed_door_and_a_full_room_refuse_newcomers_alone() {
    let mut club = Club::of(MAX_PLAYERS, 4);
    assert_eq!(club.join("Late"), Err(ProblemCode::TournamentFull));
    club.order(Request::Remove(1));
    club.order(Request::Door(false));
    assert_eq!(club.join("Late"), Err(ProblemCode::DoorClosed));

    let before = club.view();
    club.ask(club.browsers[1], Request::Join("Another".parse().unwrap())).unwrap();
    assert_eq!(club.view(), before);
    club.order(Request::Door(true));
    club.join("Late").unwrap();
}

#[test]
fn heats_start_in_order_one_at_a_time_and_by_the_host_alone() {
    let mut club = Club::of(1, 4);
    let host = club.host;
    assert_eq!(club.ask(host, Request::Start(1)), Err(ProblemCode::TooFewPlayers));
    let player = club.join("Tom").unwrap();
    use Request::*;
    for request in [
        Start(1),
        Stop(1),
        Pause(true),
        Finish,
        Door(false),
        Remove(1),
        Offer(1, true),
        Admit { player: 1, device: 1 },
        Link(player),
        Rename(1, "x".parse().unwrap()),
    ] {
        assert_eq!(club.ask(player, request), Err(ProblemCode::NotTheHost));
    }
    for request in [Start(0), Start(2), Stop(1), Pause(true), Finish] {
        assert_eq!(club.ask(host, request), Err(ProblemCode::WrongHeat));
    }
    club.start();
    club.stop();
    club.start();
    let before = club.view();
    [Start(1), Start(2), Stop(1)].into_iter().for_each(|repeat| club.order(repeat));
    assert_eq!((club.ask(host, Start(3)), club.view()), (Err(ProblemCode::WrongHeat), before));

    while club.view().heat < MAX_HEATS as u32 {
        club.stop();
        club.start();
    }
    club.stop();
    assert_eq!(club.ask(host, Start(MAX_HEATS as u32 + 1)), Err(ProblemCode::TournamentLimit));
}

#[test]
fn past_its_limit_of_changes_a_heat_can_still_be_stopped_and_a_name_erased() {
    let mut club = Club::of(3, 4);
    club.start();
    while club.tournament.version() < MAX_CHANGES {
        club.order(Request::Door(!club.view().open));
    }
    assert_eq!(club.ask(club.host, Request::Pause(true)), Err(ProblemCode::TournamentLimit));
    club.stop();
    club.ask(club.browsers[0], Request::Forget).unwrap();
    assert_eq!((club.view().running, club.view().standings.len()), (false, 2));
}

#[test]
fn a_child_whose_device_died_gets_back_their_points_and_their_seat_and_nobody_else_can() {
    let mut club = Club::of(2, 2);
    club.start();
    club.stop_after_a_move();
    club.start();
    let (dead, rival) = (club.holder(0, Team::Pink), club.holder(0, Team::Brown));
    let number = club.view_for(dead).me.unwrap();
    let points = club.points(dead);
    assert!(points > 0);
    club.play_until(0, |table| table.position().to_act() == Some(Team::Pink));
    club.wait(45);
    let spare = club.join("Me again").unwrap();
    assert_eq!(club.ask(spare, Request::Return(number)), Err(ProblemCode::NoSuchPlayer));

    club.order(Request::Offer(number, true));
    assert_eq!(club.ask(rival, Request::Return(number)), Err(ProblemCode::NoSuchPlayer));
    club.ask(spare, Request::Return(number)).unwrap();
    club.order(Request::Admit { player: number, device: 1 });
    assert_eq!((club.view_for(spare).me, club.points(spare), club.view().standings.len()), (Some(number), points, 2));
    assert_eq!((club.game_for(0, spare).mine, club.game_for(0, dead).lost), (vec![Team::Pink], vec![]));
    assert_eq!(club.ask(dead, Request::Return(number)), Err(ProblemCode::NoSuchPlayer));

    club.stop();
    club.order(Request::Offer(number, true));
    club.wait(300);
    assert_eq!(club.ask(dead, Request::Return(number)), Err(ProblemCode::NoSuchPlayer));
}

#[test]
fn a_place_on_offer_goes_to_the_device_that_the_host_picks_and_not_to_the_quickest() {
    let mut club = Club::of(2, 2);
    let [joker, spare] = [(); 2].map(|()| Digest::random(&mut club.rng));
    let admit = |device| Request::Admit { player: 1, device };
    club.order(Request::Offer(1, true));
    for browser in [joker, joker, spare] {
        club.ask(browser, Request::Return(1)).unwrap();
    }
    assert_eq!(club.view().standings[0].devices, [1, 2]);
    assert_eq!([joker, spare].map(|browser| club.view_for(browser).device), [Some(1), Some(2)]);
    assert_eq!([joker, spare].map(|browser| club.view_for(browser).me), [None, None]);
    assert_eq!(club.ask(club.host, admit(3)), Err(ProblemCode::NoSuchPlayer));

    club.order(admit(2));
    club.order(admit(2));
    assert_eq!(club.ask(club.host, admit(1)), Err(ProblemCode::NoSuchPlayer));
    assert_eq!([joker, spare].map(|browser| club.view_for(browser).me), [None, Some(1)]);

    club.order(Request::Offer(1, true));
    assert_eq!(club.ask(club.host, admit(1)), Err(ProblemCode::NoSuchPlayer), "it asked under an earlier offer");
}

#[test]
fn the_hosts_link_works_once_for_an_hour_and_only_the_latest() {
    let mut club = Club::of(0, 4);
    let [phone, thief, first, second] = [(); 4].map(|()| Digest::random(&mut club.rng));
    club.order(Request::Link(first));
    club.wait(3600);
    assert_eq!(club.ask(phone, Request::Claim(first)), Err(ProblemCode::BadSeatLink));
    club.order(Request::Link(first));
    club.order(Request::Link(second));
    assert_eq!(club.ask(phone, Request::Claim(first)), Err(ProblemCode::BadSeatLink));

    (0..2).for_each(|_| club.ask(phone, Request::Claim(second)).unwrap());
    assert_eq!(club.ask(thief, Request::Claim(second)), Err(ProblemCode::BadSeatLink));
    assert_eq!((club.view().host, club.view_for(phone).host), (false, true));
}
