//! The adventure's stages, played by the bots. `--nocapture` prints the table of `docs/adventure.md`.

use super::dice;
use fairy_race::adventure::{Land, PLAYER, STAGES, Stage};
use fairy_race::advice::Level;
use fairy_race::bot;
use fairy_race::rules::{Position, Team};
use rayon::prelude::*;

const GAMES: u64 = 200;

/// In per cent, with a bot of `level` in the player's place.
fn win_rate(stage: &Stage, level: Level, head_start: u8) -> f64 {
    let start = stage.setup(head_start).start().unwrap();
    let level_of = |team| stage.rivals().find(|rival| rival.team() == team).map_or(level, |rival| rival.level());
    let wins = |game: &u64| {
        let player = |team: Team, position: &Position, rng: &mut _| bot::plan(level_of(team), position, rng);
        let (_, end) = bot::play_out(start, &mut dice(u64::from(stage.number) * GAMES + game), player).last().unwrap();
        end.winner() == Some(PLAYER)
    };
    100.0 * (0..GAMES).into_par_iter().filter(wins).count() as f64 / GAMES as f64
}

#[test]
fn the_stages_begin_easy_get_harder_land_by_land_and_can_all_be_won() {
    let rates = |level, head_start| STAGES.each_ref().map(|stage| win_rate(stage, level, head_start));
    let apprentice = rates(Level::Apprentice, 0);
    let helped = rates(Level::Apprentice, 1);
    let archmage = rates(Level::Archmage, 0);
    for (index, stage) in STAGES.iter().enumerate() {
        println!("| {} | {:.1} | {:.1} | {:.1} |", stage.number, apprentice[index], helped[index], archmage[index]);
    }
    let mean_in = |land: Land| {
        let rates = STAGES.iter().zip(apprentice).filter(|(stage, _)| stage.land == land).map(|(_, rate)| rate);
        rates.clone().sum::<f64>() / rates.count() as f64
    };
    let by_land = Land::ALL.map(mean_in);
    println!("{by_land:.1?}");

    assert!(apprentice[0] >= 85.0, "{apprentice:?}");
    assert!(by_land.is_sorted_by(|earlier, later| *earlier > later + 10.0), "{by_land:?}");
    assert!(archmage.iter().all(|&rate| rate >= 45.0), "{archmage:?}");
    assert!(helped.iter().zip(apprentice).all(|(&helped, alone)| helped > alone), "{helped:?}");
}

#[test]
fn the_stages_are_numbered_in_order_and_theft_waits_for_its_lesson() {
    assert!(STAGES.iter().map(|stage| usize::from(stage.number)).eq(1..=STAGES.len()));
    assert!(STAGES.is_sorted_by_key(|stage| stage.land));
    let first_theft = STAGES.iter().find(|stage| stage.setup(0).start().unwrap().has_theft()).unwrap();
    assert_eq!(first_theft.lesson, Some(fairy_race::adventure::Lesson::Theft));
    assert_eq!(STAGES[0].setup(0).dungeon.length(), 3);
    assert_eq!(STAGES.last().unwrap().host().level(), Level::Archmage);
}
