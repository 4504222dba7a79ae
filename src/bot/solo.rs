//! A team's best ways through this round's gifts and advances, judged by its own pace alone.

use super::gifts::{Gifts, Keep};
use super::pace::{self, PaceNet};
use super::{after, moves, room};
use crate::rules::{Manas, Phase, Position, Step, Team};
use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

/// Gifts are chosen among courses that leave at most this many paid-for corridors unpassed.
const MOST_FORGONE: u8 = 1;
/// Weighing a bonus takes some hundred estimates, so only this many ways to earn one are weighed.
const BONUSES_WEIGHED: usize = 8;

/// One way to play up to the end of the movement turn, or to the bonus.
pub struct Course {
    /// The position in which the team passes, or has just earned its bonus.
    pub stop: Position,
    /// The rounds then left, on average.
    pub rounds: f32,
    /// How many gifts and discards it takes.
    pub gifts: u8,
    /// The id of the fioles that its gifts lead to, in the search for gifts.
    arrangement: usize,
    /// Its steps in the movement turn.
    pub line: moves::Variation,
}

/// Each runner's place and fiole: all that tells two stops of one turn apart.
type Mark = [(u8, Manas); 3];

/// The courses open to the team whose supply or movement turn it is.
pub struct Courses {
    team: Team,
    gifts: Option<Gifts>,
    /// The quickest first, in an order that depends only on where they stop.
    pub ranked: Vec<Course>,
}

impl Courses {
    pub fn search(net: &PaceNet, position: &Position) -> Self {
        let team = position.turn();
        let in_supply = position.phase() == Phase::Supply;
        let gifts = in_supply.then(|| Gifts::search(position, Keep::Fullest));
        let mut ranked: Vec<Course> = Vec::with_capacity(32);
        let mut known = FxHashMap::with_capacity_and_hasher(32, Default::default());
        // Adds each way to move from `start`. Of two courses to one stop, the one with fewer gifts stays.
        let mut add = |start: &Position, arrangement: usize, gifts: u8| {
            moves::each_stop(start, &mut |stop, line| {
                if in_supply && stop.progress(team) > MOST_FORGONE {
                    return;
                }
                let course = |rounds| Course { stop: *stop, rounds, gifts, arrangement, line: line.clone() };
                let index = *known.entry(mark(stop, team)).or_insert(ranked.len());
                match ranked.get_mut(index) {
                    None => ranked.push(course(pace::rounds(net, stop, team))),
                    Some(other) if gifts < other.gifts => *other = course(other.rounds),
                    Some(_) => {}
                }
            });
        };
        match &gifts {
            None => add(position, 0, 0),
            Some(gifts) => {
                for way in gifts.arrangements() {
                    let discards: ArrayVec<Step, 3> = room::discards(way.position, team).collect();
                    let start = after(way.position, &discards).with_turn(team, Phase::Movement);
                    add(&start, way.id, way.steps + discards.len() as u8);
                }
            }
        }
        rank(&mut ranked, team);
        if ranked.iter().any(Course::awaits_bonus) {
            weigh_bonuses(net, &mut ranked, team);
        }
        Self { team, gifts, ranked }
    }

    /// A measure of the search's work.
    pub fn size(&self) -> usize {
        self.gifts.as_ref().map_or(0, Gifts::size) + self.ranked.len()
    }

    /// The part of `course` that is played in the current turn.
    pub fn steps(&self, course: &Course) -> Vec<Step> {
        let mut steps = match &self.gifts {
            Some(gifts) => gifts.path_with_room(course.arrangement),
            None => course.line.to_vec(),
        };
        if self.gifts.is_some() || !course.awaits_bonus() {
            steps.push(Step::Pass { team: self.team });
        }
        steps
    }
}

impl Course {
    fn awaits_bonus(&self) -> bool {
        moves::awaits_bonus(&self.stop)
    }
}

/// One way in which a movement turn may end.
pub struct Ending {
    pub position: Position,
    pub rounds: f32,
    pub chance: f32,
}

/// How the turn ends from `stop`, for each bonus that may be drawn there, when the bonus is put to its best use.
pub fn endings(net: &PaceNet, stop: &Position) -> Vec<Ending> {
    let team = stop.turn();
    if !moves::awaits_bonus(stop) {
        return vec![Ending { position: *stop, rounds: pace::rounds(net, stop, team), chance: 1.0 }];
    }
    let mut known = FxHashMap::default();
    let best_use = |(drawn, chance): (Position, f32)| {
        let mut best = Ending { position: drawn, rounds: f32::INFINITY, chance };
        moves::each_stop(&drawn, &mut |end, _| {
            let rounds = *known.entry(mark(end, team)).or_insert_with(|| pace::rounds(net, end, team));
            if rounds < best.rounds {
                best = Ending { position: *end, rounds, chance };
            }
        });
        best
    };
    moves::bonuses(stop).into_iter().map(best_use).collect()
}

/// Counts the bonus into the rounds of the quickest courses that earn one, and drops the others that do.
fn weigh_bonuses(net: &PaceNet, ranked: &mut Vec<Course>, team: Team) {
    let mut earners = 0;
    ranked.retain_mut(|course| {
        if !course.awaits_bonus() {
            return true;
        }
        earners += 1;
        if earners > BONUSES_WEIGHED {
            return false;
        }
        course.rounds = endings(net, &course.stop).iter().map(|ending| ending.chance * ending.rounds).sum();
        true
    });
    rank(ranked, team);
}

fn rank(courses: &mut [Course], team: Team) {
    courses.sort_unstable_by(|one, other| {
        one.rounds.total_cmp(&other.rounds).then_with(|| mark(&one.stop, team).cmp(&mark(&other.stop, team)))
    });
}

fn mark(position: &Position, team: Team) -> Mark {
    team.runners().map(|runner| (position.place(runner), position.fiole(runner)))
}
