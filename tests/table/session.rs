//! One page's session, case by case.

use crate::support::{Friends, OPENING, clock, reloaded, serve, settle, steps};
use fairy_race::rules::Team::{Brown, Pink};
use fairy_race::rules::{Kind, Team};
use fairy_race::session::{Command, Session};
use fairy_race::table::{News, Plan, ProblemCode};

const GIFT: &str = "pink gnome gives lutin blue";
const SECOND_GIFT: &str = "pink ogre gives lutin red";
const BROWNS_GIFT: &str = "brown gnome gives lutin blue";

fn page(team: Team) -> (Friends, Session) {
    let game = Friends::at(OPENING, 1);
    let session = Session::new(game.view(team, None));
    (game, session)
}

fn play(session: &mut Session, line: &str) {
    session.command(Command::Play(steps(&[line])));
}

fn cause(session: &Session) -> Option<ProblemCode> {
    session.loss().map(|loss| loss.cause)
}

/// Makes one request, which the server hears or not, and whose answer is lost.
fn lose_answer(game: &mut Friends, session: &mut Session, arrives: bool) {
    let request = session.next_request().unwrap();
    if arrives {
        serve(game, Pink, &request).0.unwrap();
    }
    session.answer(&request, Err(ProblemCode::Network));
}

#[test]
fn an_unsent_step_outlives_a_reload_and_is_played_once() {
    for arrives in [false, true] {
        let (mut game, mut session) = page(Pink);
        play(&mut session, GIFT);
        play(&mut session, SECOND_GIFT);
        lose_answer(&mut game, &mut session, arrives);
        assert_eq!((session.unsent(), session.outage()), (2, Some(ProblemCode::Network)));
        let mut session = reloaded(&mut game, Pink, &session);
        settle(&mut game, Pink, &mut session);
        assert_eq!((game.played(), cause(&session)), (steps(&[GIFT, SECOND_GIFT]), None));
    }
}

#[test]
fn undoing_an_unsent_step_drops_it_at_once_even_if_its_request_got_through() {
    for arrives in [false, true] {
        let (mut game, mut session) = page(Pink);
        play(&mut session, GIFT);
        lose_answer(&mut game, &mut session, arrives);
        session.command(Command::Undo);
        assert_eq!((session.record().steps().len(), session.unsent()), (6, 0));
        settle(&mut game, Pink, &mut session);
        assert_eq!((game.played(), cause(&session)), (vec![], None));
    }
}

#[test]
fn undos_show_before_the_server_has_them() {
    let (mut game, mut session) = page(Pink);
    play(&mut session, GIFT);
    play(&mut session, SECOND_GIFT);
    settle(&mut game, Pink, &mut session);
    for left in [7, 6] {
        session.command(Command::Undo);
        assert_eq!(session.record().steps().len(), left);
    }
    settle(&mut game, Pink, &mut session);
    assert_eq!(game.played(), []);
}

#[test]
fn news_that_is_heard_twice_changes_nothing() {
    let (mut game, mut session) = page(Brown);
    let base = game.table.version();
    game.play(GIFT.parse().unwrap());
    let news = News::Moved(game.table.moved(base));
    session.hear(&news);
    let once = session.clone();
    session.hear(&news);
    assert_eq!((&session, session.record().steps().len()), (&once, 7));
}

#[test]
fn a_step_that_met_only_a_friends_plan_is_sent_again_in_silence() {
    let (mut game, mut session) = page(Pink);
    play(&mut session, GIFT);
    let request = session.next_request().unwrap();
    game.plan(Brown, Plan { round: 1, supply: Some(vec![]), ..Plan::default() }).unwrap();
    session.answer(&request, serve(&mut game, Pink, &request).0);
    assert_eq!(session.outage(), None);
    settle(&mut game, Pink, &mut session);
    assert_eq!((game.played(), cause(&session)), (steps(&[GIFT]), None));
}

#[test]
fn a_step_or_a_done_that_is_still_legal_is_dropped_and_told_once_another_tab_has_played() {
    for command in [Command::Play(steps(&[GIFT])), Command::Advance(Pink)] {
        let (mut game, mut session) = page(Pink);
        session.command(command);
        game.play(SECOND_GIFT.parse().unwrap());
        settle(&mut game, Pink, &mut session);
        assert_eq!((game.played(), cause(&session)), (steps(&[SECOND_GIFT]), Some(ProblemCode::Stale)));
    }
}

#[test]
fn done_and_advance_is_one_undo() {
    let (mut game, mut session) = page(Pink);
    game.plan(Brown, Plan { round: 1, supply: Some(vec![]), ..Plan::default() }).unwrap();
    session.command(Command::Advance(Pink));
    settle(&mut game, Pink, &mut session);
    assert_eq!(game.table.position().place(Pink.runner(Kind::Ogre)), 1);
    session.command(Command::Undo);
    settle(&mut game, Pink, &mut session);
    assert_eq!(game.played(), []);
}

#[test]
fn a_planner_can_change_its_mind_until_its_turn_comes() {
    let (mut game, mut session) = page(Brown);
    play(&mut session, BROWNS_GIFT);
    session.command(Command::Advance(Brown));
    settle(&mut game, Brown, &mut session);
    assert!(game.view(Pink, None).seats[1].ready);

    play(&mut session, "brown ogre gives lutin red");
    settle(&mut game, Brown, &mut session);
    assert!(!game.view(Pink, None).seats[1].ready);
    game.play("pink passes".parse().unwrap());
    settle(&mut game, Brown, &mut session);
    assert_eq!(game.played(), steps(&["pink passes", BROWNS_GIFT, "brown ogre gives lutin red"]));
}

#[test]
fn a_change_of_mind_that_comes_too_late_is_told() {
    let (mut game, mut session) = page(Brown);
    session.command(Command::Advance(Brown));
    settle(&mut game, Brown, &mut session);
    play(&mut session, BROWNS_GIFT);
    game.play("pink passes".parse().unwrap());
    settle(&mut game, Brown, &mut session);
    assert_eq!((game.played().len(), cause(&session)), (2, Some(ProblemCode::TooLate)));
}

#[test]
fn a_failure_to_save_is_said_until_the_step_is_saved_though_reads_work() {
    let (mut game, mut session) = page(Pink);
    play(&mut session, GIFT);
    let request = session.next_request().unwrap();
    session.answer(&request, Err(ProblemCode::Database));
    session.retry();
    let read = session.next_request().unwrap();
    session.answer(&read, serve(&mut game, Pink, &read).0);
    assert_eq!(session.outage(), Some(ProblemCode::Database));
    settle(&mut game, Pink, &mut session);
    assert_eq!(session.outage(), None);
}

#[test]
fn the_word_that_a_seat_is_gone_ends_when_it_is_taken_back() {
    let (mut game, mut session) = page(Pink);
    play(&mut session, GIFT);
    game.ask(Brown, |table, who, _| table.free(who, Pink, None, clock(0, 0))).unwrap();
    settle(&mut game, Pink, &mut session);
    assert_eq!(cause(&session), Some(ProblemCode::NoSeat));
    let pink = game.people[0];
    game.ask(Pink, |table, _, _| table.join(pink, Pink, None)).unwrap();
    settle(&mut game, Pink, &mut session);
    assert_eq!(cause(&session), None);
}

#[test]
fn a_server_that_has_gone_back_in_time_cannot_be_followed() {
    let (mut game, mut session) = page(Pink);
    play(&mut session, GIFT);
    settle(&mut game, Pink, &mut session);
    assert!(!session.has_diverged());
    settle(&mut Friends::at(OPENING, 1), Pink, &mut session);
    assert!(session.has_diverged());
}

#[test]
fn a_hints_course_is_one_order_with_its_own_advances_alone() {
    let (mut game, mut session) = page(Brown);
    play(&mut session, BROWNS_GIFT);
    session.command(Command::Follow(Brown, steps(&["brown ogre gives lutin red", "brown lutin advances"])));
    let mut session = reloaded(&mut game, Brown, &session);
    settle(&mut game, Brown, &mut session);
    (0..2).for_each(|_| game.play("pink passes".parse().unwrap()));
    let browns: Vec<_> = game.played().into_iter().filter(|step| step.chooser() == Some(Brown)).collect();
    let course = [BROWNS_GIFT, "brown ogre gives lutin red", "brown passes", "brown lutin advances", "brown passes"];
    assert_eq!((browns, cause(&session)), (steps(&course), None));
}
