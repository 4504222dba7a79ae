//! The theft phase (rules 18 to 20).

use super::position::Pending;
use super::{Colour, HouseRule, Position, Refusal, Runner, Step, Steps, Team, Theft};

impl Position {
    /// The attempt under way, from the thief's call to the taker's discard.
    pub fn theft(&self) -> Option<Theft> {
        match self.pending {
            Pending::Call(theft) | Pending::Show(theft) | Pending::Take(theft, _) | Pending::Spill(theft, _) => {
                Some(theft)
            }
            Pending::None | Pending::Draw(_) | Pending::Earn(_) => None,
        }
    }

    /// Whether a round has a theft phase. It has, unless the house rule `no-theft` is on.
    pub fn has_theft(&self) -> bool {
        !self.rules.has(HouseRule::NoTheft)
    }

    /// Whether no theft can be made at `place`.
    pub(crate) fn is_safe(&self, place: u8) -> bool {
        !self.has_theft() || (place == 0 && self.rules.has(HouseRule::SafeStart))
    }

    pub(super) fn list_thefts(&self, team: Team, steps: &mut Steps) {
        let can_rob = |&thief: &Runner| !self.fiole(thief).is_empty() && !self.is_safe(self.place(thief));
        for thief in team.runners().into_iter().filter(can_rob) {
            for rival in self.teams().iter().filter(|&&rival| rival != team) {
                for victim in rival.runners() {
                    if self.distance(thief, victim) == 0 && !self.fiole(victim).is_empty() {
                        steps.extend(Colour::ALL.map(|call| Step::Rob { thief, victim, call }));
                    }
                }
            }
        }
    }

    pub(super) fn check_theft(&self, thief: Runner, victim: Runner) -> Result<(), Refusal> {
        if victim.team == thief.team || !self.teams().contains(&victim.team) {
            return Err(Refusal::NotARival { victim });
        }
        self.check_racing(thief)?;
        self.check_racing(victim)?;
        if self.distance(thief, victim) > 0 {
            return Err(Refusal::NotTogether { thief, victim });
        }
        if self.is_safe(self.place(thief)) {
            return Err(Refusal::SafeStart);
        }
        match [thief, victim].into_iter().find(|&runner| self.fiole(runner).is_empty()) {
            Some(runner) => Err(Refusal::EmptyFiole { runner }),
            None => Ok(()),
        }
    }

    pub(super) fn list_calls(&self, team: Team, steps: &mut Steps) {
        for colour in Colour::ALL.into_iter().filter(|&colour| self.check_call(colour).is_ok()) {
            steps.push(Step::Call { team, colour });
        }
    }

    pub(super) fn check_call(&self, colour: Colour) -> Result<(), Refusal> {
        if self.theft().is_some_and(|theft| theft.call == colour) { Err(Refusal::SameCall { colour }) } else { Ok(()) }
    }

    pub(super) fn rob(&mut self, thief: Runner, victim: Runner, call: Colour) {
        self.pending = Pending::Call(Theft { thief, victim, call, answer: None });
    }

    /// Plays `colour` as the victim's call, the bag's draw or the taker's pick, whichever is due.
    pub(super) fn pursue_theft(&mut self, colour: Colour) {
        match self.pending {
            Pending::Call(theft) => self.pending = Pending::Show(Theft { answer: Some(colour), ..theft }),
            Pending::Show(theft) => match theft.taker(colour) {
                Some(taker) => self.pending = Pending::Take(theft, taker),
                None => self.end_turn(),
            },
            Pending::Take(theft, taker) => {
                self.hand(theft.opponent_of(taker), taker, colour.into());
                if self.overflows(taker) {
                    self.pending = Pending::Spill(theft, taker);
                } else {
                    self.end_turn();
                }
            }
            Pending::None | Pending::Draw(_) | Pending::Earn(_) | Pending::Spill(..) => {}
        }
    }
}
