//! The supply phase: draws, gifts and discards (rules 11 to 14).

use super::position::Pending;
use super::{Colour, FIOLE_CAPACITY, HouseRule, Kind, Manas, Phase, Position, Refusal, Runner, Step, Steps, Team};

/// What `giver` pays to send one gift `distance` corridors, or `None` when it is out of reach.
///
/// ```
/// use fairy_race::rules::{Kind, gift_fee};
///
/// assert_eq!(gift_fee(Kind::Gnome, 3), Some(2));
/// assert_eq!(gift_fee(Kind::Ogre, 3), None);
/// ```
pub fn gift_fee(giver: Kind, distance: u8) -> Option<u8> {
    (distance <= gift_reach(giver)).then(|| distance.saturating_sub(free_reach(giver)))
}

/// How many corridors a gift of `giver` can travel.
///
/// ```
/// use fairy_race::rules::{Kind, gift_reach};
///
/// assert_eq!(gift_reach(Kind::Gnome), 3);
/// assert_eq!(gift_reach(Kind::Ogre), 2);
/// ```
pub fn gift_reach(giver: Kind) -> u8 {
    // The fee and at least one mana must come out of the same fiole.
    free_reach(giver) + FIOLE_CAPACITY - 1
}

/// How many corridors a gift of `giver` travels for nothing.
fn free_reach(giver: Kind) -> u8 {
    match giver {
        Kind::Gnome => 1,
        Kind::Lutin | Kind::Ogre => 0,
    }
}

/// Every way to split one fiole into a gift and a fee of a given size.
#[derive(Clone, Copy)]
struct Splits {
    /// Each gift with its fee. The most is nine: three colours, and a fee of one.
    pairs: [(Manas, Manas); 9],
    /// How many of `pairs` are in use.
    count: usize,
}

/// The splits of every fiole, worked out at compile time, as listing gifts is most of a search's work.
///
/// The first index has the fiole's red, blue and yellow counts as digits in base 4. The second is the size of the fee.
static SPLITS: [[Splits; 3]; 64] = {
    let no_splits = Splits { pairs: [(Manas::NONE, Manas::NONE); 9], count: 0 };
    let mut table = [[no_splits; 3]; 64];
    let mut index = 0;
    while index < table.len() {
        let digits = index as u8;
        let fiole = Manas::new(digits / 16, digits / 4 % 4, digits % 4);
        let mut fees = if fiole.len() <= FIOLE_CAPACITY { Some(Manas::NONE) } else { None };
        while let Some(fee) = fees {
            let rest = fiole.without(fee);
            let mut gifts = rest.part_after(Manas::NONE);
            while let Some(gift) = gifts {
                let splits = &mut table[index][fee.len() as usize];
                splits.pairs[splits.count] = (gift, fee);
                splits.count += 1;
                gifts = rest.part_after(gift);
            }
            fees = fiole.part_after(fee);
        }
        index += 1;
    }
    table
};

/// Adds the first `count` of `more`. Writing them all is quicker than a branch that the processor cannot foresee.
#[inline]
fn append<const N: usize>(steps: &mut Steps, more: [Step; N], count: usize) {
    let length = steps.len() + count;
    steps.extend(more);
    steps.truncate(length);
}

impl Position {
    /// The fee for a gift from `giver` to its team-mate `to`, or why no gift can pass between them.
    ///
    /// ```
    /// use fairy_race::rules::{Kind, Manas, Refusal, Setup, Start, Team};
    ///
    /// let ogre = Team::Pink.runner(Kind::Ogre);
    /// let mut setup = Setup::new(&[Team::Pink, Team::Brown]);
    /// setup.starts.push(Start { runner: ogre, place: 3, fiole: Manas::NONE });
    /// let position = setup.start()?;
    ///
    /// assert_eq!(position.fee(Team::Pink.runner(Kind::Gnome), Kind::Ogre), Ok(2));
    /// assert!(matches!(position.fee(ogre, Kind::Gnome), Err(Refusal::OutOfReach { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn fee(&self, giver: Runner, to: Kind) -> Result<u8, Refusal> {
        let receiver = giver.team.runner(to);
        if receiver == giver {
            return Err(Refusal::GiftToSelf);
        }
        self.check_racing(giver)?;
        self.check_racing(receiver)?;
        let distance = self.distance(giver, receiver);
        gift_fee(giver.kind, distance).ok_or(Refusal::OutOfReach {
            giver: giver.kind,
            to,
            distance,
            reach: gift_reach(giver.kind),
        })
    }

    pub(super) fn open_supply(&mut self) {
        self.phase = Phase::Supply;
        self.await_draw(0);
    }

    /// The runner at `index` in the order of the supply draw.
    pub(super) fn drawer(&self, index: u8) -> Runner {
        let team = self.order[usize::from(index / 3)];
        let kind = Kind::ALL[usize::from(index % 3)];
        team.runner(kind)
    }

    /// Whether `runner` is too full to draw, under `full-fioles-wait`.
    pub(crate) fn misses_draw(&self, runner: Runner) -> bool {
        self.rules.has(HouseRule::FullFiolesWait) && self.fiole(runner).len() >= FIOLE_CAPACITY
    }

    /// Whether `runner` would neither advance nor draw, unless it gives or discards.
    #[doc(hidden)]
    pub fn needs_room(&self, runner: Runner) -> bool {
        self.misses_draw(runner) && self.stride(runner) == 0
    }

    /// Waits for the next runner that draws, from the index `from` on. With none left, or an empty bag, turns begin.
    fn await_draw(&mut self, from: u8) {
        let draws = |runner| !self.is_home(runner) && !self.misses_draw(runner);
        let next = (from..3 * self.team_count).find(|&index| draws(self.drawer(index)));
        self.pending = match next {
            Some(index) if !self.bag.is_empty() => Pending::Draw(index),
            _ => Pending::None,
        };
    }

    pub(super) fn supply(&mut self, runner: Runner, colour: Colour) {
        self.bag -= colour.into();
        self.fioles[runner.index()] += colour.into();
        if let Pending::Draw(index) = self.pending {
            self.await_draw(index + 1);
        }
    }

    pub(super) fn list_discards(&self, runner: Runner, steps: &mut Steps) {
        for colour in Colour::ALL {
            let held = self.fiole(runner).has(colour);
            append(steps, [Step::Discard { runner, colour }], usize::from(held));
        }
    }

    pub(super) fn list_supply(&self, team: Team, steps: &mut Steps) {
        for giver in team.runners() {
            let fiole = self.fiole(giver);
            if fiole.is_empty() {
                continue;
            }
            self.list_discards(giver, steps);
            let index = Colour::ALL.into_iter().fold(0, |index, colour| index * 4 + usize::from(fiole.count(colour)));
            for to in Kind::ALL {
                let Ok(fee) = self.fee(giver, to) else { continue };
                let splits = SPLITS[index][usize::from(fee)];
                let gifts = splits.pairs.map(|(gift, fee)| Step::Give { giver, to, gift, fee });
                append(steps, gifts, splits.count);
            }
        }
    }

    pub(super) fn check_gift(&self, giver: Runner, to: Kind, gift: Manas, paid: Manas) -> Result<(), Refusal> {
        let fee = self.fee(giver, to)?;
        if gift.is_empty() {
            return Err(Refusal::EmptyGift);
        }
        if paid.len() != fee {
            let distance = self.distance(giver, giver.team.runner(to));
            return Err(Refusal::WrongFee { giver: giver.kind, distance, fee, paid: paid.len() });
        }
        self.check_holds(giver, gift + paid)
    }
}
