//! `fairy-race replay`, run as a user would.

use crate::program::{finish, launch, printed};
use crate::records::sorted;
use crate::scene::sample_text;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

fn start(arguments: &[&str]) -> Child {
    launch("replay", arguments)
}

#[test]
fn json_is_the_last_position_from_a_file_or_standard_input() {
    let expected = sorted(&sample_text("overflow-amid-bonus.json"));
    assert_eq!(sorted(&printed(start(&["overflow-amid-bonus.fairy", "--json"]))), expected);

    let child = start(&["--json", "-"]);
    child.stdin.as_ref().unwrap().write_all(sample_text("overflow-amid-bonus.fairy").as_bytes()).unwrap();
    assert_eq!(sorted(&printed(child)), expected);
}

#[test]
fn every_prints_a_line_before_the_first_step_then_one_after_each() {
    let lines: Vec<_> = printed(start(&["rulebook-example.fairy", "--json", "--every"])).lines().map(sorted).collect();
    assert_eq!(lines.len(), 1 + 21);
    assert_eq!(lines[0]["legal"][0], "pink gnome draws blue");
    assert!(lines[0]["to_act"].is_null());
    assert_eq!(lines[21], sorted(&sample_text("rulebook-example.json")));
}

#[test]
fn without_json_it_draws_the_position_and_says_who_won() {
    let picture = printed(start(&["rulebook-example.fairy"]));
    assert!(picture.starts_with("Round 1, theft phase. The rune is with pink.\n"), "{picture}");
    assert!(picture.contains("  lutin  |======@...|  place 6   next yellow  fiole [blue blue]\n"), "{picture}");
    let ending = printed(start(&["tie-third-runner.fairy"]));
    assert!(ending.ends_with("The white team wins: its third runner is ahead of brown's.\n"), "{ending}");
    assert_eq!(printed(start(&["rulebook-example.fairy", "--every"])).matches("\n> ").count(), 21);
}

#[test]
fn a_refused_record_exits_1_with_the_cause_and_prints_no_position() {
    let cause =
        "error: refused-out-of-reach.fairy: line 12: the gnome is 3 corridors away; the ogre can reach 2 (rule 14)\n";
    let ending = finish(start(&["refused-out-of-reach.fairy", "--json", "--every"]));
    assert_eq!(ending, (Some(1), String::new(), cause.into()));
}

#[test]
fn a_file_that_cannot_be_read_exits_1_and_a_bad_flag_2() {
    for file in ["absent.fairy", "."] {
        let (code, _, errors) = finish(start(&[file]));
        assert_eq!(code, Some(1));
        assert!(errors.starts_with(&format!("error: cannot read {file}: ")), "{errors}");
    }
    assert_eq!(finish(start(&["whole-game.fairy", "--xml"])).0, Some(2));
}

#[test]
fn an_oversized_input_is_refused_without_reading_it_all() {
    let child = start(&["-"]);
    assert!(child.stdin.as_ref().unwrap().write_all(&vec![b'#'; 8 << 20]).is_err());
    let (code, _, errors) = finish(child);
    assert_eq!((code, errors.as_str()), (Some(1), "error: standard input: line 1: the record is larger than 1 MiB\n"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    // This prints some 200 KB, which is more than a pipe holds.
    let mut child = start(&["whole-game.fairy", "--json", "--every"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(sorted(&first)["round"], 1);
    assert_eq!(printed(child), "");
}
