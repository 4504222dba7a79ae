//! Judging plans and "defend for me", and a hint for a turn that is still to come.

use super::referee::{against_the_rules, check_chosen};
use super::{Digest, Event, Orders, Plan, PlanError, Problem, ProblemCode, Table, Version};
use super::{at_turn, has_had_turn, next_turn, play_turn};
use crate::rules::{Phase, Position, Step, Team};
use rand::Rng;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// What `plan` is asked for, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanRequest {
    pub team: Team,
    pub plan: Plan,
    /// A request that repeats one changes nothing.
    pub key: Option<String>,
    /// If given, the plan is for this version of the game alone.
    pub version: Option<Version>,
}

/// What a table keeps of a key, which is all that it needs to know one again.
pub(super) fn key_hash(team: Team, key: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((team, key))
}

fn refused(error: PlanError) -> Problem {
    match error {
        PlanError::Forbidden(refusal) => against_the_rules(refusal),
        other => Problem::new(ProblemCode::AgainstTheRules, other.to_string()),
    }
}

impl Table {
    /// A team's plan, with the steps that it sets off at once. `None` for a repeated request.
    pub fn plan(&self, browser: Digest, request: &PlanRequest, rng: &mut impl Rng) -> Result<Option<Event>, Problem> {
        let PlanRequest { team, ref plan, ref key, version } = *request;
        self.check_seated(browser)?;
        let is_repeated = key.as_ref().is_some_and(|key| self.plan_keys.contains(&key_hash(team, key)));
        if is_repeated && self.check_plays(browser, team, ProblemCode::NotYourTeam).is_ok() {
            return Ok(None);
        }
        self.check_version(version.unwrap_or(self.version()))?;
        if plan.round != self.position.round() {
            let message = format!("the game is in round {}, not {}", self.position.round(), plan.round);
            return Err(Problem::new(ProblemCode::Stale, message));
        }
        let steps = [&plan.supply, &plan.movement, &plan.theft].into_iter().flatten().flatten();
        let choosers = steps.map(|&step| check_chosen(step)).collect::<Result<Vec<_>, _>>()?;
        for chooser in [team].into_iter().chain(choosers) {
            self.check_plays(browser, chooser, ProblemCode::NotYourTeam)?;
        }
        self.check_not_over()?;
        let plan = plan.judged(&self.position, team).map_err(refused)?;
        let mut orders = self.orders.clone();
        Orders::entry(&mut orders, team).plan = Some(plan.clone());
        let steps = self.follow(&[], &orders, rng)?;
        Ok(Some(Event::Planned { team, plan: Box::new(plan), key: key.clone(), steps }))
    }

    /// Turns "defend for me" on or off, and answers a call that is due. `None` when it is so already.
    pub fn defend(&self, browser: Digest, team: Team, on: bool, rng: &mut impl Rng) -> Result<Option<Event>, Problem> {
        self.check_seated(browser)?;
        self.check_plays(browser, team, ProblemCode::NotYourTeam)?;
        let mut orders = self.orders.clone();
        let own = Orders::entry(&mut orders, team);
        if own.defend == on {
            return Ok(None);
        }
        own.defend = on;
        self.check_not_over()?;
        Ok(Some(Event::Defended { team, on, steps: self.follow(&[], &orders, rng)? }))
    }

    /// The position in which `team` will next give or advance, once it has made the steps that it has `drafted`.
    pub(super) fn position_ahead(&self, team: Team, drafted: &[Step]) -> Result<Position, Problem> {
        let phase = next_turn(&self.position, team).filter(|&phase| phase != Phase::Theft);
        let nothing_left = || Problem::new(ProblemCode::AgainstTheRules, "this team has nothing to plan in this round");
        let mut ahead = at_turn(&self.position, team, phase.ok_or_else(nothing_left)?);
        play_turn(&mut ahead, drafted).map_err(refused)?;
        Ok(ahead)
    }

    /// Takes in a plan. The lists that have been played stay, as an undo can make them due again.
    pub(super) fn store_plan(&mut self, team: Team, plan: &Plan, key: Option<String>, before: &Position) {
        self.plan_keys.extend(key.as_ref().map(|key| key_hash(team, key)));
        let orders = Orders::entry(&mut self.orders, team);
        let earlier = orders.plan.take().filter(|earlier| earlier.round == plan.round).unwrap_or_default();
        let list = |phase| if has_had_turn(before, team, phase) { earlier.list(phase) } else { plan.list(phase) };
        orders.plan = Some(Plan::of(plan.round, list));
        orders.key = key;
    }

    /// Stops the plan of a team that earned its finish bonus in `steps`, which have just been played.
    pub(super) fn stop_at_bonus(&mut self, steps: &[Step]) {
        let owed = (self.position.bonus_owed() > 0).then_some(self.position.turn());
        let planned = self.orders.iter().find(|orders| Some(orders.team) == owed && orders.plan.is_some()).cloned();
        Orders::stop_at_bonus(&mut self.orders, steps, &self.position);
        self.stopped.extend(planned.filter(|orders| !self.orders.contains(orders)));
    }

    /// After an undo by `team`: its turns to come are withdrawn, and so is any plan built on the steps taken back.
    /// The lists that are still played stay, as someone else's undo can make them due again.
    pub(super) fn review_plans(&mut self, team: Team) {
        let position = &self.position;
        while let Some(stopped) = self.stopped.pop_if(|orders| !position.arrivals().contains(&orders.team)) {
            Orders::entry(&mut self.orders, stopped.team).plan = stopped.plan;
        }
        for orders in &mut self.orders {
            let plan = orders.plan.take().filter(|plan| plan.round == position.round());
            let Some(plan) = plan else { continue };
            let stands = orders.team != team && plan.judged(position, orders.team).is_ok();
            let list = |phase| plan.list(phase).filter(|_| stands || has_had_turn(position, orders.team, phase));
            orders.plan = Some(Plan::of(plan.round, list)).filter(|kept| !kept.is_empty());
        }
    }

    /// Whether any team has planned in this round, so that an undo may change more than steps.
    pub fn has_plans(&self) -> bool {
        let mut plans = self.orders.iter().chain(&self.stopped).filter_map(|orders| orders.plan.as_ref());
        plans.any(|plan| plan.round == self.position.round())
    }
}
