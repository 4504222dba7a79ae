//! What each server function does. Each reads its input first, as a malformed request is refused before any other.

mod advice;
mod erasing;
mod games;
mod lists;
mod moving;
mod opening;
mod progress;
mod push;
mod seats;
mod tournaments;
