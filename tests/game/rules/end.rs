use crate::scene::*;
use fairy_race::rules::{Team::*, *};

/// Both teams' gnomes and lutins can pay for the last corridor.
fn last_stretch(ogres: &str) -> Position {
    let starts =
        ["pink gnome", "pink lutin", "brown gnome", "brown lutin"].map(|name| format!("start {name}: 8 red blue"));
    scene(Phase::Movement, &format!("{} / {ogres}", starts.join(" / ")))
}

fn bring_gnome_home(position: &mut Position, team: Team) {
    position.run(&format!("{team} gnome advances"));
    position.draw_all(Colour::Yellow);
    while !position.bonus().is_empty() {
        position.run(&format!("{team} ogre receives yellow"));
    }
}

fn bring_two_home(position: &mut Position, team: Team) {
    bring_gnome_home(position, team);
    position.run(&format!("{team} lutin advances"));
}

#[test]
fn rule_21_the_game_ends_after_the_movement_phase_of_a_second_runner_home() {
    let mut position = last_stretch("start brown ogre: 5");
    bring_two_home(&mut position, Pink);
    position.run("pink passes");
    assert_eq!((position.is_last_round(), position.winner(), position.to_act()), (true, None, Some(Brown)));
    bring_gnome_home(&mut position, Brown);
    position.run("brown passes");
    assert_eq!((position.phase(), position.round(), position.rune()), (Phase::Over, 1, Pink));
    assert_eq!((position.winner(), position.leader().unwrap().margin), (Some(Pink), Margin::Alone));
    assert_eq!((position.to_act(), position.legal().len()), (None, 0));
    assert_eq!(position.refusal("pink passes"), Refusal::GameOver);
}

#[test]
fn rule_22_the_closest_third_runner_wins() {
    let mut position = last_stretch("start pink ogre: 3 / start brown ogre: 4");
    for team in [Pink, Brown] {
        bring_two_home(&mut position, team);
        position.play(Step::Pass { team }).unwrap();
    }
    assert_eq!((position.winner(), position.leader().unwrap().margin), (Some(Brown), Margin::ThirdRunner(Pink)));
}

#[test]
fn rule_22_a_third_runner_at_home_is_closest_of_all() {
    let mut position = last_stretch("start pink ogre: 8 / start brown ogre: 8 red blue");
    bring_two_home(&mut position, Pink);
    position.run("pink passes / brown ogre advances / brown earns red / brown earns red");
    position.run("brown gnome receives red / brown lutin receives red");
    position.run("brown gnome advances / brown lutin advances / brown passes");
    assert_eq!((position.winner(), position.leader().unwrap().margin), (Some(Brown), Margin::ThirdRunner(Pink)));
}

#[test]
fn rule_23_a_tie_goes_to_the_earliest_first_runner_home() {
    let mut position = last_stretch("start pink ogre: 4 / start brown ogre: 4");
    bring_gnome_home(&mut position, Pink);
    position.pass_to(Phase::Supply);
    position.draw_all(Colour::Red);
    position.run("brown passes / pink ogre discards red / pink passes");

    // Brown now holds the rune, and is the first with two runners home.
    bring_two_home(&mut position, Brown);
    position.run("brown passes / pink lutin advances / pink passes");
    assert_eq!((position.winner(), position.leader().unwrap().margin), (Some(Pink), Margin::FirstHome(Brown)));
}

fn ranks(position: &Position) -> [u8; 2] {
    [Pink, Brown].map(|team| position.rank(team))
}

#[test]
fn the_way_to_go_counts_the_manas_of_the_two_foremost_runners() {
    let position = scene(Phase::Movement, "start pink gnome: 8 / start pink ogre: 4 / start pink lutin: 3");
    assert_eq!([Pink, Brown].map(|team| position.way_to_go(team)), [2 + 7, position.whole_way()]);
    assert_eq!((ranks(&position), position.ahead()), ([1, 2], Some(Pink)));
}

#[test]
fn between_equal_ways_the_third_runner_ranks_the_teams_or_else_they_share_a_rank() {
    assert_eq!(ranks(&last_stretch("start brown ogre: 1")), [2, 1]);
    let level = last_stretch("start pink ogre: 1 / start brown ogre: 1");
    assert_eq!((ranks(&level), level.ahead()), ([1, 1], None));
}

#[test]
fn the_winner_of_a_tie_ranks_first_only_once_the_game_is_over() {
    let mut position = last_stretch("start pink ogre: 3 / start brown ogre: 3");
    bring_two_home(&mut position, Pink);
    position.run("pink passes");
    bring_two_home(&mut position, Brown);
    assert_eq!(ranks(&position), [1, 1]);
    position.run("brown passes");
    assert_eq!(ranks(&position), [1, 2]);
}
