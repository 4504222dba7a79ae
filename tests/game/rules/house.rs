//! The house rules.

use crate::scene::{Script, opening, scene};
use fairy_race::record::Record;
use fairy_race::rules::{Colour, Due, Phase, Refusal, Team};

#[test]
fn with_a_safe_start_nobody_robs_on_the_start_line_and_anyone_may_further_on() {
    let runners =
        "start pink gnome: 0 red / start brown gnome: 0 red / start pink ogre: 1 red / start brown ogre: 1 red";
    assert_eq!(scene(Phase::Theft, runners).offers("robs").len(), 6);
    let position = scene(Phase::Theft, &format!("rules: safe-start / {runners}"));
    assert_eq!((position.offers("robs").len(), position.offers("pink ogre robs").len()), (3, 3));
    assert_eq!(position.refusal("pink gnome robs brown gnome calling red"), Refusal::SafeStart);
}

#[test]
fn a_full_fiole_that_waits_draws_nothing() {
    let mut position =
        opening("rules: full-fioles-wait / start pink gnome: 0 red red red / start pink lutin: 0 red red");
    position.draw_all(Colour::Blue);
    assert_eq!(["pink gnome", "pink lutin"].map(|runner| position.holds(runner)), ["red red red", "red red blue"]);
    assert_eq!(position.due(), Due::Turn(Team::Pink));
}

#[test]
fn a_round_in_which_every_fiole_waits_opens_with_a_turn() {
    let starts = [Team::Pink, Team::Brown].into_iter().flat_map(Team::runners);
    let starts: String = starts.map(|runner| format!(" / start {runner}: 0 red blue yellow")).collect();
    assert_eq!(opening(&format!("rules: full-fioles-wait{starts}")).due(), Due::Turn(Team::Pink));
}

const FINISHER: &str =
    "rules: chosen-bonus / dungeon: red red red / start pink gnome: 2 red / start pink lutin: 1 blue blue";

#[test]
fn a_chosen_bonus_is_taken_from_the_bag_one_mana_at_a_time_and_overflow_comes_first() {
    let mut position = scene(Phase::Movement, FINISHER);
    position.run("pink gnome advances");
    assert_eq!((position.due(), position.bonus_owed(), position.bonus().len()), (Due::Receive(Team::Pink), 3, 0));
    assert_eq!((position.legal().len(), position.refusal("pink passes")), (6, Refusal::BonusFirst));
    assert_eq!(serde_json::to_value(position).unwrap()["bonus_owed"], 3);

    position.run("pink lutin receives red / pink lutin receives red");
    assert_eq!((position.due(), position.bag().count(Colour::Red)), (Due::Discard(Team::Pink), 13));
    position.run("pink lutin discards blue / pink ogre receives yellow / pink lutin advances / pink lutin advances");
    assert_eq!((position.bonus_owed(), position.home_count(Team::Pink)), (0, 2));
}

#[test]
fn a_chosen_bonus_cannot_be_of_a_colour_that_the_bag_lacks() {
    let hoard =
        ["pink ogre", "brown gnome", "brown lutin", "brown ogre"].map(|it| format!(" / start {it}: 0 blue blue blue"));
    let mut position = scene(Phase::Movement, &format!("{FINISHER}{}", hoard.concat()));
    position.run("pink gnome advances / pink lutin receives blue");
    assert_eq!(position.refusal("pink lutin receives blue"), Refusal::NotInBag { colour: Colour::Blue });
    assert_eq!(position.offers("blue"), [""; 0]);
}

#[test]
fn with_no_theft_the_last_pass_of_movement_opens_the_next_round() {
    let mut position = scene(Phase::Movement, "rules: no-theft / start pink gnome: 0 red / start brown gnome: 0 red");
    position.run("pink passes / brown passes");
    assert_eq!((position.round(), position.phase(), position.rune()), (2, Phase::Supply, Team::Brown));
    assert_eq!(position.refusal("pink gnome robs brown gnome calling red"), Refusal::TheftIsOff);
}

#[test]
fn only_a_game_with_house_rules_is_written_as_format_2() {
    let written = |text: &str| text.parse::<Record>().unwrap().to_string();
    let dungeon = "dungeon: red red red";
    for version in [1, 2] {
        let text =
            written(&format!("fairy-race {version}\nteams: pink brown\n{dungeon}\nRules: chosen-bonus, SAFE-START"));
        assert_eq!(text, format!("fairy-race 2\n{dungeon}\nrules: safe-start chosen-bonus\nteams: pink brown\n"));
        assert!(written(&format!("fairy-race {version}\nteams: pink brown")).starts_with("fairy-race 1\n"));
    }
}

#[test]
fn a_rules_line_above_the_format_line_is_a_title_unless_every_word_is_a_house_rule() {
    let rules =
        |title: &str| format!("{title}\nfairy-race 1\nteams: pink brown").parse::<Record>().unwrap().setup().rules;
    assert_eq!(rules("rules: safe-start").to_string(), "safe-start");
    for title in ["Rules: ours", "rules: safe-start for Zoé", "Rules:", "fairy-race 2"] {
        assert!(rules(title).is_empty(), "{title}");
    }
    let refusal = "fairy-race 2\nrules: safe-strat".parse::<Record>().unwrap_err().to_string();
    assert!(
        refusal.starts_with("line 2: unknown word \"safe-strat\"; expected a house rule (safe-start,"),
        "{refusal}"
    );
}
