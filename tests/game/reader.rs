//! What the reader forgives, what it refuses, and its limits.

use fairy_race::record::{Cause, MAX_BYTES, NameError, ReadError, Record};
use fairy_race::rules::{Dungeon, Team};

pub const HEADER: &str = "\
fairy-race 1
dungeon: red green yellow
teams: brown pink
name pink: Zoé
start brown ogre: 1 red blue
";
pub const STEPS: &str = "\
brown gnome draws red
brown lutin draws red
brown ogre draws yellow
pink gnome draws blue
pink lutin draws blue
pink ogre draws blue
brown ogre gives gnome red yellow paying blue
";

pub fn plain() -> String {
    format!("{HEADER}\n{STEPS}")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[track_caller]
pub fn reads_as_plain(variant: impl AsRef<[u8]>) {
    assert_ne!(variant.as_ref(), plain().as_bytes(), "the variant must differ");
    assert_eq!(Record::from_bytes(variant.as_ref()).map(|record| record.to_string()), Ok(plain()));
}

#[track_caller]
pub fn refused(bytes: impl AsRef<[u8]>) -> ReadError {
    Record::from_bytes(bytes.as_ref()).unwrap_err()
}

fn named(name: &str) -> Result<Option<String>, Cause> {
    let record = plain().replace("Zoé", name).parse::<Record>().map_err(|error| error.cause)?;
    Ok(record.name(Team::Pink).map(ToString::to_string))
}

#[test]
fn manas_come_in_any_order_with_commas_or_semicolons() {
    for gift in ["yellow red", "red,yellow", "yellow ; red;"] {
        reads_as_plain(plain().replace("red yellow paying", &format!("{gift} paying")));
    }
    reads_as_plain(plain().replace("1 red blue", "1 blue, red").replace("red green yellow", "red;green;yellow"));
}

#[test]
fn letter_case_counts_only_in_names() {
    reads_as_plain(plain().to_uppercase().replace("ZOÉ", "Zoé"));
    assert_eq!(named("zOÉ"), Ok(Some("zOÉ".into())));
}

#[test]
fn lines_end_in_lf_crlf_or_cr_and_keep_their_numbers() {
    reads_as_plain(plain().trim_end());
    for ending in ["\r\n", "\r"] {
        reads_as_plain(plain().replace('\n', ending));
        assert_eq!(refused((plain() + "oops\n").replace('\n', ending)).line, 14);
    }
}

#[test]
fn a_bom_marks_utf8_or_utf16() {
    let marked = format!("\u{feff}{}", plain());
    reads_as_plain(&marked);
    reads_as_plain(utf16(&marked, u16::to_le_bytes));
    reads_as_plain(utf16(&marked.replace('\n', "\r\n"), u16::to_be_bytes));
}

#[test]
fn spacing_blank_lines_and_comments_are_free() {
    for gap in ["\t", "   ", "\u{a0}", "\u{202f}", " \u{200b}"] {
        reads_as_plain(plain().replace(' ', gap).replace(&format!("{gap}Zoé"), " Zoé"));
    }
    reads_as_plain(plain().replace('\n', " \n\t\n  "));
    reads_as_plain(plain().replace(':', " : "));
    reads_as_plain(plain().replace('\n', "\n# pink passes\n").replace("blue\n", "blue# red\n"));
}

#[test]
fn header_lines_come_in_any_order() {
    let mut lines: Vec<_> = HEADER.lines().collect();
    lines.reverse();
    for _ in 0..lines.len() {
        lines.rotate_left(1);
        let header = lines.join("\n");
        reads_as_plain(format!("{header}\n{STEPS}"));
        reads_as_plain(format!("{}\n{STEPS}", header.replace(':', "")));
    }
}

#[test]
fn a_title_may_stand_above_the_first_line() {
    for title in [
        "Sunday's game",
        "Fairy Race 2\n====",
        "fairy-race: the final",
        "Fairy-Race 2026",
        "Dungeon of doom",
        "Pink wins: 3 to 1",
        "Dungeon run: Zoé vs Max",
        "Name of the game: Fairy Race",
        "Start of the cup, 18:30",
        "Teams night # at 18:30",
    ] {
        reads_as_plain(format!("{title}\n{}", plain()));
    }
}

#[test]
fn without_a_dungeon_the_standard_one_is_used() {
    let record: Record = "fairy-race 1\nteams: white black".parse().unwrap();
    assert_eq!(record.setup().dungeon, Dungeon::STANDARD);
}

#[test]
fn a_name_is_the_rest_of_its_line_and_has_24_characters_at_most() {
    assert_eq!(named("  #1: Zoé, Léa \t"), Ok(Some("#1: Zoé, Léa".into())));
    assert_eq!(named(""), Ok(None));
    assert_eq!("\u{200b} \u{3164}".parse::<fairy_race::record::Name>(), Err(NameError::Empty));
    assert_eq!(named(&"🧚".repeat(24)), Ok(Some("🧚".repeat(24))));
    assert_eq!(named(&"a".repeat(25)), Err(Cause::Name { error: NameError::TooLong }));
    assert_eq!("a\u{2028}b".parse::<fairy_race::record::Name>(), Err(NameError::Control));
    for name in ["a\u{1b}[2J", "a\u{202e}b"] {
        assert_eq!(named(name), Err(Cause::Name { error: NameError::Control }));
    }
}

#[test]
fn anything_else_is_refused_with_its_line_and_cause() {
    for (sound, faulty, message) in [
        ("fairy-race 1\n", "", "line 1: the first line, \"fairy-race 1\", is missing"),
        ("fairy-race 1\n", "pink passes\nfairy-race 1\n", "line 1: the first line"),
        ("fairy-race 1\n", "fairy-race 3\nweather: rain\n", "line 1: format version 3 comes from a later release"),
        ("fairy-race 1", "fairy-race 0", "line 1: unknown word \"0\"; expected the format's version number"),
        ("fairy-race 1", "dungeon: rde red red\nfairy-race 1", "line 1: unknown word \"rde\"; expected a corridor"),
        ("green", "teal", "line 2: unknown word \"teal\"; expected a corridor"),
        ("teams: brown pink\n", "", "line 6: the header has no \"teams:\" line"),
        ("brown pink", "brown", "line 3: a game has 2 to 4 teams, not 1"),
        ("brown pink", "brown pink brown", "line 3: the brown team is listed twice"),
        ("name pink", "name white", "line 4: the white team is not in this game"),
        ("Zoé", "Zoé\nname pink: Léa", "line 5: this header line is given twice"),
        ("start brown", "start black", "line 5: the black team is not in this game"),
        (": 1 red", ": 3 red", "line 5: the brown ogre must start short of home, at place 2 at most"),
        (": 1 red", ": 257 red", "line 5: the brown ogre must start short of home"),
        (": 1 red", ": -1 red", "line 5: unknown word \"-1\"; expected a place"),
        (": 1 red", ": 1 red red red", "line 5: the brown ogre starts with more than the 3 manas"),
        ("\n\n", "\nstart brown ogre: 0\n", "line 6: the brown ogre is given two starts"),
        ("lutin draws red", "lutin draws", "line 8: the line stops early; expected a colour"),
        ("lutin draws red", "lutin draws red red", "line 8: unknown word \"red\"; expected the end of the line"),
        ("lutin draws red", "lutin flies", "line 8: unknown word \"flies\""),
        ("lutin draws red", "ogre draws red", "line 8: the brown lutin draws next (rule 11)"),
        ("brown lutin draws red", "name brown: Léa", "line 8: a header line comes after the first step"),
        ("paying blue", "paying", "line 13: the line stops early; expected a colour"),
        (" paying blue", "", "line 13: the ogre pays 1 to give at a distance of 1, not 0 (rule 14)"),
    ] {
        let error = refused(plain().replace(sound, faulty)).to_string();
        assert!(error.starts_with(message), "{faulty:?}: {error}");
    }
    assert_eq!(refused(""), ReadError { line: 1, cause: Cause::NotARecord });
}

#[test]
fn other_encodings_are_refused_and_never_misread() {
    let not_text = |line| ReadError { line, cause: Cause::NotText };
    let marked = format!("\u{feff}{}", plain());
    assert_eq!(refused(plain().chars().map(|c| c as u8).collect::<Vec<_>>()), not_text(4), "Latin-1");
    assert_eq!(refused(utf16(&plain(), u16::to_le_bytes)), not_text(1), "UTF-16 with no BOM");
    assert_eq!(refused([utf16(&marked, u16::to_le_bytes), vec![b'x']].concat()), not_text(14), "half a unit");
    assert_eq!(refused(marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect::<Vec<_>>()), not_text(1));
}

#[test]
fn a_start_needs_15_manas_of_a_colour_at_most() {
    let full = ["pink gnome", "pink lutin", "pink ogre", "brown gnome", "brown lutin"];
    let text = "fairy-race 1\nteams: pink brown\n".to_owned()
        + &full.map(|one| format!("start {one}: 0 red red red\n")).concat();
    assert_eq!(text.parse::<Record>().unwrap().position().bag().len(), 30);
    let error = refused(text + "start brown ogre: 0 red").to_string();
    assert_eq!(error, "line 8: the start position needs more than the 15 red manas that exist (rule 3)");
}

#[test]
fn a_dungeon_has_3_to_18_corridors() {
    let length =
        |count| "red ".repeat(count).parse::<Dungeon>().map(|dungeon| dungeon.length()).map_err(|e| e.to_string());
    assert_eq!((length(3), length(18)), (Ok(3), Ok(18)));
    for count in [0, 2, 19, 259] {
        assert_eq!(length(count), Err(format!("a dungeon has 3 to 18 corridors, not {count}")));
    }
}

#[test]
fn a_record_has_20_000_steps_at_most() {
    let shuttle = ["brown gnome gives lutin red red yellow\n", "brown lutin gives gnome red red yellow\n"];
    let start = plain() + "brown lutin discards red\n";
    let full = start + &shuttle.concat().repeat((20_000 - 8) / 2);
    let record: Record = full.parse().unwrap();
    assert_eq!(record.steps().len(), 20_000);
    assert_eq!(record.to_string().parse(), Ok(record));
    assert_eq!(refused(full + shuttle[0]), ReadError { line: 20_007, cause: Cause::TooManySteps });
}

#[test]
fn a_record_has_1_mib_at_most() {
    assert_eq!(MAX_BYTES, 1_048_576);
    let full = plain() + &"#".repeat(MAX_BYTES - plain().len());
    reads_as_plain(&full);
    assert_eq!(refused(full.clone() + "#").cause, Cause::TooLarge);
    assert_eq!((full + "#").parse::<Record>().unwrap_err().cause, Cause::TooLarge);
}
