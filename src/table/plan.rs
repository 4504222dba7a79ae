//! A team's turns of one round, decided ahead. Its gifts and advances depend on its own fioles alone.

use crate::rules::{Phase, Position, Refusal, Step, Team};
use serde::{Deserialize, Serialize};

/// The phases in which a team has a turn.
const TURNS: [Phase; 3] = [Phase::Supply, Phase::Movement, Phase::Theft];

/// Each list is a turn without its closing pass. `None` is a turn that the team will decide when it comes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub round: u32,
    pub supply: Option<Vec<Step>>,
    pub movement: Option<Vec<Step>>,
    pub theft: Option<Vec<Step>>,
}

/// Why a plan cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    #[error(transparent)]
    Forbidden(#[from] Refusal),
    #[error("a plan's lists leave out the closing `passes`")]
    Passes,
    #[error("`movement` needs `supply` until that turn is over")]
    MovementAlone,
    #[error("a theft cannot be planned, so `theft` can only be empty")]
    Theft,
}

/// Whether `team` has nothing left to order in `phase` of this round. An attempt at theft ends by itself.
pub fn has_had_turn(position: &Position, team: Team, phase: Phase) -> bool {
    if phase == Phase::Theft && !position.has_theft() {
        return true;
    }
    let is_robbing = position.turn() == team && position.theft().is_some();
    phase < position.phase() || (phase == position.phase() && (position.done().contains(&team) || is_robbing))
}

/// The phase of the turn that `team` is playing, or else of its next in this round.
pub fn next_turn(position: &Position, team: Team) -> Option<Phase> {
    TURNS.into_iter().find(|&phase| !has_had_turn(position, team, phase))
}

/// The position as `team` will find it in its turn of `phase`, as far as its own runners go.
pub fn at_turn(position: &Position, team: Team, phase: Phase) -> Position {
    if position.phase() == phase && position.turn() == team { *position } else { position.with_turn(team, phase) }
}

/// Plays `listed` in the turn under way, and gives them with the forced steps that they left out. It never passes.
pub fn play_turn(position: &mut Position, listed: &[Step]) -> Result<Vec<Step>, PlanError> {
    let mut listed = listed.iter().copied().peekable();
    let mut played = Vec::new();
    loop {
        let forced = position.forced().filter(|step| !matches!(step, Step::Pass { .. }));
        // A forced step comes first, whether it is listed or not.
        let next_listed = listed.next_if(|&step| forced.is_none_or(|forced| forced == step));
        let Some(step) = next_listed.or(forced) else { return Ok(played) };
        if matches!(step, Step::Pass { .. }) {
            return Err(PlanError::Passes);
        }
        position.play(step)?;
        // Whether a finisher earns a bonus depends on rivals who may move first.
        if matches!(step, Step::Advance { .. }) {
            *position = position.without_bonus();
        }
        played.push(step);
    }
}

/// Every advance that the acting team can pay for, finishers last, as if no bonus came between them.
pub fn advance_all(position: &Position) -> Vec<Step> {
    let mut position = *position;
    let mut moves = Vec::new();
    let last_room = position.dungeon().length() - 1;
    loop {
        let runners = position.turn().runners().into_iter();
        let able = runners.filter(|&runner| position.check(Step::Advance { runner }).is_ok());
        let Some(runner) = able.min_by_key(|&runner| position.place(runner) == last_room) else { return moves };
        moves.push(Step::Advance { runner });
        position.apply(Step::Advance { runner });
        position = position.without_bonus();
    }
}

impl Plan {
    pub fn list(&self, phase: Phase) -> Option<&[Step]> {
        match phase {
            Phase::Supply => self.supply.as_deref(),
            Phase::Movement => self.movement.as_deref(),
            Phase::Theft => self.theft.as_deref(),
            Phase::Over => None,
        }
    }

    /// The plan whose list for each phase is what `list` gives.
    pub(super) fn of<'a>(round: u32, list: impl Fn(Phase) -> Option<&'a [Step]>) -> Self {
        let [supply, movement, theft] = TURNS.map(|phase| list(phase).map(<[Step]>::to_vec));
        Self { round, supply, movement, theft }
    }

    /// Its lists for the turns that are still to be played, if it has any.
    pub fn remaining(&self, position: &Position, team: Team) -> Option<Self> {
        let rest = Self::of(self.round, |phase| self.list(phase).filter(|_| !has_had_turn(position, team, phase)));
        (self.round == position.round() && !rest.is_empty()).then_some(rest)
    }

    /// Whether it decides the supply or the movement.
    pub fn has_moves(&self) -> bool {
        self.supply.is_some() || self.movement.is_some()
    }

    /// Whether it decides no turn.
    pub(super) fn is_empty(&self) -> bool {
        TURNS.iter().all(|&phase| self.list(phase).is_none())
    }

    /// Its remaining lists with their forced steps, if the rules allow them.
    pub fn judged(&self, position: &Position, team: Team) -> Result<Self, PlanError> {
        let mut plan = self.remaining(position, team).unwrap_or(Self { round: self.round, ..Self::default() });
        if plan.theft.as_ref().is_some_and(|steps| !steps.is_empty()) {
            return Err(PlanError::Theft);
        }
        if plan.movement.is_some() && plan.supply.is_none() && !has_had_turn(position, team, Phase::Supply) {
            return Err(PlanError::MovementAlone);
        }
        let mut ahead = *position;
        for (phase, list) in [(Phase::Supply, &mut plan.supply), (Phase::Movement, &mut plan.movement)] {
            let Some(steps) = list else { continue };
            ahead = at_turn(&ahead, team, phase);
            *steps = play_turn(&mut ahead, steps)?;
            ahead.check(Step::Pass { team })?;
        }
        Ok(plan)
    }
}
