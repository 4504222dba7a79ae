//! One page, its device and the server, while the line comes and goes, and uploads and answers are lost, doubled and late.

use crate::worker::{Server, Worker, seats};
use fairy_race::rules::Step;
use fairy_race::session::{Answer, Command, Request, Session};
use fairy_race::table::{Call, ProblemCode};
use fairy_race::{advice::Level, bot};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::{Value, from_value, json};

const SEEDS: u64 = 24;

struct World {
    id: String,
    server: Server,
    device: Worker,
    is_online: bool,
    /// Errands on their way. The worker has stopped waiting for these, and they may yet arrive.
    late: Vec<Value>,
    rng: SmallRng,
}

impl World {
    /// As `ui::request` and `worker/js/calls.js` route a call.
    fn ask(&mut self, request: &Request) -> Result<Answer, ProblemCode> {
        let (id, call) = (self.id.clone(), json!(request.call));
        if self.is_online && !self.device.holds(&id) {
            let verdict = self.server.call(&id, call.clone());
            // The line may go down with the answer.
            self.is_online = self.rng.random_bool(0.9);
            if self.is_online {
                return verdict.map(|()| Answer::View(Box::new(self.server.view(&id, request.call.since()))));
            }
        }
        let answer = self.device.ask(call["call"].as_str().unwrap(), &id, call.clone())?;
        Ok(Answer::View(from_value(answer).unwrap()))
    }

    fn send_errands(&mut self) {
        for errand in self.device.errands() {
            match self.rng.random_range(0..4) {
                0 => self.late.push(errand),
                1 => drop(self.server.serve(&errand)),
                _ => {
                    self.late.extend(self.rng.random_bool(0.3).then(|| errand.clone()));
                    self.device.finish(&errand, self.server.serve(&errand));
                }
            }
        }
    }

    fn exchange(&mut self, page: &mut Session) {
        page.retry();
        while let Some(request) = page.next_request() {
            if page.view().device.is_none() {
                self.device.copy(&page.whole_view());
            }
            let (shown, is_read) = (page.whole_view(), matches!(request.call, Call::Game { .. }));
            page.answer(&request, self.ask(&request));
            assert!(!page.has_diverged() && page.view().version >= shown.version);
            if is_read {
                let steps = page.whole_view().steps;
                assert!(steps.starts_with(&shown.steps), "a step that was shown as confirmed has gone");
            }
        }
    }
}

/// Gives how many times the game came back to the server.
fn play_through_outages(seed: u64) -> usize {
    let (mut server, device) = (Server::new(seed), Worker::new(seed));
    let id = server.create(json!({"seats": seats(&["here", if seed.is_multiple_of(2) { "here" } else { "adept" }])}));
    let (mut page, mut television) = (Session::new(server.view(&id, None)), Session::new(server.view(&id, None)));
    let mut world = World { id, server, device, is_online: true, late: Vec::new(), rng: SmallRng::seed_from_u64(seed) };
    let mut uploads = 0;
    for _ in 0..150 {
        let was_held = world.device.holds(&world.id);
        match world.rng.random_range(0..12) {
            0 => world.is_online = !world.is_online,
            1..3 if world.is_online => world.send_errands(),
            3 if !world.late.is_empty() => {
                let errand = world.late.swap_remove(world.rng.random_range(0..world.late.len()));
                drop(world.server.serve(&errand));
            }
            4 | 5 => world.server.play_bots(&world.id.clone()),
            6 => page.command(Command::Undo),
            choice => {
                let Some(position) = page.controls().choosing(page.record().position()) else { continue };
                let step = bot::choose(Level::Adept, &position, &mut world.rng).unwrap();
                let is_ready = choice == 7 && matches!(step, Step::Pass { .. });
                page.command(if is_ready { Command::Advance(position.turn()) } else { Command::Play(vec![step]) });
            }
        }
        uploads += usize::from(was_held && !world.device.holds(&world.id));
        world.exchange(&mut page);

        let seen = world.server.view(&world.id, Some(television.view().version));
        television.take_view(seen);
        assert_eq!(television.whole_view().steps, world.server.view(&world.id, None).steps, "seed {seed}");
    }

    let played = page.whole_view().steps;
    world.device.sync(&mut world.server);
    std::mem::take(&mut world.late).iter().for_each(|errand| drop(world.server.serve(errand)));
    assert_eq!(world.server.games.len(), 1, "seed {seed}: one person alone never makes a fork");
    assert!(world.server.view(&world.id, None).steps.starts_with(&played), "seed {seed}");
    uploads
}

#[test]
fn a_game_stays_one_game_and_loses_no_step_through_any_outage() {
    let uploads: usize = (0..SEEDS).map(play_through_outages).sum();
    assert!(uploads > 2 * SEEDS as usize, "too little was tried: {uploads} uploads");
}
