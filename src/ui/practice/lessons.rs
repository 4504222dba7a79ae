//! The scene of each lesson.

use super::exercise::{Exercise, Goal};
use crate::adventure::Lesson;
use crate::record::Record;
use crate::rules::{Dungeon, Phase, Team};
use crate::ui::words::tr;

pub struct Script {
    pub title: &'static str,
    pub task: &'static str,
    pub exercise: Exercise,
}

/// The place and manas of a team's gnome, lutin and ogre.
type Runners = [(u8, &'static str); 3];

/// The lessons that come before mixed corridors show none.
const TINY: &str = "red blue yellow";
const PLAIN: &str = "red blue yellow red blue";
const SHORT: &str = "red blue yellow green purple";
/// Out of the way, and able to move, so that no forced step carries a scene into the next phase.
const IDLE: Runners = [(2, "yellow"), (2, "red"), (2, "blue")];

pub fn script(lesson: Lesson) -> Script {
    use Phase::{Movement, Supply, Theft};
    let make = |[title, task, praise]: [&'static str; 3], record, goal| Script {
        title,
        task,
        exercise: Exercise { record, goal, praise },
    };
    match lesson {
        Lesson::Pay => make(
            [tr!(learn.pay), tr!(learn.pay_task), tr!(learn.pay_done)],
            scene(TINY, Movement, [(0, "red"), (0, "blue"), (0, "red")], IDLE),
            Goal::Advance,
        ),
        Lesson::Give => make(
            [tr!(learn.give), tr!(learn.give_task), tr!(learn.give_done)],
            scene(TINY, Supply, [(0, "red"), (0, "red red"), (0, "yellow")], IDLE),
            Goal::AllMoving,
        ),
        Lesson::Fee => make(
            [tr!(learn.fee), tr!(learn.fee_task), tr!(learn.fee_done)],
            scene(PLAIN, Supply, [(3, "red"), (0, "yellow"), (1, "red blue yellow")], IDLE),
            Goal::AllMoving,
        ),
        Lesson::Gnome => make(
            [tr!(learn.gnome), tr!(learn.gnome_task), tr!(learn.gnome_done)],
            scene(PLAIN, Supply, [(0, "red blue"), (2, "red blue yellow"), (1, "yellow")], IDLE),
            Goal::AllMovingFree,
        ),
        Lesson::Mixed => make(
            [tr!(learn.mixed), tr!(learn.mixed_task), tr!(learn.mixed_done)],
            scene(
                "green orange yellow purple",
                Supply,
                [(0, "blue yellow"), (0, "blue"), (0, "blue yellow yellow")],
                IDLE,
            ),
            Goal::AllMoving,
        ),
        Lesson::Lutin => make(
            [tr!(learn.lutin), tr!(learn.lutin_task), tr!(learn.lutin_done)],
            scene(SHORT, Movement, [(0, "yellow"), (0, "red blue"), (0, "yellow")], IDLE),
            Goal::Advance,
        ),
        Lesson::Full => make(
            [tr!(learn.full), tr!(learn.full_task), tr!(learn.full_done)],
            scene(
                "purple green yellow",
                Supply,
                [(0, "red blue"), (0, "red blue"), (0, "yellow red blue yellow")],
                IDLE,
            ),
            Goal::AllMoving,
        ),
        Lesson::Finish => make(
            [tr!(learn.finish), tr!(learn.finish_task), tr!(learn.finish_done)],
            scene(SHORT, Movement, [(4, "red blue"), (4, "red"), (2, "red")], IDLE),
            Goal::Win,
        ),
        Lesson::Theft => make(
            [tr!(learn.theft), tr!(learn.theft_task), tr!(learn.theft_done)],
            scene(
                SHORT,
                Theft,
                [(0, "yellow"), (1, "red"), (0, "yellow")],
                [(1, "blue yellow"), (2, "red"), (2, "red")],
            ),
            Goal::Steal { shows_call: true },
        ),
        Lesson::Ogre => make(
            [tr!(learn.ogre), tr!(learn.ogre_task), tr!(learn.ogre_done)],
            scene(SHORT, Theft, [(1, "red"), (0, "yellow"), (1, "red")], [(2, "red"), (1, "blue"), (2, "red")]),
            Goal::Steal { shows_call: false },
        ),
        Lesson::Wait => make(
            [tr!(learn.wait), tr!(learn.wait_task), tr!(learn.wait_done)],
            scene(&Dungeon::STANDARD.to_string(), Movement, [(0, "red"), (4, "red"), (0, "red blue")], IDLE),
            Goal::HoldBack,
        ),
        Lesson::Example => make(
            [tr!(learn.example), tr!(learn.example_task), tr!(learn.example_done)],
            scene(
                &Dungeon::STANDARD.to_string(),
                Supply,
                [(5, "blue yellow yellow"), (6, "blue yellow"), (6, "red")],
                [(6, "red red yellow"), (6, "blue blue"), (5, "red blue yellow")],
            ),
            Goal::AllMoving,
        ),
    }
}

/// The game up to pink's turn in `phase` of the first round. Each runner draws the first of its manas.
fn scene(dungeon: &str, phase: Phase, pink: Runners, brown: Runners) -> Record {
    let mut header = format!("fairy-race 1\ndungeon: {dungeon}\nteams: pink brown\n");
    let mut steps = String::new();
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

    fn attempt_at(lesson: Lesson, steps: &[&str]) -> Attempt {
        let mut attempt = Attempt::new(script(lesson).exercise);
        for step in steps.iter().map(|line| format!("pink {line}").parse().unwrap()) {
            let state = (attempt.verdict, attempt.record.position().check(step));
            assert_eq!(state, (Verdict::Open, Ok(())), "{lesson:?}: {step}");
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
        for (lesson, _) in Lesson::all() {
            for first in script(lesson).exercise.record.position().legal() {
                let mut attempt = attempt_at(lesson, &[]);
                attempt.command(Command::Play(vec![first]));
                let kept = attempt.record.steps().to_vec();
                let verdict = attempt.verdict;
                follow_hints(&mut attempt);
                assert!(
                    matches!(verdict, Verdict::Wrong(_)) || attempt.record.steps().starts_with(&kept),
                    "{lesson:?}: {first}"
                );
            }
        }
    }

    #[test]
    fn a_puzzle_says_when_it_can_no_longer_be_solved_and_a_hint_goes_back_one_step() {
        let puzzle = coach::puzzle(7, Grade::Hard);
        let first = puzzle.solution[0];
        let length = puzzle.solution.len();
        let mut attempt = Attempt::new(puzzle.into());
        attempt.command(Command::Play(vec![first]));
        let discard = |attempt: &Attempt| {
            attempt.record.position().legal().into_iter().find(|step| matches!(step, Step::Discard { .. }))
        };
        while attempt.verdict == Verdict::Open {
            attempt.command(Command::Play(Vec::from_iter(discard(&attempt))));
        }
        assert_eq!(attempt.verdict, Verdict::Wrong(tr!(learn.dead_end)));
        assert!(follow_hints(&mut attempt).len() <= length && attempt.record.steps().contains(&first));
    }

    #[test]
    fn passing_solves_no_lesson() {
        // A fiole that overflows leaves no way to pass.
        for (lesson, _) in Lesson::all().filter(|&(lesson, _)| lesson != Lesson::Full) {
            assert!(matches!(attempt_at(lesson, &["passes"]).verdict, Verdict::Wrong(_)), "{lesson:?}");
        }
    }

    #[test]
    fn each_wrong_try_gets_its_own_explanation() {
        let bonus = ["gnome advances", "lutin receives blue", "ogre receives red", "ogre receives yellow", "passes"];
        for (lesson, steps, explanation) in [
            (Lesson::Fee, &["ogre gives lutin red paying blue"][..], tr!(learn.spent)),
            (Lesson::Gnome, &["lutin gives ogre blue paying red"], tr!(learn.paid)),
            (Lesson::Gnome, &["gnome gives ogre red blue"], tr!(learn.dead_end)),
            (Lesson::Theft, &["lutin robs brown gnome calling blue", "takes yellow"], tr!(learn.useless_loot)),
            (Lesson::Ogre, &["gnome robs brown lutin calling red"], tr!(learn.not_the_ogre)),
            (Lesson::Finish, &["gnome advances", "ogre receives blue"], tr!(learn.one_home)),
            (Lesson::Finish, &bonus, tr!(learn.stayed)),
            (Lesson::Wait, &["lutin advances"], tr!(learn.strayed)),
            (Lesson::Full, &["ogre discards red"], tr!(learn.spent)),
        ] {
            assert_eq!(attempt_at(lesson, steps).verdict, Verdict::Wrong(explanation), "{lesson:?}");
        }
    }

    #[test]
    fn the_lesson_on_not_running_is_what_the_archmage_plays() {
        let hint = coach::hint(script(Lesson::Wait).exercise.record.position()).unwrap();
        assert_eq!(
            hint.steps.iter().map(Step::to_string).collect::<Vec<_>>(),
            follow_hints(&mut attempt_at(Lesson::Wait, &[]))
        );
        assert_eq!(hint.reason.code, ReasonCode::IsFed);
    }
}
