//! "No undo" shows whenever a draw may follow.

use crate::support::{OPENING, steps};
use fairy_race::record::Record;
use fairy_race::rules::{Position, Setup, Step, Team};
use fairy_race::session::{Command, Controls};
use fairy_race::table::{Orders, sequel};
use fairy_race::{advice::Level, bot};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

fn may_be_final(position: &Position, steps: &[Step], mine: &[Team], orders: &[Orders]) -> bool {
    let controls = Controls { mine: mine.to_vec(), orders: orders.to_vec(), ..Controls::default() };
    controls.may_be_final(position, &Command::Play(steps.to_vec()))
}

/// Whether these rivals bring a draw, or the end, before pink's next choice.
fn draw_comes(mut position: Position, orders: &[Orders], rng: &mut SmallRng) -> bool {
    loop {
        sequel(position, orders, |_| None).for_each(|step| position.play(step).unwrap());
        let step = match position.to_act() {
            None => return true,
            Some(Team::Pink) => return false,
            Some(_) if rng.random_bool(0.3) => *position.legal().choose(rng).unwrap(),
            Some(_) => bot::choose(Level::Adept, &position, rng).unwrap(),
        };
        position.play(step).unwrap();
    }
}

#[test]
fn no_draw_ever_follows_a_step_that_was_not_said_to_be_final() {
    let (mut warned, mut spared) = (0, 0);
    for seed in 0..12 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let start = Setup::new(&Team::ALL[..2 + seed as usize % 3]).start().unwrap();
        let orders = [Orders { defend: seed % 2 == 0, ..Orders::none(Team::Pink) }];
        let game: Vec<_> = bot::play_out(start, rng, |_, at, rng| bot::plan(Level::Adept, at, rng)).collect();
        for (_, position) in game.into_iter().filter(|(_, position)| position.to_act() == Some(Team::Pink)) {
            for step in position.legal() {
                if may_be_final(&position, &[step], &[Team::Pink], &orders) {
                    warned += 1;
                    continue;
                }
                spared += 1;
                let after = position.after(step).unwrap();
                assert!(!(0..4).any(|_| draw_comes(after, &orders, rng)), "{step} in {position:?}");
            }
        }
    }
    assert!(warned > 100 && spared > warned, "{warned} warnings, {spared} steps without");
}

#[test]
fn a_pass_is_final_only_when_its_player_has_no_choice_left_before_the_draws() {
    let is_final = |played: &str, mine: &[Team]| {
        let record: Record = format!("{OPENING}{played}").parse().unwrap();
        may_be_final(record.position(), &[Step::Pass { team: Team::Pink }], mine, &[])
    };
    let to_theft = "pink passes\nbrown passes\n".repeat(2);
    assert!(!is_final("", &[Team::Pink]));
    assert!(is_final(&to_theft, &[Team::Pink]));
    assert!(!is_final(&to_theft, &[Team::Pink, Team::Brown]));
}

#[test]
fn throwing_away_the_last_mana_is_final_when_it_ends_the_round() {
    let discards = "pink gnome discards red\npink gnome discards blue\npink lutin discards red\n";
    let record: Record = format!("{OPENING}{discards}").parse().unwrap();
    assert!(may_be_final(record.position(), &steps(&["pink ogre discards red"]), &[Team::Pink], &[]));
}
