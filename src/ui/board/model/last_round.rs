//! The last round's warning.

use super::Scene;
use crate::rules::{Phase, Position, Team};
use crate::ui::words::tr;

/// The team that wins if nobody moves again, and the warning's words.
pub fn warning(scene: &Scene) -> Option<(Team, String)> {
    let position = &scene.moment.position;
    let leader = position.leader().filter(|_| position.phase() != Phase::Over)?.team;
    let is_own = |team| scene.controls.mine == [team];
    let who = scene.players.name(leader);
    let home = position.home_count(leader);
    let Some((rival, place)) = challenge(position, leader) else {
        let text = if is_own(leader) { tr!(race.you_last, n = home) } else { tr!(race.last, who = who, n = home) };
        return Some((leader, text));
    };
    let needs_all_home = place == position.dungeon().length();
    let rival_name = scene.players.name(rival);
    let text = if is_own(rival) {
        match place {
            0 => tr!(race.you_need_two, who = who),
            _ if needs_all_home => tr!(race.you_need_all, who = who),
            _ => tr!(race.you_need_place, who = who, place = place),
        }
    } else if is_own(leader) {
        match place {
            0 => tr!(race.your_rival_needs_two, rival = rival_name),
            _ if needs_all_home => tr!(race.your_rival_needs_all, rival = rival_name),
            _ => tr!(race.your_rival_needs_place, rival = rival_name, place = place),
        }
    } else {
        match place {
            0 => tr!(race.rival_needs_two, who = who, rival = rival_name),
            _ if needs_all_home => tr!(race.rival_needs_all, who = who, rival = rival_name),
            _ => tr!(race.rival_needs_place, who = who, rival = rival_name, place = place),
        }
    };
    Some((leader, text))
}

/// The next rival that has yet to move, and the place that its third runner must reach for it to win.
fn challenge(position: &Position, leader: Team) -> Option<(Team, u8)> {
    let home_before_leader = || position.arrivals().iter().take_while(|&&team| team != leader);
    let wins_a_tie = |rival| home_before_leader().any(|&team| team == rival);
    let rivals = position.teams()[position.done().len()..].iter().filter(|&&team| team != leader);
    let place_to_reach = |rival| position.rear(leader) + if wins_a_tie(rival) { 0 } else { 1 };
    let mut targets = rivals.map(|&rival| (rival, place_to_reach(rival)));
    targets.find(|&(_, place)| place <= position.dungeon().length())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;

    /// Pink has just brought its second runner home, with its ogre at 1, and brown is to move.
    fn last_round(browns_first_round: &str) -> Position {
        let draws = |runners: &[&str]| runners.iter().map(|runner| format!("{runner} draws red\n")).collect::<String>();
        let brown = ["brown gnome", "brown lutin", "brown ogre"];
        let brown_racing = if browns_first_round.is_empty() { &brown[..] } else { &brown[1..] };
        let pink = draws(&["pink gnome", "pink lutin", "pink ogre"]);
        let text = format!(
            "fairy-race 1\ndungeon: red red red\nteams: brown pink\nstart brown gnome: 2\n\
             start pink gnome: 2\nstart pink lutin: 2\nstart pink ogre: 1\n{}{pink}brown passes\npink passes\n\
             {browns_first_round}brown passes\npink passes\nbrown passes\npink passes\n{pink}{}",
            draws(&brown),
            draws(brown_racing),
        );
        let mut record: Record = text.parse().unwrap();
        while !record.position().is_last_round() {
            let position = *record.position();
            let finishers = Team::Pink.runners().map(|runner| crate::rules::Step::Advance { runner });
            let advance = finishers[..2].iter().find(|&&step| position.check(step).is_ok());
            record.push(*advance.or(position.legal().first()).unwrap()).unwrap();
        }
        *record.position()
    }

    #[test]
    fn a_rival_must_get_further_unless_it_came_home_first() {
        assert_eq!(challenge(&last_round(""), Team::Pink), Some((Team::Brown, 2)));
        let home_first = "brown gnome advances\nbrown earns blue\nbrown earns blue\nbrown earns blue\n\
            brown lutin receives blue\nbrown lutin receives blue\nbrown ogre receives blue\n";
        assert_eq!(challenge(&last_round(home_first), Team::Pink), Some((Team::Brown, 1)));
    }
}
