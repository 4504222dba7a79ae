//! Tournaments, with the tables of their heats and no server between them.

mod club;
mod entrants;
mod fair_play;
mod points;
mod seating;
mod time;
