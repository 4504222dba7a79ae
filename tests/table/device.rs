//! A device in the server's place, and what becomes of its games once the server is back.

use crate::support::{OPENING, clock, person, steps};
use crate::worker::{Server, Worker, seats};
use fairy_race::adventure::STAGES;
use fairy_race::rules::Team;
use fairy_race::session::Confirmed;
use fairy_race::table::*;
use fairy_race::{advice::Level, bot};
use serde_json::{Value, json};

const GIFT: &str = "pink gnome gives ogre blue";
const OTHER_GIFT: &str = "pink lutin gives gnome red";

/// What a player would notice of a move between referees.
fn essence(view: &View) -> Value {
    let plans: Vec<_> = view.orders.iter().map(|orders| (orders.team, &orders.plan, orders.defend)).collect();
    let seats: Vec<_> = view.seats.iter().map(|seat| (seat.team, &seat.name, seat.level, seat.ready)).collect();
    let hints: Vec<_> = view.notes.iter().filter(|note| note.kind == NoteKind::Hinted).map(|note| note.at).collect();
    json!([view.id, view.steps, view.mine, view.opening, view.wins, view.undo, view.undo_points, plans, seats, hints])
}

/// A game on the server, of which the device has a copy.
fn copied(players: &[&str]) -> (Server, Worker, String) {
    let (mut server, mut device) = (Server::new(1), Worker::new(2));
    let id = server.create(json!({"seats": seats(players), "record": OPENING}));
    device.copy(&server.view(&id, None));
    (server, device, id)
}

fn play(device: &mut Worker, id: &str, step: &str) -> View {
    let version = device.game(id).version;
    device.call("play", id, json!({"version": version, "step": step})).unwrap()
}

/// Plays the adept's step, unless the game is over.
fn play_on(device: &mut Worker, server: &mut Server, id: &str) -> bool {
    let position = *Confirmed::new(device.game(id)).record.position();
    let step = bot::choose(Level::Adept, &position, &mut server.rng);
    step.map(|step| play(device, id, &step.to_string())).is_some()
}

#[test]
fn a_game_keeps_its_id_and_all_that_it_shows_wherever_the_device_hands_it_over() {
    for (seed, rivals) in [(1, ["here", "adept"]), (2, ["apprentice", "archmage"])] {
        let (mut server, mut device) = (Server::new(seed), Worker::new(seed));
        let mut request = json!({"seats": seats(&["here", rivals[0], rivals[1]]), "dungeon": "red blue yellow red"});
        request["seats"][0]["name"] = json!("Zoé");
        let id = device.call("create", "", request).unwrap().id;
        device.call("defend", &id, json!({"team": "pink", "on": true})).unwrap();
        let version = device.game(&id).version;
        device.ask("hint", &id, json!({"version": version})).unwrap();
        loop {
            let here = device.game(&id);
            device.sync(&mut server);
            let there = server.view(&id, None);
            assert_eq!((essence(&there), there.version), (essence(&here), here.version));
            assert!(there.outside_draws && !device.holds(&id));
            if !play_on(&mut device, &mut server, &id) {
                break;
            }
        }
        assert!(device.ask("review", &id, json!({})).unwrap()["teams"].is_array());
        assert_eq!(server.games.len(), 1);
    }
}

#[test]
fn a_rematch_begun_with_no_network_is_the_one_that_the_server_would_make() {
    let (mut server, mut device) = (Server::new(1), Worker::new(1));
    let mut request = json!({"seats": seats(&["here", "here"]), "dungeon": "red blue yellow"});
    request["seats"][0]["name"] = json!("Zoé");
    let first = device.call("create", "", request).unwrap().id;
    while play_on(&mut device, &mut server, &first) {}
    let next = device.call("rematch", &first, json!({})).unwrap().id;
    play_on(&mut device, &mut server, &next);
    let here = device.call("rematch", &first, json!({})).unwrap();
    assert_eq!((here.version, here.wins.iter().sum::<u32>()), (2, 1), "asked again, it is the same game");

    for (refusal, retries) in [(ProblemCode::Database, 1), (ProblemCode::TooLarge, 0)] {
        let [errand] = &device.errands()[..] else { panic!("a rematch waits for its game") };
        device.finish(errand, Err(refusal));
        assert_eq!(device.run(json!({"errands": {"is_retry": true}})).unwrap().as_array().unwrap().len(), retries);
    }
    device.sync(&mut server);
    assert_eq!(next, GameId::parse(&first).unwrap().rematch().as_str());
    assert_eq!((essence(&server.view(&next, None)), server.games.len()), (essence(&here), 2));
    assert_eq!(here.seats[1].name, "Zoé".parse().ok());
}

#[test]
fn a_device_goes_on_from_the_servers_version_with_its_undos_and_plans() {
    let (mut server, mut device, id) = copied(&["here", "here"]);
    server
        .call(&id, json!({"call": "plan", "team": "brown", "round": 1, "supply": ["brown gnome gives ogre blue"]}))
        .unwrap();
    server.play(&id, GIFT);
    device.copy(&server.view(&id, None));

    assert_eq!(device.call("game", &id, json!({"since": 3})).unwrap().steps, []);
    assert!(!device.holds(&id), "a read leaves the game on the server");
    assert_eq!(device.call("undo", &id, json!({"version": 2})), Err(ProblemCode::Stale));
    assert_eq!(device.call("undo", &id, json!({"version": 3})).unwrap().from, 6);
    let view = play(&mut device, &id, "pink passes");
    assert_eq!((view.version, view.steps), (5, steps(&["pink passes", "brown gnome gives ogre blue", "brown passes"])));
}

#[test]
fn the_device_wins_over_what_the_server_made_of_a_request_whose_answer_was_lost() {
    let (mut server, mut device, id) = copied(&["here", "adept"]);
    server.play(&id, "pink passes");
    server.play_bots(&id);
    let watched = server.view(&id, None);
    play(&mut device, &id, "pink passes");
    for _ in 0..8 {
        play_on(&mut device, &mut server, &id);
    }
    let here = device.game(&id);
    device.sync(&mut server);

    let update = server.view(&id, Some(watched.version));
    assert_eq!((update.from, &update.steps, server.games.len()), (0, &here.steps, 1));
    assert!(update.version > watched.version && update.version >= here.version);
    assert_eq!(update.notes.iter().filter(|note| note.kind == NoteKind::Offline).count(), 1);
}

#[test]
fn nothing_that_a_person_did_elsewhere_is_overwritten() {
    let elsewhere: [fn(&mut Server, &str); 3] = [
        |server, id| server.play(id, OTHER_GIFT),
        |server, id| [GIFT, "pink passes"].into_iter().for_each(|step| server.play(id, step)),
        |server, id| {
            let (phone, link) = (person(&mut server.rng), server.who.link);
            server.change(id, |table, _, _| table.claim(phone, link)).unwrap();
        },
    ];
    for go_on in elsewhere {
        let (mut server, mut device, id) = copied(&["here", "here"]);
        go_on(&mut server, &id);
        let there = server.view(&id, None);
        play(&mut device, &id, GIFT);
        let played = play(&mut device, &id, OTHER_GIFT);
        device.sync(&mut server);
        assert_eq!(server.view(&id, None), there);
        let late = device.call("play", &id, json!({"version": played.version, "step": "pink passes"}));
        assert_eq!(late, Err(ProblemCode::Stale));

        let fork = device.copy(&there).expect("the page is told");
        assert_eq!(server.view(&fork, None).steps[6..], steps(&[GIFT, OTHER_GIFT]));
        assert_eq!(device.copy(&there), None, "once");
    }
}

#[test]
fn a_game_that_is_deleted_with_no_network_is_not_uploaded_and_one_that_was_erased_does_not_come_back() {
    let (mut server, mut device, id) = copied(&["here", "here"]);
    let mut request = json!({"seats": seats(&["here", "adept"])});
    request["seats"][0]["name"] = json!("Zoé");
    let begun = device.call("create", "", request).unwrap().id;
    for id in [&id, &begun] {
        device.ask("delete", id, json!({})).unwrap();
        assert_eq!(device.call("game", id, json!({})), Err(ProblemCode::NoSuchGame));
    }
    assert!(!json!([json!(device.kept), json!(device.errands())]).to_string().contains("Zoé"));
    device.sync(&mut server);
    assert!(server.games.is_empty() && device.kept.values().all(Option::is_none));

    // Play goes on during the first upload of a game that began here, which is then erased.
    let id = device.call("create", "", json!({"seats": seats(&["here", "here"]), "record": OPENING})).unwrap().id;
    let errand = device.errands().remove(0);
    play(&mut device, &id, GIFT);
    device.finish(&errand, server.serve(&errand));
    server.games.clear();
    device.sync(&mut server);
    assert_eq!((server.games.len(), device.game(&id).device.unwrap().refusal), (0, Some(ProblemCode::NoSuchGame)));
}

#[test]
fn a_game_that_anyone_else_has_sat_at_needs_the_network() {
    let (mut server, mut device, id) = copied(&["here", "invite"]);
    let seat_bot = |server: &mut Server| {
        server.change(&id, |table, who, _| table.free(who, Team::Brown, Some(Level::Adept), clock(0, 0))).unwrap();
    };
    let mut is_taken_over = |server: &Server| {
        device.copy(&server.view(&id, None));
        device.call("game", &id, json!({})).is_ok()
    };
    assert!(!is_taken_over(&server), "a seat is open");
    seat_bot(&mut server);
    assert!(is_taken_over(&server));

    let guest = person(&mut server.rng);
    server.change(&id, |table, who, _| table.free(who, Team::Brown, None, clock(0, 0))).unwrap();
    server.change(&id, |table, _, _| table.join(guest, Team::Brown, None)).unwrap();
    server.change(&id, |table, _, _| table.leave(guest.browser, Team::Brown)).unwrap();
    seat_bot(&mut server);
    assert!(!is_taken_over(&server));
    assert_eq!(device.call("create", "", json!({"seats": seats(&["here", "invite"])})), Err(ProblemCode::NeedsNetwork));
}

#[test]
fn an_upload_cannot_undo_a_draw_or_order_what_is_forbidden() {
    let (mut server, mut device, id) = copied(&["here", "adept"]);
    play(&mut device, &id, GIFT);
    let mut errand = device.errands().remove(0);
    let honest = errand["body"]["branch"]["record"].take();
    errand["body"]["branch"]["record"] = json!(honest.as_str().unwrap().replace("ogre draws red", "ogre draws blue"));
    assert_eq!(server.serve(&errand), Err(ProblemCode::PlayedElsewhere));

    let forbidden = json!({"round": 1, "supply": ["pink gnome gives ogre yellow"]});
    let branch = &mut errand["body"]["branch"];
    branch["record"] = honest;
    branch["orders"] = json!([{"team": "pink", "plan": forbidden, "defend": false}, {"team": "brown", "defend": true}]);
    branch["undo_points"] = json!([0, 5, 6, 7, u32::MAX]);
    let view = server.serve(&errand).unwrap().unwrap();
    assert_eq!((view.undo_points, view.orders), (vec![6], vec![Orders::none(Team::Pink)]));
}

#[test]
fn draws_that_an_upload_has_had_made_again_do_not_pass_for_the_servers() {
    let mut server = Server::new(1);
    let id = server.create(json!({"seats": seats(&["here", "here"])}));
    while server.games[&id].position().round() == 1 {
        let team = server.games[&id].position().to_act().unwrap();
        server.play(&id, &format!("{team} passes"));
    }
    let (mut record, version) = (server.games[&id].record(), server.games[&id].version());
    for (base, version, is_cut) in [(version, version + 1, false), (0, version + 2, true)] {
        record.truncate(record.steps().len() - if is_cut { 7 } else { 0 });
        let branch = json!({"key": "k", "base": base, "version": version, "record": record, "hints": [], "undo_points": [], "orders": []});
        let view = server.serve(&json!({"id": id, "body": {"branch": branch}})).unwrap().unwrap();
        assert_eq!(view.outside_draws, is_cut);
    }
}

#[test]
fn a_game_that_release_0_2_0_left_unsent_goes_on_under_its_id() {
    let (mut device, id) = (Worker::new(1), "8nymqbb355b2hg31b32c");
    device.kept.insert(GameId::parse(id).unwrap(), serde_json::from_str(include_str!("device-1.json")).unwrap());
    device.run(json!({"upgrade": {}})).unwrap();
    let view = device.game(id);
    assert_eq!((view.version, view.undo_points, view.orders[0].defend), (14, vec![6, 7], true));
    assert_eq!((&view.seats[0].name, view.wins, view.notes.len()), (&"Zoé".parse().ok(), vec![1, 0], 1));
    assert_eq!(view.steps[6..], steps(&[GIFT, OTHER_GIFT]));
    let errand = device.errands().remove(0);
    assert_eq!((&errand["id"], &errand["body"]["branch"]["base"]), (&json!(id), &json!(12)));
}

#[test]
fn a_stage_begun_with_no_network_is_that_stage_on_the_server_and_in_its_rematch() {
    let (mut server, mut device) = (Server::new(1), Worker::new(1));
    let own = json!([{"team": "pink", "player": "here", "name": "Zoé", "head_start": 1}]);
    let first = device.call("create", "", json!({"seats": own, "stage": 1})).unwrap();
    assert_eq!(first.start.setup(), &STAGES[0].setup(1));
    while play_on(&mut device, &mut server, &first.id) {}
    let next = device.call("rematch", &first.id, json!({})).unwrap();
    for _ in 0..2 {
        device.sync(&mut server);
    }
    for id in [&first.id, &next.id] {
        let view = server.view(id, None);
        assert_eq!((view.stage, &view.start, view.seats[1].level), (Some(1), &first.start, Some(Level::Apprentice)));
    }
}

#[test]
fn a_stage_takes_no_other_table_than_its_own() {
    let mut device = Worker::new(1);
    for request in [
        json!({"seats": [], "stage": 0}),
        json!({"seats": [], "stage": STAGES.len() + 1}),
        json!({"seats": [], "stage": 1, "dungeon": "red red red"}),
        json!({"seats": seats(&["here", "here"]), "stage": 1}),
        json!({"seats": seats(&["archmage"]), "stage": 1}),
        json!({"seats": [{"team": "pink", "player": "here", "head_start": 3}], "stage": 1}),
    ] {
        assert_eq!(device.call("create", "", request.clone()).err(), Some(ProblemCode::ImpossibleTable), "{request}");
    }
}
