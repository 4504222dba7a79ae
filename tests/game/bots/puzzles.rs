//! Puzzles.

use super::{after, dice, most_progress, progress};
use fairy_race::advice::Grade;
use fairy_race::coach::{PuzzleName, daily_puzzle, puzzle};
use fairy_race::rules::{Due, Phase, Position, Step, Team};
use std::collections::{HashSet, VecDeque};

#[test]
fn a_solution_is_the_shortest_way_to_the_most_progress() {
    for (grade, lengths) in [(Grade::Easy, 1..=1), (Grade::Medium, 2..=2), (Grade::Hard, 3..=9)] {
        for seed in (0..8).chain([u64::MAX]) {
            let puzzle = puzzle(seed, grade);
            let start = *puzzle.record.position();
            assert_eq!((start.phase(), start.due()), (Phase::Supply, Due::Turn(Team::Pink)));
            assert!(start.runners().all(|runner| !start.overflows(runner) && !start.is_home(runner)));
            assert!(progress(&start, Team::Pink) < puzzle.best);
            assert_eq!(most_progress(start), (puzzle.best, puzzle.solution.len()));
            assert_eq!(progress(&after(start, &puzzle.solution), Team::Pink), puzzle.best);
            assert!(puzzle.grade <= grade && lengths.contains(&puzzle.solution.len()));
        }
    }
}

/// The fewest gifts that pay for `best` corridors, with any discards between them.
fn fewest_gifts(start: Position, best: u8) -> usize {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start, 0)]));
    loop {
        let (position, gifts) = queue.pop_front().unwrap();
        if position.due() == Due::Turn(Team::Pink) && progress(&position, Team::Pink) == best {
            return gifts;
        }
        for step in if seen.insert(position) { position.legal().to_vec() } else { Vec::new() } {
            match step {
                Step::Give { .. } => queue.push_back((after(position, &[step]), gifts + 1)),
                Step::Discard { .. } => queue.push_front((after(position, &[step]), gifts)),
                _ => {}
            }
        }
    }
}

#[test]
fn a_grade_counts_gifts_alone_and_a_new_puzzle_has_the_grade_that_was_asked_for() {
    let rng = &mut dice(0);
    for grade in Grade::ALL {
        for seed in 0..20 {
            let named = puzzle(seed, grade);
            assert_eq!(named.grade as usize + 1, fewest_gifts(*named.record.position(), named.best).min(3));
            assert_eq!(PuzzleName::parse(&PuzzleName::any_of_grade(grade, rng)).unwrap().make().grade, grade);
        }
    }
}

#[test]
fn each_day_has_its_own_puzzle_and_the_week_grows_harder() {
    const A_MONDAY: u32 = 20_458;
    let month: Vec<_> = (A_MONDAY..A_MONDAY + 28).map(daily_puzzle).collect();
    assert_eq!(month.iter().map(|puzzle| puzzle.record.to_string()).collect::<HashSet<_>>().len(), 28);
    assert!(month.chunks(7).all(|week| week.is_sorted_by_key(|puzzle| puzzle.solution.len().min(3))));
    assert_eq!((month[0].grade, month[6].solution.len().min(3)), (Grade::Easy, 3));
    assert!(!daily_puzzle(u32::MAX).solution.is_empty());
}

/// People keep links to puzzles.
#[test]
fn a_days_puzzle_never_changes() {
    let puzzle = daily_puzzle(20_464);
    let text = puzzle.record.to_string();
    let pink: Vec<_> = text.lines().filter(|line| line.starts_with("start pink") || line.starts_with("pink")).collect();
    let published = "start pink gnome: 2 yellow yellow / start pink lutin: 1 red red / start pink ogre: 2 blue \
        / pink gnome draws yellow / pink lutin draws red / pink ogre draws blue";
    assert_eq!((pink.join(" / ").as_str(), puzzle.best), (published, 4));
}
