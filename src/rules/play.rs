//! Listing, judging and playing steps, and the order of turns (rules 8 and 10). Each phase's own steps are in its file.

use super::position::Pending;
use super::{Colour, Due, Manas, Phase, Position, Refusal, Runner, Step, Steps, Team};
use rand::{Rng, RngExt};

impl Position {
    /// Every possible next step, once. When a draw is due, that is one for each colour left in the bag.
    ///
    /// ```
    /// use fairy_race::rules::{Setup, Team};
    ///
    /// let position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// assert_eq!(position.legal().len(), 3);
    /// assert!(position.legal().contains(&"pink gnome draws red".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal(&self) -> Steps {
        let mut steps = Steps::new();
        self.list(&mut steps);
        steps
    }

    fn list(&self, steps: &mut Steps) {
        match self.due() {
            Due::Nothing => {}
            Due::Draw(_) | Due::Earn(_) | Due::Show => {
                steps.extend(self.bag.colours().filter_map(|colour| self.draw_of(colour)));
            }
            Due::Discard(team) => {
                for runner in team.runners().into_iter().filter(|&runner| self.overflows(runner)) {
                    self.list_discards(runner, steps);
                }
            }
            Due::Receive(team) => self.list_handouts(team, steps),
            Due::Call(team) => self.list_calls(team, steps),
            Due::Take { taker, loser } => {
                steps.extend(self.fiole(loser).colours().map(|colour| Step::Take { team: taker.team, colour }));
            }
            Due::Turn(team) => {
                steps.push(Step::Pass { team });
                match self.phase {
                    Phase::Supply => self.list_supply(team, steps),
                    Phase::Movement => self.list_advances(team, steps),
                    Phase::Theft | Phase::Over => self.list_thefts(team, steps),
                }
            }
        }
    }

    /// The next step, if a team must make it and has no other.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Setup, Step, Team};
    ///
    /// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// while let Some(draw) = position.draw_of(Colour::Blue) {
    ///     position.play(draw)?;
    /// }
    /// assert_eq!(position.forced(), None);
    /// position.play("pink passes".parse()?)?;
    /// position.play("brown passes".parse()?)?;
    ///
    /// // The first corridor is red, so nobody can advance.
    /// assert_eq!(position.forced(), Some(Step::Pass { team: Team::Pink }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forced(&self) -> Option<Step> {
        match self.legal()[..] {
            [only] if !only.is_draw() => Some(only),
            _ => None,
        }
    }

    /// The draw that is due, with each mana in the bag as likely as any other (rule 3). It is not played.
    pub fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Step> {
        // The bag is never empty here: supply stops when it is, and otherwise fioles hold at most 37 of the 45.
        if !matches!(self.pending, Pending::Draw(_) | Pending::Earn(_) | Pending::Show(_)) {
            return None;
        }
        let index = rng.random_range(0..self.bag.len());
        self.draw_of(self.bag.nth(index))
    }

    /// The draw that is due, as the step that it would be if it gave `colour`.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Setup, Team};
    ///
    /// let position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// assert_eq!(position.draw_of(Colour::Blue), Some("pink gnome draws blue".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draw_of(&self, colour: Colour) -> Option<Step> {
        match self.pending {
            Pending::Draw(index) => Some(Step::Draw { runner: self.drawer(index), colour }),
            Pending::Earn(_) => Some(Step::Earn { team: self.turn(), colour }),
            Pending::Show(_) => Some(Step::Show { colour }),
            _ => None,
        }
    }

    /// Plays `step`, or says why the rules forbid it and changes nothing.
    ///
    /// ```
    /// use fairy_race::rules::{Setup, Team};
    ///
    /// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// position.play("pink gnome draws red".parse()?)?;
    /// let refusal = position.play("pink passes".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "the pink lutin draws next (rule 11)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, step: Step) -> Result<(), Refusal> {
        self.check(step)?;
        self.apply(step);
        Ok(())
    }

    /// The position after `step`.
    ///
    /// ```
    /// use fairy_race::rules::{Setup, Team};
    ///
    /// let start = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// let next = start.after("pink gnome draws red".parse()?)?;
    /// assert_eq!(start.bag().len(), 45);
    /// assert_eq!(next.bag().len(), 44);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(mut self, step: Step) -> Result<Self, Refusal> {
        self.play(step).map(|()| self)
    }

    /// Says why the rules forbid `step`, if they do.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Refusal, Setup, Team};
    ///
    /// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
    /// while let Some(draw) = position.draw_of(Colour::Red) {
    ///     position.play(draw)?;
    /// }
    /// assert_eq!(position.check("pink gnome gives ogre red".parse()?), Ok(()));
    /// assert_eq!(position.check("pink gnome advances".parse()?), Err(Refusal::OnlyInMovement));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, step: Step) -> Result<(), Refusal> {
        let due = self.due();
        match (due, step) {
            (Due::Nothing, _) => Err(Refusal::GameOver),
            (_, Step::Rob { .. }) if !self.has_theft() => Err(Refusal::TheftIsOff),
            (Due::Draw(_) | Due::Earn(_) | Due::Show, _) => self.check_draw(due, step),
            (_, Step::Draw { .. } | Step::Earn { .. } | Step::Show { .. }) => Err(Refusal::NoDrawDue),
            _ if step.chooser() != due.team() => {
                Err(Refusal::NotYourTurn { to_act: due.team().unwrap_or(self.turn()) })
            }
            (Due::Discard(_), Step::Discard { runner, colour }) if self.overflows(runner) => {
                self.check_holds(runner, colour.into())
            }
            (Due::Discard(team), _) => {
                let runners = team.runners();
                let runner = runners.into_iter().find(|&runner| self.overflows(runner)).unwrap_or(runners[0]);
                Err(Refusal::OverflowFirst { runner })
            }
            (Due::Receive(_), Step::Receive { runner, colour }) => self.check_handout(runner, colour),
            (Due::Receive(_), _) => Err(Refusal::BonusFirst),
            (Due::Call(_), Step::Call { colour, .. }) => self.check_call(colour),
            (Due::Call(_), _) => Err(Refusal::CallFirst),
            (Due::Take { loser, .. }, Step::Take { colour, .. }) => self.check_holds(loser, colour.into()),
            (Due::Take { .. }, _) => Err(Refusal::TakeFirst),
            (Due::Turn(_), _) => self.check_choice(step),
        }
    }

    fn check_draw(&self, due: Due, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Draw { colour, .. } | Step::Earn { colour, .. } | Step::Show { colour }
                if self.draw_of(colour) == Some(step) =>
            {
                if self.bag.has(colour) {
                    Ok(())
                } else {
                    Err(Refusal::NotInBag { colour })
                }
            }
            _ => Err(match due {
                Due::Draw(runner) => Refusal::SupplyDrawDue { runner },
                Due::Earn(team) => Refusal::BonusDrawDue { team },
                _ => Refusal::TheftDrawDue,
            }),
        }
    }

    fn check_choice(&self, step: Step) -> Result<(), Refusal> {
        match (self.phase, step) {
            (_, Step::Pass { .. }) => Ok(()),
            (Phase::Supply, Step::Give { giver, to, gift, fee }) => self.check_gift(giver, to, gift, fee),
            (Phase::Supply, Step::Discard { runner, colour }) => self.check_holds(runner, colour.into()),
            (Phase::Movement, Step::Advance { runner }) => self.check_advance(runner),
            (Phase::Theft, Step::Rob { thief, victim, .. }) => self.check_theft(thief, victim),
            (_, Step::Give { .. } | Step::Discard { .. }) => Err(Refusal::OnlyInSupply),
            (_, Step::Advance { .. }) => Err(Refusal::OnlyInMovement),
            (_, Step::Rob { .. }) => Err(Refusal::OnlyInTheft),
            (_, Step::Receive { .. }) => Err(Refusal::NoBonus),
            _ => Err(Refusal::NoTheft),
        }
    }

    pub(super) fn check_racing(&self, runner: Runner) -> Result<(), Refusal> {
        if self.is_home(runner) { Err(Refusal::IsHome { runner }) } else { Ok(()) }
    }

    pub(super) fn check_holds(&self, runner: Runner, manas: Manas) -> Result<(), Refusal> {
        self.check_racing(runner)?;
        let missing = manas - self.fiole(runner);
        if missing.is_empty() { Ok(()) } else { Err(Refusal::NotHeld { runner, missing }) }
    }

    /// Plays a step that is known to be legal, as one from [`Position::legal`] is.
    #[doc(hidden)]
    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Draw { runner, colour } => self.supply(runner, colour),
            Step::Give { giver, to, gift, fee } => {
                self.hand(giver, giver.team.runner(to), gift);
                self.spend(giver, fee);
            }
            Step::Discard { runner, colour } => {
                self.spend(runner, colour.into());
                if let Pending::Spill(..) = self.pending {
                    self.end_turn();
                }
            }
            Step::Advance { runner } => self.advance(runner),
            Step::Earn { colour, .. } => self.earn(colour),
            Step::Receive { runner, colour } => self.receive(runner, colour),
            Step::Rob { thief, victim, call } => self.rob(thief, victim, call),
            Step::Call { colour, .. } | Step::Show { colour } | Step::Take { colour, .. } => self.pursue_theft(colour),
            Step::Pass { .. } => self.end_turn(),
        }
    }

    /// Moves `manas` from one fiole to another.
    pub(super) fn hand(&mut self, from: Runner, to: Runner, manas: Manas) {
        self.fioles[from.index()] -= manas;
        self.fioles[to.index()] += manas;
    }

    /// Moves `manas` from a fiole to the bag.
    pub(super) fn spend(&mut self, runner: Runner, manas: Manas) {
        self.fioles[runner.index()] -= manas;
        self.bag += manas;
    }

    /// Goes on to the next team's turn, or after the last team's to the next phase.
    pub(super) fn end_turn(&mut self) {
        self.pending = Pending::None;
        self.advanced = [0; 3];
        self.turn += 1;
        if self.turn < self.team_count {
            return;
        }
        self.turn = 0;
        match self.phase {
            Phase::Supply => self.phase = Phase::Movement,
            Phase::Movement if self.is_last_round() => self.phase = Phase::Over,
            Phase::Movement if self.has_theft() => self.phase = Phase::Theft,
            Phase::Movement | Phase::Theft | Phase::Over => {
                self.round = self.round.saturating_add(1);
                self.order[..usize::from(self.team_count)].rotate_left(1);
                self.open_supply();
            }
        }
    }

    /// The runners of `team` that are not home.
    pub fn racing(&self, team: Team) -> impl Iterator<Item = Runner> + '_ {
        team.runners().into_iter().filter(|&runner| !self.is_home(runner))
    }
}
