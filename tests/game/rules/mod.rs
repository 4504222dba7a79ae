//! A test for each rule of `docs/rules.md`, under its number.

mod end;
mod house;
mod movement;
mod pieces;
mod round;
mod supply;
mod theft;
