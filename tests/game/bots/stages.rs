//! The adventure's stages, played by the bots. `--nocapture` prints how often they win each.

use super::dice;
use fairy_race::adventure::{
    HELPING_HEAD_START, Land, Lesson, Look, PLAYER, Rival, STAGES, STARS_A_STAGE, Stage, stars,
};
use fairy_race::advice::{Level, Skill};
use fairy_race::record::Record;
use fairy_race::rules::{Due, Phase, Position, Step, Team};
use fairy_race::{bot, coach};
use rayon::prelude::*;

const GAMES: u64 = 200;

/// Who is in the player's place. `None` is a child who only ever presses the gold button, and so never gives.
type StandIn = Option<Level>;

fn play(stage: &Stage, stand_in: StandIn, head_start: u8, game: u64) -> Record {
    let player = |team: Team, position: &Position, rng: &mut _| {
        let level = stage.rivals().find(|rival| rival.team() == team).map(Rival::level).or(stand_in);
        match (level, position.due(), position.phase()) {
            (Some(level), ..) => bot::plan(level, position, rng),
            (None, Due::Turn(_), Phase::Supply) => vec![Step::Pass { team }],
            (None, ..) => bot::choose(Level::Apprentice, position, rng).into_iter().collect(),
        }
    };
    let mut record = Record::new(stage.setup(head_start)).unwrap();
    for (step, _) in bot::play_out(*record.position(), &mut dice(u64::from(stage.number) * GAMES + game), player) {
        record.push(step).unwrap();
    }
    record
}

/// The games that are won, of so many.
fn wins(stage: &Stage, stand_in: StandIn, head_start: u8, games: u64) -> Vec<Record> {
    let records = (0..games).into_par_iter().map(|game| play(stage, stand_in, head_start, game));
    records.filter(|record| record.position().winner() == Some(PLAYER)).collect()
}

/// In per cent.
fn win_rate(stage: &Stage, stand_in: StandIn, head_start: u8) -> f64 {
    100.0 * wins(stage, stand_in, head_start, GAMES).len() as f64 / GAMES as f64
}

#[test]
fn the_stages_begin_easy_get_harder_land_by_land_and_can_all_be_won() {
    let rates = |level, head_start| STAGES.each_ref().map(|stage| win_rate(stage, Some(level), head_start));
    let apprentice = rates(Level::Apprentice, 0);
    let helped = rates(Level::Apprentice, HELPING_HEAD_START);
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
    assert_eq!(first_theft.lesson, Some(Lesson::Theft));
    assert_eq!(STAGES[0].setup(0).dungeon.length(), 3);
    assert_eq!(STAGES.last().unwrap().host().level(), Level::Archmage);
}

#[test]
fn a_win_earns_one_star_and_only_play_without_hints_earns_more() {
    let [poor, good, fine] =
        [0, Level::Adept.accuracy(), Level::Mage.accuracy()].map(|accuracy| Skill { accuracy, choices: 9 });
    assert_eq!([poor, good, fine].map(|skill| stars(true, false, skill)), [1, 2, 3]);
    assert_eq!([stars(true, true, fine), stars(false, false, fine)], [1, 0]);
    assert_eq!(stars(true, false, Skill { accuracy: 100, choices: 1 }), 1);
    assert!(Look::ALL.iter().all(|look| look.stars() as usize <= STAGES.len() * usize::from(STARS_A_STAGE)));
}

#[test]
fn a_child_who_never_gives_wins_the_first_stage_in_a_few_rounds() {
    let wins = wins(&STAGES[0], None, 0, GAMES);
    let rounds = f64::from(wins.iter().map(|record| record.position().round()).sum::<u32>()) / wins.len() as f64;
    println!("with no gift: {} of {GAMES} won, in {rounds:.1} rounds", wins.len());
    assert!(wins.len() as f64 >= 0.85 * GAMES as f64 && rounds < 4.0);
}

#[test]
fn once_gifts_are_taught_a_lucky_win_seldom_earns_more_than_one_star_and_good_play_does() {
    let earned = |stand_in: StandIn| -> Vec<u8> {
        let won =
            STAGES[1..].iter().filter(|stage| stage.land == Land::Wood).flat_map(|stage| wins(stage, stand_in, 0, 30));
        won.map(|record| stars(true, false, coach::skill(&record, &[], PLAYER))).collect()
    };
    let lucky = earned(None);
    let beyond_one = lucky.iter().filter(|&&stars| stars > 1).count();
    println!("with no gift: {beyond_one} of {} wins earn more than one star", lucky.len());
    assert!(10 * beyond_one < lucky.len());
    assert!(earned(Some(Level::Adept)).iter().all(|&stars| stars >= 2));
    assert!(earned(Some(Level::Archmage)).iter().all(|&stars| stars == 3));
}
