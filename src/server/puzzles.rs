//! The names of puzzles in links: `2026-12-25` for a day's, `easy-7` for any other.

use super::now;
use crate::advice::{Grade, Puzzle};
use crate::coach;
use time::{Date, Month, UtcDateTime};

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

    /// Today's name. The day turns at midnight UTC, so that it is the same for everyone.
    pub fn today() -> String {
        let moment = UtcDateTime::from_unix_timestamp((now() / 1000) as i64);
        moment.unwrap_or(UtcDateTime::UNIX_EPOCH).date().to_string()
    }

    pub fn any(grade: Grade) -> String {
        format!("{grade}-{}", rand::random_range(1..100_000))
    }

    pub fn make(self) -> Puzzle {
        match self {
            Self::Daily(day) => coach::daily_puzzle(day),
            Self::Graded(grade, seed) => coach::puzzle(seed, grade),
        }
    }
}
