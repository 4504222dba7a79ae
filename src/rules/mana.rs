//! Manas, alone and in heaps.

use crate::named::{named, write_all};
use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

named! {
    /// The colour of a mana.
    Colour { Red = "red", Blue = "blue", Yellow = "yellow" }
}

/// A heap of manas, up to 15 of each colour: a fiole's contents, a price, the bag.
///
/// ```
/// use fairy_race::rules::{Colour, Manas};
///
/// let fiole = Manas::new(1, 0, 2);
/// assert!(fiole.contains(Colour::Yellow.into()));
/// assert_eq!((fiole - Colour::Yellow.into()).to_string(), "red yellow");
/// ```
// Five bits a colour: four for the count, and one that catches a carry or a borrow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Manas(u16);

const CARRIES: u16 = 0b10000_10000_10000;

impl Manas {
    /// How many manas of each colour exist (rule 3).
    pub const PER_COLOUR: u8 = 15;
    /// No mana.
    pub const NONE: Self = Self(0);
    /// Every mana in the game.
    pub const ALL: Self = Self::new(Self::PER_COLOUR, Self::PER_COLOUR, Self::PER_COLOUR);

    /// A heap with these counts, each capped at 15.
    pub const fn new(red: u8, blue: u8, yellow: u8) -> Self {
        const fn capped(count: u8) -> u16 {
            (if count > Manas::PER_COLOUR { Manas::PER_COLOUR } else { count }) as u16
        }
        Self(capped(red) | capped(blue) << 5 | capped(yellow) << 10)
    }

    /// How many are of this colour.
    pub const fn count(self, colour: Colour) -> u8 {
        (self.0 >> (5 * colour as u16) & 15) as u8
    }

    /// How many there are in all.
    pub const fn len(self) -> u8 {
        self.count(Colour::Red) + self.count(Colour::Blue) + self.count(Colour::Yellow)
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether one is of this colour.
    pub const fn has(self, colour: Colour) -> bool {
        self.count(colour) > 0
    }

    /// Whether all of `other` can be taken from this heap.
    pub const fn contains(self, other: Self) -> bool {
        ((self.0 | CARRIES) - other.0) & CARRIES == CARRIES
    }

    /// Each mana, in the order red, blue, yellow.
    pub fn iter(self) -> impl Iterator<Item = Colour> {
        (0..self.len()).map(move |index| self.nth(index))
    }

    /// Each colour present, once.
    pub fn colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.has(colour))
    }

    /// Every distinct heap that can be taken from this one, the empty heap and the whole included.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::NONE), move |&part| self.part_after(part))
    }

    /// Counts like an odometer whose wheels stop at this heap's counts.
    pub(super) const fn part_after(self, part: Self) -> Option<Self> {
        let mut shift = 0;
        while shift <= 10 {
            if (part.0 >> shift & 15) < (self.0 >> shift & 15) {
                return Some(Self(((part.0 >> shift) + 1) << shift));
            }
            shift += 5;
        }
        None
    }

    /// What is left without `other`; a colour never goes below none.
    pub const fn without(self, other: Self) -> Self {
        let difference = (self.0 | CARRIES) - other.0;
        let enough = difference & CARRIES;
        Self(difference & (enough - (enough >> 4)))
    }

    pub(super) fn nth(self, index: u8) -> Colour {
        let (red, blue) = (self.count(Colour::Red), self.count(Colour::Blue));
        Colour::ALL[usize::from(index >= red) + usize::from(index >= red + blue)]
    }
}

impl From<Colour> for Manas {
    fn from(colour: Colour) -> Self {
        Self(1 << (5 * colour as u16))
    }
}

impl FromIterator<Colour> for Manas {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::NONE, |heap, colour| heap + colour.into())
    }
}

/// A colour never goes past 15.
impl Add for Manas {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        let past = sum & CARRIES;
        Self((sum | (past - (past >> 4))) & !CARRIES)
    }
}

/// A colour never goes below none.
impl Sub for Manas {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}

impl AddAssign for Manas {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Manas {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for Manas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_all(f, self.iter().map(Colour::name))
    }
}

impl fmt::Debug for Manas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl serde::Serialize for Manas {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
