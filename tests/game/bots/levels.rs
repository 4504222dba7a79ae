//! How each level plays.

use super::{after, dice, game, most_progress, progress};
use crate::scene::{Script, opening, sample_text, scene};
use fairy_race::advice::Level::{self, Adept, Apprentice, Archmage, Mage};
use fairy_race::record::Record;
use fairy_race::rules::{Colour, Due, Dungeon, Phase, Position, Step, Team};
use fairy_race::{bot, coach};

fn plan(level: Level, position: &Position) -> String {
    bot::plan(level, position, &mut dice(0)).iter().map(Step::to_string).collect::<Vec<_>>().join(" / ")
}

fn standard() -> String {
    Dungeon::STANDARD.to_string()
}

#[test]
fn the_apprentice_gives_only_to_free_a_runner_and_never_stands_still_with_the_price_in_hand() {
    let (mut gifts, mut missed) = (0, 0);
    for seed in 0..20 {
        let record = game(&standard(), &[Apprentice; 3], seed);
        for (before, &step) in record.positions().zip(record.steps()) {
            let (team, next) = (before.turn(), before.after(step).unwrap());
            match (step, before.phase()) {
                (Step::Give { .. }, _) => {
                    gifts += 1;
                    assert!(progress(&next, team) > progress(&before, team));
                }
                (Step::Discard { .. }, _) => assert!(matches!(before.due(), Due::Discard(_))),
                (Step::Pass { .. }, Phase::Movement) => assert_eq!(progress(&before, team), 0),
                (Step::Pass { .. }, Phase::Supply) if seed == 0 => {
                    missed += most_progress(before).0 - progress(&before, team);
                }
                _ => {}
            }
        }
    }
    assert!(gifts > 50 && missed > 0, "{gifts} gifts, {missed} corridors missed");
}

#[test]
fn the_adept_makes_the_most_progress_that_any_chain_of_steps_allows() {
    for seed in 0..3 {
        let record = game(&standard(), &[Adept, Apprentice], seed);
        let mut turns: Vec<_> = record.positions().filter(|position| position.to_act().is_some()).collect();
        turns.dedup_by_key(|position| (position.phase(), position.turn()));
        for start in turns.into_iter().filter(|position| position.phase() == Phase::Supply) {
            let mut steps = bot::plan(Adept, &start, &mut dice(0));
            steps.pop();
            assert_eq!(progress(&after(start, &steps), start.turn()), most_progress(start).0, "{start:?}");
        }
    }
}

#[test]
fn the_adept_keeps_what_the_next_corridors_need() {
    let mut position = opening("dungeon: red red red red green red red / start pink ogre: 4 red blue blue");
    position.draw_all(Colour::Blue);
    assert_eq!(plan(Adept, &position), "pink ogre discards blue / pink passes");

    let mut position = scene(Phase::Theft, "start pink ogre: 1 red / start brown gnome: 1 red blue yellow");
    position.run("pink ogre robs brown gnome calling red / brown calls blue / bag shows red");
    assert_eq!(plan(Adept, &position), "pink takes blue");
}

#[test]
fn the_adept_robs_only_when_the_odds_favour_it() {
    let theft = |header: &str| plan(Adept, &scene(Phase::Theft, header));
    assert_eq!(theft("start pink gnome: 1 red / start brown gnome: 1 red"), "pink passes");
    assert_eq!(
        theft("start pink gnome: 1 red / start brown gnome: 1 blue"),
        "pink gnome robs brown gnome calling yellow"
    );
    assert!(theft("start pink ogre: 1 red / start brown gnome: 1 red").starts_with("pink ogre robs"));
}

#[test]
fn the_adept_gets_all_three_runners_moving_in_the_rulebooks_example() {
    let record: Record = sample_text("rulebook-example.fairy").parse().unwrap();
    let start = record.positions().find(|position| position.to_act() == Some(Team::Pink)).unwrap();
    let end = after(start, &bot::plan(Adept, &start, &mut dice(0)));
    assert!(Team::Pink.runners().into_iter().all(|runner| end.stride(runner) > 0));
}

#[test]
fn the_mage_finds_a_finish_that_takes_two_gifts() {
    let header = "dungeon: red red purple / start pink gnome: 2 red blue red / start pink lutin: 2 \
        / start pink ogre: 2 blue";
    let start = scene(Phase::Supply, header);
    let end = after(start, &bot::plan(Mage, &start, &mut dice(0)));
    assert_eq!(progress(&end, Team::Pink), 2);
}

#[test]
fn the_mage_holds_a_runner_back_far_less_often_than_the_archmage() {
    let mut waits = [0; 2];
    for record in [1, 2, 3].map(|seed| game(&standard(), &[Mage, Archmage], seed)) {
        for (before, &step) in record.positions().zip(record.steps()) {
            if let (Step::Pass { team }, Phase::Movement) = (step, before.phase()) {
                waits[team as usize] += usize::from(progress(&before, team) > 0);
            }
        }
    }
    let [mage, archmage] = waits;
    assert!(3 * mage < archmage, "{mage} and {archmage}");
}

#[test]
fn a_hint_finds_the_gift_that_wins_the_tie_break() {
    // Both teams bring two runners home. Pink's ogre gets ahead of brown's only with the gnome's spare blue.
    let header = "dungeon: red red blue blue red / start pink gnome: 4 red blue / start pink lutin: 4 red \
        / start pink ogre: 3 / start brown gnome: 4 red / start brown lutin: 4 red / start brown ogre: 3";
    let position = scene(Phase::Supply, header);
    assert_eq!(after(position, &coach::hint(&position).unwrap().steps).holds("pink ogre"), "blue");
}

#[test]
fn a_hint_that_brings_two_home_without_a_sure_win_names_the_one_that_goes_first() {
    let header = "start pink gnome: 8 red blue / start pink lutin: 8 red blue / start brown gnome: 8 red blue \
        / start brown lutin: 8 red blue / start brown ogre: 5";
    let hint = coach::hint(&scene(Phase::Movement, header)).unwrap();
    assert_eq!(hint.explains, hint.steps.first().copied());
    assert_eq!(hint.reason.runner.map(|runner| Step::Advance { runner }), hint.explains);
}

#[test]
fn the_archmage_does_not_stake_the_mana_that_it_needs_to_win() {
    let header = "dungeon: red red red / start pink gnome: 2 red / start pink lutin: 2 red \
        / start brown gnome: 2 blue / start brown lutin: 1";
    assert_eq!(plan(Archmage, &scene(Phase::Theft, header)), "pink passes");
}

/// A guard against a broken search or stale weights. `docs/bots.md` has the real figures.
#[test]
fn each_level_beats_the_one_below() {
    for (levels, games, least) in
        [([Adept, Apprentice], 300, 205), ([Mage, Adept], 200, 120), ([Archmage, Mage], 200, 120)]
    {
        let won = |&seed: &u64| game(&standard(), &levels, seed).position().winner() == Some(Team::Pink);
        let wins = (0..games).filter(won).count();
        assert!(wins >= least, "{levels:?}: {wins} of {games}");
    }
}

#[test]
fn the_expected_length_is_near_that_of_real_games() {
    for dungeon in ["red blue yellow", "red red red red red", &standard(), &["purple green orange"; 6].join(" ")] {
        let rounds: u32 = (0..100).map(|seed| game(dungeon, &[Adept; 2], seed).position().round()).sum();
        let ratio = coach::expected_rounds(&dungeon.parse().unwrap()) / (rounds as f32 / 100.0);
        assert!((0.8..1.2).contains(&ratio), "{dungeon}: {ratio}");
    }
}
