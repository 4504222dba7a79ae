//! `hint`, `engine`, `simulate` and `train`, run as a user would.

use crate::program::{command, finish, launch, printed};
use crate::scene::sample_text;
use fairy_race::record::Record;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

const SHORT: [&str; 2] = ["--dungeon", "red blue yellow"];

fn simulate(threads: &str, arguments: &str) -> Value {
    let mut command = command("simulate", &arguments.split(' ').chain(SHORT).chain(["--json"]).collect::<Vec<_>>());
    let mut result: Value =
        serde_json::from_str(&printed(command.env("RAYON_NUM_THREADS", threads).spawn().unwrap())).unwrap();
    assert!(result["seconds"].take().as_f64().unwrap() > 0.0);
    result
}

#[test]
fn hint_prints_one_legal_step_for_each_level() {
    let record: Record = sample_text("rulebook-example.fairy").parse().unwrap();
    for bot in [&[][..], &["--bot", "apprentice"], &["--bot", "Adept"]] {
        let out = printed(launch("hint", &[&["rulebook-example.fairy"], bot].concat()));
        assert_eq!(out.lines().count(), 1);
        record.position().check(out.trim().parse().unwrap()).unwrap();
    }
}

#[test]
fn hint_exits_1_when_no_team_is_to_act() {
    assert_eq!(finish(launch("hint", &["whole-game.fairy"])), (Some(1), "".into(), "error: the game is over\n".into()));
    let child = launch("hint", &["-"]);
    child.stdin.as_ref().unwrap().write_all(b"fairy-race 1\nteams: pink brown").unwrap();
    assert_eq!(finish(child), (Some(1), "".into(), "error: a draw is due, so no team is to act\n".into()));
}

#[test]
fn engine_answers_each_line_at_once_and_carries_on_after_an_error() {
    let mut child = launch("engine", &["--bot", "adept"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |line: &[u8]| {
        child.stdin.as_ref().unwrap().write_all(&[line, b"\r\n"].concat()).unwrap();
        answers.next().unwrap().unwrap()
    };
    let quoted = |file: &str| json!(sample_text(file)).to_string().into_bytes();
    for (line, cause) in [
        (b"fairy-race 1".to_vec(), "error: expected a record as one JSON string"),
        (b"".to_vec(), "error: expected a record as one JSON string"),
        (b"\"\xff\"".to_vec(), "error: expected a record as one JSON string"),
        (vec![b'"'; 7 << 20], "error: the line is too long"),
        (quoted("refused-out-of-reach.fairy"), "error: line 12: the gnome is 3 corridors away"),
        (quoted("whole-game.fairy"), "error: the game is over"),
    ] {
        let answer = ask(&line);
        assert!(answer.starts_with(cause), "{answer}");
    }
    let hint = printed(launch("hint", &["rulebook-example.fairy", "--bot", "adept"]));
    assert_eq!(ask(&quoted("rulebook-example.fairy")), hint.trim());
    assert_eq!(printed(child), "");
}

#[test]
fn simulate_gives_the_same_result_for_a_seed_on_any_number_of_threads() {
    let arguments = "--games 9 --seed 7 apprentice archmage adept";
    let result = simulate("1", arguments);
    assert_eq!(result, simulate("3", arguments));
    assert_ne!(result["steps"], simulate("1", &arguments.replace('7', "8"))["steps"]);
    let wins: Vec<u32> = serde_json::from_value(result["wins"].clone()).unwrap();
    assert_eq!(
        (wins.len(), wins.iter().sum::<u32>(), &result["games"], &result["unfinished"]),
        (3, 9, &json!(9), &json!(0))
    );
    assert!(result["mean_rounds"].as_f64().unwrap() >= 3.0);
}

#[test]
fn simulate_counts_wins_by_level_while_the_seats_rotate() {
    let result = simulate("2", "--games 300 --seed 1 apprentice adept");
    let wins = |key: &str| result[key][1].as_u64().unwrap();
    assert!(wins("wins") > 180 && wins("seat_wins") < 175, "{result}");
    let [low, high]: [f64; 2] = serde_json::from_value(result["win_intervals"][1].clone()).unwrap();
    assert!((low..high).contains(&(wins("wins") as f64 / 300.0)) && (0.08..0.12).contains(&(high - low)));
}

#[test]
fn simulate_can_time_and_review_its_games() {
    let text = printed(launch(
        "simulate",
        &[&["--games=1", "--time", "--calibrate", "--review", "adept", "adept"], &SHORT[..]].concat(),
    ));
    for part in
        ["seed: ", "seat 2", "rated", "a step of the adept: median", "a review: median", "lost by choice", "accuracy"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn simulate_names_what_is_wrong_with_its_arguments() {
    for (arguments, cause) in [
        (&["--games=1", "adept"][..], "2 to 4 levels, not 1"),
        (&["--games=1", "adept", "adept", "adept", "adept", "adept"], "2 to 4 levels, not 5"),
        (&["--games=0", "adept", "adept"], "'0' for '--games"),
        (&["--games=1", "adept", "wizard"], "apprentice, adept, mage, archmage"),
        (&["--games=1", "--dungeon=red blue", "adept", "adept"], "3 to 18 corridors, not 2"),
    ] {
        let (code, out, errors) = finish(launch("simulate", arguments));
        assert!(code != Some(0) && out.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn train_writes_weights_of_the_shape_that_the_program_carries() {
    let train = |name: &str| {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        assert!(printed(launch("train", &[file.to_str().unwrap(), "--races", "5"])).contains("rounds"));
        std::fs::read(file).unwrap()
    };
    let (fresh, carried) = (train("fresh.bin"), include_bytes!("../../../src/bot/pace.bin"));
    assert_eq!(fresh.len(), carried.len(), "the inputs have changed since the weights were learned");
    assert!(fresh == train("again.bin") && fresh != carried);

    let (code, _, errors) = finish(launch("train", &["absent/pace.bin"]));
    assert!(code == Some(1) && errors.starts_with("error: cannot write absent/pace.bin: "), "{errors}");
}
