//! What a finished game earns, and for whom.

use crate::support::{clock, person};
use crate::worker::{Server, Worker, seats};
use fairy_race::advice::Level;
use fairy_race::bot;
use fairy_race::progress::{Finish, Progress, Score, Synced, Verdict};
use fairy_race::rules::Team;
use fairy_race::table::*;
use serde_json::{Value, from_value, json};

const SHORT: &str = "red blue yellow green red blue";

fn short(players: &[&str]) -> Value {
    json!({"seats": seats(players), "dungeon": SHORT})
}

/// Has whoever holds each seat play the adept's steps, for so many at most.
fn play(server: &mut Server, id: &str, steps: usize) {
    for _ in 0..steps {
        server.play_bots(id);
        let table = &server.games[id];
        let Some(step) = bot::choose(Level::Adept, table.position(), &mut server.rng) else { return };
        let who = table.seats().iter().find(|seat| Some(seat.team) == step.chooser()).unwrap().browser().unwrap();
        server.change(id, |table, _, rng| table.play(who, table.version(), step, rng).map(Some)).unwrap();
    }
}

fn finished(server: &mut Server, request: Value) -> String {
    let id = server.create(request);
    play(server, &id, usize::MAX);
    id
}

fn credit(progress: &mut Progress, server: &Server, id: &str) -> Option<Verdict> {
    Finish::of(&server.games[id], server.who.browser).map(|finish| progress.credit(&finish))
}

fn has_won(server: &Server, id: &str) -> bool {
    server.games[id].position().winner() == Some(Team::Pink)
}

#[test]
fn each_race_counts_once_against_its_strongest_bot_with_hinted_wins_apart() {
    let (mut server, mut progress, mut expected) = (Server::new(1), Progress::default(), Score::default());
    let mut games = Vec::new();
    // More than the trend holds, which knows the latest games again by itself.
    for number in 0..70 {
        let id = server.create(short(&["here", "apprentice", "adept"]));
        let has_hints = number % 2 == 1;
        if has_hints {
            server.call(&id, json!({"call": "hint", "version": 1})).unwrap();
        }
        assert_eq!(credit(&mut progress, &server, &id), None, "it is not over");
        play(&mut server, &id, usize::MAX);
        match (has_won(&server, &id), has_hints) {
            (true, false) => expected.won += 1,
            (true, true) => expected.won_with_hints += 1,
            (false, _) => expected.lost += 1,
        }
        let verdict = credit(&mut progress, &server, &id).unwrap();
        assert_eq!((verdict.record, verdict.has_hints), (Some((Level::Adept, expected)), has_hints));
        games.push(id);
    }
    assert!(expected.won > 0 && expected.won_with_hints > 0 && expected.lost > 0);
    let before = progress.clone();
    games.iter().for_each(|id| drop(credit(&mut progress, &server, id)));
    assert_eq!(progress, before);
    assert!(!progress.accuracies().is_empty() && games.iter().all(|id| !progress.write().contains(id)));
}

#[test]
fn a_race_that_an_earlier_release_counted_is_not_counted_again() {
    let mut server = Server::new(1);
    let id = finished(&mut server, short(&["here", "adept"]));
    let counted = format!("{:08x} ", server.games[&id].checksum().0);
    let mut progress = Progress::from_earlier(&["", "1 0", "", &counted].map(String::from));
    let expected = Score { won_earlier: 1, ..Score::default() };
    assert_eq!(credit(&mut progress, &server, &id).unwrap().record, Some((Level::Adept, expected)));
}

#[test]
fn a_stage_earns_stars_and_counts_its_losses_outside_the_record() {
    let (mut server, mut progress) = (Server::new(1), Progress::default());
    let (mut best, mut losses) = (0, 0);
    while best == 0 || losses < 2 {
        let id = finished(&mut server, json!({"seats": [], "stage": 8}));
        let verdict = credit(&mut progress, &server, &id).unwrap();
        let stage = verdict.stage.unwrap();
        losses += u32::from(!has_won(&server, &id));
        assert_eq!((stage.stars > 0, stage.stars_before, stage.losses), (has_won(&server, &id), best, losses));
        best = best.max(stage.stars);
        assert_eq!((stage.all_stars, progress.stars(8), verdict.record), (best.into(), best, None));
        assert_eq!(credit(&mut progress, &server, &id).unwrap().stage.unwrap().losses, losses);
    }
    assert_eq!(Level::ALL.map(|level| progress.record(level)), [Score::default(); 4]);
}

#[test]
fn a_head_start_or_a_friend_leaves_only_the_trend_and_a_shared_device_only_its_verdict() {
    let mut server = Server::new(1);
    let mut ahead = json!({"seats": seats(&["here", "adept"])});
    ahead["seats"][0]["head_start"] = json!(1);
    let ahead = finished(&mut server, ahead);
    let with_friend = server.create(json!({"seats": seats(&["here", "invite"])}));
    let friend = person(&mut server.rng);
    server.change(&with_friend, |table, _, _| table.join(friend, Team::Brown, None)).unwrap();
    play(&mut server, &with_friend, usize::MAX);
    for id in [&ahead, &with_friend] {
        let mut progress = Progress::default();
        let verdict = credit(&mut progress, &server, id).unwrap();
        assert_eq!((verdict.record, progress.accuracies()), (None, vec![verdict.skills[0].1.accuracy]));
    }
    assert!(Finish::of(&server.games[&with_friend], friend.browser).is_some());
    assert!(Finish::of(&server.games[&ahead], friend.browser).is_none(), "a spectator");

    let (shared, mut progress) = (finished(&mut server, short(&["here", "here"])), Progress::default());
    assert_eq!(credit(&mut progress, &server, &shared).unwrap().skills.len(), 2);
    assert!(progress.is_new());
}

#[test]
fn a_seat_that_a_bot_someone_else_or_a_record_has_played_earns_nothing() {
    let mut server = Server::new(1);
    let (me, other) = (server.who, person(&mut server.rng));
    let [lent, left] = [(); 2].map(|()| server.create(short(&["here", "here"])));
    server.change(&lent, |table, who, _| table.free(who, Team::Pink, Some(Level::Adept), clock(0, 0))).unwrap();
    server.change(&left, |table, who, _| table.leave(who, Team::Pink)).unwrap();
    server.change(&left, |table, _, _| table.join(other, Team::Pink, None)).unwrap();
    play(&mut server, &lent, 3);
    play(&mut server, &left, 3);
    let record = server.games[&left].record().to_string();
    server.change(&left, |table, _, _| table.leave(other.browser, Team::Pink)).unwrap();
    for id in [&lent, &left] {
        server.change(id, |table, _, _| table.join(me, Team::Pink, None)).unwrap();
        play(&mut server, id, usize::MAX);
        assert_eq!(server.games[id].played_throughout(me.browser), [Team::Brown]);
    }
    let played_on = finished(&mut server, json!({"seats": seats(&["here", "adept"]), "record": record}));
    assert_eq!(credit(&mut Progress::default(), &server, &played_on), None);
}

#[test]
fn the_device_gives_the_servers_verdict_once_its_copy_has_the_end() {
    let (mut server, mut device) = (Server::new(1), Worker::new(1));
    let id = server.create(short(&["here", "adept"]));
    let copy = json!({"progress": "", "earlier": ["2 1"]});
    device.copy(&server.view(&id, None));
    assert_eq!(device.ask("progress", &id, copy.clone()), Err(ProblemCode::NeedsNetwork));
    play(&mut server, &id, usize::MAX);
    device.copy(&server.view(&id, None));
    let synced: Synced = from_value(device.ask("progress", &id, copy).unwrap()).unwrap();

    let mut progress = Progress::from_earlier(&["2 1".into()]);
    let verdict = credit(&mut progress, &server, &id);
    assert_eq!(synced, Synced { progress: progress.write(), verdict });
}
