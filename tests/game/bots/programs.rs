//! Other programs as players in `simulate`.

use crate::program::{command, finish};
use fairy_race::record::Record;
use fairy_race::rules::Team;
use serde_json::{Value, json};
use std::{env, path::Path};

/// With the program on `PATH`, and as much patience as a busy machine could need unless `arguments` set it.
fn simulate(arguments: &[&str]) -> (Option<i32>, String, String) {
    let mut command = command("simulate", arguments);
    command.args(["--seed=1", "--dungeon=red blue yellow", "--json"]);
    if !arguments.iter().any(|argument| argument.starts_with("--patience")) {
        command.arg("--patience=600");
    }
    let folder = Path::new(env!("CARGO_BIN_EXE_fairy-race")).parent().unwrap().to_owned();
    let path = env::join_paths([folder].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
    finish(command.env("PATH", path).current_dir(env!("CARGO_MANIFEST_DIR")).spawn().unwrap())
}

#[track_caller]
fn result(arguments: &[&str]) -> Value {
    let (code, out, errors) = simulate(arguments);
    assert_eq!(code, Some(0), "{errors}");
    serde_json::from_str(&out).unwrap()
}

/// Standard error, which must read as a record in which the program is to act.
#[track_caller]
fn failure(arguments: &[&str]) -> (String, Record) {
    let (code, out, errors) = simulate(&[&["--games=1"], arguments, &["adept"]].concat());
    assert_eq!((code, out.as_str()), (Some(1), ""), "{errors}");
    let record: Record = errors.parse().expect(&errors);
    assert_eq!(record.position().to_act(), Some(Team::Pink));
    assert!(errors.contains("It plays pink in game 1 of seed 1"), "{errors}");
    (errors, record)
}

#[test]
fn our_engine_as_a_program_plays_the_games_that_its_level_does() {
    let engine = "exec:fairy-race engine --bot 'adept'";
    let (outside, inside) = (result(&["--games=6", engine, "adept"]), result(&["--games=6", "adept", "adept"]));
    assert_eq!(outside["levels"], json!([engine, "adept"]));
    for key in ["wins", "seat_wins", "mean_rounds"] {
        assert_eq!(outside[key], inside[key], "{key}");
    }
}

#[test]
fn the_example_bot_plays_whole_games_and_is_timed() {
    let result = result(&["--games=2", "--time", "exec:node examples/bot.mjs", "apprentice"]);
    assert_eq!(result["wins"][0].as_u64().unwrap() + result["wins"][1].as_u64().unwrap(), 2);
    assert!(result["step_times"][0]["median_ms"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_program_that_dies_ends_the_run_with_its_last_words_and_the_record_so_far() {
    let (errors, record) = failure(&["exec:sh -c 'read q; echo pink passes; read q; echo out of ideas >&2; exit 3'"]);
    assert!(errors.starts_with("out of ideas\nerror: exec:sh"), "{errors}");
    assert!(errors.contains("ended without an answer (exit status: 3)"), "{errors}");
    assert!(record.steps().contains(&"pink passes".parse().unwrap()));
}

#[test]
fn a_program_that_stalls_ends_the_run() {
    let (errors, _) = failure(&["--patience=1", "exec:sleep 100000"]);
    assert!(errors.starts_with("error: exec:sleep 100000 did not answer within 1 s"), "{errors}");
}

#[test]
fn a_program_that_answers_nonsense_ends_the_run() {
    for (player, cause) in [
        ("exec:echo hello", "answered \"hello\", which is no step: unknown word \"hello\""),
        ("exec:echo", "answered \"\", which is no step"),
        ("exec:printf '\\377\\033\\n'", "answered \"\u{fffd}\\u{1b}\", which is no step"),
        ("exec:echo brown passes", "answered \"brown passes\", but it is for pink to play (rule 8)"),
        ("exec:echo pink gnome draws red", "but no draw is due"),
        ("exec:cat /dev/zero", "answered with a line of more than 1024 bytes"),
        ("exec:./no-such-program", "cannot be started: "),
    ] {
        let (errors, _) = failure(&[player]);
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_program_that_never_ends_its_turn_ends_the_run() {
    // It hands the gnome's first mana to the lutin and back, and never reads beyond the first question.
    let player = r#"exec:sh -c 'read -r q; c=${q#*pink gnome draws }; c=${c%%[!a-z]*}
        while echo pink gnome gives lutin $c; do echo pink lutin gives gnome $c; done'"#;
    let (errors, record) = failure(&[player]);
    assert!(errors.contains("has not ended its turn after 500 steps"), "{errors}");
    assert_eq!(record.steps().len(), 6 + 500);
}

#[test]
fn no_shell_reads_the_command() {
    let (errors, _) = failure(&["exec:echo $HOME; *"]);
    assert!(errors.contains("answered \"$HOME; *\""), "{errors}");
}

#[test]
fn a_command_that_cannot_be_split_is_refused_with_the_arguments() {
    for (player, cause) in [("exec:", "a command must follow exec:"), ("exec:echo 'a", "quotation mark open")] {
        let (code, _, errors) = simulate(&["--games=1", player, "adept"]);
        assert!(code == Some(2) && errors.contains(cause), "{errors}");
    }
}
