//! Second, third and fourth place. The rules name a winner only, and their tie-breaks rank the other finishers too.

use crate::rules::{Position, Team};

/// Each team's place, from 1, in the order of `end.teams()`. Teams that nothing tells apart share one.
pub fn places(end: &Position) -> Vec<(Team, usize)> {
    let merit = |team: Team| {
        let home = end.home_count(team).min(Position::RUNNERS_TO_WIN);
        let earliness = end.arrivals().iter().rev().position(|&it| it == team);
        (home, end.travelled(team), earliness.filter(|_| home == Position::RUNNERS_TO_WIN))
    };
    let place = |team| 1 + end.teams().iter().filter(|&&other| merit(other) > merit(team)).count();
    end.teams().iter().map(|&team| (team, place(team))).collect()
}

/// How many corridors `team` still had to go, to bring its two leading runners home.
pub fn shortfall(end: &Position, team: Team) -> u8 {
    2 * end.dungeon().length() - (end.travelled(team) - end.rear(team))
}

#[cfg(test)]
mod tests {
    use super::super::facts::tests::random_game;
    use super::*;

    #[test]
    fn the_winner_alone_is_first_and_nobody_is_behind_a_team_with_fewer_runners_home() {
        for seed in 0..200 {
            let end = *random_game(seed).position();
            for (team, place) in places(&end) {
                assert_eq!(place == 1, end.winner() == Some(team), "seed {seed}");
                let home = |team| end.home_count(team).min(2);
                assert!(
                    places(&end).iter().all(|&(other, at)| at >= place || home(other) >= home(team)),
                    "seed {seed}"
                );
                assert_eq!(shortfall(&end, team) == 0, home(team) == 2, "seed {seed}");
            }
        }
    }
}
