//! A team's accuracy.

use super::hindsight::game_by_hints;
use super::{dice, game, game_from};
use fairy_race::advice::Level::{self, Adept, Apprentice, Archmage, Mage};
use fairy_race::advice::Skill;
use fairy_race::bot;
use fairy_race::coach::skill;
use fairy_race::record::Record;
use fairy_race::rules::{Due, Manas, Phase, Position, Setup, Start, Step, Team};
use rand::seq::IndexedRandom;

const STANDARD: &str = "red blue yellow green red orange yellow blue purple";
const SIMPLE: &str = "red blue yellow red blue yellow";
const MIXED: &str = "green orange purple green orange purple";
const LONG: &str =
    "yellow green blue red purple orange blue yellow red green orange blue purple red yellow blue green orange";

fn setup(dungeon: &str, rules: &str, teams: usize) -> Setup {
    let mut setup = Setup::new(&Team::ALL[..teams]);
    setup.dungeon = dungeon.parse().unwrap();
    setup.rules = rules.parse().unwrap();
    setup
}

/// Pink starts at `place`.
fn with_head_start(mut setup: Setup, place: u8) -> Setup {
    setup.starts.extend(Team::Pink.runners().map(|runner| Start { runner, place, fiole: Manas::NONE }));
    setup
}

/// Each level's skill in `games` games, by `Level as usize`. Seats rotate, and two teams are neighbouring levels.
fn skills(setup: &Setup, games: u64) -> [Vec<Skill>; 4] {
    let mut skills: [Vec<Skill>; 4] = Default::default();
    for levels in Level::ALL.chunks(setup.teams.len()) {
        for seed in 0..games {
            let level = |team: Team| levels[(team as usize + seed as usize) % levels.len()];
            let record = game_from(setup.clone(), seed, |team, position, rng| bot::plan(level(team), position, rng));
            for &team in &setup.teams {
                skills[level(team) as usize].push(skill(&record, &[], team));
            }
        }
    }
    skills
}

fn mean<'a>(skills: impl ExactSizeIterator<Item = &'a Skill>) -> f32 {
    let count = skills.len() as f32;
    skills.map(|skill| f32::from(skill.accuracy)).sum::<f32>() / count
}

/// How many times in 100 the mean of three games, picked at random, puts `levels` in order.
fn in_order(skills: &[Vec<Skill>; 4], levels: [Level; 3]) -> usize {
    let rng = &mut dice(0);
    let mut is_in_order = || {
        let means = levels.map(|level| mean(skills[level as usize].sample(rng, 3)));
        means.is_sorted_by(|lower, higher| lower < higher)
    };
    (0..10_000).filter(|_| is_in_order()).count() / 100
}

/// How many games in 100 are said to be like the level that played them.
fn recognised(skills: &[Skill], level: Level) -> usize {
    100 * skills.iter().filter(|skill| skill.like() == Some(level)).count() / skills.len()
}

#[test]
fn three_games_put_the_levels_in_order_and_one_usually_names_its_level() {
    for setup in [setup(SIMPLE, "", 2), setup(MIXED, "no-theft", 4)] {
        let skills = skills(&setup, 12);
        assert!(in_order(&skills, [Apprentice, Adept, Archmage]) >= 90, "{skills:?}");
        assert!(in_order(&skills, [Adept, Mage, Archmage]) >= 90, "{skills:?}");
        for level in Level::ALL {
            assert!(recognised(&skills[level as usize], level) > 50, "{level}: {skills:?}");
        }
    }
}

#[test]
#[ignore = "takes minutes; it prints each level's accuracy at each kind of table"]
fn accuracy_at_every_kind_of_table() {
    let tables = [
        ("standard", setup(STANDARD, "", 2)),
        ("standard, four teams", setup(STANDARD, "", 4)),
        ("standard, `no-theft`", setup(STANDARD, "no-theft", 2)),
        ("standard, the other three house rules", setup(STANDARD, "safe-start full-fioles-wait chosen-bonus", 2)),
        ("standard, one team 3 corridors ahead", with_head_start(setup(STANDARD, "", 2), 3)),
        ("six simple corridors", setup(SIMPLE, "", 2)),
        ("six simple corridors, `no-theft`", setup(SIMPLE, "no-theft", 2)),
        ("six mixed corridors", setup(MIXED, "", 2)),
        ("six green corridors", setup(&"green ".repeat(6), "", 2)),
        ("six red corridors", setup(&"red ".repeat(6), "", 2)),
        ("18 corridors", setup(LONG, "", 2)),
    ];
    for (name, setup) in tables {
        let skills = skills(&setup, 60);
        let cells = Level::ALL.map(|level| {
            let own = &skills[level as usize];
            format!("{:.0} ({}%)", mean(own.iter()), recognised(own, level))
        });
        let three = in_order(&skills, [Apprentice, Adept, Archmage]);
        let with_mage = in_order(&skills, [Adept, Mage, Archmage]);
        println!("| {name} | {} | {three}% | {with_mage}% |", cells.join(" | "));
        assert!(three >= 90, "{name}");
    }
}

#[test]
fn a_level_keeps_its_accuracy_far_ahead_and_far_behind() {
    let setup = with_head_start(setup(STANDARD, "", 2), 4);
    for level in [Adept, Archmage] {
        let record = game_from(setup.clone(), 1, |_, position, rng| bot::plan(level, position, rng));
        assert_eq!(
            setup.teams.iter().map(|&team| skill(&record, &[], team).like()).collect::<Vec<_>>(),
            [Some(level); 2]
        );
    }
}

/// Pink's mean accuracy against the adept, if in each turn it makes only the first legal step that `does` allows.
fn accuracy_of_habit(does: fn(&Step) -> bool) -> f32 {
    let habit = |position: &Position| match position.due() {
        Due::Turn(team) => position.legal().into_iter().find(does).unwrap_or(Step::Pass { team }),
        _ => position.legal()[0],
    };
    let pinks_skill = |seed| {
        let record = game_from(setup(STANDARD, "", 2), seed, |team, position, rng| match team {
            Team::Pink => vec![habit(position)],
            _ => bot::plan(Adept, position, rng),
        });
        skill(&record, &[], Team::Pink)
    };
    mean((0..4).map(pinks_skill).collect::<Vec<_>>().iter())
}

#[test]
fn a_team_that_only_passes_or_only_runs_comes_out_low() {
    assert!(accuracy_of_habit(|_| false) < f32::from(Apprentice.accuracy()));
    assert!(accuracy_of_habit(|step| matches!(step, Step::Advance { .. })) < 35.0);
}

#[test]
fn a_team_that_could_run_and_never_does_has_no_accuracy_however_well_it_gives() {
    for seed in 0..4 {
        let record = game_from(setup(SIMPLE, "", 2), seed, |team, position, rng| match (team, position.phase()) {
            (Team::Pink, Phase::Movement) => vec![Step::Pass { team }],
            _ => bot::plan(Adept, position, rng),
        });
        assert_eq!(skill(&record, &[], Team::Pink).accuracy, 0, "{record}");
    }
}

/// The count of steps at the first choice of each round.
fn openings(record: &Record) -> Vec<u32> {
    let mut choices: Vec<_> =
        (0..).zip(record.positions()).filter(|(_, position)| position.to_act().is_some()).collect();
    choices.dedup_by_key(|(_, position)| position.round());
    choices.into_iter().map(|(at, _)| at).collect()
}

#[test]
fn a_hint_covers_the_rest_of_its_round_for_the_team_that_asked_even_ahead_of_its_turn() {
    let record = game(SIMPLE, &[Archmage, Archmage], 1);
    let hints: Vec<_> = openings(&record).into_iter().map(|at| (at, Team::Brown)).collect();
    let by_hints = skill(&record, &hints, Team::Brown);
    assert_eq!((by_hints, by_hints.like()), (Skill { accuracy: 0, choices: 0 }, None));
    assert_eq!(skill(&record, &hints, Team::Pink), skill(&record, &[], Team::Pink));

    let choices = |hints| skill(&record, hints, Team::Brown).choices;
    assert_eq!(choices(&hints[..2]) + choices(&hints[2..]), choices(&[]));
}

#[test]
fn a_hint_leaves_the_turns_before_it_to_count() {
    let record = game(SIMPLE, &[Apprentice, Adept], 1);
    let is_over_supply = |position: &Position| position.phase() == Phase::Movement;
    let hints: Vec<_> =
        (0..).zip(record.positions()).filter(|(_, now)| is_over_supply(now)).map(|(at, _)| (at, Team::Pink)).collect();
    let choices = skill(&record, &hints, Team::Pink).choices;
    let rounds = record.position().round();
    assert!((rounds - 1..=rounds).contains(&choices), "{choices} in {rounds} rounds");
}

#[test]
fn the_archmages_plan_loses_little_when_it_is_ordered_before_the_rivals_play() {
    for (seed, haste) in [(0, 0.0), (1, 0.2), (2, 0.2)] {
        let record = game_by_hints("", 2 + seed as usize, haste, seed);
        for &team in &record.setup().teams {
            let accuracy = skill(&record, &[], team).accuracy;
            assert!(accuracy >= 90, "seed {seed}, {team}: {accuracy}");
        }
    }
}

#[test]
fn a_level_is_named_only_from_enough_choices() {
    let like = |accuracy, choices| Skill { accuracy, choices }.like();
    assert_eq!([like(100, 4), like(Apprentice.accuracy() - 1, 30)], [None; 2]);
    assert_eq!(Level::ALL.map(|level| like(level.accuracy(), 5)), Level::ALL.map(Some));
    assert_eq!(like(Mage.accuracy() - 1, 5), Some(Adept));
}
