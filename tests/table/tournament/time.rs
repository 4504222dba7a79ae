//! Pausing a heat, stopping it, and its running out of time.

use super::club::Club;
use fairy_race::rules::{HouseRules, Step};
use fairy_race::session::{Command, Session};
use fairy_race::table::{Clock, ProblemCode};
use fairy_race::tournament::*;

fn timed(players: usize, rules: HouseRules, seed: u64) -> Club {
    let settings = SettingsRequest { size: Some(2), minutes: Some(1), rules: Some(rules), ..Default::default() };
    let mut club = Club::with(players, settings, seed);
    club.start();
    club
}

#[test]
fn a_pause_holds_the_players_the_bots_the_clock_and_everyones_wait() {
    let mut club = timed(4, HouseRules::NONE, 1);
    club.wait(30);
    club.step(0).unwrap();
    club.wait(15);
    assert!(club.tables[1].bot_to_act().is_some());

    club.order(Request::Pause(true));
    club.wait(3600);
    assert_eq!((club.step(0), club.tables[1].bot_to_act()), (Err(ProblemCode::Paused), None));
    let mover = club.holder(0, club.to_act(0));
    assert_eq!(club.at_table(0, |table, _| table.undo(mover, table.version()).map(Some)), Err(ProblemCode::Paused));

    club.order(Request::Pause(false));
    assert_eq!((club.view().seconds_left, club.game_for(0, mover).waited), (Some(15), 0));
    assert_eq!((club.step(0), club.step(1)), (Ok(()), Ok(())));
}

#[test]
fn a_move_that_a_pause_overtakes_is_sent_once_it_ends() {
    let mut club = timed(2, HouseRules::NONE, 1);
    let team = club.to_act(0);
    let browser = club.holder(0, team);
    let mut page = Session::new(club.game_for(0, browser));
    page.command(Command::Play(vec![Step::Pass { team }]));
    for (on, is_sent) in [(true, false), (false, true)] {
        club.order(Request::Pause(on));
        page.take_view(club.game_for(0, browser));
        assert_eq!((page.next_request().is_some(), page.unsent(), page.loss()), (is_sent, 1, None));
    }
}

#[test]
fn a_server_that_is_behind_cannot_undo_a_pause() {
    let mut club = timed(2, HouseRules::NONE, 1);
    club.order(Request::Pause(true));
    club.order(Request::Pause(false));
    let behind = club.tournament.clone();
    club.order(Request::Pause(true));
    assert_eq!(behind.direct(&club.tables[0], &[], club.clock()), None);
}

#[test]
fn the_time_for_which_no_server_was_up_is_not_the_heats() {
    let club = timed(2, HouseRules::NONE, 1);
    let after_a_crash = Clock { now: 600_000, downtime: 580_000, ..club.clock() };
    assert_eq!(club.tournament.view(club.host, &[], after_a_crash).seconds_left, Some(40));
}

#[test]
fn when_time_is_up_each_table_finishes_its_own_round_and_is_ranked_as_it_stands() {
    for (seed, rules) in (0..).zip(["", "no-theft", "full-fioles-wait", "full-fioles-wait no-theft"]) {
        let mut club = timed(4, rules.parse().unwrap(), seed);
        club.wait(40);
        club.play_until(0, |table| table.position().round() == 2);
        club.play_until(1, |table| table.position().round() == 4);
        club.wait(20);
        assert_eq!((club.view().running, club.view().seconds_left), (true, Some(0)));

        let rounds = [0, 1].map(|table| club.tables[table].position().round());
        for table in [0, 1] {
            club.play_until(table, |_| false);
            let record = club.tables[table].record();
            let last_round = record.position_at(record.steps().len() - 1).round();
            assert_eq!((last_round, record.position().round()), (rounds[table], rounds[table] + 1), "{rules}");
            assert_eq!(club.view().running, table == 0);
        }
        for (index, table) in club.tables.iter().enumerate() {
            for &team in table.position().teams() {
                let expected = table.position().ahead().map_or(8, |ahead| if ahead == team { 14 } else { 2 });
                assert_eq!(club.points(club.holder(index, team)), expected);
            }
        }
    }
}

#[test]
fn a_stopped_table_takes_no_more_steps_even_out_of_a_pause() {
    let mut club = timed(2, HouseRules::NONE, 1);
    club.order(Request::Pause(true));
    club.stop();
    assert_eq!((club.view().running, club.view().paused, club.step(0)), (false, false, Err(ProblemCode::GameOver)));
}
