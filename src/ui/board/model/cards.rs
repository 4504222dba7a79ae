//! The three large fioles, each with its runner and its next price, and the bonus that waits for them.

use super::Scene;
use crate::rules::{Colour, Due, Kind, Manas, Phase, Position, Runner, Step};
use crate::session::Command;
use crate::ui::board::selection::{Pick, Pile, Selection, gifts};
use crate::ui::words::{self, tr};

#[derive(Clone, PartialEq)]
pub struct Card {
    pub fiole: Heap,
    /// The class that colours it.
    pub tone: &'static str,
    /// What a tap on it would do, in a word.
    pub badge: String,
    /// That in full, for a screen reader.
    pub name: String,
    /// The step that a tap would play, for `public/taps.js`.
    pub meaning: String,
    /// Whether to warn that this could not be undone.
    pub is_final: bool,
    /// Whether a hint speaks of this runner, and of which colour in its fiole.
    pub is_cited: bool,
    pub cited_colour: Option<Colour>,
    /// `None` once it is home.
    pub next: Option<NextCorridor>,
}

/// The manas of one pile.
#[derive(Clone, Default, PartialEq)]
pub struct Heap {
    pub picks: Vec<Pick>,
    /// Those that are in the player's fingers.
    pub lifted: Vec<Pick>,
    pub meaning: String,
    /// Whether they are this screen's to pick up.
    pub is_own: bool,
}

/// A runner's next price, and whether it can pay.
#[derive(Clone, Copy, PartialEq)]
pub struct NextCorridor {
    pub price: Manas,
    pub can_pay: bool,
    pub strides_twice: bool,
}

/// A gift from one fiole to another: one that is advised, or waits for its fee.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Kind,
    pub to: Kind,
    pub gift: Manas,
}

impl Card {
    pub fn new(scene: &Scene, runner: Runner) -> Self {
        let desk = scene.desk;
        let (tone, badge, name) = offer(scene, runner);
        let is_final = |step| scene.warns_of(&Command::Play(vec![step]));
        let discarded = scene.advised.and_then(|advised| match advised.marked {
            Some(Step::Discard { runner: owner, colour }) if owner == runner => Some(colour),
            _ => None,
        });
        let citing = scene.advised.filter(|advised| advised.cites(runner));
        Self {
            fiole: Heap::of_fiole(scene, runner),
            tone,
            badge,
            name,
            meaning: desk.meaning(runner),
            is_final: desk.is_live && one_tap_steps(&desk.position, runner).into_iter().any(is_final),
            is_cited: citing.is_some() || discarded.is_some(),
            cited_colour: discarded.or_else(|| citing?.reason?.colour),
            next: NextCorridor::of(&desk.position, runner),
        }
    }
}

/// The tone, the badge and the name of the card of `runner`.
fn offer(scene: &Scene, runner: Runner) -> (&'static str, String, String) {
    let position = &scene.desk.position;
    let plain = |tone, badge: &str| (tone, badge.to_owned(), words::kind(runner.kind).to_owned());
    let give =
        |tone, badge: &str| (tone, badge.to_owned(), tr!(board.give, mate = words::the(runner.kind), fee = badge));
    if position.is_home(runner) {
        return plain("home", "");
    }
    if position.overflows(runner) {
        return plain("spilling", tr!(board.too_full));
    }
    if let Selection::Paying { to, .. } = scene.selection {
        return plain(if to == runner.kind { "open" } else { "" }, "");
    }
    let held = scene.selection.held(position).filter(|_| scene.desk.is_live);
    match held.map(|held| (held.pile, held.manas())) {
        Some((Pile::Bonus, _)) => give("open", tr!(board.free)),
        Some((Pile::Fiole(giver), gift)) if giver != runner && matches!(position.due(), Due::Turn(_)) => {
            match position.fee(giver, runner.kind) {
                Err(_) => give("shut", tr!(board.too_far)),
                Ok(0) => give("open", tr!(board.free)),
                Ok(fee) if gifts(position, giver, runner.kind, gift).is_empty() => {
                    give("shut", &tr!(board.fee_unpaid, n = fee))
                }
                Ok(fee) => give("open", &tr!(board.fee, n = fee)),
            }
        }
        _ if scene.desk.can_advance(runner) => {
            ("open", tr!(board.go).to_owned(), tr!(board.advance, runner = words::the(runner.kind)))
        }
        _ => plain("", ""),
    }
}

/// The steps that one tap on the card of `runner`, or on a mana in it, can play.
fn one_tap_steps(position: &Position, runner: Runner) -> Vec<Step> {
    if position.phase() == Phase::Supply && !position.overflows(runner) {
        return Vec::new();
    }
    let is_played_here = |step: &Step| match *step {
        Step::Advance { runner: own } | Step::Receive { runner: own, .. } | Step::Discard { runner: own, .. } => {
            own == runner
        }
        _ => false,
    };
    position.legal().into_iter().filter(is_played_here).collect()
}

impl Heap {
    fn new(scene: &Scene, pile: Pile, meaning: String) -> Self {
        let position = &scene.desk.position;
        let picks = pile.picks(position);
        let is_lifted = |pick: &Pick| scene.desk.is_live && scene.selection.lifts(position, *pick);
        Self { lifted: picks.iter().copied().filter(is_lifted).collect(), picks, meaning, is_own: true }
    }

    fn of_fiole(scene: &Scene, runner: Runner) -> Self {
        let position = &scene.desk.position;
        let meaning = match scene.selection {
            Selection::Paying { giver, .. } if giver == runner => format!("{runner} pays"),
            _ if scene.desk.is_live && matches!(position.due(), Due::Discard(_)) => {
                format!("{runner} discards {}", position.fiole(runner).len())
            }
            _ => scene.desk.meaning(runner),
        };
        Self::new(scene, Pile::Fiole(runner), meaning)
    }

    pub fn of_bonus(scene: &Scene) -> Self {
        let position = &scene.desk.position;
        let is_own = position.turn() == scene.desk.team && scene.plays(scene.desk.team);
        // Under `chosen-bonus` the pile is a choice of colours, which is nothing to look at.
        if !is_own && position.bonus_owed() > 0 {
            return Self::default();
        }
        Self { is_own, ..Self::new(scene, Pile::Bonus, String::new()) }
    }
}

impl NextCorridor {
    fn of(position: &Position, runner: Runner) -> Option<Self> {
        let price = position.price(runner)?;
        let strides_twice = position.stride(runner) > 1 && position.phase() != Phase::Theft;
        Some(Self { price, can_pay: position.fiole(runner).contains(price), strides_twice })
    }
}

impl Arrow {
    pub fn new(scene: &Scene) -> Option<Self> {
        if let Selection::Paying { giver, to, gift, .. } = scene.selection {
            return Some(Self { from: giver.kind, to, gift: gift.manas() });
        }
        let Step::Give { giver, to, gift, .. } = scene.advised?.marked? else { return None };
        Some(Self { from: giver.kind, to, gift })
    }
}
