//! The movement phase: advances and the finish bonus (rules 15 to 17).

use super::position::Pending;
use super::{Colour, Due, HouseRule, Manas, Phase, Position, Refusal, Runner, Step, Steps, Team};

/// The bonus manas of the first team to bring a runner home. Each later team earns one fewer.
const FIRST_BONUS: u8 = 3;

impl Position {
    /// The price of the corridor in front of `runner`, or `None` at home.
    pub fn price(&self, runner: Runner) -> Option<Manas> {
        self.dungeon.after(self.place(runner)).map(|corridor| corridor.price())
    }

    /// How many more corridors `runner` may pass in its team's current or next movement turn, price aside.
    pub fn advances_left(&self, runner: Runner) -> u8 {
        let is_moving = self.phase == Phase::Movement && self.turn() == runner.team;
        let passed = if is_moving { self.advanced[runner.kind as usize] } else { 0 };
        runner.kind.advances() - passed
    }

    /// How many corridors `runner` can pass in that movement turn, paying with what it now holds.
    ///
    /// ```
    /// use fairy_race::rules::{Kind, Manas, Setup, Start, Team};
    ///
    /// let lutin = Team::Pink.runner(Kind::Lutin);
    /// let mut setup = Setup::new(&[Team::Pink, Team::Brown]);
    /// setup.starts.push(Start { runner: lutin, place: 0, fiole: Manas::new(1, 1, 1) });
    ///
    /// // It could pay for red, blue and yellow, but a lutin passes two corridors at most.
    /// assert_eq!(setup.start()?.stride(lutin), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stride(&self, runner: Runner) -> u8 {
        let mut fiole = self.fiole(runner);
        let mut stride = 0;
        while stride < self.advances_left(runner)
            && let Some(corridor) = self.dungeon.after(self.place(runner) + stride)
            && fiole.contains(corridor.price())
        {
            fiole -= corridor.price();
            stride += 1;
        }
        stride
    }

    /// The strides of all the runners of `team`, added up.
    #[doc(hidden)]
    pub fn progress(&self, team: Team) -> u8 {
        team.runners().into_iter().map(|runner| self.stride(runner)).sum()
    }

    /// Whether the acting team could now end its supply, if that is not over, and advance a runner.
    #[doc(hidden)]
    pub fn can_run(&self) -> bool {
        self.phase < Phase::Theft && matches!(self.due(), Due::Turn(team) if self.progress(team) > 0)
    }

    /// What `runner` lacks for its next corridor.
    #[doc(hidden)]
    pub fn missing(&self, runner: Runner) -> Manas {
        self.price(runner).unwrap_or_default() - self.fiole(runner)
    }

    /// Teams in the order in which their first runners came home.
    pub fn arrivals(&self) -> &[Team] {
        &self.arrivals[..usize::from(self.arrival_count)]
    }

    /// How many bonus manas the next team to bring its first runner home will earn.
    pub fn next_bonus(&self) -> u8 {
        FIRST_BONUS.saturating_sub(self.arrival_count)
    }

    pub(super) fn list_advances(&self, team: Team, steps: &mut Steps) {
        for runner in team.runners().into_iter().filter(|&runner| self.check_advance(runner).is_ok()) {
            steps.push(Step::Advance { runner });
        }
    }

    pub(super) fn check_advance(&self, runner: Runner) -> Result<(), Refusal> {
        let price = self.price(runner).ok_or(Refusal::IsHome { runner })?;
        if self.advances_left(runner) == 0 {
            return Err(Refusal::AlreadyAdvanced { runner });
        }
        let missing = price - self.fiole(runner);
        if missing.is_empty() { Ok(()) } else { Err(Refusal::CannotPay { runner, missing }) }
    }

    pub(super) fn advance(&mut self, runner: Runner) {
        self.spend(runner, self.price(runner).unwrap_or_default());
        self.places[runner.index()] += 1;
        self.advanced[runner.kind as usize] += 1;
        if !self.is_home(runner) {
            return;
        }
        self.spend(runner, self.fiole(runner));
        if !self.arrivals().contains(&runner.team) {
            if self.rules.has(HouseRule::ChosenBonus) {
                // The bag can be short only in a what-if position, where rivals have yet to discard their overflow.
                self.bonus_owed = self.next_bonus().min(self.bag.len());
            } else {
                self.await_bonus(self.next_bonus());
            }
            self.arrivals[usize::from(self.arrival_count)] = runner.team;
            self.arrival_count += 1;
        }
    }

    fn await_bonus(&mut self, owed: u8) {
        self.pending = if owed == 0 { Pending::None } else { Pending::Earn(owed) };
    }

    pub(super) fn earn(&mut self, colour: Colour) {
        self.bag -= colour.into();
        self.bonus += colour.into();
        if let Pending::Earn(owed) = self.pending {
            self.await_bonus(owed - 1);
        }
    }

    /// Where the next bonus mana is taken from.
    pub(crate) fn bonus_source(&self) -> Manas {
        if self.bonus_owed > 0 { self.bag } else { self.bonus }
    }

    /// How many bonus manas are still to go into a fiole.
    #[doc(hidden)]
    pub fn bonus_left(&self) -> u8 {
        self.bonus.len() + self.bonus_owed
    }

    pub(super) fn receive(&mut self, runner: Runner, colour: Colour) {
        if self.bonus_owed > 0 {
            self.bonus_owed -= 1;
            self.bag -= colour.into();
        } else {
            self.bonus -= colour.into();
        }
        self.fioles[runner.index()] += colour.into();
    }

    pub(super) fn list_handouts(&self, team: Team, steps: &mut Steps) {
        for runner in self.racing(team) {
            steps.extend(self.bonus_source().colours().map(|colour| Step::Receive { runner, colour }));
        }
    }

    pub(super) fn check_handout(&self, runner: Runner, colour: Colour) -> Result<(), Refusal> {
        self.check_racing(runner)?;
        if self.bonus_source().has(colour) {
            Ok(())
        } else if self.bonus_owed > 0 {
            Err(Refusal::NotInBag { colour })
        } else {
            Err(Refusal::NotInBonus { colour })
        }
    }
}
