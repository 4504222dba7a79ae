//! All that the desk is worked out from.

use super::{Known, Topic};
use crate::advice::Reason;
use crate::rules::{Position, Runner, Step, Team, Theft};
use crate::session::{Advice, Command, Controls};
use crate::table::SeatView;
use crate::ui::board::Remark;
use crate::ui::board::playback::{Desk, Milestone, Moment};
use crate::ui::board::selection::Selection;
use crate::ui::words::Players;
use std::ops::Range;

pub struct Scene<'a> {
    pub moment: &'a Moment,
    pub desk: &'a Desk,
    pub controls: &'a Controls,
    pub seats: &'a [SeatView],
    pub players: &'a Players,
    pub selection: Selection,
    /// The theft that a button would play.
    pub theft: Option<Theft>,
    pub advised: Option<&'a Advised>,
    /// The answer to the last gesture.
    pub reply: Option<&'a Remark>,
    /// What the referee has to say.
    pub verdict: Option<&'a Remark>,
    /// What a lesson or a puzzle asks for. It is `None` in a real game.
    pub exercise: Option<&'a str>,
    pub is_opening: bool,
    pub milestone: Option<Milestone>,
    /// The steps that were played while the player was away.
    pub unseen: Option<Range<usize>>,
    pub known: Known,
    /// Whether the coach thinks that running would cost a lot.
    pub is_cautioned: bool,
    /// How many questions have been asked in this turn.
    pub asked: usize,
}

/// What is left of a hint.
#[derive(Clone, PartialEq)]
pub struct Advised {
    pub steps: Vec<Step>,
    /// The advances that go with an advised supply.
    pub then: Option<Vec<Step>>,
    /// Why, for as long as that is still true of the board.
    pub reason: Option<Reason>,
    /// The step that the words are about.
    pub marked: Option<Step>,
}

impl Advised {
    /// `None` once the player has gone all the way, or another way.
    pub fn new(advice: &Advice, position: &Position) -> Option<Self> {
        let steps = advice.remaining(position)?.to_vec();
        // A reason for a step is about the board before any was played. A reason to do no more holds at the end too.
        let is_held_back = steps.is_empty() && advice.explains.is_none();
        let reason = advice.reason.filter(|_| advice.starts_in(position) || is_held_back);
        let marked = if reason.is_some() { advice.explains } else { steps.first().copied() };
        Some(Self { steps, then: advice.then.clone(), reason, marked })
    }

    pub fn cites(&self, runner: Runner) -> bool {
        self.reason.is_some_and(|reason| reason.cites(runner)) || self.marked == Some(Step::Advance { runner })
    }
}

impl Scene<'_> {
    pub fn plays(&self, team: Team) -> bool {
        self.controls.mine.contains(&team)
    }

    /// Someone who plays alone, and has given no name, is "You".
    pub fn name(&self, team: Team) -> &str {
        if self.controls.mine == [team] { self.players.own_name(team) } else { self.players.name(team) }
    }

    pub fn is_practice(&self) -> bool {
        self.exercise.is_some()
    }

    /// Whether to say "no undo" of `command`. That means something only to a player who has used Undo.
    pub fn warns_of(&self, command: &Command) -> bool {
        let may_warn = self.desk.is_live && !self.is_practice() && self.known.has(Topic::Undo);
        may_warn && self.controls.may_be_final(&self.desk.position, command)
    }
}
