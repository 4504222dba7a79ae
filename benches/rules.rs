//! Random legal steps a second, on one core: list the legal steps, pick one, check it and play it.

use divan::{Bencher, counter::ItemsCount};
use fairy_race::rules::{HouseRule, Position, Setup, Team};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const STEPS: usize = 1_000_000;

#[divan::bench(args = [2, 4], sample_count = 20)]
fn random_legal_steps(bencher: Bencher<'_, '_>, teams: usize) {
    play(bencher, Setup::new(&Team::ALL[..teams]).start().expect("a valid setup"));
}

/// To be held against four teams with none.
#[divan::bench(args = HouseRule::ALL, sample_count = 20)]
fn with_a_house_rule(bencher: Bencher<'_, '_>, rule: HouseRule) {
    let mut setup = Setup::new(&Team::ALL);
    setup.rules = setup.rules.with(rule, true);
    play(bencher, setup.start().expect("a valid setup"));
}

fn play(bencher: Bencher<'_, '_>, start: Position) {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut position = start;
    bencher.counter(ItemsCount::new(STEPS)).bench_local(|| {
        for _ in 0..STEPS {
            let step = position.draw(&mut rng).unwrap_or_else(|| {
                let legal = position.legal();
                legal[rng.random_range(0..legal.len())]
            });
            position.play(step).expect("a legal step");
            if position.winner().is_some() {
                position = start;
            }
        }
        position
    });
}

fn main() {
    divan::main();
}
