//! What every level promises, in whatever position it is put.

use super::{after, dice, game_under};
use crate::scene::{Script, opening, sample_text};
use fairy_race::advice::Level;
use fairy_race::record::Record;
use fairy_race::rules::{Colour, Corridor, Dungeon, HouseRule, Position, Setup, Start, Team};
use fairy_race::{bot, coach};
use rand::{RngExt, seq::IndexedRandom};
use std::collections::HashSet;

/// Positions in which a team acts, from random play on random boards with the runners close together.
fn odd_positions(boards: u64) -> Vec<Position> {
    let board = |seed| {
        let rng = &mut dice(seed);
        let mut setup = Setup::new(&Team::ALL[..rng.random_range(2..=4)]);
        let length = rng.random_range(3..=18);
        let corridors: Vec<_> = (0..length).map(|_| *Corridor::ALL.choose(rng).unwrap()).collect();
        setup.dungeon = Dungeon::new(&corridors).unwrap();
        setup.rules = HouseRule::ALL.into_iter().filter(|&rule| (seed >> (1 + rule as u64)) & 1 == 1).collect();
        let rear = if seed % 2 == 0 { length - 3 } else { rng.random_range(0..length - 2) };
        for runner in setup.teams.clone().into_iter().flat_map(Team::runners) {
            let fiole = (0..rng.random_range(0..3)).map(|_| *Colour::ALL.choose(rng).unwrap()).collect();
            setup.starts.push(Start { runner, place: rear + rng.random_range(0..3), fiole });
        }
        let random = |_, position: &Position, rng: &mut _| vec![*position.legal().choose(rng).unwrap()];
        let positions = bot::play_out(setup.start().unwrap(), rng, random).map(|(_, position)| position);
        positions.take(150).filter(|position| position.to_act().is_some()).step_by(7).collect::<Vec<_>>()
    };
    (0..boards).flat_map(board).collect()
}

fn turn(position: &Position) -> impl PartialEq + use<> {
    (position.to_act(), position.phase(), position.turn())
}

#[test]
fn asked_step_by_step_a_bot_ends_its_turn_and_never_comes_back() {
    for start in odd_positions(30) {
        for level in Level::ALL {
            let (mut position, mut seen, rng) = (start, HashSet::new(), &mut dice(1));
            while turn(&position) == turn(&start) {
                assert!(seen.insert(position), "the {level} came back, from {start:?}");
                position.play(bot::choose(level, &position, rng).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn a_plan_stops_exactly_at_the_end_of_the_turn_a_draw_or_another_teams_choice() {
    for start in odd_positions(30) {
        for level in Level::ALL {
            let plan = bot::plan(level, &start, &mut dice(2));
            assert_eq!(bot::choose(level, &start, &mut dice(2)), Some(plan[0]));
            for count in 0..=plan.len() {
                let within = turn(&after(start, &plan[..count])) == turn(&start);
                assert_eq!(within, count < plan.len(), "the {level} plans {plan:?} in {start:?}");
            }
        }
    }
}

#[test]
fn every_level_finishes_its_games_under_every_mix_of_house_rules() {
    for mix in 0..1_u64 << HouseRule::ALL.len() {
        let rules: Vec<_> =
            HouseRule::ALL.into_iter().filter(|&rule| mix >> rule as u64 & 1 == 1).map(HouseRule::name).collect();
        for (level, dungeon) in Level::ALL
            .into_iter()
            .flat_map(|level| ["red red red red", "orange green purple blue"].map(|it| (level, it)))
        {
            let record = game_under(&rules.join(" "), dungeon, &[level; 4][..2 + mix as usize % 3], mix);
            assert!(record.position().round() < 60, "{record}");
        }
    }
}

#[test]
fn every_level_makes_room_in_a_fiole_that_would_wait_for_ever() {
    let header =
        "rules: full-fioles-wait / start pink gnome: 4 blue blue yellow / start pink lutin: 0 / start pink ogre: 0";
    let mut position = opening(header);
    position.draw_all(Colour::Red);
    for level in Level::ALL {
        let plan = bot::plan(level, &position, &mut dice(0));
        assert_eq!(after(position, &plan).holds("pink gnome"), "blue yellow", "{level}");
    }
    assert!(coach::hint(&position).unwrap().steps.contains(&"pink gnome discards blue".parse().unwrap()));
}

#[test]
fn nobody_acts_when_a_draw_is_due_or_the_game_is_over() {
    let over = *sample_text("whole-game.fairy").parse::<Record>().unwrap().position();
    for position in [opening(""), over] {
        assert_eq!(coach::hint(&position), None);
        for level in Level::ALL {
            assert_eq!(bot::choose(level, &position, &mut dice(0)), None);
            assert_eq!(bot::plan(level, &position, &mut dice(0)), []);
        }
    }
}

#[test]
fn a_finish_can_be_planned_while_the_bag_is_empty() {
    let mut header = "dungeon: red red red / teams: pink brown black white".to_owned();
    for (index, runner) in Team::ALL.into_iter().flat_map(Team::runners).enumerate() {
        header += &format!(" / start {runner}: {} red blue yellow", index % 3);
    }
    let mut position = opening(&header);
    Colour::ALL
        .into_iter()
        .cycle()
        .take(9)
        .for_each(|colour| position.play(position.draw_of(colour).unwrap()).unwrap());
    position.draw_all(Colour::Red);
    assert!(position.bag().is_empty());
    for level in Level::ALL {
        assert_eq!(after(position, &bot::plan(level, &position, &mut dice(0))).to_act(), Some(Team::Brown));
    }
}
