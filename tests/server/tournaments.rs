//! Tournaments, from a code to their erasure.

use crate::support::*;
use serde_json::{Value, json};

on_both_databases!(
    two_heats_are_played_through_a_restart_and_end_in_standings,
    a_start_is_all_or_nothing_whenever_the_server_is_killed,
    a_start_that_fails_at_its_last_game_leaves_nothing,
    a_stop_that_a_killed_server_had_begun_is_finished_by_the_next,
    a_name_is_changed_and_erased_in_the_tournament_and_its_games,
    a_tournament_is_erased_whole_by_its_host_by_forget_me_and_by_the_command,
    a_tournament_and_its_games_expire_together,
    a_whole_room_behind_one_address_fits_the_default_limits,
);

const SHORT: &str = "red blue yellow";

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|standing| standing["name"].as_str().unwrap()).collect()
}

fn games(tournament: &Value) -> Vec<String> {
    tournament["tables"].as_array().unwrap().iter().map(|table| table["game"].as_str().unwrap().into()).collect()
}

fn two_heats_are_played_through_a_restart_and_end_in_standings(database: &Database) {
    let mut server = Server::on(database, &[]);
    let club = Club::at(
        &server,
        json!({"name": "CM2", "size": 3, "dungeon": SHORT, "rules": ["no-theft"]}),
        &["Ana", "Bo", "Cy", "Di", "Ana"],
    );
    let made = club.read();
    assert_eq!((&made["heat"], &made["running"], &made["my_game"]), (&json!(0), &json!(false), &Value::Null));
    assert_eq!(names(&made["standings"]), ["Ana", "Bo", "Cy", "Di", "Ana (2)"]);
    let typed = made["code"].as_str().unwrap().to_lowercase();
    assert_eq!(server.browser().get(&format!("/j/{typed}")).header("location"), format!("/t/{}", club.id));

    let first = club.order("start", json!({"heat": 1}));
    assert_eq!(club.order("start", json!({"heat": 1})), first);
    club.ask(&club.host, "start", json!({"heat": 2})).refused(422, "wrong_heat");
    club.ask(&club.players[0], "stop", json!({"heat": 1})).refused(403, "not_the_host");
    assert_eq!(club.players[0].get(&format!("/g/{}/replay", games(&first)[0])).status, 303);
    let seats = &club.host.game(&games(&first)[0])["seats"];
    assert_eq!(json!(names(seats)), first["tables"][0]["players"]);

    server.kill();
    let server = Server::on(database, &[]);
    let club = club.moved_to(&server);
    club.play_out();
    let second = club.order("start", json!({"heat": 2}));
    let stopped = club.order("stop", json!({"heat": 2}));
    let points = stopped["standings"].as_array().unwrap().iter().map(|standing| standing["points"].as_u64().unwrap());
    assert_eq!(
        (&stopped["running"], points.sum::<u64>()),
        (&json!(false), 5 * 8),
        "nobody has moved in the second heat"
    );

    let (player, game) = club.to_act(&games(&second)[0]);
    player.play(id(&game), version(&game), &next_step(&player.record(id(&game))).unwrap()).refused(422, "game_over");
}

#[test]
fn what_cannot_make_or_join_a_tournament_is_refused_with_its_cause() {
    let server = Server::start(&[]);
    let club = Club::at(&server, json!({}), &[]);
    let stranger = server.browser();
    for (field, value) in [("size", 1), ("size", 5), ("size", -1), ("minutes", 0), ("minutes", 121)] {
        assert!(
            stranger.call("tournament-create", json!({field: value})).refused(422, "impossible_table").contains(field)
        );
    }
    stranger.call("tournament-create", json!({"name": "n".repeat(61)})).refused(400, "bad_name");
    stranger.call("tournament-create", json!({"dungeon": "red pink"})).refused(400, "malformed");
    for name in ["", " ", "\u{200b}", "two\nlines", &"n".repeat(25)] {
        club.ask(&stranger, "join", json!({"name": name})).refused(400, "bad_name");
    }
    for id in ["none", &"0".repeat(20), id(&stranger.create(&["here", "here"]))] {
        stranger.get(&format!("/api/tournament?id={id}")).refused(404, "no_such_tournament");
        assert_eq!(stranger.get(&format!("/t/{id}")).status, 404);
    }
    stranger.call("delete", json!({"id": club.id})).refused(403, "not_the_host");
    stranger.get(&format!("/t/{}/results.csv", club.id)).refused(403, "not_the_host");
    assert_eq!(stranger.get(&format!("/T/{}.", club.id.to_uppercase())).status, 200);

    let again = || club.host.call("tournament-create", json!({"key": "k"})).ok();
    assert_eq!(again(), again());
}

#[test]
fn two_servers_run_one_tournament() {
    let database = Database::postgres();
    let [one, other] = [(); 2].map(|()| Server::on(&database, &[]));
    let mut club = Club::at(&one, json!({"size": 2, "dungeon": SHORT}), &[]);
    let mut projector = Socket::at(&other.browser(), &format!("/t/{}/live?lanes", club.id)).unwrap();
    club.players = (0..16).map(|index| [&one, &other][index % 2].browser()).collect();
    at_once(&club.players, |player| club.ask(player, "join", json!({"name": "Sam"})).ok());
    let mut seen = |wanted: &dyn Fn(&Value) -> bool| while !wanted(&projector.next("tournament")) {};
    seen(&|view| names(&view["standings"]).len() == 16 && names(&view["standings"]).contains(&"Sam (16)"));

    let starts = at_once([&one, &other], |server| club.ask(&club.host.at(server), "start", json!({"heat": 1})).ok());
    assert_eq!((games(&starts[0]), database.texts("SELECT id FROM games").len()), (games(&starts[1]), 8));

    club.order("pause", json!({"on": true}));
    let (player, game) = club.to_act(&games(&starts[0])[0]);
    let step = next_step(&player.record(id(&game))).unwrap();
    player.at(&other).play(id(&game), version(&game), &step).refused(422, "paused");
    club.ask(&club.host.at(&other), "pause", json!({"on": false})).ok();

    club.play_table(id(&game));
    seen(&|view| view["tables"][0]["over"] == true && view["tables"][0]["lanes"].to_string().contains(":100"));
    club.play_out();
    seen(&|view| view["running"] == false && view["standings"][0]["points"] == 14);
    club.host.call("delete", json!({"id": club.id})).ok();
    projector.end();
    other.browser().get(&format!("/api/game?id={}", id(&game))).refused(404, "no_such_game");
}

fn a_start_is_all_or_nothing_whenever_the_server_is_killed(database: &Database) {
    let mut server = Server::on(database, &[]);
    let mut club = Club::at(&server, json!({"size": 2}), &["Sam"; 16]);
    for kill in 0..12 {
        let heat = club.read()["heat"].as_u64().unwrap() + 1;
        std::thread::scope(|scope| {
            scope.spawn(|| club.host.try_call("tournament-start", json!({"id": club.id, "heat": heat})));
            // It only spreads the kills over the request: any moment must do.
            std::thread::sleep(std::time::Duration::from_millis(kill * kill));
            server.kill();
        });
        database.await_no_session();
        server = Server::on(database, &[]);
        club = club.moved_to(&server);
        let found = club.read();
        assert_eq!(database.texts("SELECT id FROM games").len() as u64, 8 * found["heat"].as_u64().unwrap());
        for game in games(&club.order("start", json!({"heat": heat}))) {
            assert_eq!(names(&club.host.game(&game)["seats"]).len(), 2);
        }
        club.order("stop", json!({"heat": heat}));
    }
}

fn a_start_that_fails_at_its_last_game_leaves_nothing(database: &Database) {
    let server = Server::on(database, &[]);
    let club = Club::at(&server, json!({"size": 2}), &["Sam"; 6]);
    database.run(if database.is_sqlite() {
        r#"CREATE TRIGGER full_up BEFORE INSERT ON events WHEN new.event LIKE '%"table":3%' BEGIN SELECT RAISE(ABORT, 'no'); END"#
    } else {
        r#"ALTER TABLE events ADD CHECK (event NOT LIKE '%"table":3%')"#
    });
    let before = club.read();
    club.ask(&club.host, "start", json!({"heat": 1})).refused(503, "database");
    assert_eq!((club.read(), database.texts("SELECT id FROM games")), (before, vec![]));
}

fn a_stop_that_a_killed_server_had_begun_is_finished_by_the_next(database: &Database) {
    let mut server = Server::on(database, &[]);
    let club = Club::at(&server, json!({}), &["Ana", "Bo"]);
    let started = club.order("start", json!({"heat": 1}));
    server.kill();
    database.run(&format!(
        "INSERT INTO tournament_events SELECT id, version + 1, at, '\"stopped\"' FROM tournaments; \
         UPDATE tournaments SET version = {}",
        version(&started) + 1
    ));
    let server = Server::on(database, &[]);
    eventually(|| database.texts("SELECT id FROM tournaments WHERE due").is_empty().then_some(()));
    assert_eq!(server.browser().game(&games(&started)[0])["heat"]["stopped"], true);
}

#[test]
fn with_every_page_closed_a_heat_runs_out_of_time_and_bots_finish_the_round_of_those_who_never_came() {
    let database = Database::sqlite();
    let mut server = Server::on(&database, &[]);
    let club = Club::at(&server, json!({"minutes": 5}), &["Ana", "Bo"]);
    let game = &games(&club.order("start", json!({"heat": 1})))[0];
    server.kill();
    database.run("UPDATE tournament_events SET at = at - 400000; UPDATE uptime SET began = began - 400000");

    let server = Server::on(&database, &["--patience", "1"]);
    eventually(|| database.texts("SELECT id FROM tournaments WHERE due").is_empty().then_some(()));
    let view = server.browser().game(game);
    assert_eq!((&view["position"]["round"], &view["heat"]["stopped"]), (&json!(2), &json!(true)));
    assert_eq!(club.moved_to(&server).read()["standings"][0]["points"], 0);
}

#[test]
fn bots_that_hold_every_seat_of_a_heat_go_slowly_enough_for_a_player_to_come_back() {
    let database = Database::sqlite();
    let server = Server::on(&database, &["--patience", "1"]);
    let club = Club::at(&server, json!({}), &["Ana", "Bo"]);
    let game = &games(&club.order("start", json!({"heat": 1})))[0];
    let since_the_last_left =
        "FROM events WHERE version > (SELECT max(version) FROM events WHERE event LIKE '%bot_seated%')";
    eventually(|| club.players.iter().all(|player| player.game(game)["mine"] == json!([])).then_some(()));
    let turns = eventually(|| {
        Some(database.texts(&format!("SELECT '' || at {since_the_last_left} ORDER BY version")))
            .filter(|turns| turns.len() > 1)
    });
    // A busy machine can only make it longer.
    assert!(turns[1].parse::<u64>().unwrap() - turns[0].parse::<u64>().unwrap() >= 3000);

    let team = &club.players[0].game(game)["lost"][0];
    let back = club.players[0].call("join", json!({"id": game, "team": team})).ok();
    assert_eq!((&back["mine"][0], &back["heat"]["over"]), (team, &json!(false)));
}

#[test]
fn a_heat_ends_without_a_game_that_the_operator_has_erased() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let club = Club::at(&server, json!({}), &["Ana", "Bo"]);
    succeeds(&["erase", &games(&club.order("start", json!({"heat": 1})))[0], "--database", &database.url]);
    let ended = club.read();
    assert_eq!((&ended["running"], names(&ended["standings"])), (&json!(false), vec!["Ana", "Bo"]));
}

#[test]
fn the_hosts_powers_move_by_a_link_and_with_a_move_to_a_new_phone_as_a_players_seat_does() {
    let server = Server::start(&[]);
    let club = Club::at(&server, json!({}), &["Ana", "Bo"]);
    let key = |link: Value| link["link"].as_str().unwrap().rsplit('=').next().unwrap().to_owned();
    let (tablet, secret) = (server.browser(), key(club.order("link", json!({}))));
    assert!(!(club.read().to_string() + &club.host.get(&format!("/t/{}", club.id)).text).contains(&secret));
    assert_eq!(club.ask(&tablet, "claim", json!({"key": secret})).ok()["host"], true);
    club.ask(&club.host, "start", json!({"heat": 1})).refused(403, "not_the_host");
    let game = &games(&club.ask(&tablet, "start", json!({"heat": 1})).ok())[0];

    let [hosts_phone, players_phone] = [&tablet, &club.players[0]].map(|old| {
        let new = server.browser();
        new.get("/");
        new.call("move-in", json!({"key": key(old.call("moving-link", json!({})).ok())})).ok();
        new
    });
    let mine = |browser: &Browser| browser.game(game)["mine"].as_array().unwrap().len();
    assert_eq!([mine(&players_phone), mine(&club.players[0])], [1, 0]);
    club.ask(&hosts_phone, "stop", json!({"heat": 1})).ok();
    assert!(hosts_phone.get("/").text.contains(&format!("/t/{}", club.id)));
}

#[test]
fn results_open_in_a_french_or_an_english_spreadsheet_with_names_as_text() {
    let server = Server::start(&[]);
    let typed = ["Zoé", "=1+1", "a;=1,\"@b", "007", "＋1", "O'Neil, Jr", "Jean-Luc", "-x"];
    let club = Club::at(&server, json!({}), &typed);
    club.order("start", json!({"heat": 1}));
    club.order("stop", json!({"heat": 1}));
    for (language, separator, headings) in
        [("en-GB", b',', "Rank,Name,Points,Wins,Heat 1"), ("fr", b';', "Rang;Nom;Points;Victoires;Course 1")]
    {
        let file = club.host.with("accept-language", language).get(&format!("/t/{}/results.csv", club.id));
        assert!(
            file.header("content-type").starts_with("text/csv")
                && file.header("content-disposition").ends_with(".csv\"")
        );
        assert!(file.text.starts_with(&format!("\u{feff}{headings}\r\n")), "{}", file.text);
        let rows = csv::ReaderBuilder::new().delimiter(separator).from_reader(file.text.as_bytes()).into_records();
        let mut cells: Vec<_> = rows.map(|row| row.unwrap()[1].to_owned()).collect();
        cells.sort();
        assert_eq!(cells, ["'-x", "'007", "'=1+1", "'＋1", "Jean-Luc", "O'Neil, Jr", "Zoé", "a;'=1,\"'@b"]);
    }
}

/// All that can be read of a tournament and its latest games.
fn shown(club: &Club) -> String {
    let tournament = club.read();
    let of_games = games(&tournament).into_iter().flat_map(|game| [format!("/g/{game}"), format!("/g/{game}/record")]);
    let paths = [format!("/t/{}", club.id), format!("/t/{}/results.csv", club.id)].into_iter().chain(of_games);
    paths.map(|path| club.host.get(&path).text).collect::<String>() + &tournament.to_string()
}

fn a_name_is_changed_and_erased_in_the_tournament_and_its_games(database: &Database) {
    let server = Server::on(database, &[]);
    let typed = ["Rudeword", "Removed One", "Forgotten One", "Erased One"];
    let club = Club::at(&server, json!({}), &typed);
    let game = &games(&club.order("start", json!({"heat": 1})))[0];
    assert!(typed.iter().all(|name| shown(&club).contains(name)));

    club.order("rename", json!({"player": 1, "name": "Polite"}));
    club.order("remove", json!({"player": 2}));
    club.players[2].call("forget", json!({})).ok();
    let team = &club.players[3].game(game)["mine"][0];
    club.players[3].call("rename", json!({"id": game, "team": team})).ok();

    assert_eq!(names(&club.read()["standings"]), ["Polite", "#4"]);
    assert!(club.host.get(&format!("/g/{game}/record")).text.contains("Polite"));
    assert!(!typed.iter().any(|name| shown(&club).contains(name)));
    let seats = club.host.game(game)["seats"].to_string();
    assert_eq!([r#""holder":"bot""#, r#""holder":"open""#].map(|holder| seats.matches(holder).count()), [2, 0]);
    assert_is_gone(database, &typed);
}

fn a_tournament_is_erased_whole_by_its_host_by_forget_me_and_by_the_command(database: &Database) {
    let server = Server::on(database, &[]);
    for way in ["delete", "forget", "command"] {
        let mut club = Club::at(&server, json!({"name": "Mrs Martin's class"}), &["Margaux", "Balthazar"]);
        let game = &games(&club.order("start", json!({"heat": 1})))[0];
        club.players.push(server.browser());
        club.ask(&club.players[2], "join", json!({"name": "Latecomer"})).ok();
        let sockets = [club.players[0].socket(game), Socket::at(&club.host, &format!("/t/{}/live", club.id)).unwrap()];
        if way == "command" {
            let said = succeeds(&["erase", &format!("{}/t/{}", server.url, club.id), "--database", &database.url]);
            assert!(said.contains("Erased the tournament"));
        } else {
            club.host.call(way, json!({"id": club.id})).ok();
        }
        server.browser().get(&format!("/api/tournament?id={}", club.id)).refused(404, "no_such_tournament");
        server.browser().get(&format!("/api/game?id={game}")).refused(404, "no_such_game");
        sockets.into_iter().for_each(|mut socket| _ = socket.end());
        for table in ["games", "events", "names", "entrants", "tournament_events", "players"] {
            assert!(database.texts(&format!("SELECT 'row' FROM {table}")).is_empty(), "{table}, after {way}");
        }
    }
    assert_is_gone(database, &["Martin", "Margaux", "Latecomer"]);
}

fn a_tournament_and_its_games_expire_together(database: &Database) {
    let mut server = Server::on(database, &[]);
    let [idle, active] = ["Idle One", "Active One"].map(|name| {
        let club = Club::at(&server, json!({}), &[name, "Bo"]);
        club.order("start", json!({"heat": 1}));
        club.order("stop", json!({"heat": 1}));
        club
    });
    database.run("UPDATE games SET created = 0; UPDATE events SET at = 0; UPDATE tournaments SET at = 0");
    active.order("finish", json!({}));
    server.kill();

    let server = Server::on(database, &["--retention-days", "1"]);
    eventually(|| (database.texts("SELECT id FROM tournaments") == [active.id.clone()]).then_some(()));
    server.browser().get(&format!("/api/tournament?id={}", idle.id)).refused(404, "no_such_tournament");
    assert_eq!(database.texts("SELECT id FROM games"), games(&active.moved_to(&server).read()));
    assert_is_gone(database, &["Idle One"]);
}

fn a_whole_room_behind_one_address_fits_the_default_limits(database: &Database) {
    let server = Server::on(database, &["--rate-limit", "200"]);
    let mut club = Club::at(&server, json!({}), &[]);
    let page = format!("/t/{}", club.id);
    let live = format!("{page}/live");
    let icon = club.host.get(&page).text.split('"').find(|part| part.ends_with("/icon.svg")).unwrap().to_owned();
    let _projector = Socket::at(&club.host, &format!("{live}?lanes")).unwrap();

    club.players = (0..64).map(|_| server.browser()).collect();
    let waiting = at_once(&club.players, |player| {
        // As many files as a first visit and its service worker fetch.
        for path in [&page].into_iter().chain([&icon; 60]) {
            assert_eq!(player.get(path).status, 200);
        }
        club.ask(player, "join", json!({"name": "Sam"})).ok();
        Socket::at(player, &live).unwrap()
    });
    let refusal = club.ask(&server.browser(), "join", json!({"name": "One too many"})).refused(422, "tournament_full");
    assert!(refusal.contains("64"));

    club.order("start", json!({"heat": 1}));
    let playing = at_once(club.players.iter().zip(waiting), |(player, mut socket)| {
        let game = eventually(|| socket.next("tournament")["my_game"].as_str().map(str::to_owned));
        assert_eq!(player.get(&format!("/g/{game}")).status, 200);
        (player.socket(&game), socket)
    });
    assert_eq!((playing.len(), games(&club.read()).len()), (64, 16));
}
