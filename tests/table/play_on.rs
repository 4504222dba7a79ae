//! A game that is played on from a record has something left to play.

use crate::support::*;
use fairy_race::record::Record;
use fairy_race::rules::Team::{self, Brown, Pink};
use fairy_race::table::*;
use rand::{SeedableRng, rngs::SmallRng};

const ENDINGS: [&str; 3] = [
    include_str!("../records/whole-game.fairy"),
    include_str!("../records/tie-first-home.fairy"),
    include_str!("../records/three-way-tie.fairy"),
];

fn opened(record: &Record, needs_choice: Option<bool>, rng: &mut SmallRng) -> Table {
    let seat = |&team: &Team| SeatRequest { team, player: Player::Here, name: None, head_start: 0 };
    let seats = record.setup().teams.iter().map(seat).collect();
    let request = GameRequest { seats, record: Some(record.to_string()), needs_choice, ..GameRequest::default() };
    let id = GameId::random(rng);
    Table::open(id, request.open(id, person(rng), rng).unwrap(), 0).unwrap()
}

#[test]
fn from_any_step_a_game_that_needs_a_choice_opens_at_one() {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut over_without_asking = 0;
    for text in ENDINGS {
        let mut record: Record = text.parse().unwrap();
        for count in (0..=record.steps().len()).rev() {
            record.truncate(count);
            assert!(opened(&record, Some(true), &mut rng).position().legal().len() > 1, "after {count} steps");
            over_without_asking += usize::from(opened(&record, None, &mut rng).position().winner().is_some());
        }
    }
    assert!(over_without_asking > ENDINGS.len(), "some records end by forced steps alone");
}

#[test]
fn before_the_last_round_no_step_is_lost() {
    let record: Record = ENDINGS[0].parse().unwrap();
    for (count, _) in record.positions().enumerate().filter(|(_, position)| !position.is_last_round()) {
        assert_eq!(steps_to_play_on(&record, count, &[Pink, Brown]), count);
    }
}

#[test]
fn the_last_choice_is_a_persons_where_a_bot_would_end_the_game_alone() {
    let record: Record = ENDINGS[0].parse().unwrap();
    let to_act = |people: &[Team]| record.position_at(steps_to_play_on(&record, usize::MAX, people)).to_act();
    assert_eq!([to_act(&[Pink]), to_act(&[Brown]), to_act(&[])], [Some(Pink), Some(Brown), Some(Brown)]);
}
