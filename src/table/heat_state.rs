//! What a table in a tournament's heat keeps, beyond what any table does.

use super::{GameId, Millis, Version};
use crate::advice::Level;
use crate::rules::Team;
use serde::{Deserialize, Serialize};

/// The seconds for which a heat's table waits for a step. A whole turn may take twice as long.
pub(super) const PATIENCE: u32 = 45;

/// The shorter wait, in seconds, for someone who has not had the game on screen in that time while another player has.
pub const PATIENCE_UNSEEN: u32 = 15;

/// The bot that keeps a seat. It is the weakest, so that nobody gains by letting it play.
pub const STAND_IN: Level = Level::Apprentice;

/// Which table of which heat a game is. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatTag {
    pub tournament: GameId,
    pub heat: u32,
    pub table: u32,
}

/// What a tournament tells all the tables of a heat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flags {
    /// The tournament's version that raised them, so that a server which is behind cannot bring older ones back.
    pub version: Version,
    pub is_paused: bool,
    /// Each table then stops at the end of its round.
    pub is_time_up: bool,
    pub is_stopped: bool,
}

/// The part of a [`View`](super::View) that only a heat's game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatView {
    pub tag: HeatTag,
    pub paused: bool,
    pub time_up: bool,
    /// Whether it has ended, and whether that was with no winner.
    pub over: bool,
    pub stopped: bool,
    /// Once it has ended, the teams that a bot played more than their player did.
    pub absent: Vec<Team>,
}

/// A count of the rounds in which something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rounds {
    pub count: u32,
    pub latest: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct HeatState {
    pub tag: HeatTag,
    pub flags: Flags,
    /// The round in which time ran out.
    pub last_round: Option<u32>,
    /// How long the turn under way had taken at its latest step.
    pub turn_spent: Millis,
    /// In the order of [`Team::ALL`].
    pub by_player: [Rounds; Team::ALL.len()],
    pub by_bot: [Rounds; Team::ALL.len()],
    pub has_bot_moved_last: bool,
    /// Settled as the game ends, so that nobody changes a result by leaving afterwards.
    pub absent: Option<Vec<Team>>,
}

/// Who made an event, where that counts as playing.
#[derive(Clone, Copy)]
pub(super) enum Mover {
    Player(Team),
    Bot(Team),
}

impl HeatState {
    pub fn new(tag: HeatTag) -> Self {
        let none = [Rounds::default(); Team::ALL.len()];
        Self {
            tag,
            flags: Flags::default(),
            last_round: None,
            turn_spent: 0,
            by_player: none,
            by_bot: none,
            has_bot_moved_last: false,
            absent: None,
        }
    }

    /// The seconds by which the turn under way has gone past the time for one step.
    pub fn overrun(&self) -> u64 {
        (self.turn_spent / 1000).saturating_sub(PATIENCE.into())
    }
}
