//! A step as a line of text, both ways. Reading one does not judge it.

use super::words::Words;
use super::{Cause, Expected};
use crate::rules::{Kind, Manas, Runner, Step, Team};
use std::{fmt, str::FromStr};

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Draw { runner, colour } => write!(f, "{runner} draws {colour}"),
            Self::Give { giver, to, gift, fee: Manas::NONE } => write!(f, "{giver} gives {to} {gift}"),
            Self::Give { giver, to, gift, fee } => write!(f, "{giver} gives {to} {gift} paying {fee}"),
            Self::Discard { runner, colour } => write!(f, "{runner} discards {colour}"),
            Self::Advance { runner } => write!(f, "{runner} advances"),
            Self::Earn { team, colour } => write!(f, "{team} earns {colour}"),
            Self::Receive { runner, colour } => write!(f, "{runner} receives {colour}"),
            Self::Rob { thief, victim, call } => write!(f, "{thief} robs {victim} calling {call}"),
            Self::Call { team, colour } => write!(f, "{team} calls {colour}"),
            Self::Show { colour } => write!(f, "bag shows {colour}"),
            Self::Take { team, colour } => write!(f, "{team} takes {colour}"),
            Self::Pass { team } => write!(f, "{team} passes"),
        }
    }
}

impl FromStr for Step {
    type Err = Cause;

    fn from_str(line: &str) -> Result<Self, Cause> {
        let words = &mut Words::new(line);
        let step = if words.skip_word("bag") {
            words.keyword(Expected::Shows)?;
            Self::Show { colour: words.colour()? }
        } else {
            step_of(words.team()?, words)?
        };
        words.end(if matches!(step, Self::Give { .. }) { Expected::Colour } else { Expected::End })?;
        Ok(step)
    }
}

/// What follows a team's name.
pub(super) fn step_of(team: Team, words: &mut Words<'_>) -> Result<Step, Cause> {
    match words.optional(Kind::from_name) {
        Some(kind) => runner_step(team.runner(kind), words),
        None => team_step(team, words),
    }
}

fn runner_step(runner: Runner, words: &mut Words<'_>) -> Result<Step, Cause> {
    Ok(if words.skip_word("draws") {
        Step::Draw { runner, colour: words.colour()? }
    } else if words.skip_word("gives") {
        let to = words.kind()?;
        let gift = words.some_manas()?;
        let fee = if words.skip_word("paying") { words.some_manas()? } else { Manas::NONE };
        Step::Give { giver: runner, to, gift, fee }
    } else if words.skip_word("discards") {
        Step::Discard { runner, colour: words.colour()? }
    } else if words.skip_word("advances") {
        Step::Advance { runner }
    } else if words.skip_word("receives") {
        Step::Receive { runner, colour: words.colour()? }
    } else if words.skip_word("robs") {
        let victim = words.runner()?;
        words.keyword(Expected::Calling)?;
        Step::Rob { thief: runner, victim, call: words.colour()? }
    } else {
        return Err(words.unexpected(Expected::Action));
    })
}

fn team_step(team: Team, words: &mut Words<'_>) -> Result<Step, Cause> {
    Ok(if words.skip_word("passes") {
        Step::Pass { team }
    } else if words.skip_word("earns") {
        Step::Earn { team, colour: words.colour()? }
    } else if words.skip_word("calls") {
        Step::Call { team, colour: words.colour()? }
    } else if words.skip_word("takes") {
        Step::Take { team, colour: words.colour()? }
    } else {
        return Err(words.unexpected(Expected::Action));
    })
}
