//! What the board's root element says of the game, for styles and for other programs.

use super::Scene;
use crate::rules::{Phase, Team};

#[derive(Clone, Copy, PartialEq)]
pub struct Handles {
    pub round: u32,
    pub phase: Phase,
    /// Whether the end is on screen: a win, or a stop by a tournament.
    pub has_ended: bool,
    pub is_last_round: bool,
    pub is_opening: bool,
    pub acting: Option<Team>,
    pub planning: Option<Team>,
    pub is_busy: bool,
}

impl Handles {
    pub fn new(scene: &Scene) -> Self {
        let Scene { moment, desk, .. } = scene;
        Self {
            round: moment.position.round(),
            phase: moment.position.phase(),
            has_ended: moment.position.phase() == Phase::Over || (scene.controls.is_stopped && !moment.is_busy),
            is_last_round: moment.position.is_last_round(),
            is_opening: scene.is_opening,
            acting: desk.is_acting.then_some(desk.team),
            planning: desk.is_ahead().then_some(desk.team),
            is_busy: moment.is_busy,
        }
    }
}
