//! Copies of a player's progress, and how they merge.

use fairy_race::advice::Level;
use fairy_race::progress::{MAX_BYTES, Progress, Score};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::{Value, json};

/// Any copy at all, with lists of up to `length` numbers taken from `numbers`, in no order.
fn any_copy(length: usize, numbers: std::ops::Range<u32>, rng: &mut SmallRng) -> Value {
    let tally = |rng: &mut SmallRng| {
        let kept: Vec<_> =
            (0..rng.random_range(length / 2..=length)).map(|_| rng.random_range(numbers.clone())).collect();
        json!({"count": rng.random_range(0..2 * length), "kept": kept})
    };
    let against = |rng: &mut _| json!({"won": tally(rng), "won_with_hints": tally(rng), "won_earlier": tally(rng), "lost": tally(rng)});
    let played = |rng: &mut SmallRng| {
        let [ended, game] = [(); 2].map(|()| rng.random_range(numbers.clone()));
        json!({"ended": ended, "game": game, "accuracy": Some(rng.random::<u8>()).filter(|_| rng.random_bool(0.8))})
    };
    json!({
        "scores": {"apprentice": against(rng), "adept": against(rng), "mage": against(rng), "archmage": against(rng)},
        "counted_earlier": tally(rng),
        "trend": (0..length.min(100)).map(|_| played(rng)).collect::<Value>(),
        "stages": (0..length.min(70)).map(|_| json!({"stars": rng.random_range(0..5), "lost": tally(rng)})).collect::<Value>(),
        "lessons": rng.random::<u32>(),
        "puzzles": tally(rng),
    })
}

fn merged(first: &Progress, second: &Progress) -> Progress {
    let mut both = first.clone();
    both.merge(second);
    both
}

fn earlier(values: [&str; 6]) -> Progress {
    Progress::from_earlier(&values.map(String::from))
}

#[test]
fn copies_merge_alike_in_any_order_and_nothing_earned_goes() {
    let rng = &mut SmallRng::seed_from_u64(1);
    // The longer ones overflow every list.
    for length in [1, 3, 10, 50].repeat(25).into_iter().chain([1200]) {
        let [a, b, c] = [(); 3].map(|()| Progress::read(&any_copy(length, 0..3 * length as u32, rng).to_string()));
        let both = merged(&a, &b);
        assert!(!a.is_new());
        assert_eq!(both, merged(&b, &a));
        assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        assert_eq!(merged(&both, &a), both);
        assert_eq!(Progress::read(&both.write()), both);
        for level in Level::ALL {
            let [before, after] = [a.record(level), both.record(level)];
            assert!(after.won >= before.won && after.wins() >= before.wins() && after.lost >= before.lost);
        }
        for number in 0..=u8::MAX {
            assert_eq!(both.stars(number), a.stars(number).max(b.stars(number)));
            assert_eq!(both.has_lesson(number), a.has_lesson(number) || b.has_lesson(number));
        }
    }
}

#[test]
fn the_fullest_progress_is_within_its_limit() {
    let copy = any_copy(2100, 4_000_000_000..u32::MAX, &mut SmallRng::seed_from_u64(1));
    let progress = Progress::read(&copy.to_string());
    assert!((MAX_BYTES * 9 / 10..=MAX_BYTES).contains(&progress.write().len()), "{}", progress.write().len());
    assert!(progress.all_stars() <= 3 * 64 && progress.accuracies().iter().all(|&accuracy| accuracy <= 100));
}

#[test]
fn what_cannot_be_read_holds_nothing() {
    for text in ["", "7", "{", r#"{"lessons": -1}"#, "{}"] {
        assert_eq!(Progress::read(text).write(), "");
    }
    assert!(earlier(["x", "-1 y", "", "zz", "?", "0"]).is_new() && Progress::from_earlier(&[]).is_new());
}

#[test]
fn an_earlier_releases_totals_are_taken_in_once_and_add_up_between_browsers() {
    let phone = earlier(["3 1", "", "0 2", "5217c5ca 0000002a ", "20818 3", "4"]);
    assert_eq!(merged(&phone, &phone).record(Level::Apprentice), Score { won_earlier: 3, lost: 1, ..Score::default() });
    assert_eq!((phone.record(Level::Archmage).lost, phone.streak(20818), phone.streak(20820)), (2, 3, 0));
    assert_eq!([3, 4].map(|number| phone.has_lesson(number)), [true, false]);
    let tablet = earlier(["2 0", "", "", "00000007 ", "", ""]);
    assert_eq!(merged(&phone, &tablet).record(Level::Apprentice).wins(), 5);
    let most = "4294967295 4294967295";
    assert_eq!(earlier([most; 6]).record(Level::Adept).wins(), u32::MAX);
}

#[test]
fn tomorrows_puzzle_waits_for_tomorrow_and_an_old_one_fills_its_gap() {
    let today = 20_000;
    let mut progress = Progress::default();
    [today - 4, today - 2, today - 1, today + 1].into_iter().for_each(|day| progress.solve_puzzle(day));
    assert_eq!((progress.has_puzzle(today), progress.streak(today)), (false, 2));
    progress.solve_puzzle(today);
    assert_eq!([today, today + 1, today + 2, today + 3].map(|day| progress.streak(day)), [3, 4, 4, 0]);
    progress.solve_puzzle(today - 3);
    progress.solve_puzzle(today - 3);
    assert_eq!((progress.streak(today), progress.puzzles_solved()), (5, 6));
}
