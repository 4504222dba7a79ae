//! The referee alone: random requests from a few browsers, and what must hold after each.

use crate::support::{clock, opening, person, stored, view};
use fairy_race::advice::Level;
use fairy_race::rules::{Step, Team};
use fairy_race::table::{Event, GameId, Person, Plan, PlanRequest, Player, ProblemCode, Table, advance_all};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

fn random_request(table: &Table, people: &[Person], rng: &mut SmallRng) -> Option<Event> {
    let (who, team, version) = (*people.choose(rng)?, *Team::ALL.choose(rng)?, table.version());
    let step = *table.position().legal().choose(rng)?;
    match rng.random_range(0..36) {
        0..3 => table.join(who, team, "Zoé".parse().ok().filter(|_| rng.random())).ok()?,
        3 => table.leave(who.browser, team).ok()?,
        4 => table.free(who.browser, team, rng.random_bool(0.5).then_some(Level::Adept), clock(0, 0)).ok()?,
        5 => table.claim(who, people.choose(rng)?.link).ok()?,
        33 => table.add_link(who.browser, Some(team), person(rng).link).ok()?,
        34 => table.erase_name(who.browser, team).ok()?,
        35 => table.forget(who.browser).filter(|_| rng.random_bool(0.3)),
        6 => table.hint(who.browser, version, Some(team), &[]).ok().map(|(team, _)| Event::Hinted(team)),
        7..13 => table.undo(who.browser, version).ok(),
        13..17 => table.play_bot(version, &[step], rng).ok(),
        17 => table.defend(who.browser, team, rng.random(), rng).ok()?,
        18..21 => {
            let (position, mut some) = (table.position(), |steps| rng.random_bool(0.7).then_some(steps));
            let (supply, movement, theft) = (some(Vec::new()), some(advance_all(position)), some(Vec::new()));
            let plan = Plan { round: position.round(), supply, movement, theft };
            table.plan(who.browser, &PlanRequest { team, plan, key: None, version: None }, rng).ok()?
        }
        _ => table.play(who.browser, version, step, rng).ok(),
    }
}

#[test]
fn any_history_keeps_the_tables_promises() {
    let mut undos = 0;
    for seed in 0..10 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let (id, people) = (GameId::random(rng), [person(rng), person(rng)]);
        let first =
            opening(id, people[0], &[Player::Here, Player::Invite, Player::Adept][..2 + seed as usize % 2], rng);
        let (mut reloaded, mut table) =
            (Table::open(id, stored(&first), 0).unwrap(), Table::open(id, first, 0).unwrap());
        let mut history: Vec<Vec<Step>> = vec![table.record().steps().to_vec()];
        let draws = |steps: &[Step]| steps.iter().filter(|step| step.is_draw()).count();

        for _ in 0..1000 {
            let Some(event) = random_request(&table, &people, rng) else { continue };
            undos += usize::from(matches!(event, Event::Undone { .. }));
            let outlook = table.outlook(&event);
            reloaded.apply(stored(&event), 0).unwrap();
            table.apply(event, 0).unwrap();
            let record = table.record();
            assert_eq!((record.position(), &reloaded), (table.position(), &table));
            assert_eq!((outlook.bot_to_act, outlook.has_people), (table.bot_to_act().is_some(), table.has_people()));
            assert!(outlook.people.is_none_or(|people| people == table.people()));
            assert!(table.has_ended() || table.position().to_act().is_some() && table.position().forced().is_none());
            let is_mid_theft = table.position().theft().is_some();
            for seat in view(&table, people[0], 0, None).seats.iter().filter(|seat| seat.ready && !is_mid_theft) {
                assert_ne!(table.position().to_act(), Some(seat.team), "the game waits for a turn that is planned");
            }
            assert!(draws(record.steps()) >= draws(history.last().unwrap()), "a draw was taken back");
            history.push(record.steps().to_vec());
            assert_eq!(table.version(), history.len() as u64);

            // A page at any earlier version gets exactly the game from `from` and `steps`.
            let since = rng.random_range(1..=history.len());
            let update = view(&table, people[0], 0, Some(since as u64));
            assert_eq!([&history[since - 1][..update.from as usize], &update.steps].concat(), record.steps());
            assert!(
                update.notes.iter().all(|note| note.version > since as u64 && note.at as usize <= record.steps().len())
            );
        }
    }
    assert!(undos > 100, "only {undos} undos were tried");
}

#[test]
fn a_version_from_the_future_gets_the_whole_game() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (id, host) = (GameId::random(rng), person(rng));
    let table = Table::open(id, opening(id, host, &[Player::Here; 2], rng), 0).unwrap();
    for since in [0, 2, u64::MAX] {
        assert_eq!(view(&table, host, 0, Some(since)), view(&table, host, 0, None));
    }
}

#[test]
fn the_wait_for_a_player_restarts_when_anyone_arrives() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (id, [host, pink, black]) = (GameId::random(rng), [(); 3].map(|()| person(rng)));
    let mut table =
        Table::open(id, opening(id, host, &[Player::Invite, Player::Here, Player::Invite], rng), 0).unwrap();
    table.apply(table.join(pink, Team::Pink, Some("Zoé".parse().unwrap())).unwrap().unwrap(), 100_000).unwrap();
    table.apply(table.join(black, Team::Black, None).unwrap().unwrap(), 150_000).unwrap();
    assert_eq!(view(&table, host, 160_000, None).waited, 10);
    assert_eq!(table.free(host.browser, Team::Pink, None, clock(269_999, 120)).unwrap_err().code, ProblemCode::TooSoon);
    table.apply(table.free(host.browser, Team::Pink, None, clock(270_000, 120)).unwrap().unwrap(), 270_000).unwrap();
    assert_eq!(view(&table, host, 0, None).seats[0].name, None);
    table.apply(table.join(pink, Team::Pink, None).unwrap().unwrap(), 280_000).unwrap();
    assert_eq!(view(&table, host, 0, None).seats[0].name, Some("Zoé".parse().unwrap()));
}

#[test]
fn everyone_who_lost_a_seat_can_take_it_back_from_a_bot() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (id, [host, first, second]) = (GameId::random(rng), [(); 3].map(|()| person(rng)));
    let mut table = Table::open(id, opening(id, host, &[Player::Invite, Player::Here], rng), 0).unwrap();
    for (who, name, bot) in [(first, "Zoé", None), (second, "Max", Some(Level::Adept))] {
        table.apply(table.join(who, Team::Pink, name.parse().ok()).unwrap().unwrap(), 0).unwrap();
        table.apply(table.free(host.browser, Team::Pink, bot, clock(0, 0)).unwrap().unwrap(), 0).unwrap();
    }
    let lost = |table: &Table| [first, second].map(|who| view(table, who, 0, None).lost.len());
    assert_eq!(lost(&table), [1, 1]);
    table.apply(table.join(first, Team::Pink, None).unwrap().unwrap(), 0).unwrap();
    assert_eq!((lost(&table), table.record().name(Team::Pink).cloned()), ([0, 1], "Zoé".parse().ok()));
}

#[test]
fn an_event_that_does_not_fit_changes_nothing() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (id, host) = (GameId::random(rng), person(rng));
    let first = opening(id, host, &[Player::Here; 2], rng);
    let before = Table::open(id, first.clone(), 0).unwrap();
    let pass = Step::Pass { team: Team::Pink };
    for event in [first, Event::Played(vec![pass, pass]), Event::Undone { kept: 3 }] {
        let mut table = before.clone();
        assert!(table.apply(event, 1).is_err());
        assert_eq!(table, before);
    }
}
