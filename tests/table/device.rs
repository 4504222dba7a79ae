//! A device in the server's place.

use crate::support::*;
use fairy_race::device::{DeviceGame, Kept, Outcome, Task};
use fairy_race::rules::Team;
use fairy_race::session::{Command, Confirmed, Session};
use fairy_race::table::*;
use fairy_race::{advice::Level, bot};
use rand::{SeedableRng, rngs::SmallRng};
use serde_json::{Value, json};

/// Keeps what it is given through JSON, as the service worker does.
struct Device {
    kept: Kept,
    rng: SmallRng,
}

impl Device {
    fn with(kept: Value) -> Self {
        Self { kept: serde_json::from_value(kept).unwrap(), rng: SmallRng::seed_from_u64(1) }
    }

    fn run(&mut self, task: Value) -> Result<Value, String> {
        let task: Task = serde_json::from_value(task).unwrap();
        let Outcome { status, answer, game } = task.run(self.kept.clone(), 0, &mut self.rng);
        if let Some(game) = game {
            self.kept.game = Some(serde_json::from_value::<DeviceGame>(json!(game)).unwrap());
        }
        if status == 200 { Ok(answer) } else { Err(answer["code"].as_str().unwrap().into()) }
    }

    fn call(&mut self, name: &str, fields: Value) -> Result<View, String> {
        self.run(json!({"call": {name: fields}})).map(|view| serde_json::from_value(view).unwrap())
    }
}

fn seats(players: &[&str]) -> Value {
    Team::ALL.iter().zip(players).map(|(team, player)| json!({"team": team, "player": player})).collect()
}

fn opened(request: Value, rng: &mut SmallRng) -> (Table, Person) {
    let (id, who) = (GameId::random(rng), person(rng));
    let request: GameRequest = serde_json::from_value(request).unwrap();
    (Table::open(id, request.open(id, who, rng).unwrap(), 0).unwrap(), who)
}

/// What a player would notice of a move between referees.
fn essence(view: &View) -> Value {
    let plans: Vec<_> = view.orders.iter().map(|orders| (orders.team, &orders.plan, orders.defend)).collect();
    let seats: Vec<_> = view.seats.iter().map(|seat| (seat.team, &seat.name, seat.level, seat.ready)).collect();
    json!([view.steps, view.checksum, view.mine, view.opening, view.wins, view.undo, view.undo_points, plans, seats])
}

#[test]
fn a_game_is_the_same_on_the_server_wherever_the_device_hands_it_over() {
    for (seed, rivals) in [(1, ["here", "adept"]), (2, ["apprentice", "archmage"])] {
        let (mut device, rng) = (Device::with(json!({})), &mut SmallRng::seed_from_u64(seed));
        let seats = seats(&["here", rivals[0], rivals[1]]);
        device.run(json!({"create": {"seats": seats, "dungeon": "red blue yellow red"}})).unwrap();
        device.call("defend", json!({"team": "pink", "on": true})).unwrap();
        loop {
            let here = device.call("game", json!({})).unwrap();
            let (table, who) = opened(device.run(json!({"upload": {}})).unwrap(), rng);
            let there = view(&table, who, 0, None);
            assert_eq!(essence(&there), essence(&here));
            assert_eq!(essence(&Device::with(json!({"view": there})).call("game", json!({})).unwrap()), essence(&here));
            let Some(step) = bot::choose(Level::Adept, table.position(), rng) else { break };
            device.call("play", json!({"version": here.version, "step": step})).unwrap();
        }
        assert!(device.run(json!({"call": {"review": {}}})).unwrap()["teams"].is_array());
        assert_eq!(device.call("rematch", json!({})).unwrap().wins.iter().sum::<u32>(), 1);
    }
}

#[test]
fn a_device_goes_on_from_the_servers_version_with_its_undos_and_plans() {
    let rng = &mut SmallRng::seed_from_u64(3);
    let (mut table, who) = opened(json!({"seats": seats(&["here", "here"]), "record": OPENING}), rng);
    let plan = Plan { round: 1, supply: Some(steps(&["brown gnome gives ogre blue"])), ..Plan::default() };
    let request = PlanRequest { team: Team::Brown, plan, key: None, version: None };
    table.apply(table.plan(who.browser, &request, rng).unwrap().unwrap(), 0).unwrap();
    table.apply(table.play(who.browser, 2, steps(&["pink gnome gives ogre blue"])[0], rng).unwrap(), 0).unwrap();

    let mut device = Device::with(json!({"view": view(&table, who, 0, None)}));
    assert_eq!(device.call("game", json!({"since": 3})).unwrap().steps, []);
    assert_eq!(device.kept.game, None, "a read leaves the game on the server");
    assert_eq!(device.call("undo", json!({"version": 2})).unwrap_err(), "stale");
    assert_eq!(device.call("undo", json!({"version": 3})).unwrap().from, 6);
    let view = device.call("play", json!({"version": 4, "step": "pink passes"})).unwrap();
    assert_eq!((view.version, view.steps), (5, steps(&["pink passes", "brown gnome gives ogre blue", "brown passes"])));
}

#[test]
fn a_game_that_anyone_else_has_sat_at_needs_the_network() {
    let rng = &mut SmallRng::seed_from_u64(4);
    let (mut table, who) = opened(json!({"seats": seats(&["here", "invite"])}), rng);
    let is_taken_over =
        |table: &Table| Device::with(json!({"view": view(table, who, 0, None)})).call("game", json!({})).is_ok();
    let seat_bot = |table: &mut Table| {
        table.apply(table.free(who.browser, Team::Brown, Some(Level::Adept), clock(0, 0)).unwrap().unwrap(), 0).unwrap()
    };
    assert!(!is_taken_over(&table), "a seat is open");
    let mut alone = table.clone();
    seat_bot(&mut alone);
    assert!(is_taken_over(&alone));

    let guest = person(rng);
    table.apply(table.join(guest, Team::Brown, None).unwrap().unwrap(), 0).unwrap();
    table.apply(table.leave(guest.browser, Team::Brown).unwrap().unwrap(), 0).unwrap();
    seat_bot(&mut table);
    assert!(!is_taken_over(&table));
    let by_link = Device::with(json!({})).run(json!({"create": {"seats": seats(&["here", "invite"])}}));
    assert_eq!(by_link.unwrap_err(), "needs_network");
}

#[test]
fn a_carryover_cannot_undo_a_draw_or_order_what_is_forbidden() {
    let rng = &mut SmallRng::seed_from_u64(5);
    let forbidden = json!({"round": 1, "supply": ["pink gnome gives ogre yellow"]});
    let orders = json!([{"team": "pink", "plan": forbidden, "defend": false}, {"team": "brown", "defend": true}]);
    let carryover = json!({"opening": u32::MAX, "undo_points": [0, 5, 6, 7, u32::MAX], "orders": orders});
    let record = format!("{OPENING}pink gnome gives ogre blue\n");
    let (table, who) =
        opened(json!({"seats": seats(&["here", "adept"]), "record": record, "carryover": carryover}), rng);
    let view = view(&table, who, 0, None);
    assert_eq!((view.opening, view.undo_points, view.orders), (7, vec![6], vec![Orders::none(Team::Pink)]));
}

#[test]
fn a_session_takes_its_unsent_step_to_the_game_that_replaces_its_own() {
    let (mut old, mut new) = (Friends::at(OPENING, 6), Friends::at(OPENING, 7));
    let mut session = Session::new(old.view(Team::Pink, None));
    let gifts = steps(&["pink gnome gives ogre blue", "pink lutin gives gnome red"]);
    session.command(Command::Play(vec![gifts[0]]));
    settle(&mut old, Team::Pink, &mut session);
    session.command(Command::Play(vec![gifts[1]]));
    assert!(session.next_request().is_some());

    new.play(gifts[0]);
    session.move_to(new.view(Team::Pink, None));
    settle(&mut new, Team::Pink, &mut session);
    assert_eq!((new.played(), session.loss()), (gifts, None));
    assert_eq!(Confirmed::new(session.whole_view()).record, new.table.record());
}

#[test]
fn a_game_that_a_browser_has_stored_still_opens() {
    let stored = include_str!("device-1.json");
    let view = Device::with(serde_json::from_str(stored).unwrap()).call("game", json!({})).unwrap();
    assert_eq!((view.version, view.undo_points, view.orders[0].defend), (14, vec![6, 7], true));
    assert_eq!(view.steps[6..], steps(&["pink gnome gives ogre blue", "pink lutin gives gnome red"]));
}
