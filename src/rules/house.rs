//! The house rules: three other readings of points that the rulebook leaves open, and a game with no theft.

use crate::named::{named, write_all};
use std::fmt;

named! {
    /// One house rule.
    #[cfg_attr(not(feature = "web"), non_exhaustive)]
    HouseRule {
        /// Nobody robs on the start line (rule 18).
        SafeStart = "safe-start",
        /// A runner whose fiole is full when supply opens draws nothing (rule 11).
        FullFiolesWait = "full-fioles-wait",
        /// The finish bonus is picked from the bag, and not drawn (rule 17).
        ChosenBonus = "chosen-bonus",
        /// A round has no theft phase (rule 8).
        NoTheft = "no-theft",
    }
}

/// The house rules that are on. By default, none is.
///
/// ```
/// use fairy_race::rules::{HouseRule, HouseRules, Setup, Team};
///
/// let mut setup = Setup::new(&[Team::Pink, Team::Brown]);
/// setup.rules = HouseRules::NONE.with(HouseRule::SafeStart, true);
/// assert_eq!(setup.start()?.rules(), "safe-start".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules(u8);

impl HouseRules {
    /// The game with no house rule.
    pub const NONE: Self = Self(0);

    /// Whether `rule` is on.
    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 & Self::bit(rule) != 0
    }

    /// These rules, with `rule` turned on or off.
    pub const fn with(self, rule: HouseRule, on: bool) -> Self {
        if on { Self(self.0 | Self::bit(rule)) } else { Self(self.0 & !Self::bit(rule)) }
    }

    const fn bit(rule: HouseRule) -> u8 {
        1 << rule as u8
    }

    /// Whether none is on.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that are on.
    pub fn iter(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }
}

impl FromIterator<HouseRule> for HouseRules {
    fn from_iter<I: IntoIterator<Item = HouseRule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::NONE, |all, rule| all.with(rule, true))
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_all(f, self.iter().map(HouseRule::name))
    }
}

impl serde::Serialize for HouseRules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> serde::Deserialize<'de> for HouseRules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<HouseRule>::deserialize(deserializer).map(Self::from_iter)
    }
}
