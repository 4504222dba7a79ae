//! The WASM of the service worker.

use fairy_race::device::{Entries, Outcome, Task};
use fairy_race::table::{Problem, ProblemCode};
use rand::{rand_core::UnwrapErr, rngs::SysRng};
use wasm_bindgen::prelude::wasm_bindgen;

/// Called by `worker/js/referee.js`, with JSON in and out. Every draw comes from `crypto.getRandomValues`.
#[wasm_bindgen]
pub fn run(task: &str, entries: &str, now: f64) -> String {
    let task = serde_json::from_str::<Task>(task);
    let entries = serde_json::from_str::<Entries>(entries);
    let outcome = match (task, entries) {
        (Ok(task), Ok(entries)) => task.run(entries, now as u64, &mut UnwrapErr(SysRng)),
        (Err(error), _) => Outcome::from(Problem::new(ProblemCode::Malformed, error.to_string())),
        (_, Err(error)) => Outcome::from(Problem::new(ProblemCode::Unreadable, error.to_string())),
    };
    serde_json::to_string(&outcome).unwrap_or_default()
}
