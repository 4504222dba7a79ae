//! How far this browser's player has come: games against each level, daily puzzles, and the tutorial.

use super::browser::memory;
use crate::advice::Level;
use crate::table::Checksum;

/// How many finished games are known again, so that looking at one twice counts it once.
const COUNTED_GAMES: usize = 200;
const DAY_MILLISECONDS: f64 = 86_400_000.0;

fn recall_pair(key: &str) -> (u32, u32) {
    let text = memory::recall(key).unwrap_or_default();
    let mut numbers = text.split(' ').map(|number| number.parse().unwrap_or(0));
    (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

fn remember_pair(key: &str, (first, second): (u32, u32)) {
    memory::remember(key, &format!("{first} {second}"));
}

/// Games won and lost against `level`.
pub fn record(level: Level) -> (u32, u32) {
    recall_pair(level.name())
}

/// Counts a finished game, unless that has been done, and gives the record with it. It is known by its steps, so
/// that what a browser keeps of it opens no game.
pub fn count_game(steps: Checksum, level: Level, is_won: bool) -> (u32, u32) {
    let (mark, counted) = (format!("{:08x}", steps.0), memory::recall("counted").unwrap_or_default());
    if !counted.split(' ').any(|known| known == mark) {
        let (won, lost) = record(level);
        remember_pair(level.name(), (won.saturating_add(is_won.into()), lost.saturating_add((!is_won).into())));
        let kept = counted.get(..COUNTED_GAMES * (mark.len() + 1)).unwrap_or(&counted);
        memory::remember("counted", &format!("{mark} {kept}"));
    }
    record(level)
}

/// The name under which this browser's player meets the bots. `public/bot-form.js` reads it too.
pub fn own_name() -> Option<String> {
    memory::recall("own-name")
}

/// An empty one takes it away.
pub fn keep_own_name(name: &str) {
    memory::remember("own-name", name);
}

pub fn chosen_level() -> Option<Level> {
    Level::from_name(&memory::recall("level")?)
}

pub fn choose_level(level: Level) {
    memory::remember("level", level.name());
}

/// Days since 1970, by the player's own calendar.
fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() - 60_000.0 * now.get_timezone_offset()) / DAY_MILLISECONDS) as u32
}

/// The address of the puzzle of the player's own date. `/puzzle` goes by the server's, which is UTC.
pub fn todays_puzzle() -> String {
    let midnight = String::from(js_sys::Date::new(&(f64::from(today()) * DAY_MILLISECONDS).into()).to_iso_string());
    format!("/puzzle/{}", midnight.split('T').next().unwrap_or_default())
}

/// Whether today's puzzle is solved, and on how many days running one has been.
pub fn puzzle_streak() -> (bool, u32) {
    let (last, days) = recall_pair("puzzles");
    (last >= today(), if last.saturating_add(1) >= today() { days } else { 0 })
}

/// Counts the puzzle of `date`, if that is today, or a day off: begun before midnight, or reached through `/puzzle`.
pub fn count_puzzle(date: &str) {
    let (day, (last, days)) = ((js_sys::Date::parse(date) / DAY_MILLISECONDS) as u32, recall_pair("puzzles"));
    if day > last && day.abs_diff(today()) <= 1 {
        remember_pair("puzzles", (day, if day - last == 1 { days.saturating_add(1) } else { 1 }));
    }
}

/// The lesson to go on with, from 1. One past the last means that the tutorial is done.
pub fn lesson() -> usize {
    recall_pair("lesson").0 as usize
}

pub fn reach_lesson(number: usize) {
    // A look at the first lesson is no progress, and must not wipe out any.
    if number > 1 {
        memory::remember("lesson", &number.to_string());
    }
}
