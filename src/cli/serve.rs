//! `fairy-race serve`

use super::Outcome;
use crate::server::{self, Settings};

pub fn run(settings: Settings) -> Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(server::serve(settings));
    // A bot or a review may still be thinking, for nobody.
    runtime.shutdown_background();
    outcome
}
