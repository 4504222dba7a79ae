//! What is counted over many games. All of it is whole numbers, so the order of the games changes nothing.

use crate::advice::{PerMille, Review};
use crate::record::Record;
use crate::rules::Team;
use std::{collections::BTreeMap, time::Duration};

/// Arrays of four are by player, in the order of the levels, unless they say otherwise.
#[derive(Default)]
pub struct Tally {
    pub steps: u64,
    pub unfinished: u32,
    pub wins: [u32; 4],
    /// By seat, from the first holder of the rune.
    pub seat_wins: [u32; 4],
    /// How many rounds each finished game took.
    pub rounds: Sample,
    pub decisions: [Times; 4],
    pub reviews: Times,
    pub luck: [Sample; 4],
    pub lost: [Sample; 4],
    pub accuracy: [Sample; 4],
    /// By tenth of the scale of chances: 0 to 10%, 10 to 20%, and so on.
    pub tenths: [Forecasts; 10],
}

/// Chances of winning that were given, and how many of them came true.
#[derive(Default)]
pub struct Forecasts {
    pub rated: Sample,
    pub won: u64,
}

impl Tally {
    pub fn add_game(&mut self, record: &Record, player: impl Fn(Team) -> usize) {
        self.steps += record.steps().len() as u64;
        let Some(winner) = record.position().winner() else {
            self.unfinished += 1;
            return;
        };
        self.wins[player(winner)] += 1;
        self.seat_wins[winner as usize] += 1;
        self.rounds.add(record.position().round().into());
    }

    pub fn add_review(&mut self, review: &Review, player: impl Fn(Team) -> usize) {
        for team in &review.teams {
            self.luck[player(team.team)].add(team.luck.into());
            self.lost[player(team.team)].add(team.lost.into());
            self.accuracy[player(team.team)].add(team.accuracy.into());
        }
    }

    /// `chances` are by `Team as usize`.
    pub fn add_chances(&mut self, chances: &[PerMille; 4], teams: &[Team], winner: Team) {
        for &team in teams {
            let chance = chances[team as usize];
            let tenth = &mut self.tenths[(chance / 100).clamp(0, 9) as usize];
            tenth.rated.add(chance.into());
            tenth.won += u64::from(team == winner);
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.steps += other.steps;
        self.unfinished += other.unfinished;
        self.rounds.merge(&other.rounds);
        self.reviews.merge(&other.reviews);
        for index in 0..Team::ALL.len() {
            self.wins[index] += other.wins[index];
            self.seat_wins[index] += other.seat_wins[index];
            self.decisions[index].merge(&other.decisions[index]);
            self.luck[index].merge(&other.luck[index]);
            self.lost[index].merge(&other.lost[index]);
            self.accuracy[index].merge(&other.accuracy[index]);
        }
        for (own, theirs) in self.tenths.iter_mut().zip(&other.tenths) {
            own.rated.merge(&theirs.rated);
            own.won += theirs.won;
        }
        self
    }
}

/// The sums from which the mean of many numbers, and its error, are worked out.
#[derive(Default)]
pub struct Sample {
    pub count: u64,
    sum: i64,
    squares: i64,
}

impl Sample {
    fn add(&mut self, value: i64) {
        self.merge(&Self { count: 1, sum: value, squares: value * value });
    }

    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// Zero when there is no number.
    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// The standard error of the mean.
    pub fn error(&self) -> f64 {
        let variance = self.squares as f64 / self.count.max(1) as f64 - self.mean().powi(2);
        (variance.max(0.0) / (self.count.max(2) - 1) as f64).sqrt()
    }
}

/// Durations, as a histogram.
#[derive(Default)]
pub struct Times {
    /// How often each number of microseconds was seen.
    counts: BTreeMap<u64, u64>,
}

impl Times {
    pub fn add(&mut self, time: Duration) {
        *self.counts.entry(time.as_micros() as u64).or_default() += 1;
    }

    fn merge(&mut self, other: &Self) {
        for (&micros, count) in &other.counts {
            *self.counts.entry(micros).or_default() += count;
        }
    }

    /// The milliseconds within which this share of them fall.
    pub fn quantile(&self, share: f64) -> f64 {
        let wanted = share * self.counts.values().sum::<u64>() as f64;
        let mut seen = 0;
        for (&micros, count) in &self.counts {
            seen += count;
            if seen as f64 >= wanted {
                return micros as f64 / 1000.0;
            }
        }
        0.0
    }
}
