//! What each server function does. Each reads its input first, as a malformed request is refused before any other.

mod games;
mod push;
mod seats;
