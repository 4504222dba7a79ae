//! The one way in which a page tries again.

use super::browser::{self, Timer};
use leptos::prelude::*;

/// Waits between tries, in milliseconds; the last repeats.
const BACK_OFF: [u32; 4] = [250, 500, 1000, 2000];

/// Runs `attempt` again and again for as long as `is_failing` holds.
pub fn retry_while(is_failing: Memo<bool>, attempt: Callback<()>) {
    let timer = Timer::new();
    browser::watch(move || if is_failing.get() { try_later(timer, attempt, 0) } else { timer.cancel() });
}

fn try_later(timer: Timer, attempt: Callback<()>, tries: usize) {
    timer.start(BACK_OFF[tries], move || {
        try_later(timer, attempt, (tries + 1).min(BACK_OFF.len() - 1));
        attempt.run(());
    });
}
