//! The line of corridors (rules 4 and 7).

use super::Manas;
use crate::named::{named, write_all};
use std::fmt;

named! {
    /// A corridor, known by its colour.
    Corridor { Red = "red", Blue = "blue", Yellow = "yellow", Orange = "orange", Green = "green", Purple = "purple" }
}

impl Corridor {
    /// What a runner pays to pass it.
    ///
    /// ```
    /// use fairy_race::rules::{Corridor, Manas};
    ///
    /// assert_eq!(Corridor::Red.price(), Manas::new(1, 0, 0));
    /// assert_eq!(Corridor::Green.price().to_string(), "blue yellow");
    /// ```
    pub const fn price(self) -> Manas {
        const PRICES: [Manas; 6] = [
            Manas::new(1, 0, 0),
            Manas::new(0, 1, 0),
            Manas::new(0, 0, 1),
            Manas::new(1, 0, 1),
            Manas::new(0, 1, 1),
            Manas::new(1, 1, 0),
        ];
        PRICES[self as usize]
    }
}

/// 3 to 18 corridors, from the start line to the finish line.
///
/// ```
/// use fairy_race::rules::{Corridor, Dungeon};
///
/// let dungeon = Dungeon::new(&[Corridor::Red, Corridor::Green, Corridor::Blue])?;
/// assert_eq!(dungeon, "red green blue".parse()?);
/// assert_eq!(dungeon.after(1).map(|corridor| corridor.price().to_string()), Some("blue yellow".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dungeon {
    corridors: [Corridor; Self::LONGEST],
    length: u8,
}

/// A dungeon with too few or too many corridors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[error("a dungeon has {} to {} corridors, not {corridors}", Dungeon::SHORTEST, Dungeon::LONGEST)]
pub struct DungeonError {
    /// How many were given.
    pub corridors: usize,
}

impl Dungeon {
    /// The fewest corridors.
    pub const SHORTEST: usize = 3;
    /// The most corridors.
    pub const LONGEST: usize = 18;

    /// The dungeon used unless another is named.
    pub const STANDARD: Self = {
        use Corridor::*;
        Self::of(&[Red, Blue, Yellow, Green, Red, Orange, Yellow, Blue, Purple])
    };

    /// The dungeon made of these corridors.
    ///
    /// ```
    /// use fairy_race::rules::{Corridor, Dungeon};
    ///
    /// assert_eq!(Dungeon::new(&[Corridor::Red; 5])?.length(), 5);
    /// let error = Dungeon::new(&[Corridor::Red; 2]).unwrap_err();
    /// assert_eq!(error.to_string(), "a dungeon has 3 to 18 corridors, not 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(corridors: &[Corridor]) -> Result<Self, DungeonError> {
        if (Self::SHORTEST..=Self::LONGEST).contains(&corridors.len()) {
            Ok(Self::of(corridors))
        } else {
            Err(DungeonError { corridors: corridors.len() })
        }
    }

    /// As [`Self::new`], without the check of the length, so that it can make a constant.
    #[doc(hidden)]
    pub const fn of(given: &[Corridor]) -> Self {
        let mut corridors = [Corridor::Red; Self::LONGEST];
        let (used, _) = corridors.split_at_mut(given.len());
        used.copy_from_slice(given);
        Self { corridors, length: given.len() as u8 }
    }

    /// Its corridors, in order.
    pub fn corridors(&self) -> &[Corridor] {
        &self.corridors[..usize::from(self.length)]
    }

    /// The number of corridors, which is the place of a runner that is home.
    pub const fn length(&self) -> u8 {
        self.length
    }

    /// The corridor that leaves `place`, or `None` at home.
    pub fn after(&self, place: u8) -> Option<Corridor> {
        self.corridors().get(usize::from(place)).copied()
    }
}

impl fmt::Display for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_all(f, self.corridors().iter().map(|corridor| corridor.name()))
    }
}
