//! A simulation's result, as JSON and as text.

use super::Arguments;
use super::tally::{Forecasts, Sample, Tally, Times};
use crate::rules::{Dungeon, HouseRules};
use serde::Serialize;
use std::{fmt, time::Duration};

/// Standard errors on each side of a 95% confidence interval.
const Z: f64 = 1.96;

#[derive(Serialize)]
pub struct Report {
    games: u32,
    seed: u64,
    dungeon: Dungeon,
    rules: HouseRules,
    levels: Vec<String>,
    wins: Vec<u32>,
    win_intervals: Vec<[f64; 2]>,
    seat_wins: Vec<u32>,
    unfinished: u32,
    mean_rounds: f64,
    mean_rounds_margin: f64,
    steps: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    step_times: Option<Vec<Timing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    calibration: Option<Vec<Tenth>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Reviews>,
}

#[derive(Serialize)]
struct Timing {
    median_ms: f64,
    p99_ms: f64,
    worst_ms: f64,
}

/// The means of the reviews, by player. `luck` and `lost` are chances of winning, from 0 to 1.
#[derive(Serialize)]
struct Reviews {
    luck: Vec<Mean>,
    lost: Vec<Mean>,
    /// From 0 to 100, as in a review.
    accuracy: Vec<Mean>,
    time: Timing,
}

/// The positions whose rated chance fell in one tenth of the scale: their mean rating, and the share that were won.
#[derive(Serialize)]
struct Tenth {
    positions: u64,
    rated: f64,
    won: f64,
}

#[derive(Serialize)]
struct Mean {
    mean: f64,
    margin: f64,
}

impl Report {
    pub fn new(arguments: &Arguments, dungeon: Dungeon, seed: u64, tally: &Tally, time: Duration) -> Self {
        let players = arguments.players.len();
        Self {
            games: arguments.games,
            seed,
            dungeon,
            rules: arguments.rules.unwrap_or_default(),
            levels: arguments.players.iter().map(ToString::to_string).collect(),
            wins: tally.wins[..players].to_vec(),
            win_intervals: tally.wins[..players].iter().map(|&wins| interval(wins, arguments.games)).collect(),
            seat_wins: tally.seat_wins[..players].to_vec(),
            unfinished: tally.unfinished,
            mean_rounds: tally.rounds.mean(),
            mean_rounds_margin: Z * tally.rounds.error(),
            steps: tally.steps,
            seconds: time.as_secs_f64(),
            step_times: arguments.time.then(|| tally.decisions[..players].iter().map(Timing::of).collect()),
            calibration: arguments.calibrate.then(|| tally.tenths.iter().map(Tenth::of).collect()),
            review: arguments.review.then(|| Reviews::of(tally, players)),
        }
    }

    /// The width of the column of names.
    fn width(&self) -> usize {
        let longest = self.levels.iter().map(|name| name.chars().count()).max();
        longest.unwrap_or(0).clamp(12, 60)
    }

    fn write_share(&self, f: &mut fmt::Formatter<'_>, name: &str, wins: u32) -> fmt::Result {
        let [low, high] = interval(wins, self.games).map(|share| 100.0 * share);
        let share = 100.0 * f64::from(wins) / f64::from(self.games);
        writeln!(f, "{name:<width$}{wins:>7} {share:>5.1}%  {low:.1} to {high:.1}%", width = self.width())
    }
}

impl Timing {
    fn of(times: &Times) -> Self {
        Self { median_ms: times.quantile(0.5), p99_ms: times.quantile(0.99), worst_ms: times.quantile(1.0) }
    }
}

impl Tenth {
    fn of(Forecasts { rated, won }: &Forecasts) -> Self {
        let positions = rated.count;
        Self { positions, rated: rated.mean() / 1000.0, won: *won as f64 / positions.max(1) as f64 }
    }
}

impl Reviews {
    fn of(tally: &Tally, players: usize) -> Self {
        let share = |per_mille: &Sample| Mean::of(per_mille).times(0.001);
        Self {
            luck: tally.luck[..players].iter().map(share).collect(),
            lost: tally.lost[..players].iter().map(share).collect(),
            accuracy: tally.accuracy[..players].iter().map(Mean::of).collect(),
            time: Timing::of(&tally.reviews),
        }
    }
}

impl Mean {
    fn of(sample: &Sample) -> Self {
        Self { mean: sample.mean(), margin: Z * sample.error() }
    }

    fn times(&self, factor: f64) -> Self {
        Self { mean: factor * self.mean, margin: factor * self.margin }
    }
}

/// Wilson's 95% interval, which stays within 0 and 1 however few the games.
fn interval(wins: u32, games: u32) -> [f64; 2] {
    let wins = f64::from(wins);
    let games = f64::from(games);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.width();
        let rules = if self.rules.is_empty() { String::new() } else { format!(", rules: {}", self.rules) };
        writeln!(f, "games: {}, seed: {}, dungeon: {}{rules}\n", self.games, self.seed, self.dungeon)?;
        writeln!(f, "{:<width$}{:>7} {:>6}  95% interval", "", "wins", "share")?;
        for (level, &wins) in self.levels.iter().zip(&self.wins) {
            self.write_share(f, level, wins)?;
        }
        for (seat, &wins) in self.seat_wins.iter().enumerate() {
            self.write_share(f, &format!("seat {}", seat + 1), wins)?;
        }
        writeln!(f, "\nrounds a game: {:.2} ± {:.2}", self.mean_rounds, self.mean_rounds_margin)?;
        writeln!(f, "unfinished: {}\nsteps: {} in {:.1} s", self.unfinished, self.steps, self.seconds)?;
        for (level, timing) in self.levels.iter().zip(self.step_times.iter().flatten()) {
            writeln!(f, "a step of the {level}: {timing}")?;
        }
        if let Some(tenths) = &self.calibration {
            writeln!(f, "\n rated     won  positions")?;
            for Tenth { positions, rated, won } in tenths.iter().filter(|tenth| tenth.positions > 0) {
                writeln!(f, "{:>5.1}%  {:>5.1}%  {positions:>9}", 100.0 * rated, 100.0 * won)?;
            }
        }
        let Some(Reviews { luck, lost, accuracy, time }) = &self.review else { return Ok(()) };
        writeln!(f, "\na review: {time}")?;
        writeln!(f, "\n{:<width$}{:>14}{:>17}{:>14}", "points", "luck", "lost by choice", "accuracy")?;
        for (player, level) in self.levels.iter().enumerate() {
            let luck = luck[player].times(100.0);
            let lost = lost[player].times(100.0);
            writeln!(f, "{level:<width$}{luck:>14}{lost:>17}{:>14}", accuracy[player])?;
        }
        Ok(())
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "median {:.3} ms, 99% within {:.3} ms, worst {:.3} ms", self.median_ms, self.p99_ms, self.worst_ms)
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1} ± {:.1}", self.mean, self.margin))
    }
}
