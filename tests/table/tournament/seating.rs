//! Who sits with whom, for every number of players.

use super::club::Club;
use fairy_race::tournament::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

fn newcomers(count: usize) -> Vec<Candidate> {
    vec![Candidate { points: 0, met: vec![0; count], starts: 0, seats: 0 }; count]
}

/// Notes a heat, with points at random.
fn play(players: &mut [Candidate], tables: &[Vec<usize>], rng: &mut SmallRng) {
    for table in tables {
        players[table[0]].starts += 1;
        for (seat, &player) in table.iter().enumerate() {
            players[player].seats += seat as u32;
            players[player].points += 2 + 4 * rng.random_range(0..4);
            table.iter().for_each(|&other| players[player].met[other] += 1);
        }
    }
}

fn meetings_again(players: &[Candidate], tables: &[Vec<usize>]) -> u32 {
    let at = |table: &Vec<usize>| -> u32 {
        (0..table.len()).flat_map(|seat| table[..seat].iter().map(move |&other| players[table[seat]].met[other])).sum()
    };
    tables.iter().map(at).sum()
}

/// The fewest that any seating at tables of these sizes has, by trying them all.
fn fewest_possible(players: &[Candidate], sizes: &[usize], tables: &mut Vec<Vec<usize>>, next: usize) -> u32 {
    if next == players.len() {
        return meetings_again(players, tables);
    }
    let mut fewest = u32::MAX;
    for table in 0..sizes.len() {
        if tables[table].len() < sizes[table] {
            tables[table].push(next);
            fewest = fewest.min(fewest_possible(players, sizes, tables, next + 1));
            tables[table].pop();
        }
    }
    fewest
}

#[test]
fn everyone_has_one_seat_at_even_tables_and_the_rune_goes_to_whoever_has_had_it_least() {
    for (count, size) in (2..=MAX_PLAYERS).flat_map(|count| [2, 3, 4].map(|size| (count, size))) {
        let rng = &mut SmallRng::seed_from_u64((10 * count + size) as u64);
        let mut players = newcomers(count);
        for heat in 1..=3 {
            let tables = seat(&players, size, rng);
            let case = format!("{count} players at tables of {size}, heat {heat}: {tables:?}");
            let mut seated = tables.concat();
            seated.sort();
            assert!(seated.into_iter().eq(0..count), "{case}");

            let sizes = || tables.iter().map(Vec::len);
            let (smallest, largest) = (sizes().min().unwrap(), sizes().max().unwrap());
            assert!(smallest >= 2 && largest - smallest <= 1, "{case}");
            assert_eq!(
                sizes().filter(|&seats| seats > size).count(),
                usize::from(size == 2 && count % 2 == 1),
                "{case}"
            );
            assert!((tables.len() - 1) * size < count, "no table too many: {case}");

            for table in &tables {
                assert!(table.iter().all(|&other| players[table[0]].starts <= players[other].starts), "{case}");
            }
            // With as many tables as seats at each, there is always a way.
            if tables.len() >= largest && (heat == 2 || tables.len() > largest) {
                assert_eq!(meetings_again(&players, &tables), 0, "{case}");
            }
            play(&mut players, &tables, rng);
        }
    }
}

#[test]
fn in_a_small_club_no_seating_has_fewer_pairs_that_meet_again() {
    for (count, size) in (2..=9).flat_map(|count| [2, 3, 4].map(|size| (count, size))) {
        let rng = &mut SmallRng::seed_from_u64(count as u64);
        let mut players = newcomers(count);
        for heat in 1..=5 {
            let tables = seat(&players, size, rng);
            let sizes: Vec<_> = tables.iter().map(Vec::len).collect();
            let fewest = fewest_possible(&players, &sizes, &mut vec![Vec::new(); sizes.len()], 0);
            assert_eq!(meetings_again(&players, &tables), fewest, "{count} players at tables of {size}, heat {heat}");
            play(&mut players, &tables, rng);
        }
    }
}

#[test]
fn among_strangers_each_table_is_a_slice_of_the_standings() {
    for count in 2..=MAX_PLAYERS {
        let rng = &mut SmallRng::seed_from_u64(count as u64);
        let mut players = newcomers(count);
        players.iter_mut().for_each(|player| player.points = rng.random_range(0..40));
        let range = |table: &Vec<usize>| {
            let points = || table.iter().map(|&player| players[player].points);
            (points().min().unwrap(), points().max().unwrap())
        };
        let mut ranges: Vec<_> = seat(&players, 4, rng).iter().map(range).collect();
        ranges.sort();
        assert!(ranges.windows(2).all(|pair| pair[0].1 <= pair[1].0), "{count} players: {ranges:?}");
    }
}

#[test]
fn a_class_of_24_meets_nobody_twice_in_four_heats_and_its_winners_meet_next() {
    let mut club = Club::of(24, 4);
    let (mut pairs, mut starters) = (Vec::new(), Vec::new());
    for heat in 1..=4 {
        let before = club.view().standings;
        club.start();
        let tables = club.view().tables;
        for table in &tables {
            starters.push(table.players[0].clone());
            pairs.extend(table.players.iter().flat_map(|one| {
                table.players.iter().filter(move |&other| one < other).map(move |other| (one.clone(), other.clone()))
            }));
        }
        if heat == 2 {
            let winners = |table: &TableView| {
                before.iter().filter(|one| one.wins == 1 && table.players.contains(&one.name)).count()
            };
            assert_eq!(tables.iter().map(winners).max(), Some(4));
        }
        (0..6).for_each(|table| club.play_until(table, |_| false));
    }
    let count = pairs.len();
    pairs.sort();
    pairs.dedup();
    assert_eq!((count, pairs.len()), (4 * 6 * 6, count));
    assert!(starters.iter().all(|one| starters.iter().filter(|&other| other == one).count() <= 2));
}

#[test]
fn with_nothing_else_between_them_everyone_has_the_rune_once_before_anyone_has_it_twice() {
    for count in [2, 3, 4] {
        let mut club = Club::of(count, 4);
        let mut starters = Vec::new();
        for _ in 0..count {
            club.start();
            starters.push(club.view().tables[0].players[0].clone());
            club.stop_after_a_move();
        }
        starters.sort();
        starters.dedup();
        assert_eq!(starters.len(), count);
    }
}
