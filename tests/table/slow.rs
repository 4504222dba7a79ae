//! Tables for friends who are never online together.

use crate::support::{Friends, OPENING, clock, settle};
use fairy_race::rules::Team::{Brown, Pink};
use fairy_race::rules::{Phase, Position, Step, Team};
use fairy_race::session::{Command, Session};
use fairy_race::table::{Pace, advance_all, at_turn};
use fairy_race::{advice::Level, bot};

#[test]
fn a_slow_table_waits_three_days_and_defends_for_everyone() {
    let game = Friends::at_pace(OPENING, 1, Some(Pace::Slow));
    let may_free = |now| game.table.free(game.people[1].browser, Pink, None, clock(now, 120)).is_ok();
    assert_eq!([259_199_999, 259_200_000].map(may_free), [false, true]);
    assert!([Pink, Brown].iter().all(|&team| game.view(team, None).orders[0].defend));
}

/// The adept's choice, by the commands that a page has: "Done and advance" where that is what it would do next.
fn command(position: &Position, team: Team, game: &mut Friends) -> Command {
    let step = bot::choose(Level::Adept, position, &mut game.rng).unwrap();
    if position.phase() == Phase::Supply && step == (Step::Pass { team }) {
        let movement = at_turn(position, team, Phase::Movement);
        let advances = bot::plan(Level::Adept, &movement, &mut game.rng).into_iter();
        if advances.filter(|step| matches!(step, Step::Advance { .. })).count() == advance_all(&movement).len() {
            return Command::Advance(team);
        }
    }
    Command::Play(vec![step])
}

/// Each comes when it is their turn, does all that their page offers, and leaves.
fn visits(seed: u64) -> usize {
    let mut game = Friends::at_pace("fairy-race 1\nteams: pink brown\n", seed, Some(Pace::Slow));
    let mut visits = 0;
    while let Some(team) = game.table.position().to_act() {
        visits += 1;
        let mut page = Session::new(game.view(team, None));
        page.resume(Some(Default::default()), 1000 * visits as u32);
        loop {
            let controls = page.controls();
            let choosing = controls.choosing(page.record().position());
            let Some(position) = choosing.filter(|_| !controls.planning.is_some_and(|it| it.is_ready)) else { break };
            page.command(command(&position, team, &mut game));
            settle(&mut game, team, &mut page);
            assert_eq!(page.loss(), None);
        }
    }
    visits
}

#[test]
fn a_slow_game_of_two_needs_at_most_35_visits() {
    let mean = (0..100).map(visits).sum::<usize>() as f64 / 100.0;
    println!("{mean} visits a game");
    assert!(mean <= 35.0, "{mean} visits");
}
