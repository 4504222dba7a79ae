//! Plans and "defend for me".

use crate::support::{Friends, OPENING, clock, steps};
use fairy_race::rules::Team::{Brown, Pink};
use fairy_race::rules::{Phase, Step, Team};
use fairy_race::table::{Call, Plan, PlanRequest, ProblemCode, Table, at_turn, next_turn};
use fairy_race::{advice::Level, bot};

const GIFT: &str = "brown gnome gives lutin blue";

fn plan(supply: Option<&[&str]>, movement: Option<&[&str]>) -> Plan {
    Plan { round: 1, supply: supply.map(steps), movement: movement.map(steps), theft: None }
}

fn pass(team: Team) -> Step {
    Step::Pass { team }
}

#[test]
fn a_plan_is_secret_until_its_turn_comes_and_is_then_played() {
    let mut game = Friends::at(OPENING, 1);
    let ordered = plan(Some(&[GIFT]), Some(&["brown ogre advances"]));
    game.plan(Brown, ordered.clone()).unwrap();
    let pinks = game.view(Pink, None);
    assert!(pinks.seats[1].ready && !serde_json::to_string(&pinks).unwrap().contains("gives"));
    assert_eq!((game.view(Brown, None).orders[0].plan.clone(), game.played()), (Some(ordered), vec![]));

    game.play(pass(Pink));
    game.play(pass(Pink));
    let played = ["pink passes", GIFT, "brown passes", "pink passes", "brown ogre advances", "brown passes"];
    assert_eq!((game.played(), game.view(Brown, None).orders[0].plan.clone()), (steps(&played), None));
}

#[test]
fn a_plan_is_judged_when_it_comes() {
    let mut game = Friends::at(OPENING, 1);
    let version = game.table.version();
    let overflow = ["brown lutin gives gnome red", "brown ogre gives gnome red"];
    for (refused, code) in [
        (plan(Some(&["brown gnome gives lutin yellow"]), None), ProblemCode::AgainstTheRules),
        (plan(Some(&overflow), None), ProblemCode::AgainstTheRules),
        (plan(Some(&["brown passes"]), None), ProblemCode::AgainstTheRules),
        (plan(None, Some(&[])), ProblemCode::AgainstTheRules),
        (plan(Some(&["brown ogre discards red"]), Some(&["brown ogre advances"])), ProblemCode::AgainstTheRules),
        (
            Plan { theft: Some(steps(&["brown ogre robs pink ogre calling red"])), ..plan(None, None) },
            ProblemCode::AgainstTheRules,
        ),
        (plan(Some(&["brown ogre draws red"]), None), ProblemCode::ClientDraw),
        (plan(Some(&["pink ogre discards red"]), None), ProblemCode::NotYourTeam),
        (Plan { round: 2, ..plan(Some(&[]), None) }, ProblemCode::Stale),
    ] {
        assert_eq!(game.plan(Brown, refused.clone()), Err(code), "{refused:?}");
    }
    let browns = PlanRequest { team: Brown, plan: plan(Some(&[]), None), key: None, version: None };
    assert_eq!(game.ask(Pink, |table, who, rng| table.plan(who, &browns, rng)), Err(ProblemCode::NotYourTeam));
    assert_eq!(game.table.version(), version);
}

#[test]
fn a_forced_discard_may_be_listed_or_left_out() {
    let full = OPENING.replace("start brown gnome: 0 blue", "start brown gnome: 0 red red red");
    for listed in [&["brown gnome discards red", "brown gnome gives ogre red"][..], &["brown gnome gives ogre red"]] {
        let mut game = Friends::at(&full, 1);
        game.plan(Brown, plan(Some(listed), None)).unwrap();
        game.play(pass(Pink));
        assert_eq!(
            game.played()[1..],
            steps(&["brown gnome discards red", "brown gnome gives ogre red", "brown passes"])
        );
    }
}

#[test]
fn a_plan_with_no_list_withdraws_and_a_repeated_key_changes_nothing() {
    let mut game = Friends::at(OPENING, 1);
    let keyed = PlanRequest { team: Brown, plan: plan(Some(&[GIFT]), None), key: Some("a".into()), version: None };
    game.ask(Brown, |table, who, rng| table.plan(who, &keyed, rng)).unwrap();
    game.plan(Brown, plan(None, None)).unwrap();
    let version = game.table.version();
    game.ask(Brown, |table, who, rng| table.plan(who, &keyed, rng)).unwrap();
    assert_eq!(game.table.version(), version);
    game.play(pass(Pink));
    assert_eq!(game.table.position().to_act(), Some(Brown));
}

#[test]
fn an_undo_takes_back_a_request_with_all_that_it_set_off_and_other_plans_stand_again() {
    let mut game = Friends::at(OPENING, 1);
    game.plan(Brown, plan(Some(&[GIFT]), None)).unwrap();
    game.plan(Pink, plan(Some(&[]), Some(&["pink ogre advances"]))).unwrap();
    assert_eq!((game.played().len(), game.view(Brown, None).undo), (5, Some(Pink)));
    assert_eq!(game.undo(Brown), Err(ProblemCode::NotYourStep));

    game.undo(Pink).unwrap();
    assert_eq!((game.played(), game.view(Pink, None).orders[0].plan.clone()), (vec![], None));
    game.play(pass(Pink));
    assert_eq!(game.played(), steps(&["pink passes", GIFT, "brown passes"]));
}

#[test]
fn a_teams_own_undo_spares_the_turn_that_a_rival_can_still_take_back() {
    let mut game = Friends::at(OPENING, 1);
    game.plan(Brown, plan(Some(&[GIFT]), None)).unwrap();
    game.plan(Pink, plan(Some(&[]), Some(&[]))).unwrap();
    game.play("brown ogre advances".parse().unwrap());
    game.undo(Brown).unwrap();
    game.undo(Pink).unwrap();
    assert_eq!(game.view(Brown, None).orders[0].plan, Some(plan(Some(&[GIFT]), None)));
}

#[test]
fn a_plan_stops_at_the_finish_bonus_theft_included() {
    let mut game = Friends::at(&OPENING.replace("start pink gnome: 0 blue", "start pink gnome: 8 blue"), 1);
    let movement = ["pink gnome advances", "pink ogre advances"];
    game.plan(Pink, Plan { theft: Some(vec![]), ..plan(Some(&[]), Some(&movement)) }).unwrap();
    game.play(pass(Brown));
    assert!(matches!(game.played().last(), Some(Step::Earn { .. })));
    assert_eq!((game.table.position().to_act(), game.view(Pink, None).orders[0].plan.clone()), (Some(Pink), None));
}

#[test]
fn defend_calls_the_commoner_colour_now_and_later() {
    let passes = "pink passes\nbrown passes\n".repeat(2);
    for is_on_first in [true, false] {
        let mut game = Friends::at(&format!("{OPENING}{passes}"), 1);
        let defend = |game: &mut Friends| game.ask(Brown, |table, who, rng| table.defend(who, Brown, true, rng));
        if is_on_first {
            defend(&mut game).unwrap();
        }
        game.play("pink ogre robs brown ogre calling red".parse().unwrap());
        defend(&mut game).unwrap();
        assert_eq!(game.played()[5], "brown calls yellow".parse().unwrap());
    }
}

#[test]
fn leaving_clears_a_seats_orders_and_moving_it_keeps_them() {
    let mut game = Friends::at(OPENING, 1);
    game.plan(Brown, plan(Some(&[GIFT]), None)).unwrap();
    let [_, brown, other_device, _] = game.people;
    game.ask(Brown, |table, _, _| table.claim(other_device, brown.link)).unwrap();
    assert_eq!((game.view(Team::Black, None).orders.len(), game.view(Brown, None).orders.len()), (1, 0));
    game.ask(Team::Black, |table, who, _| table.leave(who, Brown)).unwrap();
    assert!(!game.view(Pink, None).seats[1].ready);
}

#[test]
fn planning_does_not_put_off_the_moment_when_an_absent_player_can_be_replaced() {
    let mut game = Friends::at(OPENING, 1);
    let request = PlanRequest { team: Brown, plan: plan(Some(&[]), None), key: None, version: None };
    let brown = game.people[1].browser;
    let event = game.table.plan(brown, &request, &mut game.rng).unwrap().unwrap();
    game.table.apply(event, 100_000).unwrap();
    assert!(game.table.free(brown, Pink, None, clock(120_000, 120)).is_ok());
}

/// How many times a game between adepts stops for somebody, when all who can plan do so in the same wait.
fn waits(teams: &str, plans: bool, seed: u64) -> usize {
    let mut game = Friends::at(&format!("fairy-race 1\nteams: {teams}\n"), seed);
    let (mut waits, mut planned_round) = (0, 0);
    while let Some(team) = game.table.position().to_act() {
        let position = *game.table.position();
        waits += 1;
        if !plans || planned_round == position.round() {
            while game.table.position().to_act() == Some(team) {
                let step = bot::choose(Level::Adept, game.table.position(), &mut game.rng).unwrap();
                game.play(step);
            }
            continue;
        }
        planned_round = position.round();
        for &team in position.teams().iter().rev().filter(|&&team| next_turn(&position, team) == Some(Phase::Supply)) {
            let mut ahead = position;
            let [supply, movement] = [Phase::Supply, Phase::Movement].map(|phase| {
                ahead = at_turn(&ahead, team, phase);
                let mut turn = bot::plan(Level::Adept, &ahead, &mut game.rng);
                turn.pop_if(|step| *step == pass(team));
                turn.iter().for_each(|&step| ahead.play(step).unwrap());
                Some(turn)
            });
            game.ask(team, |table, who, rng| table.defend(who, team, true, rng)).unwrap();
            game.plan(team, Plan { round: planned_round, supply, movement, theft: None }).unwrap();
        }
    }
    waits
}

#[test]
fn orders_cut_the_waits_of_a_game_by_link_to_under_a_half() {
    for teams in ["pink brown", "pink brown black white"] {
        let [without, with] = [false, true].map(|plans| (0..20).map(|seed| waits(teams, plans, seed)).sum::<usize>());
        println!("{teams}: {} waits a game with no orders, {} with them", without / 20, with / 20);
        assert!(2 * with < without, "{teams}: {with} against {without}");
    }
}

#[test]
fn a_plan_stops_at_a_chosen_bonus_and_stands_again_when_another_team_undoes_that() {
    let header = "rules: chosen-bonus\ndungeon: red red red\nstart brown ogre: 2\nteams:";
    let mut game = Friends::at(&OPENING.replace("teams:", header), 1);
    let ordered =
        Plan { theft: Some(vec![]), ..plan(Some(&[]), Some(&["brown ogre advances", "brown gnome advances"])) };
    game.plan(Brown, ordered).unwrap();
    game.play(pass(Pink));
    for _ in 0..2 {
        game.play(pass(Pink));
        assert_eq!(
            (game.played().last(), game.table.position().bonus_owed()),
            (steps(&["brown ogre advances"]).last(), 3)
        );
        assert_eq!(game.view(Brown, None).orders[0].plan, None);
        game.undo(Pink).unwrap();
    }
}

#[test]
fn an_undo_moves_a_hint_back_to_the_turn_that_is_played_again() {
    let mut game = Friends::at(OPENING, 1);
    game.play("pink gnome gives lutin blue".parse().unwrap());
    let hint = |table: &Table, who, rng: &mut _| {
        table.judge(who, &Call::Hint { version: table.version(), team: None, drafted: None }, rng)
    };
    game.ask(Pink, hint).unwrap();
    assert_eq!(game.table.hints_given(), [(7, Pink)]);
    game.undo(Pink).unwrap();
    assert_eq!(game.table.hints_given(), [(6, Pink)]);
}
