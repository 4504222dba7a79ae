use crate::scene::*;
use fairy_race::rules::{Phase::Supply, Team::*, *};

#[test]
fn rule_11_every_runner_draws_once_in_order_even_with_a_full_fiole() {
    let mut position = opening("teams: brown pink / start pink ogre: 0 red red red");
    for name in ["brown gnome", "brown lutin", "brown ogre", "pink gnome", "pink lutin", "pink ogre"] {
        assert_eq!(position.refusal("brown passes"), Refusal::SupplyDrawDue { runner: runner(name) });
        assert_eq!(position.refusal("white ogre draws red"), Refusal::SupplyDrawDue { runner: runner(name) });
        position.run(&format!("{name} draws blue"));
    }
    assert_eq!(position.refusal("brown gnome draws red"), Refusal::NoDrawDue);
    assert_eq!((position.due(), position.holds("pink ogre").as_str()), (Due::Turn(Brown), "red red red blue"));
    position.run("brown passes");
    assert_eq!(position.due(), Due::Discard(Pink));
}

#[test]
fn rule_11_nobody_draws_from_an_empty_bag() {
    let starts = Team::ALL.into_iter().flat_map(Team::runners).map(|one| format!("start {one}: 0 red blue yellow"));
    let mut position = opening(&format!("teams: pink brown black white / {}", starts.collect::<Vec<_>>().join(" / ")));
    position.run("pink gnome draws red / pink lutin draws red / pink ogre draws red");
    assert_eq!(position.refusal("brown gnome draws red"), Refusal::NotInBag { colour: Colour::Red });
    assert_eq!(position.offers(""), ["brown gnome draws blue", "brown gnome draws yellow"]);
    position.run("brown gnome draws blue / brown lutin draws blue / brown ogre draws blue");
    position.draw_all(Colour::Yellow);
    assert_eq!((position.bag(), position.due()), (Manas::NONE, Due::Discard(Pink)));

    position.run("pink gnome discards red");
    assert_eq!(position.refusal("white gnome draws red"), Refusal::NoDrawDue);
    assert_eq!(White.runners().map(|runner| position.fiole(runner).len()), [3, 3, 3]);
}

#[test]
fn rule_12_gifts_and_discards_come_in_any_number_and_order() {
    let mut position = scene(Supply, "start pink gnome: 0 red blue yellow");
    position.run("pink gnome gives ogre red / pink gnome discards blue / pink ogre gives gnome red");
    position.run("pink gnome discards red / pink gnome gives lutin yellow");
    let lacking = Refusal::NotHeld { runner: runner("pink gnome"), missing: manas("red") };
    assert_eq!(position.refusal("pink gnome discards red"), lacking);
    assert_eq!(position.refusal("pink lutin advances"), Refusal::OnlyInMovement);
    assert_eq!(position.refusal("pink lutin robs brown ogre calling red"), Refusal::OnlyInTheft);
    assert_eq!(position.to_act(), Some(Pink));
    position.run("pink passes");
    assert_eq!(position.to_act(), Some(Brown));
}

#[test]
fn rule_13_a_gift_can_be_passed_on_spent_as_a_fee_or_overflow() {
    let mut position = scene(Supply, "start pink gnome: 0 red blue yellow / start pink ogre: 1 red red");
    assert_eq!(position.refusal("pink gnome gives gnome red"), Refusal::GiftToSelf);
    let nothing = Step::Give { giver: runner("pink gnome"), to: Kind::Ogre, gift: Manas::NONE, fee: Manas::NONE };
    assert_eq!(position.check(nothing), Err(Refusal::EmptyGift));

    position.run("pink gnome gives lutin red blue yellow / pink lutin gives ogre blue yellow paying red");
    assert_eq!((position.holds("pink lutin"), position.holds("pink ogre")), ("".into(), "red red blue yellow".into()));
    assert_eq!(position.due(), Due::Discard(Pink));
}

#[test]
fn rule_14_the_fee_grows_with_distance_and_the_gnome_pays_less() {
    let gnome = [Some(0), Some(0), Some(1), Some(2), None, None];
    let others = [Some(0), Some(1), Some(2), None, None, None];
    for (giver, to, fees) in [("gnome", "ogre", gnome), ("lutin", "gnome", others), ("ogre", "lutin", others)] {
        for (distance, fee) in fees.into_iter().enumerate() {
            for (from, at) in [(0, distance), (distance, 0)] {
                let position =
                    scene(Supply, &format!("start pink {giver}: {from} red blue blue / start pink {to}: {at}"));
                for (paid, paying) in ["", "paying blue", "paying blue blue"].into_iter().enumerate() {
                    let gift = format!("pink {giver} gives {to} red {paying}");
                    match (fee, position.check(gift.parse().unwrap())) {
                        (Some(fee), Ok(())) => assert_eq!(paid, fee, "{gift} at {distance}"),
                        (Some(fee), Err(Refusal::WrongFee { .. })) => assert_ne!(paid, fee, "{gift} at {distance}"),
                        (None, Err(Refusal::OutOfReach { .. })) => {}
                        (_, verdict) => panic!("{gift} at {distance}: {verdict:?}"),
                    }
                }
            }
        }
    }
}

#[test]
fn rule_14_one_fee_from_the_givers_own_fiole_carries_the_whole_gift() {
    let mut position = scene(Supply, "start pink lutin: 1 red blue yellow / start pink ogre: 4 red red red");
    let lacking = Refusal::NotHeld { runner: runner("pink lutin"), missing: manas("red") };
    assert_eq!(position.refusal("pink lutin gives gnome red paying red"), lacking);
    assert_eq!(
        position.refusal("pink ogre gives lutin red paying red red").to_string(),
        "the lutin is 3 corridors away; the ogre can reach 2 (rule 14)"
    );
    position.run("pink lutin gives gnome red yellow paying blue");
    assert_eq!((position.holds("pink lutin"), position.holds("pink gnome")), ("".into(), "red yellow".into()));
}
