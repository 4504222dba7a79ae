//! The names of puzzles in links: `2026-12-25` for a day's, `easy-7` for any other.

use super::{daily_puzzle, puzzle};
use crate::advice::{Grade, Puzzle};
use rand::{Rng, RngExt};
use time::{Date, Month, UtcDateTime};

/// 1 January 1970, as a Julian day.
const EPOCH: i32 = UtcDateTime::UNIX_EPOCH.date().to_julian_day();

#[derive(Clone, Copy)]
pub enum PuzzleName {
    /// Days since 1970.
    Daily(u32),
    Graded(Grade, u64),
}

impl PuzzleName {
    pub fn parse(name: &str) -> Option<Self> {
        match name.split('-').collect::<Vec<_>>()[..] {
            [grade, seed] => Some(Self::Graded(Grade::from_name(grade)?, seed.parse().ok()?)),
            [year, month, day] => {
                let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
                let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
                u32::try_from(date.to_julian_day() - EPOCH).ok().map(Self::Daily)
            }
            _ => None,
        }
    }

    /// The name for `now`, in milliseconds since 1970. The day turns at midnight UTC, so that it is the same for everyone.
    pub fn today(now: u64) -> String {
        let moment = UtcDateTime::from_unix_timestamp((now / 1000) as i64);
        moment.unwrap_or(UtcDateTime::UNIX_EPOCH).date().to_string()
    }

    /// The name of a random puzzle that has this grade.
    pub fn any_of_grade(grade: Grade, rng: &mut impl Rng) -> String {
        loop {
            let seed = rng.random_range(1..100_000);
            if puzzle(seed, grade).grade == grade {
                return format!("{grade}-{seed}");
            }
        }
    }

    pub fn make(self) -> Puzzle {
        match self {
            Self::Daily(day) => daily_puzzle(day),
            Self::Graded(grade, seed) => puzzle(seed, grade),
        }
    }
}
