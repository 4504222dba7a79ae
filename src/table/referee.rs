//! Judging steps, undos and requests for advice. Refusals come in the order that `docs/http.md` gives.

use super::state::Choice;
use super::{Code, Digest, Event, Problem, Table, Version};
use crate::record::{MAX_STEPS, Record};
use crate::rules::{Position, Step, Team};
use rand::Rng;

/// The draws and forced steps from `position` up to the next real choice.
pub(super) fn sequel(mut position: Position, rng: &mut impl Rng) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = position.draw(rng).or_else(|| position.forced())?;
        position.apply(step);
        Some(step)
    })
}

impl Table {
    /// A person's step, with all that follows from it.
    pub fn play(&self, browser: Digest, version: Version, step: Step, rng: &mut impl Rng) -> Result<Event, Problem> {
        self.check_turn_at(browser, version)?;
        let team = step.chooser().ok_or_else(|| Problem::new(Code::ClientDraw, "only the server draws"))?;
        self.check_plays(browser, team, Code::NotYourTeam)?;
        self.follow(&[step], rng).map(Event::Played)
    }

    /// The steps that a bot planned against `version`, with all that follows from them.
    pub fn play_bot(&self, version: Version, plan: &[Step], rng: &mut impl Rng) -> Result<Event, Problem> {
        self.check_version(version)?;
        let team = self.position.to_act().filter(|_| self.bot_to_act().is_some());
        if team.is_none() || plan.is_empty() || plan.iter().any(|step| step.chooser() != team) {
            return Err(Problem::new(Code::NotYourTeam, "a bot plays its own team's steps, on its own turn"));
        }
        self.follow(plan, rng).map(Event::BotPlayed)
    }

    fn follow(&self, chosen: &[Step], rng: &mut impl Rng) -> Result<Vec<Step>, Problem> {
        let room = self.room()?;
        let after = chosen.iter().try_fold(self.position, |position, &step| position.after(step));
        let after = after.map_err(|refusal| Problem::caused_by(Code::AgainstTheRules, &refusal))?;
        Ok(chosen.iter().copied().chain(sequel(after, rng)).take(room).collect())
    }

    /// How many more steps the game may have.
    fn room(&self) -> Result<usize, Problem> {
        let room = MAX_STEPS - self.steps.len();
        if room == 0 {
            let message = format!("the game has reached the limit of {MAX_STEPS} steps; it can still be exported");
            return Err(Problem::new(Code::StepLimit, message));
        }
        Ok(room)
    }

    /// Takes back the latest step that a person chose, and all that came after it.
    pub fn undo(&self, browser: Digest, version: Version) -> Result<Event, Problem> {
        self.check_turn_at(browser, version)?;
        let Some(choice) = self.undoable() else {
            self.check_not_over()?;
            self.room()?;
            return Err(if self.sealed {
                Problem::new(Code::UndoAfterDraw, "a draw has followed the last step, and a draw stands")
            } else {
                Problem::new(Code::NothingToUndo, "nobody has chosen a step yet")
            });
        };
        self.check_plays(browser, choice.team, Code::NotYourStep)?;
        Ok(Event::Undone { kept: choice.at })
    }

    pub(super) fn undoable(&self) -> Option<&Choice> {
        self.choices.last().filter(|_| !self.has_ended())
    }

    /// The note that a hint leaves in the log, if the caller may have one now.
    pub fn hint(&self, browser: Digest, version: Version) -> Result<Event, Problem> {
        self.check_turn_at(browser, version)?;
        if !self.hints {
            return Err(Problem::new(Code::HintsOff, "this table plays without hints"));
        }
        let team = self.position.to_act().filter(|_| !self.has_ended()).ok_or_else(game_over)?;
        self.check_plays(browser, team, Code::NotYourTeam)?;
        Ok(Event::Hinted(team))
    }

    /// The record to review. During the game a review would be a hint that the log does not show.
    pub fn finished_record(&self) -> Result<Record, Problem> {
        self.check_ended().map(|()| self.record())
    }

    fn check_turn_at(&self, browser: Digest, version: Version) -> Result<(), Problem> {
        self.check_seated(browser)?;
        self.check_version(version)
    }

    pub fn check_seated(&self, browser: Digest) -> Result<(), Problem> {
        let seated = self.teams_of(browser).next();
        seated.map(drop).ok_or_else(|| Problem::new(Code::NoSeat, "this browser holds no seat in this game"))
    }

    fn check_version(&self, version: Version) -> Result<(), Problem> {
        if version == self.version() {
            return Ok(());
        }
        Err(Problem::new(Code::Stale, format!("the game is at version {}, not {version}", self.version())))
    }

    pub(super) fn check_plays(&self, browser: Digest, team: Team, code: Code) -> Result<(), Problem> {
        if self.teams_of(browser).any(|mine| mine == team) {
            return Ok(());
        }
        Err(Problem::new(code, format!("this browser does not play {team}")))
    }

    pub(super) fn check_not_over(&self) -> Result<(), Problem> {
        if self.position.winner().is_some() { Err(game_over()) } else { Ok(()) }
    }

    pub(super) fn check_ended(&self) -> Result<(), Problem> {
        if self.has_ended() { Ok(()) } else { Err(Problem::new(Code::NotOver, "the game is not over yet")) }
    }
}

fn game_over() -> Problem {
    Problem::new(Code::GameOver, "the game is over")
}
