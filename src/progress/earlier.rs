//! What browsers hold from release 0.2.0 and before.

use super::Progress;
use super::scores::Games;
use super::tally::Tally;
use crate::advice::Level;
use crate::table::Checksum;

/// The keys of a browser's local storage, in the order in which [`Progress::from_earlier`] takes their values.
pub const EARLIER_KEYS: [&str; 6] = ["apprentice", "adept", "archmage", "counted", "puzzles", "lesson"];

/// Reads two numbers, such as `3 12`. One that is missing counts as 0.
fn pair(text: &str) -> (u32, u32) {
    let mut numbers = text.split(' ').map(|number| number.parse().unwrap_or(0));
    (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

impl Progress {
    /// A value that is missing or cannot be read counts for nothing.
    pub fn from_earlier(values: &[String]) -> Self {
        let [apprentice, adept, archmage, counted, puzzles, lesson] =
            std::array::from_fn(|index| values.get(index).map_or("", String::as_str));
        let mut progress = Self::default();

        let checksums = counted.split(' ').filter_map(|checksum| u32::from_str_radix(checksum, 16).ok());
        checksums.clone().for_each(|game| progress.counted_earlier.add(game));
        // Only totals were kept, so their games get made-up checksums. These differ from one browser to another,
        // whose totals then add up, and are the same each time that one browser's are taken in.
        let oldest = checksums.clone().next_back().unwrap_or(0);
        let made_up = |index| {
            let Checksum(game) = Checksum::of_text(format_args!("{oldest} {index}"));
            game
        };
        let games = |count| Games::of(count, (0..count).map(made_up));
        for (level, totals) in [(Level::Apprentice, apprentice), (Level::Adept, adept), (Level::Archmage, archmage)] {
            let (won, lost) = pair(totals);
            let against = progress.scores.against_mut(level);
            against.won_earlier = games(won);
            against.lost = games(lost);
        }

        let (last_day, streak) = pair(puzzles);
        progress.puzzles = Tally::of(streak.min(last_day), (0..=last_day).rev());

        let (next_lesson, _) = pair(lesson);
        for number in 1..u8::try_from(next_lesson).unwrap_or(u8::MAX) {
            progress.finish_lesson(number);
        }
        progress
    }
}
