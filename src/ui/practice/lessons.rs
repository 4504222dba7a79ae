//! The tutorial's scenes.

use super::exercise::{Exercise, Goal};
use crate::record::Record;
use crate::rules::{Dungeon, Phase, Team};
use crate::ui::words::tr;

pub const LESSONS: usize = 9;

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
    let make = |[title, task, praise]: [&'static str; 3], record, goal, solution: &str| {
        let solution = solution.split(';').filter_map(|step| format!("pink {step}").parse().ok()).collect();
        Lesson { title, task, exercise: Exercise { record, goal, solution, praise } }
    };
    match index {
        0 => make(
            [tr!(learn.pay), tr!(learn.pay_task), tr!(learn.pay_done)],
            scene(SHORT, Movement, [(0, "red"), (0, "blue"), (0, "red")], IDLE),
            Goal::Advance,
            "gnome advances;ogre advances",
        ),
        1 => make(
            [tr!(learn.give), tr!(learn.give_task), tr!(learn.give_done)],
            scene(SHORT, Supply, [(0, "red"), (0, "red red"), (0, "yellow")], IDLE),
            Goal::AllMoving,
            "lutin gives ogre red",
        ),
        2 => make(
            [tr!(learn.fee), tr!(learn.fee_task), tr!(learn.fee_done)],
            scene(SHORT, Supply, [(3, "blue yellow"), (0, "yellow"), (1, "red blue yellow")], IDLE),
            Goal::AllMoving,
            "ogre gives lutin red paying yellow",
        ),
        3 => make(
            [tr!(learn.gnome), tr!(learn.gnome_task), tr!(learn.gnome_done)],
            scene(SHORT, Supply, [(0, "red blue"), (3, "blue yellow"), (1, "yellow")], IDLE),
            Goal::AllMoving,
            "gnome gives ogre blue",
        ),
        4 => make(
            [tr!(learn.lutin), tr!(learn.lutin_task), tr!(learn.lutin_done)],
            scene(SHORT, Movement, [(0, "yellow"), (0, "red blue"), (0, "yellow")], IDLE),
            Goal::Advance,
            "lutin advances;lutin advances",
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
            "lutin robs brown gnome calling blue",
        ),
        6 => make(
            [tr!(learn.ogre), tr!(learn.ogre_task), tr!(learn.ogre_done)],
            scene(SHORT, Theft, [(1, "red"), (0, "yellow"), (1, "red")], [(2, "red"), (1, "blue"), (2, "red")]),
            Goal::Steal { shows_call: false },
            "ogre robs brown lutin calling blue",
        ),
        7 => make(
            [tr!(learn.finish), tr!(learn.finish_task), tr!(learn.finish_done)],
            scene(SHORT, Movement, [(4, "red blue"), (4, "red"), (2, "red")], IDLE),
            Goal::Win,
            "gnome advances",
        ),
        // The rulebook's worked example.
        _ => make(
            [tr!(learn.example), tr!(learn.example_task), tr!(learn.example_done)],
            scene(
                &Dungeon::STANDARD.to_string(),
                Supply,
                [(5, "blue yellow yellow"), (6, "blue yellow"), (6, "red")],
                [(6, "red red yellow"), (6, "blue blue"), (5, "red blue yellow")],
            ),
            Goal::AllMoving,
            "gnome gives ogre blue yellow;ogre gives gnome red paying blue",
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
    use crate::ui::board::Stage;
    use crate::ui::practice::Verdict;

    fn try_out(index: usize, solution_first: bool, steps: &[&str]) -> Verdict {
        let exercise = lesson(index).exercise;
        let solution = if solution_first { exercise.solution.clone() } else { Vec::new() };
        let mut record = exercise.record.clone();
        let mut verdict = Verdict::Open;
        for step in solution.into_iter().chain(steps.iter().map(|line| line.parse().unwrap())) {
            assert_eq!((verdict, record.position().check(step)), (Verdict::Open, Ok(())), "lesson {index}: {step}");
            Stage::push_with_forced(&mut record, step);
            verdict = exercise.answer(&mut record);
        }
        verdict
    }

    #[test]
    fn every_lesson_can_be_solved() {
        for index in [0, 1, 2, 3, 4, 6, 8] {
            assert_eq!(try_out(index, true, &[]), Verdict::Solved, "lesson {index}");
        }
        assert_eq!(try_out(5, true, &["pink takes blue"]), Verdict::Solved);
        let bonus =
            ["pink lutin receives blue", "pink ogre receives red", "pink lutin receives yellow", "pink lutin advances"];
        assert_eq!(try_out(7, true, &bonus), Verdict::Solved);
    }

    #[test]
    fn passing_solves_no_lesson() {
        for index in 0..LESSONS {
            assert!(matches!(try_out(index, false, &["pink passes"]), Verdict::Wrong(_)), "lesson {index}");
        }
    }

    #[test]
    fn each_wrong_try_gets_its_own_explanation() {
        assert_eq!(try_out(2, false, &["pink ogre gives lutin red paying blue"]), Verdict::Wrong(tr!(learn.spent)));
        assert_eq!(try_out(5, true, &["pink takes yellow"]), Verdict::Wrong(tr!(learn.useless_loot)));
        let gnome = ["pink gnome robs brown lutin calling red"];
        assert_eq!(try_out(6, false, &gnome), Verdict::Wrong(tr!(learn.not_the_ogre)));
    }
}
