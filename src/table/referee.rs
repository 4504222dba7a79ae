//! Judging steps, undos and requests for advice. Refusals come in the order that `docs/http.md` gives.

use super::undo::UndoPoint;
use super::{Digest, Event, NoteKind, Orders, Problem, ProblemCode, Table, Version, sequel};
use crate::record::{MAX_STEPS, Record};
use crate::rules::{Position, Refusal, Step, Team};
use rand::Rng;

/// The team that chooses `step`, unless it is a draw.
pub(super) fn check_chosen(step: Step) -> Result<Team, Problem> {
    step.chooser().ok_or_else(|| Problem::new(ProblemCode::ClientDraw, "only the server draws"))
}

pub(super) fn against_the_rules(refusal: Refusal) -> Problem {
    Problem::caused_by(ProblemCode::AgainstTheRules, &refusal)
}

impl Table {
    /// A person's step, with all that follows from it.
    pub fn play(&self, browser: Digest, version: Version, step: Step, rng: &mut impl Rng) -> Result<Event, Problem> {
        self.check_turn_at(browser, version)?;
        let team = check_chosen(step)?;
        self.check_plays(browser, team, ProblemCode::NotYourTeam)?;
        self.follow(&[step], &self.orders, rng).map(Event::Played)
    }

    /// The steps that a bot planned against `version`, with all that follows from them.
    pub fn play_bot(&self, version: Version, plan: &[Step], rng: &mut impl Rng) -> Result<Event, Problem> {
        self.check_version(version)?;
        let team = self.position.to_act().filter(|_| self.bot_to_act().is_some());
        if team.is_none() || plan.is_empty() || plan.iter().any(|step| step.chooser() != team) {
            return Err(Problem::new(ProblemCode::NotYourTeam, "a bot plays its own team's steps, on its own turn"));
        }
        self.follow(plan, &self.orders, rng).map(Event::BotPlayed)
    }

    /// `chosen`, then the draws, forced steps and ordered steps that follow, as far as the game's limits allow.
    pub(super) fn follow(&self, chosen: &[Step], orders: &[Orders], rng: &mut impl Rng) -> Result<Vec<Step>, Problem> {
        let room = self.room()?;
        let after = chosen.iter().try_fold(self.position, |position, &step| position.after(step));
        let after = after.map_err(against_the_rules)?;
        let steps = chosen.iter().copied().chain(sequel(after, orders, |position| position.draw(rng)));
        Ok(self.within_last_round(steps.take(room).collect()))
    }

    /// How many more steps the game may have.
    fn room(&self) -> Result<usize, Problem> {
        self.check_not_held()?;
        let room = MAX_STEPS - self.steps.len();
        if room == 0 {
            let message = format!("the game has reached the limit of {MAX_STEPS} steps; it can still be exported");
            return Err(Problem::new(ProblemCode::StepLimit, message));
        }
        Ok(room)
    }

    /// Refuses a step while the game's tournament holds it still.
    fn check_not_held(&self) -> Result<(), Problem> {
        if self.is_paused() {
            return Err(Problem::new(ProblemCode::Paused, "the host has paused this heat"));
        }
        if self.is_stopped() { Err(game_over()) } else { Ok(()) }
    }

    /// Takes back the latest request of a person that played a step, and all that came after it.
    pub fn undo(&self, browser: Digest, version: Version) -> Result<Event, Problem> {
        self.check_turn_at(browser, version)?;
        self.check_not_held()?;
        let Some(choice) = self.undoable() else {
            self.check_not_over()?;
            self.room()?;
            return Err(if self.sealed && self.is_in_a_heat() {
                Problem::new(ProblemCode::UndoInHeat, "in a tournament, neither a draw nor the end of a turn is undone")
            } else if self.sealed {
                Problem::new(ProblemCode::UndoAfterDraw, "a draw has followed the last step, and a draw stands")
            } else {
                Problem::new(ProblemCode::NothingToUndo, "nobody has chosen a step yet")
            });
        };
        self.check_plays(browser, choice.team, ProblemCode::NotYourStep)?;
        Ok(Event::Undone { kept: choice.at })
    }

    pub(super) fn undoable(&self) -> Option<&UndoPoint> {
        self.undo_points.last().filter(|_| !self.has_ended())
    }

    /// The position that a hint is about, if the caller may have one now: for the team that is to act, or else for
    /// the next turn of `team`, after the steps that it has `drafted`.
    pub fn hint(
        &self,
        browser: Digest,
        version: Version,
        team: Option<Team>,
        drafted: &[Step],
    ) -> Result<(Team, Position), Problem> {
        self.check_turn_at(browser, version)?;
        if !self.hints {
            return Err(Problem::new(ProblemCode::HintsOff, "this table plays without hints"));
        }
        self.check_not_held()?;
        let to_act = self.position.to_act().filter(|_| !self.has_ended()).ok_or_else(game_over)?;
        let team = team.unwrap_or(to_act);
        self.check_plays(browser, team, ProblemCode::NotYourTeam)?;
        let is_now = team == to_act && drafted.is_empty();
        let position = if is_now { self.position } else { self.position_ahead(team, drafted)? };
        Ok((team, position))
    }

    /// The position in which to weigh running for `team`. A page asks by itself, so a refusal is only `None`.
    pub fn caution(&self, browser: Digest, team: Team, drafted: &[Step]) -> Option<Position> {
        self.hint(browser, self.version(), Some(team), drafted).ok().map(|(_, position)| position)
    }

    /// The record to review. During the game a review would be a hint that the log does not show.
    pub fn finished_record(&self) -> Result<Record, Problem> {
        self.check_ended().map(|()| self.record())
    }

    /// Each hint so far, as the count of steps before it and the team that asked. An undo moves it back with the game.
    pub fn hints_given(&self) -> Vec<(u32, Team)> {
        let hinted = self.notes.iter().filter(|note| note.kind == NoteKind::Hinted);
        hinted.map(|note| (note.at, note.team)).collect()
    }

    fn check_turn_at(&self, browser: Digest, version: Version) -> Result<(), Problem> {
        self.check_seated(browser)?;
        self.check_version(version)
    }

    pub fn check_seated(&self, browser: Digest) -> Result<(), Problem> {
        if self.teams_of(browser).next().is_some() { Ok(()) } else { Err(no_seat()) }
    }

    pub(super) fn check_version(&self, version: Version) -> Result<(), Problem> {
        if version == self.version() {
            return Ok(());
        }
        Err(Problem::new(ProblemCode::Stale, format!("the game is at version {}, not {version}", self.version())))
    }

    pub(super) fn check_plays(&self, browser: Digest, team: Team, code: ProblemCode) -> Result<(), Problem> {
        if self.teams_of(browser).any(|mine| mine == team) {
            return Ok(());
        }
        Err(Problem::new(code, format!("this browser does not play {team}")))
    }

    pub(super) fn check_not_over(&self) -> Result<(), Problem> {
        if self.position.winner().is_some() { Err(game_over()) } else { Ok(()) }
    }

    pub fn check_ended(&self) -> Result<(), Problem> {
        if self.has_ended() { Ok(()) } else { Err(Problem::new(ProblemCode::NotOver, "the game is not over yet")) }
    }
}

pub(super) fn no_seat() -> Problem {
    Problem::new(ProblemCode::NoSeat, "this browser holds no seat in this game")
}

fn game_over() -> Problem {
    Problem::new(ProblemCode::GameOver, "the game is over")
}
