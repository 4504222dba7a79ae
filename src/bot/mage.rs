//! The mage: it plans its own race well, and does not think of its rivals'.

use super::adept;
use super::best_by;
use super::pace::PaceNet;
use super::solo::Courses;
use crate::rules::{Phase, Position, Step, Team};

pub fn decide(net: &PaceNet, position: &Position, team: Team) -> Vec<Step> {
    if position.phase() != Phase::Supply {
        return vec![adept::single_step(position, team)];
    }
    let courses = Courses::search(net, position);
    let running = courses.ranked.iter().filter(|course| course.stop.progress(team) == 0);
    let best = best_by(running, |course| -course.rounds - f32::from(course.gifts) / 1000.0);
    best.map_or_else(|| adept::decide(position, team), |course| courses.steps(course))
}
