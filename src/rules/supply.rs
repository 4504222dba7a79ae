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
pub fn gift_reach(giver: Kind) -> u8 {
    // The fee and at least one mana must come out of the same fiole.
    free_reach(giver) + FIOLE_CAPACITY - 1
}

fn free_reach(giver: Kind) -> u8 {
    match giver {
        Kind::Gnome => 1,
        Kind::Lutin | Kind::Ogre => 0,
    }
}

/// Every (gift, fee) that one fiole can make at one fee. The most is nine: three colours, and a fee of one.
type Ways = ([(Manas, Manas); 9], usize);

/// By the fiole's red, blue and yellow counts, then by fee. Listing gifts is most of a search's work.
static WAYS: [[Ways; 3]; 64] = {
    let mut table = [[([(Manas::NONE, Manas::NONE); 9], 0); 3]; 64];
    let mut index = 0;
    while index < table.len() {
        let fiole = Manas::new(index as u8 >> 4, index as u8 >> 2 & 3, index as u8 & 3);
        let mut fees = if fiole.len() <= FIOLE_CAPACITY { Some(Manas::NONE) } else { None };
        while let Some(fee) = fees {
            let rest = fiole.without(fee);
            let mut gifts = rest.part_after(Manas::NONE);
            while let Some(gift) = gifts {
                let (ways, count) = &mut table[index][fee.len() as usize];
                ways[*count] = (gift, fee);
                *count += 1;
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

    pub(super) fn drawer(&self, index: u8) -> Runner {
        self.order[usize::from(index / 3)].runner(Kind::ALL[usize::from(index % 3)])
    }

    /// Whether `runner` is too full to draw, under `full-fioles-wait`.
    pub(crate) fn misses_draw(&self, runner: Runner) -> bool {
        self.rules.has(HouseRule::FullFiolesWait) && self.fiole(runner).len() >= FIOLE_CAPACITY
    }

    /// Whether it would neither advance nor draw, unless it gives or discards.
    #[doc(hidden)]
    pub fn needs_room(&self, runner: Runner) -> bool {
        self.misses_draw(runner) && self.stride(runner) == 0
    }

    fn await_draw(&mut self, from: u8) {
        let draws = |runner| !self.is_home(runner) && !self.misses_draw(runner);
        let next = (from..3 * self.team_count).find(|&index| draws(self.drawer(index)));
        self.pending = next.filter(|_| !self.bag.is_empty()).map_or(Pending::None, Pending::Draw);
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
                let (ways, count) = WAYS[index][usize::from(fee)];
                append(steps, ways.map(|(gift, fee)| Step::Give { giver, to, gift, fee }), count);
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
