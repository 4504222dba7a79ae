//! A position with a task, and the judge of each try.

use crate::advice::Puzzle;
use crate::record::Record;
use crate::rules::{Colour, Due, Kind, Manas, Phase, Position, Step, Team};
use crate::table::{Orders, advance_all, sequel};
use crate::ui::words::tr;

#[derive(Clone)]
pub struct Exercise {
    /// Ends at the player's turn.
    pub record: Record,
    pub goal: Goal,
    pub praise: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// By gifts, let the team pass this many corridors.
    Strides(u8),
    /// By gifts, let every runner advance.
    AllMoving,
    /// By gifts that cost no fee, let every runner advance.
    AllMovingFree,
    /// Advance all but the lutin.
    HoldBack,
    /// Pass every corridor that can be paid for.
    Advance,
    /// Steal a mana that gets a runner moving. The bag shows the thief's colour, or else the third one.
    Steal {
        shows_call: bool,
    },
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Open,
    Solved,
    Wrong(&'static str),
}

impl From<Puzzle> for Exercise {
    fn from(puzzle: Puzzle) -> Self {
        Self { record: puzzle.record, goal: Goal::Strides(puzzle.best), praise: tr!(puzzle.solved) }
    }
}

impl Exercise {
    pub fn team(&self) -> Team {
        self.record.position().turn()
    }

    /// What to say of a try from which the goal can no longer be reached.
    pub fn dead_end(&self) -> &'static str {
        if self.goal == Goal::Win { tr!(learn.one_home) } else { tr!(learn.dead_end) }
    }

    /// Judges the try in `record`, after adding what the script has in store: forced steps, draws, calls, the reward.
    pub fn answer(&self, record: &mut Record) -> Verdict {
        let team = self.team();
        let start = *self.record.position();
        let is_same_turn = |position: &Position| {
            (position.round(), position.phase(), position.turn()) == (start.round(), start.phase(), team)
        };
        let rivals = start.teams().iter().filter(|&&rival| rival != team);
        let orders: Vec<_> = rivals.map(|&rival| Orders { defend: true, ..Orders::none(rival) }).collect();
        let mut scripted = sequel(*record.position(), &orders, |position| self.draw(position));
        _ = scripted.try_for_each(|step| record.push(step));
        let now = *record.position();
        let is_over = !is_same_turn(&now);
        let has_choice = matches!(now.due(), Due::Turn(_));
        let held = || now.racing(team).fold(Manas::NONE, |held, runner| held + now.fiole(runner));
        let needed =
            || now.racing(team).filter_map(|runner| now.price(runner)).fold(Manas::NONE, |all, price| all + price);
        let tried = || record.steps()[self.record.steps().len()..].iter();
        let has_robbed = || tried().any(|step| matches!(step, Step::Rob { .. }));
        let has_taken = || tried().any(|step| matches!(step, Step::Take { .. }));
        let has_paid = || tried().any(|step| matches!(step, Step::Give { fee, .. } if !fee.is_empty()));
        let lutin = team.runner(Kind::Lutin);
        let verdict = match self.goal {
            Goal::AllMovingFree if has_paid() => Verdict::Wrong(tr!(learn.paid)),
            Goal::Strides(_) | Goal::AllMoving | Goal::AllMovingFree if is_over => Verdict::Wrong(tr!(learn.too_early)),
            Goal::Strides(best) if has_choice && now.progress(team) >= best => Verdict::Solved,
            Goal::AllMoving | Goal::AllMovingFree
                if has_choice && now.racing(team).all(|runner| now.stride(runner) > 0) =>
            {
                Verdict::Solved
            }
            Goal::AllMoving | Goal::AllMovingFree if !held().contains(needed()) => Verdict::Wrong(tr!(learn.spent)),
            Goal::Advance if now.travelled(team) == start.travelled(team) + start.progress(team) => Verdict::Solved,
            Goal::HoldBack if now.place(lutin) > start.place(lutin) => Verdict::Wrong(tr!(learn.strayed)),
            Goal::HoldBack if is_over && now.travelled(team) == start.travelled(team) + 2 => Verdict::Solved,
            Goal::HoldBack if is_over => Verdict::Wrong(tr!(learn.others_stayed)),
            Goal::Advance if is_over => Verdict::Wrong(tr!(learn.stayed)),
            Goal::Steal { .. } if is_over && now.progress(team) > 0 => Verdict::Solved,
            Goal::Steal { .. } if is_over && has_taken() => Verdict::Wrong(tr!(learn.useless_loot)),
            Goal::Steal { .. } if is_over && has_robbed() => Verdict::Wrong(tr!(learn.not_the_ogre)),
            Goal::Steal { .. } if is_over => Verdict::Wrong(tr!(learn.no_try)),
            Goal::Win if now.is_last_round() => Verdict::Solved,
            Goal::Win if is_over => Verdict::Wrong(tr!(learn.stayed)),
            _ => Verdict::Open,
        };
        if verdict == Verdict::Solved && start.phase() == Phase::Supply {
            reward(record);
        }
        verdict
    }

    /// The bag's part in the script, which ends with the round.
    fn draw(&self, position: &Position) -> Option<Step> {
        match position.due() {
            Due::Earn(_) => position.draw_of(Colour::ALL[usize::from(position.bonus().len()) % 3]),
            Due::Show => {
                let theft = position.theft()?;
                let third =
                    Colour::ALL.into_iter().find(|&colour| colour != theft.call && Some(colour) != theft.answer)?;
                position.draw_of(if self.goal == (Goal::Steal { shows_call: true }) { theft.call } else { third })
            }
            _ => None,
        }
    }
}

/// Ends the supply phase and moves the runners, to show what the gifts were for.
fn reward(record: &mut Record) {
    while record.position().phase() == Phase::Supply {
        let Some(&step) = record.position().legal().first() else { break };
        if record.push(step).is_err() {
            break;
        }
    }
    _ = advance_all(record.position()).into_iter().try_for_each(|step| record.push(step));
}
