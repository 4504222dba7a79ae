use crate::scene::*;
use fairy_race::rules::{Team::*, *};

const ATTEMPT: &str = "robs brown gnome calling red / brown calls blue";

#[test]
fn rule_18_thief_and_rival_share_a_place_and_each_hold_a_mana() {
    let header =
        "start pink gnome: 0 red / start pink ogre: 2 red / start brown gnome: 0 blue / start brown ogre: 1 red";
    let mut position = scene(Phase::Theft, header);
    let calls = ["blue", "red", "yellow"].map(|call| format!("pink gnome robs brown gnome calling {call}"));
    assert_eq!(position.offers("robs"), calls);
    let refusal = |thief, victim| position.refusal(&format!("{thief} robs {victim} calling red"));
    assert_eq!(refusal("pink lutin", "brown gnome"), Refusal::EmptyFiole { runner: runner("pink lutin") });
    assert_eq!(refusal("pink gnome", "brown lutin"), Refusal::EmptyFiole { runner: runner("brown lutin") });
    assert_eq!(refusal("pink gnome", "pink lutin"), Refusal::NotARival { victim: runner("pink lutin") });
    assert_eq!(refusal("pink gnome", "white ogre"), Refusal::NotARival { victim: runner("white ogre") });
    let apart = Refusal::NotTogether { thief: runner("pink ogre"), victim: runner("brown ogre") };
    assert_eq!(refusal("pink ogre", "brown ogre"), apart);

    position.run(&format!("pink gnome {ATTEMPT} / bag shows yellow"));
    assert_eq!(position.due(), Due::Turn(Brown), "one attempt a turn");
}

#[test]
fn rule_19_the_victim_calls_another_colour_and_the_draw_goes_back() {
    let mut position = scene(Phase::Theft, "start pink gnome: 0 red / start brown gnome: 0 blue");
    let bag = position.bag();
    assert_eq!(position.refusal("pink calls red"), Refusal::NoTheft);
    position.run("pink gnome robs brown gnome calling red");
    assert_eq!(position.offers(""), ["brown calls blue", "brown calls yellow"]);
    assert_eq!(position.refusal("brown calls red"), Refusal::SameCall { colour: Colour::Red });
    assert_eq!(position.refusal("brown passes"), Refusal::CallFirst);
    position.run("brown calls blue");
    assert_eq!(position.refusal("pink takes blue"), Refusal::TheftDrawDue);
    position.run("bag shows red");
    assert_eq!(position.bag(), bag);
}

#[test]
fn rule_19_the_colour_shown_picks_the_taker_and_an_ogre_thief_wins_the_third() {
    for thief in Pink.runners() {
        for victim in Brown.runners() {
            let mut position = scene(Phase::Theft, &format!("start {thief}: 0 red / start {victim}: 0 red"));
            position.run(&format!("{thief} robs {victim} calling red / brown calls blue"));
            let due = |colour| position.after(Step::Show { colour }).unwrap().due();
            let success = Due::Take { taker: thief, loser: victim };
            assert_eq!(due(Colour::Red), success);
            assert_eq!(due(Colour::Blue), Due::Take { taker: victim, loser: thief });
            assert_eq!(due(Colour::Yellow), if thief.kind == Kind::Ogre { success } else { Due::Turn(Brown) });
        }
    }
}

#[test]
fn rule_19_the_odds_are_the_bags_counts() {
    let bag = Manas::new(10, 4, 7);
    let theft = |thief, answer| Theft { thief: runner(thief), victim: runner("brown ogre"), call: Colour::Red, answer };
    assert_eq!(theft("pink gnome", None).best_answer(bag), Colour::Yellow);
    assert_eq!(theft("pink gnome", None).odds(bag), Odds { thief: 10, victim: 7, nobody: 4 });
    assert_eq!(theft("pink ogre", Some(Colour::Blue)).odds(bag), Odds { thief: 17, victim: 4, nobody: 0 });
}

#[test]
fn rule_20_the_winner_must_take_and_discards_at_once_even_out_of_turn() {
    let header = "teams: pink black brown / start pink gnome: 0 red yellow / start brown gnome: 0 blue blue blue";
    let mut called = scene(Phase::Theft, header);
    called.run(&format!("pink gnome {ATTEMPT}"));

    let mut won = called;
    won.run("bag shows red");
    assert_eq!(won.refusal("pink passes"), Refusal::TakeFirst);
    won.run("pink takes blue");
    assert_eq!((won.holds("pink gnome").as_str(), won.due()), ("red blue yellow", Due::Turn(Black)));

    let mut lost = called;
    lost.run("bag shows blue");
    assert_eq!(lost.offers(""), ["brown takes red", "brown takes yellow"]);
    lost.run("brown takes yellow");
    assert_eq!((lost.turn(), lost.due()), (Pink, Due::Discard(Brown)));
    lost.run("brown gnome discards blue");
    assert_eq!((lost.holds("brown gnome").as_str(), lost.due()), ("blue blue yellow", Due::Turn(Black)));
}
