use crate::scene::*;
use fairy_race::rules::{Phase::Movement, Team::*, *};

#[test]
fn rule_15_each_runner_may_advance_once_from_its_own_fiole() {
    let mut position = scene(Movement, "start pink gnome: 0 red blue / start pink ogre: 0 red blue");
    assert_eq!(position.offers(""), ["pink gnome advances", "pink ogre advances", "pink passes"]);
    assert_eq!(position.refusal("pink gnome gives lutin red"), Refusal::OnlyInSupply);
    assert_eq!(position.refusal("pink gnome discards red"), Refusal::OnlyInSupply);
    position.run("pink ogre advances / pink gnome advances");
    for name in ["pink gnome", "pink ogre"] {
        assert_eq!(position.refusal(&format!("{name} advances")), Refusal::AlreadyAdvanced { runner: runner(name) });
        assert_eq!((position.place(runner(name)), position.holds(name).as_str()), (1, "blue"));
    }
    assert_eq!(position.forced(), Some(Step::Pass { team: Pink }));
}

#[test]
fn rule_16_the_lutin_advances_twice_and_team_mates_may_move_between() {
    let header = "start pink lutin: 0 red blue yellow / start pink ogre: 0 red / start brown lutin: 0 red";
    let mut position = scene(Movement, header);
    let lutin = runner("pink lutin");
    assert_eq!((position.stride(lutin), position.stride(runner("brown lutin"))), (2, 1));
    position.run("pink lutin advances / pink ogre advances / pink lutin advances");
    assert_eq!((position.place(lutin), position.holds("pink lutin").as_str()), (2, "yellow"));
    assert_eq!(position.refusal("pink lutin advances"), Refusal::AlreadyAdvanced { runner: lutin });

    position.run("pink passes / brown lutin advances");
    let unpaid = Refusal::CannotPay { runner: runner("brown lutin"), missing: manas("blue") };
    assert_eq!(position.refusal("brown lutin advances"), unpaid);
}

#[test]
fn rule_17_first_runners_home_earn_three_two_one_then_nothing() {
    let starts = Team::ALL.map(|team| format!("start {team} gnome: 8 red blue")).join(" / ");
    let mut position = scene(Movement, &format!("teams: pink brown black white / {starts}"));
    for (team, earned) in Team::ALL.into_iter().zip([3, 2, 1, 0]) {
        position.run(&format!("{team} gnome advances"));
        position.draw_all(Colour::Yellow);
        assert_eq!(position.bonus().len(), earned);
        for _ in 0..earned {
            position.run(&format!("{team} ogre receives yellow"));
        }
        assert_eq!(position.refusal(&format!("{team} ogre receives yellow")), Refusal::NoBonus);
        position.run(&format!("{team} passes"));
    }
    assert_eq!(position.arrivals(), Team::ALL);
}

#[test]
fn rule_17_the_bonus_is_drawn_whole_handed_out_first_and_spent_at_once() {
    let header = "start pink gnome: 8 red blue / start pink lutin: 8 / start pink ogre: 0 blue blue blue";
    let mut position = scene(Movement, header);
    position.run("pink gnome advances / pink earns red");
    assert_eq!(position.refusal("pink lutin receives red"), Refusal::BonusDrawDue { team: Pink });
    position.run("pink earns blue / pink earns blue");
    assert_eq!(position.refusal("pink passes"), Refusal::BonusFirst);
    assert_eq!(position.refusal("pink ogre receives yellow"), Refusal::NotInBonus { colour: Colour::Yellow });

    position.run("pink ogre receives blue");
    assert_eq!(position.refusal("pink lutin receives red"), Refusal::OverflowFirst { runner: runner("pink ogre") });
    position.run("pink ogre discards blue / pink lutin receives red / pink lutin receives blue / pink lutin advances");
    assert_eq!((position.home_count(Pink), position.due()), (2, Due::Turn(Pink)), "a second runner earns nothing");
}
