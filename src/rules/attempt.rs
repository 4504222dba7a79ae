//! One attempt at theft, and its chances (rules 18 and 19).

use super::{Colour, Kind, Manas, Runner, Step};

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
    /// The theft that `step` begins, if it is an attempt.
    #[doc(hidden)]
    pub fn attempted_by(step: Step) -> Option<Self> {
        let Step::Rob { thief, victim, call } = step else { return None };
        Some(Self { thief, victim, call, answer: None })
    }

    /// Who takes a mana when the bag shows this colour.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Kind, Team, Theft};
    ///
    /// let thief = Team::Pink.runner(Kind::Gnome);
    /// let victim = Team::Brown.runner(Kind::Lutin);
    /// let theft = Theft { thief, victim, call: Colour::Red, answer: Some(Colour::Blue) };
    /// assert_eq!(theft.taker(Colour::Red), Some(thief));
    /// assert_eq!(theft.taker(Colour::Blue), Some(victim));
    /// assert_eq!(theft.taker(Colour::Yellow), None);
    /// ```
    pub fn taker(&self, shown: Colour) -> Option<Runner> {
        if self.answer == Some(shown) {
            Some(self.victim)
        } else {
            (shown == self.call || self.thief.kind == Kind::Ogre).then_some(self.thief)
        }
    }

    /// The victim's best call: of the two colours left to it, the commoner in `bag`.
    pub fn best_answer(&self, bag: Manas) -> Colour {
        // `max_by_key` keeps the last of equals, so going backwards gives a tie to the first colour.
        let others = Colour::ALL.into_iter().rev().filter(|&colour| colour != self.call);
        others.max_by_key(|&colour| bag.count(colour)).unwrap_or(self.call)
    }

    /// The chances with this `bag`. A victim that has not called yet is taken to call its best.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Kind, Manas, Odds, Team, Theft};
    ///
    /// let thief = Team::Pink.runner(Kind::Ogre);
    /// let victim = Team::Brown.runner(Kind::Gnome);
    /// let theft = Theft { thief, victim, call: Colour::Red, answer: None };
    /// assert_eq!(theft.odds(Manas::new(12, 10, 9)), Odds { thief: 21, victim: 10, nobody: 0 });
    /// ```
    pub fn odds(&self, bag: Manas) -> Odds {
        let answer = self.answer.unwrap_or(self.best_answer(bag));
        let called = Self { answer: Some(answer), ..*self };
        let mut odds = Odds::default();
        for colour in Colour::ALL {
            let count = bag.count(colour);
            match called.taker(colour) {
                Some(taker) if taker == self.thief => odds.thief += count,
                Some(_) => odds.victim += count,
                None => odds.nobody += count,
            }
        }
        odds
    }

    pub(super) fn opponent_of(&self, runner: Runner) -> Runner {
        if runner == self.thief { self.victim } else { self.thief }
    }
}
