//! The one selection model that drags, taps and keys all feed. It asks the rules, and yields steps.

use crate::rules::{Colour, Due, Kind, Manas, Phase, Position, Refusal, Runner, Step, Theft};

/// Where manas can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    Fiole(Runner),
    Bonus,
}

impl Pile {
    /// Its manas, one by one. Under `chosen-bonus`, the bonus is one of each colour that the bag has.
    pub fn picks(self, position: &Position) -> Vec<Pick> {
        let manas = match self {
            Self::Fiole(runner) => position.fiole(runner),
            Self::Bonus if position.bonus_owed() > 0 => position.bag().colours().collect(),
            Self::Bonus => position.bonus(),
        };
        let twins = |colour| (0..manas.count(colour)).map(move |twin| Pick { pile: self, colour, twin });
        manas.colours().flat_map(twins).collect()
    }
}

/// One mana.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pick {
    pub pile: Pile,
    pub colour: Colour,
    /// Its number among the pile's manas of that colour.
    twin: u8,
}

impl Pick {
    fn bit(self) -> u32 {
        1 << (8 * self.colour as u8 + self.twin)
    }
}

/// Manas picked up from one pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub pile: Pile,
    /// A byte for each colour, with a bit for each twin that is held.
    picks: u32,
}

impl Held {
    fn only(pick: Pick) -> Self {
        Self { pile: pick.pile, picks: pick.bit() }
    }

    pub fn has(self, pick: Pick) -> bool {
        self.pile == pick.pile && self.picks & pick.bit() != 0
    }

    pub fn manas(self) -> Manas {
        let [red, blue, yellow, _] = self.picks.to_le_bytes().map(|twins| twins.count_ones() as u8);
        Manas::new(red, blue, yellow)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Selection {
    #[default]
    Nothing,
    Holding(Held),
    /// A gift whose fee can be paid in more than one way.
    Paying {
        giver: Runner,
        to: Kind,
        gift: Held,
        /// The mana that is being dragged as the fee.
        carried: Option<Pick>,
    },
    Robbing(Theft),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Select(Selection),
    Play(Vec<Step>),
    Refuse(Refusal),
    /// The touch asks for nothing that can be played: say who this runner is.
    Describe(Runner),
}

/// The ways to pay for one gift.
pub fn gifts(position: &Position, from: Runner, mate: Kind, manas: Manas) -> Vec<Step> {
    let is_this_gift =
        |step: &Step| matches!(*step, Step::Give { giver, to, gift, .. } if (giver, to, gift) == (from, mate, manas));
    position.legal().into_iter().filter(is_this_gift).collect()
}

fn play(position: &Position, step: Step) -> Outcome {
    play_all(position, vec![step])
}

/// Checked here, so that a refusal gives the rule. The referee could only say that the step came too late.
fn play_all(position: &Position, steps: Vec<Step>) -> Outcome {
    let played = steps.iter().try_fold(*position, |position, &step| position.after(step));
    played.map_or_else(Outcome::Refuse, |_| Outcome::Play(steps))
}

impl Selection {
    /// What is in the player's fingers. A drawn bonus mana is there already, so that one tap hands it out.
    pub fn held(self, position: &Position) -> Option<Held> {
        match self {
            Self::Holding(held) => Some(held),
            Self::Paying { carried, .. } => carried.map(Held::only),
            _ if matches!(position.due(), Due::Receive(_)) && position.bonus_owed() == 0 => {
                Pile::Bonus.picks(position).first().copied().map(Held::only)
            }
            _ => None,
        }
    }

    /// Whether `pick` is held, or is part of a gift that waits for its fee.
    pub fn lifts(self, position: &Position, pick: Pick) -> bool {
        let is_given = matches!(self, Self::Paying { gift, .. } if gift.has(pick));
        is_given || self.held(position).is_some_and(|held| held.has(pick))
    }

    /// The selection after a drop on nothing: empty, except that a gift goes on waiting for its fee.
    pub fn put_back(self) -> Self {
        match self {
            Self::Paying { giver, to, gift, .. } => Self::Paying { giver, to, gift, carried: None },
            _ => Self::Nothing,
        }
    }

    /// Makes the gift that waits for its fee, if `pick` can be that fee.
    fn pay(self, position: &Position, pick: Option<Pick>) -> Outcome {
        match (self, pick) {
            (Self::Paying { giver, to, gift, .. }, Some(pick)) if pick.pile == gift.pile && !gift.has(pick) => {
                play(position, Step::Give { giver, to, gift: gift.manas(), fee: pick.colour.into() })
            }
            _ => Outcome::Select(self.put_back()),
        }
    }

    /// The start of a drag: `pick` joins what is held from the same fiole.
    pub fn grab(self, position: &Position, pick: Pick) -> Outcome {
        if let Self::Paying { giver, to, gift, .. } = self {
            let can_be_fee = pick.pile == gift.pile && !gift.has(pick);
            let carried = can_be_fee.then_some(pick);
            return Outcome::Select(Self::Paying { giver, to, gift, carried });
        }
        let hold = |held| Outcome::Select(Self::Holding(held));
        let Pile::Fiole(runner) = pick.pile else { return hold(Held::only(pick)) };
        // A mana can be picked up whenever it could be thrown away.
        if let Err(refusal) = position.check(Step::Discard { runner, colour: pick.colour }) {
            return Outcome::Refuse(refusal);
        }
        match self {
            Self::Holding(held) if held.pile == pick.pile && !position.overflows(runner) => {
                hold(Held { picks: held.picks | pick.bit(), ..held })
            }
            _ => hold(Held::only(pick)),
        }
    }

    pub fn tap_mana(self, position: &Position, pick: Pick) -> Outcome {
        let Pile::Fiole(runner) = pick.pile else { return self.grab(position, pick) };
        if matches!(self, Self::Paying { .. }) {
            return self.pay(position, Some(pick));
        }
        if matches!(position.due(), Due::Discard(_)) {
            return play(position, Step::Discard { runner, colour: pick.colour });
        }
        match self.held(position) {
            Some(held) if held == Held::only(pick) => Outcome::Select(Self::Nothing),
            Some(held) if held.has(pick) => {
                Outcome::Select(Self::Holding(Held { picks: held.picks ^ pick.bit(), ..held }))
            }
            Some(held) if held.pile != pick.pile => self.tap_runner(position, runner),
            _ if position.phase() == Phase::Supply => self.grab(position, pick),
            _ => self.tap_runner(position, runner),
        }
    }

    /// A tap or a drop on a runner or on its fiole.
    pub fn tap_runner(self, position: &Position, runner: Runner) -> Outcome {
        if let Self::Paying { giver, to, carried, .. } = self {
            let is_party = runner == giver || runner == giver.team.runner(to);
            return self.pay(position, carried.filter(|_| is_party));
        }
        let Some(held) = self.held(position) else {
            let is_moving = position.phase() == Phase::Movement && position.to_act() == Some(runner.team);
            return if is_moving { play(position, Step::Advance { runner }) } else { Outcome::Describe(runner) };
        };
        if position.to_act() != Some(runner.team) {
            return Outcome::Refuse(Refusal::GiftToSelf);
        }
        let gift = held.manas();
        match held.pile {
            Pile::Bonus => play_all(position, gift.iter().map(|colour| Step::Receive { runner, colour }).collect()),
            Pile::Fiole(giver) if giver == runner => Outcome::Select(Self::Nothing),
            Pile::Fiole(giver) => match gifts(position, giver, runner.kind, gift)[..] {
                // No such gift is legal, so trying it gives the rule that forbids it.
                [] => play(position, Step::Give { giver, to: runner.kind, gift, fee: Manas::NONE }),
                [only] => Outcome::Play(vec![only]),
                _ => Outcome::Select(Self::Paying { giver, to: runner.kind, gift: held, carried: None }),
            },
        }
    }

    /// A tap or a drop on the bag; `None` with empty fingers.
    pub fn tap_bag(self, position: &Position) -> Option<Outcome> {
        let held = self.held(position)?;
        if let Self::Paying { carried, .. } = self {
            return Some(self.pay(position, carried));
        }
        let Pile::Fiole(runner) = held.pile else { return Some(Outcome::Refuse(Refusal::BonusFirst)) };
        Some(play_all(position, held.manas().iter().map(|colour| Step::Discard { runner, colour }).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;
    use crate::rules::Team;

    const GNOME: Runner = Team::Pink.runner(Kind::Gnome);
    const LUTIN: Runner = Team::Pink.runner(Kind::Lutin);
    const OGRE: Runner = Team::Pink.runner(Kind::Ogre);

    /// The gnome is at 0 with red red blue, the lutin at 4 with red, the ogre at 1 with red blue yellow.
    fn supply() -> Position {
        let text = "fairy-race 1\nteams: pink brown\nstart pink gnome: 0 red red\nstart pink lutin: 4\n\
            start pink ogre: 1 red blue\npink gnome draws blue\npink lutin draws red\npink ogre draws yellow\n\
            brown gnome draws blue\nbrown lutin draws blue\nbrown ogre draws blue";
        *text.parse::<Record>().unwrap().position()
    }

    fn holding(runner: Runner, indexes: &[usize]) -> Selection {
        let picks = Pile::Fiole(runner).picks(&supply());
        indexes.iter().fold(Selection::Nothing, |selection, &index| match selection.tap_mana(&supply(), picks[index]) {
            Outcome::Select(selection) => selection,
            other => panic!("{other:?}"),
        })
    }

    fn played(lines: &[&str]) -> Outcome {
        Outcome::Play(lines.iter().map(|line| line.parse().unwrap()).collect())
    }

    /// The ogre's red is on its way to the gnome.
    fn paying() -> Selection {
        let gift = Held::only(Pile::Fiole(OGRE).picks(&supply())[0]);
        Selection::Paying { giver: OGRE, to: Kind::Gnome, gift, carried: None }
    }

    #[test]
    fn a_fee_is_paid_by_a_tap_on_it_or_by_a_drag_to_the_bag() {
        let yellow = Pile::Fiole(OGRE).picks(&supply())[2];
        let gift = played(&["pink ogre gives gnome red paying yellow"]);
        assert_eq!(paying().tap_mana(&supply(), yellow), gift);
        let Outcome::Select(carrying) = paying().grab(&supply(), yellow) else { panic!() };
        assert_eq!(carrying.tap_bag(&supply()), Some(gift));
        assert_eq!(carrying.put_back(), paying());
    }

    #[test]
    fn no_other_touch_drops_a_gift_that_waits_for_its_fee() {
        let given = Pile::Fiole(OGRE).picks(&supply())[0];
        assert!(paying().lifts(&supply(), given));
        for pick in [given, Pile::Fiole(GNOME).picks(&supply())[2]] {
            assert_eq!(paying().tap_mana(&supply(), pick), Outcome::Select(paying()));
            assert_eq!(paying().grab(&supply(), pick), Outcome::Select(paying()));
        }
        assert_eq!(paying().tap_runner(&supply(), LUTIN), Outcome::Select(paying()));
    }

    #[test]
    fn a_bonus_mana_for_a_runner_that_is_home_gets_the_rules_own_refusal() {
        let text = "fairy-race 1\nteams: pink brown\nstart pink gnome: 8 red blue\npink gnome draws red\n\
            pink lutin draws red\npink ogre draws red\nbrown gnome draws red\nbrown lutin draws red\n\
            brown ogre draws red\npink passes\nbrown passes\npink gnome advances\n\
            pink earns red\npink earns red\npink earns red";
        let position = *text.parse::<Record>().unwrap().position();
        assert_eq!(Selection::Nothing.tap_runner(&position, GNOME), Outcome::Refuse(Refusal::IsHome { runner: GNOME }));
    }

    #[test]
    fn several_manas_travel_as_one_gift() {
        assert_eq!(holding(GNOME, &[0, 1]).tap_runner(&supply(), OGRE), played(&["pink gnome gives ogre red red"]));
    }

    #[test]
    fn a_second_tap_puts_a_mana_back() {
        assert_eq!(holding(GNOME, &[0, 2, 0]), holding(GNOME, &[2]));
        assert_eq!(holding(GNOME, &[1, 1]), Selection::Nothing);
    }

    #[test]
    fn the_fee_is_asked_only_when_there_is_a_choice() {
        assert_eq!(holding(OGRE, &[0]).tap_runner(&supply(), GNOME), Outcome::Select(paying()));
        let gift = played(&["pink ogre gives gnome red blue paying yellow"]);
        assert_eq!(holding(OGRE, &[0, 1]).tap_runner(&supply(), GNOME), gift);
    }

    #[test]
    fn an_impossible_gift_gets_the_rules_own_refusal() {
        let far = Refusal::OutOfReach { giver: Kind::Ogre, to: Kind::Lutin, distance: 3, reach: 2 };
        assert_eq!(holding(OGRE, &[0]).tap_runner(&supply(), LUTIN), Outcome::Refuse(far));
        let dear = Refusal::WrongFee { giver: Kind::Ogre, distance: 1, fee: 1, paid: 0 };
        assert_eq!(holding(OGRE, &[0, 1, 2]).tap_runner(&supply(), GNOME), Outcome::Refuse(dear));
    }

    #[test]
    fn the_bag_takes_all_that_is_held() {
        let discards = played(&["pink gnome discards red", "pink gnome discards blue"]);
        assert_eq!(holding(GNOME, &[0, 2]).tap_bag(&supply()), Some(discards));
        assert_eq!(Selection::Nothing.tap_bag(&supply()), None);
    }

    #[test]
    fn one_tap_empties_an_overflow() {
        let position = supply().after("pink gnome gives ogre red".parse().unwrap()).unwrap();
        let yellow = Pile::Fiole(OGRE).picks(&position)[3];
        assert_eq!(Selection::Nothing.tap_mana(&position, yellow), played(&["pink ogre discards yellow"]));
    }
}
