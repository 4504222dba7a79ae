//! What holds in every game, and for every input. Cases are seeded, so a run repeats.

use crate::scene::sample_text;
use fairy_race::record::{Name, Record};
use fairy_race::rules::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(45), failure_persistence: None, ..ProptestConfig::default() }
}

fn setups() -> impl Strategy<Value = Setup> {
    let teams = subsequence(&Team::ALL[..], 2..=4).prop_shuffle();
    let corridors = prop_oneof![vec(select(&Corridor::ALL[..]), 3..=5), vec(select(&Corridor::ALL[..]), 3..=18)];
    let starts = vec(proptest::option::of((any::<Index>(), vec(select(&Colour::ALL[..]), 0..=3))), 12);
    (teams, corridors, starts, subsequence(&HouseRule::ALL[..], 0..=HouseRule::ALL.len()))
        .prop_map(|(teams, corridors, starts, rules)| {
            let mut setup = Setup::new(&teams);
            setup.rules = rules.into_iter().collect();
            setup.dungeon = Dungeon::new(&corridors).unwrap();
            for (runner, start) in teams.into_iter().flat_map(Team::runners).zip(starts) {
                setup.starts.extend(start.map(|(place, fiole)| Start {
                    runner,
                    place: place.index(corridors.len()) as u8,
                    fiole: fiole.into_iter().collect(),
                }));
            }
            setup
        })
        .prop_filter("at most 15 manas of a colour", |setup| setup.start().is_ok())
}

/// Chance's step, or a random one that is often a pass: evenly random players give and discard, and never finish.
fn random_step(position: &Position, rng: &mut SmallRng) -> Option<Step> {
    let weight = |step: &Step| if matches!(step, Step::Pass { .. } | Step::Advance { .. }) { 20 } else { 1 };
    let pick = |rng: &mut SmallRng| {
        let legal = position.legal();
        (0..8).filter_map(|_| legal.choose(rng).copied()).max_by_key(weight)
    };
    position.draw(rng).or_else(|| pick(rng))
}

fn games(most_steps: usize) -> impl Strategy<Value = Record> {
    (setups(), any::<u64>()).prop_map(move |(setup, seed)| {
        let (mut record, mut rng) = (Record::new(setup).unwrap(), SmallRng::seed_from_u64(seed));
        while record.steps().len() < most_steps
            && let Some(step) = random_step(record.position(), &mut rng)
        {
            record.push(step).unwrap();
        }
        record
    })
}

/// Every step that can be spelt with up to 4 manas in all for a gift and its fee: one more than any legal gift.
fn conceivable_steps() -> Vec<Step> {
    let heaps = |most: u8| Manas::new(4, 4, 4).parts().filter(move |heap| heap.len() <= most);
    let runners = || Team::ALL.into_iter().flat_map(Team::runners);
    let mut steps = Vec::from(Colour::ALL.map(|colour| Step::Show { colour }));
    for team in Team::ALL {
        steps.push(Step::Pass { team });
        for colour in Colour::ALL {
            steps.extend([Step::Earn { team, colour }, Step::Call { team, colour }, Step::Take { team, colour }]);
        }
    }
    for runner in runners() {
        steps.push(Step::Advance { runner });
        for colour in Colour::ALL {
            steps.extend([
                Step::Draw { runner, colour },
                Step::Discard { runner, colour },
                Step::Receive { runner, colour },
            ]);
            steps.extend(runners().map(|victim| Step::Rob { thief: runner, victim, call: colour }));
        }
        for gift in heaps(4) {
            for fee in heaps(4 - gift.len()) {
                steps.extend(Kind::ALL.map(|to| Step::Give { giver: runner, to, gift, fee }));
            }
        }
    }
    steps.sort();
    steps
}

#[test]
fn forty_five_manas_always_exist_and_play_never_sticks() {
    proptest!(cases(200), |(record in games(600))| {
        for position in record.positions() {
            for colour in Colour::ALL {
                // Summed as numbers: a heap stops at 15, and would hide a 16th.
                let heaps = position.runners().map(|runner| position.fiole(runner)).chain([position.bag(), position.bonus()]);
                prop_assert_eq!(heaps.map(|heap| heap.count(colour)).sum::<u8>(), 15);
            }
            prop_assert_eq!(position.legal().is_empty(), position.winner().is_some());
        }
    });
}

#[test]
fn the_legal_list_and_the_check_agree() {
    let conceivable = conceivable_steps();
    let seen = std::cell::RefCell::new(std::collections::HashSet::new());
    proptest!(cases(48), |(record in games(400))| {
        // A few positions of each sort from a game, so that the rare sorts get their share.
        let mut sorts = Vec::new();
        for position in record.positions() {
            let sort = (position.phase(), std::mem::discriminant(&position.due()));
            if sorts.iter().filter(|&&earlier| earlier == sort).count() == 3 {
                continue;
            }
            sorts.push(sort);
            let mut listed = position.legal().to_vec();
            listed.sort();
            let allowed: Vec<_> = conceivable.iter().copied().filter(|&step| position.check(step).is_ok()).collect();
            prop_assert!(listed.iter().all(|step| step.chooser() == position.to_act()));
            prop_assert_eq!(listed, allowed, "{:?}", position);
        }
        seen.borrow_mut().extend(sorts);
    });
    assert_eq!(seen.borrow().len(), 13, "3 sorts of position in supply, 4 in movement, 5 in theft, and the end");
}

#[test]
fn a_refused_step_changes_nothing() {
    let conceivable = conceivable_steps();
    proptest!(cases(50), |(record in games(200), first in any::<Index>())| {
        for (before, &step) in record.positions().zip(conceivable.iter().cycle().skip(first.index(1000)).step_by(97)) {
            let mut after = before;
            prop_assert_eq!(after.play(step).is_err(), after == before);
        }
    });
}

#[test]
fn the_longest_list_of_steps_fits() {
    let starts = Team::ALL.into_iter().flat_map(Team::runners).map(|runner| format!("start {runner}: 0 red"));
    let header = format!("teams: pink brown black white / {}", starts.collect::<Vec<_>>().join(" / "));
    assert_eq!(crate::scene::scene(Phase::Theft, &header).legal().len(), 82);
}

#[test]
fn listing_and_playing_steps_allocates_nothing() {
    let start = Setup::new(&Team::ALL).start().unwrap();
    let (mut position, mut rng, mut finished) = (start, SmallRng::seed_from_u64(1), 0);
    let counted = allocation_counter::measure(|| {
        for _ in 0..20_000 {
            position.play(random_step(&position, &mut rng).unwrap()).unwrap();
            if position.winner().is_some() {
                (position, finished) = (start, finished + 1);
            }
        }
    });
    assert!(finished > 0);
    assert_eq!(counted.count_total, 0);
    assert_eq!(allocation_counter::measure(|| drop(std::hint::black_box(start.legal().to_vec()))).count_total, 1);
    assert!(size_of::<Position>() <= 96, "{} bytes", size_of::<Position>());
}

#[test]
fn every_step_reads_back_as_it_was_written() {
    for step in conceivable_steps() {
        if !matches!(step, Step::Give { gift: Manas::NONE, .. }) {
            assert_eq!(step.to_string().parse(), Ok(step));
        }
    }
}

#[test]
fn a_record_reads_back_as_it_was_written() {
    let names = vec(prop_oneof!["\\PC{0,24}", "[ :#,;\t\u{a0}\u{feff}\u{200b}a1]{0,6}"], 4);
    proptest!(cases(200), |(mut record in games(300), names in names)| {
        for (team, name) in Team::ALL.into_iter().zip(names) {
            record.set_name(team, name.parse::<Name>().ok());
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    });
}

#[test]
fn every_prefix_of_a_game_is_a_record() {
    proptest!(cases(100), |(whole in games(300), cut in any::<Index>())| {
        let count = cut.index(whole.steps().len() + 1);
        let mut prefix = whole.clone();
        prefix.truncate(count);
        let read: Record = prefix.to_string().parse().unwrap();
        prop_assert_eq!(read.steps(), &whole.steps()[..count]);
        prop_assert_eq!(Some(*read.position()), whole.positions().nth(count));
        prop_assert_eq!(read, prefix);
    });
}

/// Either the bytes are a record that can be written again, or the refusal names one of their lines.
fn read_anything(bytes: &[u8]) -> Result<(), TestCaseError> {
    match Record::from_bytes(bytes) {
        Ok(record) => prop_assert_eq!(record.to_string().parse(), Ok(record)),
        Err(error) => {
            // In either encoding, each kind of line break has one of these bytes.
            let breaks = bytes.iter().filter(|byte| b"\r\n\x0b\x85\xa8\xa9\x28\x29".contains(byte)).count();
            prop_assert!((1..=breaks + 1).contains(&error.line), "{error}");
            prop_assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
    Ok(())
}

#[test]
fn the_reader_never_panics_on_noise() {
    let marks = select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"fairy-race 1\n"]);
    proptest!(cases(2_000), |(mark in marks, noise in vec(any::<u8>(), 0..60))| {
        read_anything(&[mark, &noise].concat())?;
    });
}

#[test]
fn the_reader_never_panics_on_a_damaged_record() {
    let text = sample_text("victim-overflows.fairy") + "name pink: Zoé\n";
    let mut words: Vec<_> = text.split_inclusive([' ', '\n']).map(String::from).collect();
    let sound = words.len() - 3;
    words.extend(
        ["\n", "\r", "#", ":", "0 ", "255 ", "256 ", "99999999999 ", "gives ", "paying ", "\u{1b}"].map(String::from),
    );
    let splices = vec((any::<Index>(), 0..3_usize, vec(select(words.clone()), 0..4)), 1..4);
    proptest!(cases(3_000), |(splices in splices, cut in any::<Index>())| {
        let mut damaged = words[..sound].to_vec();
        for (at, removed, added) in splices {
            let at = at.index(damaged.len() - removed);
            damaged.splice(at..at + removed, added);
        }
        let bytes = damaged.concat().into_bytes();
        read_anything(&bytes)?;
        read_anything(&bytes[..cut.index(bytes.len())])?;
    });
}
