//! What a heat's game does not allow, and how it goes on without someone.

use super::club::Club;
use fairy_race::advice::Level;
use fairy_race::rules::{Step, Team};
use fairy_race::session::{Command, Session};
use fairy_race::table::{self, Holder, MAX_VERSION, Plan, PlanRequest, ProblemCode};
use fairy_race::tournament::*;
use rand::seq::IndexedRandom;

fn started(players: usize) -> Club {
    let mut club = Club::of(players, 4);
    club.start();
    club
}

fn holder_of(club: &Club, team: Team) -> Holder {
    club.game_for(0, club.host).seats[team as usize].holder
}

#[test]
fn hints_are_off_unless_the_host_wants_them() {
    for (hints, refusal) in [(None, Some(ProblemCode::HintsOff)), (Some(true), None)] {
        let mut club = Club::with(2, SettingsRequest { hints, ..Default::default() }, 1);
        club.start();
        let asked = club.tables[0].hint(club.holder(0, club.to_act(0)), 1, None, &[]);
        assert_eq!(asked.err().map(|problem| problem.code), refusal);
    }
}

#[test]
fn nobody_can_seat_a_bot_leave_take_a_new_name_hand_on_a_seat_or_have_a_rematch() {
    let mut club = started(2);
    let (pink, clock, table) = (club.holder(0, Team::Pink), club.clock(), &club.tables[0]);
    let refusals = [
        table.leave(pink, Team::Pink).err(),
        table.free(pink, Team::Pink, Some(Level::Archmage), clock).err(),
        table.free(pink, Team::Brown, None, clock).err(),
        table.rename(pink, Team::Pink, "Rude".parse().unwrap()).err(),
        table.add_link(pink, None, pink).err(),
        table.next_game(pink, &mut club.rng).err(),
        table.check_may_delete(pink).err(),
    ];
    assert_eq!(refusals.map(|refusal| refusal.map(|problem| problem.code)), [Some(ProblemCode::NotYours); 7]);
}

#[test]
fn an_undo_never_takes_back_another_teams_step() {
    let (mut undos, mut refusals) = (0, 0);
    for seed in 0..12 {
        let mut club = Club::with(2 + seed as usize % 3, SettingsRequest::default(), seed);
        club.start();
        for _ in 0..120 {
            let position = *club.tables[0].position();
            let team = club.to_act(0);
            let rival = *position.teams().choose(&mut club.rng).unwrap();
            let plan = Plan { round: position.round(), supply: Some(Vec::new()), ..Plan::default() };
            let (planner, request) =
                (club.holder(0, rival), PlanRequest { team: rival, plan, key: None, version: None });
            if rival != team {
                _ = club.at_table(0, |table, rng| table.plan(planner, &request, rng));
            }

            let browser = club.holder(0, team);
            let step = *position.legal().choose(&mut club.rng).unwrap();
            club.play(0, step).unwrap();

            let mut tried = club.tables[0].clone();
            for &undoer in position.teams() {
                while let Ok(event) = tried.undo(club.holder(0, undoer), tried.version()) {
                    let before = tried.record().steps().to_vec();
                    tried.apply(event, 0).unwrap();
                    assert!(before[tried.step_count()..].iter().all(|step| step.chooser() == Some(undoer)));
                    undos += 1;
                }
            }
            let refusal = club.tables[0].undo(browser, club.tables[0].version()).err();
            refusals += usize::from(refusal.is_some_and(|problem| problem.code == ProblemCode::UndoInHeat));
        }
    }
    assert!(undos > 100 && refusals > 100, "{undos} undos, {refusals} refusals");
}

#[test]
fn a_slow_child_holds_a_table_up_for_45_seconds_and_gets_the_seat_back() {
    let mut club = started(3);
    let slow = club.to_act(0);
    club.wait(44);
    assert_eq!(holder_of(&club, slow), Holder::Person);
    club.wait(1);
    assert_eq!(club.tables[0].bot_to_act(), Some(Level::Apprentice));
    assert!(club.view().tables[0].lanes[slow as usize].bot);

    club.play_until(0, |table| table.bot_to_act().is_none());
    club.come_back(0, slow);
    club.play_until(0, |_| false);
    assert!(club.view().standings.iter().all(|standing| standing.points >= 2));
}

#[test]
fn steps_that_lead_nowhere_hold_a_turn_for_90_seconds_at_most() {
    let mut club = started(2);
    let team = club.to_act(0);
    let began = club.now;
    while holder_of(&club, team) == Holder::Person {
        let gift = club.tables[0].position().legal().into_iter().find(|step| matches!(step, Step::Give { .. }));
        club.play(0, gift.unwrap()).unwrap();
        club.wait(10);
    }
    assert_eq!(club.now - began, 90_000);
}

#[test]
fn the_end_of_a_turn_is_not_taken_back_to_start_its_wait_again() {
    let mut club = started(2);
    let team = club.to_act(0);
    let browser = club.holder(0, team);
    let mut page = Session::new(club.game_for(0, browser));
    page.command(Command::Play(vec![Step::Pass { team }]));
    club.play(0, Step::Pass { team }).unwrap();
    page.take_view(club.game_for(0, browser));
    assert_eq!(page.controls().undo, None);
    assert_eq!(
        club.at_table(0, |table, _| table.undo(browser, table.version()).map(Some)),
        Err(ProblemCode::UndoInHeat)
    );
}

#[test]
fn a_table_that_has_used_up_its_changes_counts_as_stopped() {
    let mut club = started(2);
    while club.tables[0].version() < MAX_VERSION {
        club.tables[0].apply(table::Event::Renamed { names: Vec::new() }, 0).unwrap();
    }
    club.attend();
    assert!(!club.view().running);
}

#[test]
fn someone_who_never_came_is_waited_for_15_seconds_and_gets_nothing_from_the_bot_even_when_it_wins() {
    let mut wins = 0;
    for seed in 0..8 {
        let mut club = Club::with(2, SettingsRequest::default(), seed);
        club.start();
        club.looking = vec![Team::Brown];
        let (absent, present) = (club.holder(0, Team::Pink), club.holder(0, Team::Brown));
        club.play_until(0, |table| table.position().to_act() == Some(Team::Pink));
        club.wait(14);
        assert_eq!(holder_of(&club, Team::Pink), Holder::Person);
        club.wait(1);
        club.play_until(0, |table| table.position().is_last_round());
        // Coming back for the finish earns nothing either.
        club.come_back(0, Team::Pink);
        club.play_until(0, |_| false);
        wins += usize::from(club.tables[0].position().winner() == Some(Team::Pink));
        assert_eq!([absent, present].map(|browser| club.points(browser)), [0, 14]);
    }
    assert!(wins > 0);
}

#[test]
fn a_table_to_which_nobody_came_does_not_hold_up_the_heat() {
    let mut club = started(2);
    while club.view().running {
        club.wait(45);
        club.play_until(0, |table| table.bot_to_act().is_none());
    }
    assert!(club.view().standings.iter().all(|standing| (standing.points, standing.wins) == (0, 0)));
}

#[test]
fn leaving_and_joining_again_wins_no_point_and_no_second_seat() {
    let mut club = started(3);
    club.stop_after_a_move();
    club.start();
    let leaver = club.holder(0, Team::Pink);
    club.ask(leaver, Request::Forget).unwrap();
    club.ask(leaver, Request::Join("Back".parse().unwrap())).unwrap();
    let game = club.game_for(0, leaver);
    assert_eq!((game.mine, game.lost, holder_of(&club, Team::Pink)), (vec![], vec![], Holder::Bot));
    assert_eq!((club.view_for(leaver).my_game, club.view().tables[0].players[0].as_str()), (None, ""));
    club.stop_after_a_move();
    assert_eq!(club.points(leaver), 0);
}

#[test]
fn a_winner_who_leaves_after_the_end_hands_nobody_their_points() {
    let mut club = Club::of(4, 2);
    club.start();
    club.play_until(0, |_| false);
    let winner = club.tables[0].position().winner().unwrap();
    let loser = club.holder(0, if winner == Team::Pink { Team::Brown } else { Team::Pink });
    let winner = club.holder(0, winner);
    club.ask(winner, Request::Forget).unwrap();
    club.at_table(0, |table, _| Ok(table.forget(winner))).unwrap();
    club.stop();
    assert_eq!(club.points(loser), 2);
}
