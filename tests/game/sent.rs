//! Records as people send them: through mail, chat and word processors, or typed from a real table.

use crate::reader::{HEADER, STEPS, plain, reads_as_plain, refused};
use crate::scene::sample_text;
use fairy_race::record::{Cause, MAX_BYTES, ReadError, Record};
use fairy_race::rules::{Step, Team};
use proptest::prelude::*;

fn each_line(dress: impl Fn(usize, &str) -> String) -> String {
    plain().lines().enumerate().map(|(index, line)| dress(index + 1, line) + "\n").collect()
}

#[test]
fn quoting_bullets_and_numbers_are_left_out() {
    for margin in ["> ", ">", ">> ", "> > ", "| ", "- ", "* ", "•\t", "– ", "\u{f0b7}\t", "> - "] {
        reads_as_plain(each_line(|_, line| format!("{margin}{line}")));
    }
    for mark in [". ", ") ", "\t"] {
        reads_as_plain(each_line(|number, line| format!("{number}{mark}{line}")));
    }
}

#[test]
fn quotation_marks_and_emphasis_around_a_line_are_left_out() {
    for (open, close) in [("\"", "\""), ("“", "”"), ("`", "`"), ("**", "**"), ("_", "_")] {
        reads_as_plain(each_line(|_, line| format!("{open}{line}{close}")));
    }
    reads_as_plain(plain().replace("blue\n", "blue.\n").replace("red\n", "red ! # at last\n"));
}

#[test]
fn a_name_keeps_its_own_marks() {
    for name in ["Zoé!", "*Zoé*", "\"Zo\" Jr.", "> 1", "18:30 # Zoé"] {
        for margin in ["", "> ", "* ", "[18:30] "] {
            let record: Record = format!("fairy-race 1\nteams: pink brown\n{margin}name pink: {name}").parse().unwrap();
            assert_eq!(record.name(Team::Pink).unwrap().as_str(), name);
        }
    }
}

#[test]
fn a_reply_may_quote_a_record_and_add_steps() {
    let quoted = HEADER.lines().map(|line| format!("> {line}\n")).collect::<String>();
    reads_as_plain(format!("Hello!\n\nOn Sunday, Zoé wrote:\n{quoted}>\n{STEPS}"));
    reads_as_plain(format!("{quoted}\nHere is how it went on:\n{STEPS}\nYour turn!\nMax"));
    assert_eq!(refused(format!("{quoted}{STEPS}borwn passes")).line, 13);
    reads_as_plain(format!("{quoted}> pink passes\n\nNo, it was this one:\n{}", plain()));
}

#[test]
fn a_chat_may_put_the_time_and_the_sender_first() {
    for stamp in ["[18:30] Zoé: ", "[26/12/2026, 6:30:05 PM] Max B.: ", "26/12/2026, 18:30 - Zoé : ", "18:30 "] {
        reads_as_plain(format!("{stamp}{}", plain()));
        reads_as_plain(each_line(|_, line| format!("{stamp}{line}")));
    }
}

#[test]
fn a_message_may_go_on_after_a_fence_or_a_signature() {
    reads_as_plain(format!("Look:\n```text\n{}```\nWhat would you play?", plain()));
    reads_as_plain(format!("```{}```\nYour turn", plain().trim_end()));
    reads_as_plain(format!("```\n{HEADER}```\nand then\n```text\n{STEPS}```"));
    for signature in ["-- \nZoé\nClass 4B", "Sent from my phone", "Envoyé de mon téléphone"] {
        reads_as_plain(format!("{}\n{signature}", plain()));
    }
}

#[test]
fn a_step_with_a_slip_is_never_dropped_as_part_of_a_message() {
    for slip in ["borwn passes", "brown pases", "borwn gnome discards red", "bga shows red"] {
        assert_eq!(refused(format!("{}```\n{slip}", plain())).line, 15, "{slip}");
    }
    assert_eq!(refused(plain() + "See you").line, 14);
}

#[test]
fn a_step_that_was_struck_out_is_never_played() {
    for line in ["// brown passes", "~~brown passes~~", "(brown passes)"] {
        assert_eq!(refused(plain() + line).line, 14, "{line}");
    }
}

#[test]
fn a_long_dungeon_line_may_be_wrapped() {
    reads_as_plain(plain().replace("red green yellow", "red\ngreen\nyellow"));
    reads_as_plain(each_line(|_, line| format!("> {line}")).replace("red green yellow", "red green\nyellow"));
    assert_eq!(refused(plain().replace("red green yellow", "red\ngreen teal")).line, 3);
    assert_eq!(refused(plain().replace("brown pink\n", "brown pink\nred\n")).line, 4);
}

#[test]
fn a_word_processors_characters_read_as_those_that_were_typed() {
    for hyphen in ["\u{2010}", "\u{2011}", "–", "—"] {
        reads_as_plain(plain().replace('-', hyphen));
    }
    for line_break in ["\u{b}", "\u{85}", "\u{2028}", "\u{2029}"] {
        reads_as_plain(plain().replace('\n', line_break));
    }
    reads_as_plain(plain().replace("yellow", "yel\u{ad}low"));
    reads_as_plain(plain().replace("brown", "\u{200e}brown\u{202c}"));
    reads_as_plain(plain().replace(": ", "：").replace('1', "１").replace("red", "ｒｅｄ"));
    reads_as_plain(plain().replace("\n\n", "\n\u{c}- 2 -\n-----\n"));
}

#[test]
fn what_is_not_plain_text_is_to_be_saved_as_utf8() {
    let rich = format!("{{\\rtf1\\ansi\n\\f0 {}}}", plain().replace('\n', "\\\n"));
    for file in [rich.as_bytes(), b"PK\x03\x04\x14\0\x06\0", b"\x89PNG\r\n"] {
        assert_eq!(refused(file), ReadError { line: 1, cause: Cause::NotText });
        assert!(refused(file).to_string().ends_with("save it as UTF-8"));
    }
    assert_eq!("f\0a\0i\0".parse::<Record>().unwrap_err().cause, Cause::NotText);
}

#[test]
fn a_file_that_a_browser_has_decoded_is_judged_as_its_bytes_are() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let too_large = plain() + &" ".repeat(MAX_BYTES / 2);
    for (file, refusal) in [
        (plain().into_bytes(), None),
        (utf16(&plain()), None),
        (plain().replace('é', "\u{fffd}").into_bytes(), None),
        (plain().chars().map(|latin| latin as u8).collect(), Some(ReadError { line: 4, cause: Cause::NotText })),
        (utf16(&too_large), Some(ReadError { line: 1, cause: Cause::TooLarge })),
    ] {
        let read = Record::from_decoded(&encoding_rs::UTF_8.decode(&file).0, file.len());
        assert_eq!(read, Record::from_bytes(&file));
        assert_eq!(read.err(), refusal);
    }
}

#[test]
fn a_misspelt_header_line_is_told_the_headers() {
    for (sound, slip, line) in
        [("dungeon:", "dungon:", 2), ("teams:", "team", 3), ("name", "nom", 4), ("start", "strat", 5)]
    {
        let word = slip.trim_end_matches(':');
        assert_eq!(
            refused(plain().replace(sound, slip)).to_string(),
            format!(
                "line {line}: unknown word \"{word}\"; expected a header line (dungeon, teams, rules, name, start) or a step"
            )
        );
    }
    let first_step = refused(plain().replace("brown gnome", "borwn gnome")).to_string();
    assert!(first_step.starts_with("line 7: unknown word \"borwn\"; expected a team"), "{first_step}");
}

#[test]
fn a_misspelt_dungeon_line_is_not_taken_for_a_title() {
    assert_eq!(refused("dungon: red blue red\nfairy-race 1\nteams: pink brown").line, 1);
    reads_as_plain(format!("Draws: red blue red\n{}", plain()));
}

#[test]
fn each_passes_left_out_of_a_game_is_named() {
    let record: Record = sample_text("whole-game.fairy").parse().unwrap();
    let (text, mut named) = (record.to_string(), 0);
    let lines: Vec<_> = text.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        let Ok(Step::Pass { team }) = line.parse() else { continue };
        let Some(next) = lines[index + 1..].iter().position(|line| !line.is_empty()) else { continue };
        if lines[index + 1 + next] != *line {
            let error = refused([&lines[..index], &lines[index + 1..]].concat().join("\n"));
            assert!(matches!(error.cause, Cause::MissingPass { team: late, .. } if late == team), "{error}");
            assert_eq!(error.line, index + 1 + next);
            named += 1;
        }
    }
    assert!(named > 50, "{named}");
}

#[test]
fn a_record_with_no_passes_at_all_is_told_the_first_and_the_rule() {
    assert_eq!(
        refused(plain() + "pink gnome advances").to_string(),
        "line 14: it is for brown to play (rule 8)",
        "no pass would pay for that corridor"
    );
    assert_eq!(
        refused(plain() + "brown lutin advances").to_string(),
        "line 14: \"brown passes\" is missing before this line, as every turn ends with it: \
         runners advance in the movement phase (rule 15)"
    );
}

proptest! {
    #![proptest_config(crate::properties::cases(2000))]

    #[test]
    fn marks_anywhere_give_a_record_that_reads_back_or_a_line_of_the_text(
        marks in prop::collection::vec((any::<prop::sample::Index>(), "[>*`\"#:：.0-9 \n\u{2028}\u{ad}–é\\[\\]-]{1,4}"), 1..6),
    ) {
        let mut text: Vec<char> = plain().chars().collect();
        for (place, mark) in marks {
            let place = place.index(text.len());
            text.splice(place..place, mark.chars());
        }
        let text = String::from_iter(text);
        match text.parse::<Record>() {
            Ok(record) => prop_assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => prop_assert!((1..=text.split(['\n', '\u{2028}']).count()).contains(&error.line), "{}", error),
        }
    }
}
