//! The days of the daily puzzles, by the player's own calendar.

use crate::progress::Day;
use crate::ui::browser;
use leptos::prelude::*;

const DAY_MILLISECONDS: f64 = 86_400_000.0;

fn today() -> Day {
    let now = js_sys::Date::new_0();
    let local_time = now.get_time() - 60_000.0 * now.get_timezone_offset();
    (local_time / DAY_MILLISECONDS) as Day
}

/// Today, once the page is in the browser: the server does not know the player's time zone.
pub fn follow_today() -> Signal<Option<Day>> {
    let day = RwSignal::new(None);
    browser::on_show(move || day.set(Some(today())));
    day.into()
}

/// The day of a puzzle that is named by its date, such as `2026-12-25` or `2027-1-5`.
pub fn day_of(name: &str) -> Option<Day> {
    let parts = name.split('-').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let &[year, month, day] = &parts[..] else { return None };
    let midnight = js_sys::Date::parse(&format!("{year:04}-{month:02}-{day:02}"));
    (midnight >= 0.0).then_some((midnight / DAY_MILLISECONDS) as Day)
}

pub fn puzzle_address(day: Day) -> String {
    let date = js_sys::Date::new(&(f64::from(day) * DAY_MILLISECONDS).into());
    let midnight = String::from(date.to_iso_string());
    format!("/puzzle/{}", midnight.split('T').next().unwrap_or_default())
}

/// The address of the puzzle of the player's own date. `/puzzle` goes by the server's, which is UTC.
pub fn todays_puzzle() -> String {
    puzzle_address(today())
}
