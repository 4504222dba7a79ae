//! Why the rules forbid a step.

use super::{Colour, Kind, Manas, Runner, Team};

/// Why the rules forbid a step. `Display` gives the cause in English, with the rule's number.
///
/// ```
/// use fairy_race::rules::{Colour, Refusal, Setup, Team};
///
/// let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
/// while let Some(draw) = position.draw_of(Colour::Red) {
///     position.play(draw)?;
/// }
/// let refusal = position.play("brown passes".parse()?).unwrap_err();
/// assert_eq!(refusal, Refusal::NotYourTurn { to_act: Team::Pink });
/// assert_eq!(refusal.to_string(), "it is for pink to play (rule 8)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
#[cfg_attr(not(feature = "web"), non_exhaustive)]
pub enum Refusal {
    #[error("the game is over (rule 21)")]
    GameOver,
    #[error("it is for {to_act} to play (rule 8)")]
    NotYourTurn { to_act: Team },
    #[error("the {runner} draws next (rule 11)")]
    SupplyDrawDue { runner: Runner },
    #[error("{team} earns a bonus mana next (rule 17)")]
    BonusDrawDue { team: Team },
    #[error("the bag shows a mana next (rule 19)")]
    TheftDrawDue,
    #[error("no draw is due (rules 11, 17 and 19)")]
    NoDrawDue,
    #[error("the bag holds no {colour} mana (rule 3)")]
    NotInBag { colour: Colour },
    #[error("the fiole of the {runner} overflows, and must be discarded down to 3 first (rule 10)")]
    OverflowFirst { runner: Runner },
    #[error("the bonus manas must be handed out first (rule 17)")]
    BonusFirst,
    #[error("the victim must call a colour first (rule 19)")]
    CallFirst,
    #[error("the winner of the theft must take a mana first (rule 20)")]
    TakeFirst,
    #[error("gifts and voluntary discards belong to the supply phase (rules 12 and 15)")]
    OnlyInSupply,
    #[error("runners advance in the movement phase (rule 15)")]
    OnlyInMovement,
    #[error("thefts belong to the theft phase (rule 18)")]
    OnlyInTheft,
    #[error("there is no bonus mana to hand out (rule 17)")]
    NoBonus,
    #[error("no theft is under way (rule 19)")]
    NoTheft,
    #[error("the {runner} is home, and out of the game (rule 6)")]
    IsHome { runner: Runner },
    #[error("the {runner} lacks {missing} (rule 2)")]
    NotHeld { runner: Runner, missing: Manas },
    #[error("a gift goes to a team-mate, not to the giver (rule 13)")]
    GiftToSelf,
    #[error("a gift carries at least one mana (rule 13)")]
    EmptyGift,
    #[error("the {to} is {distance} corridors away; the {giver} can reach {reach} (rule 14)")]
    OutOfReach { giver: Kind, to: Kind, distance: u8, reach: u8 },
    #[error("the {giver} pays {fee} to give at a distance of {distance}, not {paid} (rule 14)")]
    WrongFee { giver: Kind, distance: u8, fee: u8, paid: u8 },
    #[error("the {runner} has advanced as far as it may this turn; only the lutin advances twice (rules 15 and 16)")]
    AlreadyAdvanced { runner: Runner },
    #[error("the {runner} needs {missing} for its next corridor (rules 4 and 15)")]
    CannotPay { runner: Runner, missing: Manas },
    #[error("the bonus holds no {colour} mana (rule 17)")]
    NotInBonus { colour: Colour },
    #[error("the {victim} is not a rival in this game (rule 18)")]
    NotARival { victim: Runner },
    #[error("the {thief} and the {victim} do not share a place (rule 18)")]
    NotTogether { thief: Runner, victim: Runner },
    #[error("the {runner} holds no mana, and both sides of a theft need one (rule 18)")]
    EmptyFiole { runner: Runner },
    #[error("the thief called {colour}; the victim calls one of the other two colours (rule 19)")]
    SameCall { colour: Colour },
    #[error("nobody robs on the start line (rule 18, with the house rule safe-start)")]
    SafeStart,
    #[error("nobody robs in this game (rule 8, with the house rule no-theft)")]
    TheftIsOff,
}
