use crate::scene::*;
use fairy_race::rules::{Team::*, *};
use rand::{SeedableRng, rngs::SmallRng};

#[test]
fn rule_01_two_to_four_teams_of_three_runners() {
    let runners = |teams: &[Team]| Setup::new(teams).start().map(|position| position.runners().count());
    assert_eq!(runners(&[White, Pink]), Ok(6));
    assert_eq!(runners(&[White, Pink, Black]), Ok(9));
    assert_eq!(runners(&Team::ALL), Ok(12));
    assert_eq!(runners(&[Pink]), Err(SetupError::TeamCount { teams: 1 }));
    assert_eq!(runners(&[Pink, Brown, Black, White, Pink]), Err(SetupError::TeamCount { teams: 5 }));
    assert_eq!(runners(&[Pink, Brown, Pink]), Err(SetupError::TeamTwice { team: Pink }));
    assert_eq!(Black.runners().map(|runner| runner.to_string()), ["black gnome", "black lutin", "black ogre"]);
}

#[test]
fn rule_02_fioles_start_empty_and_hold_three_manas() {
    let position = opening("");
    assert!(position.runners().all(|runner| position.fiole(runner).is_empty()));

    let mut position = opening("start pink gnome: 0 red red / start pink ogre: 0 red red red");
    position.draw_all(Colour::Blue);
    assert!(!position.overflows(runner("pink gnome")));
    assert!(position.overflows(runner("pink ogre")));
}

#[test]
fn rule_03_whatever_is_spent_paid_or_discarded_returns_to_the_bag_of_45() {
    assert_eq!(opening("").bag(), Manas::new(15, 15, 15));
    let mut position = scene(Phase::Supply, "start pink lutin: 1 red blue blue");
    assert_eq!(position.bag(), Manas::new(14, 13, 12));
    position.run("pink lutin gives gnome red paying blue");
    assert_eq!(position.bag(), Manas::new(14, 14, 12));
    position.run("pink lutin discards blue");
    assert_eq!(position.bag(), Manas::new(14, 15, 12));
    position.run("pink passes / brown passes / pink gnome advances");
    assert_eq!(position.bag(), Manas::new(15, 15, 12));
}

#[test]
fn rule_03_each_mana_in_the_bag_is_as_likely_as_any_other() {
    let position = opening(
        "start pink gnome: 0 red red red / start pink lutin: 0 red red red / start pink ogre: 0 red red red / \
         start brown gnome: 0 red red red / start brown lutin: 0 red red blue / start brown ogre: 0 blue blue blue",
    );
    assert_eq!(position.bag(), Manas::new(1, 11, 15));
    let mut rng = SmallRng::seed_from_u64(3);
    let mut counts = [0_f64; 3];
    for _ in 0..54_000 {
        let Some(Step::Draw { colour, .. }) = position.draw(&mut rng) else { panic!("a draw is due") };
        counts[colour as usize] += 1.0;
    }
    for (count, expected) in counts.into_iter().zip([2_000_f64, 22_000.0, 30_000.0]) {
        assert!((count - expected).abs() < 4.0 * expected.sqrt(), "{counts:?}");
    }
}

#[test]
fn rule_04_a_plain_corridor_costs_one_mana_and_a_mixed_one_two() {
    for (corridor, price) in [
        ("red", "red"),
        ("blue", "blue"),
        ("yellow", "yellow"),
        ("orange", "red yellow"),
        ("green", "blue yellow"),
        ("purple", "red blue"),
    ] {
        let header = format!("dungeon: {corridor} red red / start pink gnome: 0 red blue yellow");
        let mut position = scene(Phase::Movement, &header);
        let missing = manas(price);
        assert_eq!(position.refusal("pink ogre advances"), Refusal::CannotPay { runner: runner("pink ogre"), missing });
        position.run("pink gnome advances");
        assert_eq!(position.fiole(runner("pink gnome")) + missing, manas("red blue yellow"));
        assert_eq!(position.fiole(runner("pink gnome")).len(), 3 - missing.len());
    }
}

#[test]
fn rule_05_a_place_counts_corridors_paid_and_can_be_shared() {
    let mut position = scene(Phase::Movement, "start pink gnome: 1 blue / start pink ogre: 2 / start brown ogre: 7");
    let (gnome, rival) = (runner("pink gnome"), runner("brown ogre"));
    assert_eq!(position.place(runner("pink lutin")), 0);
    position.run("pink gnome advances");
    assert_eq!((position.place(gnome), position.distance(gnome, runner("pink ogre"))), (2, 0));
    assert_eq!((position.distance(gnome, rival), position.distance(rival, gnome)), (5, 5));
}

#[test]
fn rule_06_a_runner_that_is_home_leaves_the_game() {
    let header = "start pink lutin: 8 red blue blue / start pink gnome: 8 red / start brown ogre: 8 red";
    let mut position = scene(Phase::Movement, header);
    let home = Refusal::IsHome { runner: runner("pink lutin") };
    position.run("pink lutin advances");
    assert!(position.is_home(runner("pink lutin")));
    assert_eq!((position.holds("pink lutin"), position.bag()), (String::new(), Manas::new(13, 15, 15)));

    position.draw_all(Colour::Yellow);
    assert_eq!(position.refusal("pink lutin receives yellow"), home);
    position.run("pink gnome receives yellow / pink ogre receives yellow / pink ogre receives yellow");
    assert_eq!(position.refusal("pink lutin advances"), home);

    position.pass_to(Phase::Theft);
    assert_eq!(position.refusal("pink lutin robs brown ogre calling red"), home);
    position.run("pink passes");
    assert_eq!(position.refusal("brown ogre robs pink lutin calling red"), home);

    position.run("brown passes");
    position.draw_all(Colour::Blue);
    position.run("brown passes");
    assert_eq!(position.holds("pink lutin"), "");
    assert_eq!(position.refusal("pink gnome gives lutin red"), home);
    assert_eq!(position.refusal("pink lutin gives gnome red"), home);
}

#[test]
fn rule_07_the_standard_dungeon_costs_four_manas_of_each_colour() {
    let dungeon = *opening("").dungeon();
    assert_eq!(dungeon.to_string(), "red blue yellow green red orange yellow blue purple");
    assert_eq!(dungeon.corridors().iter().fold(Manas::NONE, |sum, one| sum + one.price()), Manas::new(4, 4, 4));
}
