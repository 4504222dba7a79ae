//! The theft phase (rules 18 to 20).

use super::position::Pending;
use super::{Colour, HouseRule, Kind, Manas, Position, Refusal, Runner, Step, Steps, Team};

/// An attempt under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theft {
    /// Who robs.
    pub thief: Runner,
    /// Who is robbed.
    pub victim: Runner,
    /// The thief's colour.
    pub call: Colour,
    /// The victim's colour, once called.
    pub answer: Option<Colour>,
}

/// A theft's chances, counted in manas of the bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// The thief takes.
    pub thief: u8,
    /// The victim takes.
    pub victim: u8,
    /// Nothing happens.
    pub nobody: u8,
}

impl Theft {
    /// The one that `step` begins, if it is an attempt.
    #[doc(hidden)]
    pub fn attempted_by(step: Step) -> Option<Self> {
        let Step::Rob { thief, victim, call } = step else { return None };
        Some(Self { thief, victim, call, answer: None })
    }

    /// Who takes a mana when the bag shows this colour.
    pub fn taker(&self, shown: Colour) -> Option<Runner> {
        if self.answer == Some(shown) {
            Some(self.victim)
        } else {
            (shown == self.call || self.thief.kind == Kind::Ogre).then_some(self.thief)
        }
    }

    /// The victim's best call: of the two colours left to it, the commoner in `bag`.
    pub fn best_answer(&self, bag: Manas) -> Colour {
        let others = Colour::ALL.into_iter().rev().filter(|&colour| colour != self.call);
        others.max_by_key(|&colour| bag.count(colour)).unwrap_or(self.call)
    }

    /// The chances with this `bag`. A victim that has not called yet is taken to call its best.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Kind, Manas, Odds, Team, Theft};
    ///
    /// let (thief, victim) = (Team::Pink.runner(Kind::Ogre), Team::Brown.runner(Kind::Gnome));
    /// let theft = Theft { thief, victim, call: Colour::Red, answer: None };
    /// assert_eq!(theft.odds(Manas::new(12, 10, 9)), Odds { thief: 21, victim: 10, nobody: 0 });
    /// ```
    pub fn odds(&self, bag: Manas) -> Odds {
        let called = Self { answer: self.answer.or(Some(self.best_answer(bag))), ..*self };
        let mut odds = Odds::default();
        for colour in Colour::ALL {
            *match called.taker(colour) {
                Some(taker) if taker == self.thief => &mut odds.thief,
                Some(_) => &mut odds.victim,
                None => &mut odds.nobody,
            } += bag.count(colour);
        }
        odds
    }

    pub(super) fn opponent_of(&self, runner: Runner) -> Runner {
        if runner == self.thief { self.victim } else { self.thief }
    }
}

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

    /// Whether a round has a theft phase, as it does but under `no-theft`.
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

    /// The victim's call, the bag's draw or the taker's pick, whichever is due.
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
