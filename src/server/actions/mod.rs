//! What each server function does. Each reads its input first, as a malformed request is refused before any other.

mod advice;
mod erasing;
mod games;
mod lists;
mod opening;
mod push;
mod seats;
