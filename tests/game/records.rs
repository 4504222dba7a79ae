//! The records in `tests/records`. Each has its last position beside it, or says in a comment where it is refused.

use crate::scene::*;
use fairy_race::record::{Cause, Record};
use fairy_race::rules::{Phase, Position};
use serde_json::{Value, json};

fn names(refused: bool) -> Vec<String> {
    let files = std::fs::read_dir(sample("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = files.filter_map(|file| file.strip_suffix(".fairy").map(String::from));
    let names: Vec<_> = names.filter(|name| name.starts_with("refused-") == refused).collect();
    assert!(names.len() >= 5, "{names:?}");
    names
}

/// `legal` may come in any order.
pub fn sorted(json: &str) -> Value {
    let mut position: Value = serde_json::from_str(json).unwrap();
    position["legal"].as_array_mut().unwrap().sort_by_key(|step| step.as_str().unwrap().to_owned());
    position
}

#[test]
fn each_record_ends_in_its_position() {
    for name in names(false) {
        let record: Record = sample_text(&format!("{name}.fairy")).parse().expect(&name);
        let mut position = json!(record.position());
        position["legal"] = json!(record.position().offers(""));
        assert_eq!(position, sorted(&sample_text(&format!("{name}.json"))), "{name}");
    }
}

#[test]
fn each_refused_record_is_refused_at_its_line_and_by_its_rule() {
    for name in names(true) {
        let text = sample_text(&format!("{name}.fairy"));
        let error = text.parse::<Record>().expect_err(&name);
        let message = error.to_string();
        let rule = &message[message.rfind("(rule").expect(&message)..];
        let comment = text.lines().nth(1).unwrap();
        assert!(matches!(error.cause, Cause::Forbidden { .. }), "{name}: {message}");
        assert!(comment.starts_with(&format!("# Refused at line {}:", error.line)), "{name}: {message}");
        assert!(comment.ends_with(&format!("{rule}.")), "{name}: {message}");
    }
}

#[test]
fn the_rulebooks_worked_example() {
    let record: Record = sample_text("rulebook-example.fairy").parse().unwrap();
    let fioles =
        |position: Position| ["pink gnome", "pink ogre", "brown gnome", "brown ogre"].map(|one| position.holds(one));
    let drawn = record.positions().find(|position| position.to_act().is_some()).unwrap();
    assert_eq!(fioles(drawn), ["blue yellow yellow", "red", "red red yellow", "red blue yellow"]);

    let given = record.positions().find(|position| position.phase() == Phase::Movement).unwrap();
    assert_eq!(fioles(given), ["red yellow", "yellow", "blue yellow", "red yellow"]);
    assert_eq!(given.runners().map(|runner| given.stride(runner)).collect::<Vec<_>>(), [1, 2, 1, 1, 0, 1]);
    assert_eq!(fioles(*record.position()), ["", "", "blue", ""]);
}

fn sequences(position: Position, depth: u32) -> u64 {
    let legal = position.legal();
    match depth {
        1 => legal.len() as u64,
        _ => legal.iter().map(|&step| sequences(position.after(step).unwrap(), depth - 1)).sum(),
    }
}

/// The counts come from the JavaScript rules in `benches/peer`, which share no code with these.
#[test]
fn the_number_of_step_sequences_matches_another_implementation() {
    for (name, steps, depth, count) in [
        ("rulebook-example", 6, 4, 93_251),
        ("whole-game", 0, 8, 70_713),
        ("empty-bag", 100, 8, 73_538),
        ("tie-first-home", 28, 9, 68_942),
        ("tie-third-runner", 10, 9, 74_483),
        ("victim-overflows", 11, 8, 90_963),
    ] {
        let record: Record = sample_text(&format!("{name}.fairy")).parse().unwrap();
        assert_eq!(sequences(record.position_at(steps), depth), count, "{name} after {steps} steps");
    }
}
