//! The review of a game.

use super::{after, game};
use crate::scene::sample_text;
use fairy_race::advice::{Level, Review};
use fairy_race::coach::{CLOSE, chances, review};
use fairy_race::record::{MAX_STEPS, Record};
use fairy_race::rules::{Due, Position, Step};

const SHORT: &str = "red blue green yellow";

fn record(text: &str) -> Record {
    format!("fairy-race 1\nteams: pink brown\n{}", text.replace(" / ", "\n")).parse().unwrap()
}

#[track_caller]
fn checked(record: &Record) -> Review {
    let review = review(record, &[]);
    assert!(review.moments.is_sorted_by(|one, next| one < next));
    assert_eq!((review.moments[0], review.moments.last()), (0, Some(&(record.steps().len() as u32))));
    assert!(review.teams.iter().map(|team| &team.team).eq(&record.setup().teams));
    for moment in 0..review.moments.len() {
        assert!((998..=1002).contains(&review.teams.iter().map(|team| team.chances[moment]).sum()));
    }
    assert!(review.teams.iter().map(|team| team.luck).sum::<i32>().abs() <= 2);
    for team in &review.teams {
        if let Some(winner) = record.position().winner() {
            assert_eq!(team.chances.last(), Some(if team.team == winner { &1000 } else { &0 }));
        }
        assert!(team.mistakes.len() <= 3 && team.mistakes.is_sorted_by_key(|mistake| -mistake.cost));
        for mistake in &team.mistakes {
            let position = record.position_at(mistake.at as usize);
            assert_eq!(position.to_act(), Some(team.team));
            assert!(record.steps()[mistake.at as usize..].starts_with(&mistake.played));
            assert_ne!(after(position, &mistake.better), after(position, &mistake.played));
            assert!((CLOSE..=team.lost).contains(&mistake.cost));
        }
    }
    review
}

#[test]
fn the_archmage_loses_nothing_by_choice_and_the_apprentice_does() {
    let record = game(SHORT, &[Level::Archmage, Level::Apprentice, Level::Adept], 3);
    let review = checked(&record);
    let graph = &review.teams[1].chances;
    assert_eq!(chances(&record).map(|chances| chances[1]).collect::<Vec<_>>(), graph[1..graph.len() - 1]);
    assert_eq!((review.teams[0].lost, review.teams[0].mistakes.len()), (0, 0));
    assert!(review.teams[0].accuracy == 100 && review.teams[1].accuracy < 100);
    assert!(review.teams[1].lost > 0 && !review.teams[1].mistakes.is_empty());
}

#[test]
fn any_beginning_of_a_game_can_be_reviewed() {
    for file in ["overflow-amid-bonus.fairy", "victim-overflows.fairy"] {
        let mut record: Record = sample_text(file).parse().unwrap();
        for count in (0..=record.steps().len()).rev().step_by(2) {
            record.truncate(count);
            checked(&record);
        }
    }
}

#[test]
fn a_win_thrown_away_is_the_costliest_turn() {
    let record = record(
        "dungeon: red red red / start pink gnome: 2 / start pink lutin: 2 / start brown gnome: 2 / start brown lutin: 2 \
         / start brown ogre: 1 / pink gnome draws red / pink lutin draws red / pink ogre draws blue \
         / brown gnome draws red / brown lutin draws blue / brown ogre draws blue \
         / pink passes / brown passes / pink passes",
    );
    let pink = &checked(&record).teams[0];
    let worst = &pink.mistakes[0];
    assert!(worst.at == 8 && worst.cost > 300 && matches!(worst.better[0], Step::Advance { .. }), "{worst:?}");
    assert!(pink.luck > 0);
}

#[test]
fn a_finish_that_hangs_on_the_bonus_has_the_odds_of_the_bag() {
    let record = record(
        "dungeon: red red red / start pink gnome: 2 / start pink lutin: 2 / start brown gnome: 2 / start brown lutin: 2 \
         / start brown ogre: 2 / pink gnome draws red / pink lutin draws red / pink ogre draws blue \
         / brown gnome draws red / brown lutin draws blue / brown ogre draws blue / pink passes / brown passes",
    );
    // Pink is sure to finish, and brown then wins by a red among its two bonus manas: about five times in nine.
    let [_, brown, ..] = chances(&record).last().unwrap();
    assert!((500..610).contains(&brown), "{brown}");
}

#[test]
fn a_game_at_the_step_limit_is_graphed_whole_and_weighed_at_its_end() {
    let idle = |position: &Position| match position.due() {
        Due::Turn(team) => Step::Pass { team },
        _ => position.legal()[0],
    };
    let mut record = record("");
    while record.push(idle(record.position())).is_ok() {}
    assert_eq!(record.steps().len(), MAX_STEPS);
    let review = checked(&record);
    assert!(review.moments.len() >= record.position().round() as usize);
    assert!(review.teams.iter().flat_map(|team| &team.mistakes).all(|mistake| mistake.at as usize > MAX_STEPS / 2));
    assert!(review.teams[0].lost > 0);
    assert!((1..record.position().round()).contains(&review.teams[0].choices));
}

#[test]
fn a_supply_mistake_has_the_advances_that_were_played_after_it() {
    let mut compared = 0;
    for seed in 0..4 {
        let record = game("red blue yellow green red orange", &[Level::Apprentice; 2], seed);
        for team in review(&record, &[]).teams {
            for mistake in team.mistakes.iter().filter(|mistake| mistake.then.is_some()) {
                let later = &record.steps()[mistake.at as usize + mistake.played.len()..];
                let own = later.iter().copied().filter(|step| step.chooser() == Some(team.team));
                let advances: Vec<Step> = own.take_while(|step| matches!(step, Step::Advance { .. })).collect();
                assert!(mistake.played_then.as_ref().unwrap().starts_with(&advances), "{mistake:?}");
                compared += usize::from(!advances.is_empty());
            }
        }
    }
    assert!(compared >= 3, "{compared}");
}
