//! The tutorial's scenes.

use super::exercise::{Exercise, Goal};
use crate::record::Record;
use crate::rules::{Dungeon, Phase, Team};
use crate::ui::words::tr;

pub const LESSONS: usize = 10;
/// The index of the rulebook's worked example.
pub const EXAMPLE: usize = 8;

pub struct Lesson {
    pub title: &'static str,
    pub task: &'static str,
    pub exercise: Exercise,
}

/// The place and manas of a team's gnome, lutin and ogre.
type Runners = [(u8, &'static str); 3];

const SHORT: &str = "red blue yellow green purple";
/// Out of the way, and able to move, so that no forced step carries a scene into the next phase.
const IDLE: Runners = [(2, "yellow"), (2, "red"), (2, "blue")];

pub fn lesson(index: usize) -> Lesson {
    use Phase::{Movement, Supply, Theft};
    let make = |[title, task, praise]: [&'static str; 3], record, goal| Lesson {
        title,
        task,
        exercise: Exercise { record, goal, praise },
    };
    match index {
        0 => make(
            [tr!(learn.pay), tr!(learn.pay_task), tr!(learn.pay_done)],
            scene(SHORT, Movement, [(0, "red"), (0, "blue"), (0, "red")], IDLE),
            Goal::Advance,
        ),
        1 => make(
            [tr!(learn.give), tr!(learn.give_task), tr!(learn.give_done)],
            scene(SHORT, Supply, [(0, "red"), (0, "red red"), (0, "yellow")], IDLE),
            Goal::AllMoving,
        ),
        2 => make(
            [tr!(learn.fee), tr!(learn.fee_task), tr!(learn.fee_done)],
            scene(SHORT, Supply, [(3, "blue yellow"), (0, "yellow"), (1, "red blue yellow")], IDLE),
            Goal::AllMoving,
        ),
        3 => make(
            [tr!(learn.gnome), tr!(learn.gnome_task), tr!(learn.gnome_done)],
            scene(SHORT, Supply, [(0, "red blue"), (2, "red blue yellow"), (1, "yellow")], IDLE),
            Goal::AllMovingFree,
        ),
        4 => make(
            [tr!(learn.lutin), tr!(learn.lutin_task), tr!(learn.lutin_done)],
            scene(SHORT, Movement, [(0, "yellow"), (0, "red blue"), (0, "yellow")], IDLE),
            Goal::Advance,
        ),
        5 => make(
            [tr!(learn.theft), tr!(learn.theft_task), tr!(learn.theft_done)],
            scene(
                SHORT,
                Theft,
                [(0, "yellow"), (1, "red"), (0, "yellow")],
                [(1, "blue yellow"), (2, "red"), (2, "red")],
            ),
            Goal::Steal { shows_call: true },
        ),
        6 => make(
            [tr!(learn.ogre), tr!(learn.ogre_task), tr!(learn.ogre_done)],
            scene(SHORT, Theft, [(1, "red"), (0, "yellow"), (1, "red")], [(2, "red"), (1, "blue"), (2, "red")]),
            Goal::Steal { shows_call: false },
        ),
        7 => make(
            [tr!(learn.finish), tr!(learn.finish_task), tr!(learn.finish_done)],
            scene(SHORT, Movement, [(4, "red blue"), (4, "red"), (2, "red")], IDLE),
            Goal::Win,
        ),
        EXAMPLE => make(
            [tr!(learn.example), tr!(learn.example_task), tr!(learn.example_done)],
            scene(
                &Dungeon::STANDARD.to_string(),
                Supply,
                [(5, "blue yellow yellow"), (6, "blue yellow"), (6, "red")],
                [(6, "red red yellow"), (6, "blue blue"), (5, "red blue yellow")],
            ),
            Goal::AllMoving,
        ),
        _ => make(
            [tr!(learn.wait), tr!(learn.wait_task), tr!(learn.wait_done)],
            scene(&Dungeon::STANDARD.to_string(), Movement, [(0, "red"), (4, "red"), (0, "red blue")], IDLE),
            Goal::HoldBack,
        ),
    }
}

/// The game up to pink's turn in `phase` of the first round. Each runner draws the first of its manas.
fn scene(dungeon: &str, phase: Phase, pink: Runners, brown: Runners) -> Record {
    let (mut header, mut steps) = (format!("fairy-race 1\ndungeon: {dungeon}\nteams: pink brown\n"), String::new());
    let runners = [Team::Pink, Team::Brown].into_iter().flat_map(Team::runners);
    for (runner, (place, manas)) in runners.zip(pink.into_iter().chain(brown)) {
        let (drawn, held) = manas.split_once(' ').unwrap_or((manas, ""));
        header += &format!("start {runner}: {place} {held}\n");
        steps += &format!("{runner} draws {drawn}\n");
    }
    steps += &"pink passes\nbrown passes\n".repeat(phase as usize);
    (header + &steps).parse().expect("the scenes are fixed, and a test reads each")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::{Grade, ReasonCode};
    use crate::coach;
    use crate::rules::Step;
    use crate::session::Command;
    use crate::ui::practice::{Attempt, Verdict};

    fn attempt_at(index: usize, steps: &[&str]) -> Attempt {
        let mut attempt = Attempt::new(lesson(index).exercise);
        for step in steps.iter().map(|line| format!("pink {line}").parse().unwrap()) {
            let state = (attempt.verdict, attempt.record.position().check(step));
            assert_eq!(state, (Verdict::Open, Ok(())), "lesson {index}: {step}");
            attempt.command(Command::Play(vec![step]));
        }
        attempt
    }

    /// The steps that hints give, one by one, until the exercise is solved.
    fn follow_hints(attempt: &mut Attempt) -> Vec<String> {
        let mut played = Vec::new();
        while attempt.verdict != Verdict::Solved {
            attempt.command(Command::Hint);
            let step = match attempt.advice.as_ref().and_then(|advice| advice.remaining(attempt.record.position())) {
                Some(&[step]) => step,
                Some([]) => Step::Pass { team: Team::Pink },
                other => panic!("{other:?} is not one step"),
            };
            attempt.command(Command::Play(vec![step]));
            played.push(step.to_string());
            assert!(played.len() < 10 && !matches!(attempt.verdict, Verdict::Wrong(_)), "{played:?}");
        }
        played
    }

    #[test]
    fn hints_solve_every_lesson_after_any_first_step_and_keep_a_good_one() {
        for index in 0..LESSONS {
            for first in lesson(index).exercise.record.position().legal() {
                let mut attempt = attempt_at(index, &[]);
                attempt.command(Command::Play(vec![first]));
                let (kept, verdict) = (attempt.record.steps().to_vec(), attempt.verdict);
                follow_hints(&mut attempt);
                assert!(
                    matches!(verdict, Verdict::Wrong(_)) || attempt.record.steps().starts_with(&kept),
                    "{index}: {first}"
                );
            }
        }
    }

    #[test]
    fn a_puzzle_says_when_it_can_no_longer_be_solved_and_a_hint_goes_back_one_step() {
        let puzzle = coach::puzzle(7, Grade::Hard);
        let (first, length) = (puzzle.solution[0], puzzle.solution.len());
        let mut attempt = Attempt::new(puzzle.into());
        attempt.command(Command::Play(vec![first]));
        let discard = |attempt: &Attempt| {
            attempt.record.position().legal().into_iter().find(|it| matches!(it, Step::Discard { .. }))
        };
        while attempt.verdict == Verdict::Open {
            attempt.command(Command::Play(Vec::from_iter(discard(&attempt))));
        }
        assert_eq!(attempt.verdict, Verdict::Wrong(tr!(learn.dead_end)));
        assert!(follow_hints(&mut attempt).len() <= length && attempt.record.steps().contains(&first));
    }

    #[test]
    fn passing_solves_no_lesson() {
        for index in 0..LESSONS {
            assert!(matches!(attempt_at(index, &["passes"]).verdict, Verdict::Wrong(_)), "lesson {index}");
        }
    }

    #[test]
    fn each_wrong_try_gets_its_own_explanation() {
        let bonus = ["gnome advances", "lutin receives blue", "ogre receives red", "ogre receives yellow", "passes"];
        for (index, steps, explanation) in [
            (2, &["ogre gives lutin red paying blue"][..], tr!(learn.spent)),
            (3, &["lutin gives ogre blue paying red"], tr!(learn.paid)),
            (3, &["gnome gives ogre red blue"], tr!(learn.dead_end)),
            (5, &["lutin robs brown gnome calling blue", "takes yellow"], tr!(learn.useless_loot)),
            (6, &["gnome robs brown lutin calling red"], tr!(learn.not_the_ogre)),
            (7, &["gnome advances", "ogre receives blue"], tr!(learn.one_home)),
            (7, &bonus, tr!(learn.stayed)),
            (9, &["lutin advances"], tr!(learn.strayed)),
        ] {
            assert_eq!(attempt_at(index, steps).verdict, Verdict::Wrong(explanation), "lesson {index}");
        }
    }

    #[test]
    fn the_lesson_on_not_running_is_what_the_archmage_plays() {
        let hint = coach::hint(lesson(9).exercise.record.position()).unwrap();
        assert_eq!(hint.steps.iter().map(Step::to_string).collect::<Vec<_>>(), follow_hints(&mut attempt_at(9, &[])));
        assert_eq!(hint.reason.code, ReasonCode::IsFed);
    }
}
