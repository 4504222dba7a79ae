//! Learning a team's pace by temporal differences, from races that it runs alone with even draws.

use super::optimiser::{BATCH, Optimiser};
use super::{Dice, Memory, any_dungeon};
use crate::bot::net::Inputs;
use crate::bot::pace::{self, HORIZON, Pace, PaceNet};
use crate::bot::solo::{self, Courses};
use crate::rules::{Colour, Dungeon, FIOLE_CAPACITY, Manas, Phase, Position, Step, Team};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

const TEAM: Team = Team::Pink;
/// How often each lesson is studied, on average.
const REVISIONS: usize = 10;
/// An untrained network may never finish.
const LONGEST_RACE: usize = 80;

/// A position, and what one more round showed its pace to be.
type Lesson = (Position, Pace);

/// Trains on `races` races, calling `tick` after each.
pub fn learn_pace(races: u32, seed: u64, mut tick: impl FnMut()) -> PaceNet {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut net = PaceNet::filled(pace::input_count(), || 0.0);
    let mut optimiser = Optimiser::start(&mut net, 0.01, dice);
    let mut memory = Memory::new();
    // How many lessons are due to be studied.
    let mut owed = 0;
    // The rate and the trace fall along a curve, of which a run covers the first two thirds.
    let curve = (u64::from(races) * 50 / 33) as f32;
    for race in 0..races {
        let left = 1.0 - race as f32 / curve;
        let trace = 0.3 + 0.6 * left * left;
        let rate = 0.002 * left * left + 0.00002;
        for lesson in run_race(&net, trace, dice) {
            memory.add(lesson);
            owed += REVISIONS;
        }
        while owed >= BATCH {
            owed -= BATCH;
            for _ in 0..BATCH {
                let (position, target) = memory.any(dice);
                let mut inputs = Inputs::default();
                let rough = pace::describe(position, TEAM, &mut inputs);
                let activity = net.run(&inputs);
                optimiser.add(&net, &inputs, &activity, &errors(activity.outputs, rough, target));
            }
            optimiser.descend(&mut net, rate);
        }
        tick();
    }
    net
}

/// The mean length of `races` races alone on the standard dungeon, each round by the quickest course.
pub fn solo_rounds(net: &PaceNet, races: u32, seed: u64) -> f32 {
    let dice = &mut Dice::seed_from_u64(seed);
    let race = |_| {
        let start = Position::bare(Dungeon::STANDARD, &Team::ALL);
        let round = |position: &Position| {
            let drawn = draw(position, any_colours(dice));
            let endings = solo::endings(net, &Courses::search(net, &drawn).ranked[0].stop);
            let ending = endings.choose_weighted(dice, |ending| ending.chance).ok()?;
            (!pace::has_finished(&ending.position, TEAM)).then_some(ending.position)
        };
        std::iter::successors(Some(start), round).take(LONGEST_RACE).count()
    };
    (0..races).map(race).sum::<usize>() as f32 / races as f32
}

/// The rounds matter most, so the other outputs pull on the shared layers more gently.
fn errors(outputs: [f32; 2 + HORIZON], rough: f32, target: &Pace) -> [f32; 2 + HORIZON] {
    std::array::from_fn(|index| match index {
        0 => (rough + outputs[0] - target.rounds).clamp(-1.5, 1.5),
        1 => 0.3 * (outputs[1] - target.lag),
        _ => 0.3 * (pace::logistic(outputs[index]) - target.within[index - 2]),
    })
}

/// `trace` is the share of each round's surprise that is passed back to the round before.
fn run_race(net: &PaceNet, trace: f32, dice: &mut Dice) -> Vec<Lesson> {
    let mut position = start(any_dungeon(dice), dice);
    let mut lessons = Vec::new();
    while !pace::has_finished(&position, TEAM) && lessons.len() < LONGEST_RACE {
        // Three draws in which each runner gets each colour once: most of their luck cancels.
        let colours = any_colours(dice);
        let tries = [0, 1, 2].map(|turn| Courses::search(net, &draw(&position, colours.map(|first| first + turn))));
        let mut target = Pace { rounds: 1.0, ..Pace::default() };
        for ending in tries.iter().flat_map(|courses| solo::endings(net, &courses.ranked[0].stop)) {
            let next = Pace::of(net, &ending.position, TEAM);
            let share = ending.chance / 3.0;
            target.rounds += share * next.rounds;
            target.lag += share * next.lag;
            target.within[0] += share * f32::from(pace::has_finished(&ending.position, TEAM));
            for round in 1..HORIZON {
                target.within[round] += share * next.within[round - 1];
            }
        }
        lessons.push((position, target));
        position = wander(net, &tries[0], dice);
    }
    let mut surprise = 0.0;
    for (position, target) in lessons.iter_mut().rev() {
        target.rounds += trace * surprise;
        surprise = target.rounds - Pace::of(net, position, TEAM).rounds;
    }
    lessons
}

/// Some rivals are home already, which leaves a smaller bonus, and some teams start scattered.
fn start(dungeon: Dungeon, dice: &mut Dice) -> Position {
    let mut position = Position::bare(dungeon, &Team::ALL);
    let arrived = [0, 0, 0, 0, 1, 1, 2, 3][dice.random_range(0..8)];
    for &rival in &Team::ALL[1..=arrived] {
        let [runner, ..] = rival.runners();
        position = position.with_place(runner, dungeon.length() - 1).with_turn(rival, Phase::Movement);
        position.apply(Step::Advance { runner });
    }
    if dice.random_bool(0.15) {
        for runner in TEAM.runners() {
            position = position.with_place(runner, dice.random_range(0..dungeon.length()));
        }
    }
    position
}

/// For each runner, an index into `Colour::ALL`.
fn any_colours(dice: &mut Dice) -> [usize; 3] {
    std::array::from_fn(|_| dice.random_range(0..3))
}

/// The team's supply turn, once its runners have drawn these colours. An index wraps round.
fn draw(position: &Position, colours: [usize; 3]) -> Position {
    position.racing(TEAM).fold(position.with_turn(TEAM, Phase::Supply), |position, runner| {
        let colour = Colour::ALL[colours[runner.kind as usize] % 3];
        position.with_fiole(runner, position.fiole(runner) + colour.into())
    })
}

/// Where the race goes on from: mostly the best course's end. Worse courses and thefts are tried too, since
/// the search must judge those positions as well.
fn wander(net: &PaceNet, courses: &Courses, dice: &mut Dice) -> Position {
    let breadth = [1, 1, 1, 1, 1, 1, 3, 3, 8, 40][dice.random_range(0..10)];
    let choices = courses.ranked.len().min(breadth);
    let endings = solo::endings(net, &courses.ranked[dice.random_range(0..choices)].stop);
    let position = endings[dice.random_range(0..endings.len())].position;
    let runner = TEAM.runners()[dice.random_range(0..3)];
    let fiole = position.fiole(runner);
    let mana = Colour::ALL.choose(dice).map_or(Manas::NONE, |&colour| colour.into());
    match dice.random_range(0..4) {
        0 if fiole.len() < FIOLE_CAPACITY && !position.is_home(runner) => position.with_fiole(runner, fiole + mana),
        1 | 2 => position.with_fiole(runner, fiole - mana),
        _ => position,
    }
}
