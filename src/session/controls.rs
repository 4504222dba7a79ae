//! What a referee lets this screen do.

use crate::rules::{Position, Step, Team};
use crate::table::{Orders, Plan};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    /// The teams that are played from this screen.
    pub mine: Vec<Team>,
    /// Their orders.
    pub orders: Vec<Orders>,
    /// Set while one of them can give ahead of its turn.
    pub planning: Option<Planning>,
    pub undo: Option<UndoTarget>,
    pub hints: bool,
    /// Whether no step is taken, whoever is to act.
    pub is_closed: bool,
    /// Whether a tournament has ended the game, with no winner.
    pub is_stopped: bool,
    /// In a tournament's heat, the end of a turn puts a choice out of an undo's reach, as a draw does.
    pub is_in_a_heat: bool,
}

/// A supply turn that has yet to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Planning {
    /// That turn, after the gifts made so far.
    pub position: Position,
    /// Whether those gifts have been ordered.
    pub is_ready: bool,
}

/// What an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UndoTarget {
    /// A step that has been played or drafted.
    Step(Step),
    /// This team's orders for a turn to come.
    Plan(Team),
}

impl Controls {
    /// The position in which this screen chooses its next step, when the game stands at `latest`.
    pub fn choosing(&self, latest: &Position) -> Option<Position> {
        let is_mine = latest.to_act().is_some_and(|team| self.mine.contains(&team));
        let position = if is_mine { Some(*latest) } else { self.planning.map(|planning| planning.position) };
        position.filter(|_| !self.is_closed)
    }

    fn plan(&self, team: Team, latest: &Position) -> Option<Plan> {
        Orders::of(&self.orders, team)?.remaining(latest)
    }

    /// Whether `team` has ordered gifts or moves that are still to be played.
    pub fn has_plan(&self, team: Team, latest: &Position) -> bool {
        self.plan(team, latest).is_some_and(|plan| plan.has_moves())
    }

    pub fn forgoes_theft(&self, team: Team, latest: &Position) -> bool {
        self.plan(team, latest).is_some_and(|plan| plan.theft.is_some())
    }

    pub fn defends(&self, team: Team) -> bool {
        self.orders.iter().any(|orders| orders.team == team && orders.defend)
    }
}
