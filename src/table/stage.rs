//! The table that a stage of the adventure sets.

use super::opening::{check_head_start, impossible, start};
use super::{GameRequest, Player, Problem, SeatRequest, Table};
use crate::adventure::{PLAYER, Rival, STAGES, Stage};

impl GameRequest {
    /// The same game as the stage `number`, asked for by its record and its seats.
    pub(super) fn at_stage(&self, number: u8) -> Result<Self, Problem> {
        let no_such_stage = || impossible(format!("the stages are numbered from 1 to {}", STAGES.len()));
        let stage = Stage::numbered(number).ok_or_else(no_such_stage)?;
        if self.first.is_some() || self.dungeon.is_some() || self.rules.is_some() || self.record.is_some() {
            return Err(impossible("`stage` settles `first`, `dungeon`, `rules` and `record`; leave them out"));
        }
        let (name, head_start) = match &self.seats[..] {
            [] => (None, 0),
            [own] if own.team == PLAYER && own.player == Player::Here => (own.name.clone(), own.head_start),
            _ => return Err(impossible(format!("a stage seats its own rivals, so `seats` has {PLAYER} alone, here"))),
        };
        check_head_start(head_start)?;
        let seat = |team, player, name| SeatRequest { team, player, name, head_start: 0 };
        let rivals = stage.rivals().map(|rival: Rival| seat(rival.team(), Player::bot(rival.level()), None));
        Ok(Self {
            seats: [seat(PLAYER, Player::Here, name)].into_iter().chain(rivals).collect(),
            record: Some(start(stage.setup(head_start))?.to_string()),
            ..self.clone()
        })
    }
}

impl Table {
    /// Its number in the adventure, if it is a stage.
    pub fn stage(&self) -> Option<u8> {
        self.stage
    }
}
