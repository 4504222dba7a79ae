use crate::scene::*;
use fairy_race::rules::{Phase::*, Team::*, *};

#[test]
fn rule_08_three_phases_clockwise_then_the_rune_passes() {
    let mut position = opening("teams: black pink white");
    for (round, order) in (1..).zip([[Black, Pink, White], [Pink, White, Black], [White, Black, Pink]]) {
        position.draw_all(Colour::ALL[round as usize - 1]);
        for phase in [Supply, Movement, Theft] {
            for (seat, team) in order.into_iter().enumerate() {
                assert_eq!((position.round(), position.phase(), position.rune()), (round, phase, order[0]));
                let early = Step::Pass { team: order[(seat + 1) % 3] };
                assert_eq!(position.check(early), Err(Refusal::NotYourTurn { to_act: team }));
                position.play(Step::Pass { team }).unwrap();
            }
        }
    }
    assert_eq!(position.rune(), Black);
}

#[test]
fn rule_09_any_team_can_hold_the_rune_first() {
    for first in 0..4 {
        let mut teams = Team::ALL;
        teams.rotate_left(first);
        let position = Setup::new(&teams).start().unwrap();
        assert_eq!(position.rune(), Team::ALL[first]);
        assert_eq!(position.due(), Due::Draw(Team::ALL[first].runner(Kind::Gnome)));
    }
}

#[test]
fn rule_10_overflows_are_discarded_first_in_any_order() {
    let mut position = opening("start pink gnome: 0 red red red / start pink ogre: 0 blue blue blue");
    position.draw_all(Colour::Yellow);
    assert_eq!(
        position.offers(""),
        [
            "pink gnome discards red",
            "pink gnome discards yellow",
            "pink ogre discards blue",
            "pink ogre discards yellow"
        ]
    );
    position.run("pink ogre discards blue");
    for step in ["pink passes", "pink gnome gives lutin red", "pink lutin discards yellow", "pink ogre discards blue"] {
        assert_eq!(position.refusal(step), Refusal::OverflowFirst { runner: runner("pink gnome") });
    }
    position.run("pink gnome discards yellow");
    assert_eq!(position.due(), Due::Turn(Pink));
}
