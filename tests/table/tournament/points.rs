//! Points, ties, and what a room is shown of the standings.

use super::club::Club;
use fairy_race::record::Record;
use fairy_race::rules::Team;
use fairy_race::tournament::*;

/// The points of teams whose runners have all got to these places.
fn points(places: &[u8], absent: &[Team]) -> Vec<u32> {
    let teams = &Team::ALL[..places.len()];
    let starts = teams
        .iter()
        .zip(places)
        .flat_map(|(team, place)| team.runners().map(|runner| format!("start {runner}: {place}\n")));
    let names: Vec<_> = teams.iter().map(|team| team.name()).collect();
    let record: Record =
        format!("fairy-race 1\nteams: {}\n{}", names.join(" "), starts.collect::<String>()).parse().unwrap();
    scores(record.position(), teams, absent).iter().map(|score| score.points).collect()
}

#[test]
fn points_go_by_place_and_level_teams_share_theirs() {
    assert_eq!(points(&[3, 2, 1, 0], &[]), [14, 10, 6, 2]);
    assert_eq!(points(&[0, 2, 1], &[]), [2, 14, 8]);
    assert_eq!(points(&[1, 0], &[]), [14, 2]);
    assert_eq!(points(&[2, 2, 1, 0], &[]), [12, 12, 6, 2]);
    assert_eq!(points(&[2, 0, 0], &[]), [14, 5, 5]);
    assert_eq!(points(&[3, 2, 1, 0], &[Team::Pink]), [0, 14, 8, 2]);
    assert_eq!(points(&[1, 0], &[Team::Pink]), [0, 14]);
}

#[test]
fn however_a_table_of_any_size_ends_its_players_get_eight_points_on_average() {
    for size in 2..=4 {
        for outcome in 0..4_u32.pow(size) {
            let places: Vec<_> = (0..size).map(|seat| (outcome / 4_u32.pow(seat) % 4) as u8).collect();
            assert_eq!(points(&places, &[]).iter().sum::<u32>(), 8 * size, "{places:?}");
        }
    }
}

/// A club after heats that each player, by number, ends with these scores.
fn after(heats: &[&[(u32, bool)]]) -> Club {
    let mut club = Club::of(heats[0].len(), 4);
    for heat in heats {
        club.start();
        let score = |name: &String| {
            let (points, has_won) = heat[name[1..].parse::<usize>().unwrap() - 1];
            Score { place: 1, points, has_won }
        };
        let all = club.view().tables.iter().map(|table| table.players.iter().map(score).collect()).collect();
        club.tournament.apply(Event::Ended(all), 0).unwrap();
    }
    club
}

#[test]
fn a_tie_goes_to_more_wins_and_then_to_the_better_last_heat() {
    let first = [(10, false), (6, false), (14, true), (6, false)];
    let second = [(6, false), (10, false), (2, false), (10, false)];
    let ranked: Vec<_> =
        after(&[&first, &second]).view().standings.iter().map(|one| (one.player, one.rank, one.points)).collect();
    assert_eq!(ranked, [(3, 1, 16), (2, 2, 16), (4, 2, 16), (1, 4, 16)]);
}

#[test]
fn a_room_never_sees_a_rank_for_the_last_two() {
    for count in 2..=MAX_PLAYERS {
        let heat: Vec<_> = (0..count as u32).map(|player| (2 + 2 * player, false)).collect();
        let all = after(&[&heat]).view().standings;
        for lowest in [3, 7] {
            let shown = leaders(&all, lowest).len();
            assert!(shown >= 1 && count - shown >= 2.min(count - 1), "{shown} of {count}");
            assert!(shown >= 3 || count < 5, "{count} players have a whole podium");
        }
    }
}

#[test]
fn a_latecomer_plays_from_the_next_heat_and_gets_nothing_for_those_before() {
    let mut club = Club::of(4, 4);
    club.start();
    let late = club.join("Late").unwrap();
    assert_eq!((club.view_for(late).my_game, club.view().tables.len()), (None, 1));
    club.stop_after_a_move();
    assert_eq!(
        club.view().standings.last().map(|last| (last.name.as_str(), last.points, last.rank)),
        Some(("Late", 0, 5))
    );

    club.start();
    assert!(club.view_for(late).game_to_play().is_some());
    club.stop_after_a_move();
    assert!(matches!(club.view_for(late).own_standing().unwrap().heats[..], [None, Some(2..)]));
}

#[test]
fn a_heat_that_is_stopped_before_any_runner_has_moved_gives_no_points() {
    let mut club = Club::of(4, 2);
    club.start();
    club.wait(45);
    club.stop();
    for standing in club.view().standings {
        assert_eq!((standing.points, standing.wins, standing.heats), (0, 0, vec![None]));
    }

    club.start();
    club.stop_after_a_move();
    let points: Vec<_> = club.view().standings.iter().map(|standing| standing.points).collect();
    assert_eq!(points, [14, 8, 8, 2], "one move anywhere makes it count at every table");
}

#[test]
fn a_heat_that_does_not_count_is_not_the_last_heat_of_a_tie() {
    let mut club = after(&[&[(14, true), (2, false)], &[(2, false), (14, true)]]);
    club.start();
    club.stop();
    let ranked: Vec<_> = club.view().standings.iter().map(|one| (one.player, one.rank)).collect();
    assert_eq!(ranked, [(2, 1), (1, 2)]);
}
