//! `fairy-race serve`

use super::Outcome;
use crate::server::{self, Files, Settings};

pub fn run(settings: Settings, files: Files) -> Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(server::serve(settings, files));
    // A bot or a review may still be computing. Nobody wants its answer now, so the exit does not wait for it.
    runtime.shutdown_background();
    outcome
}
