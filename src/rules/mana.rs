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

/// The fifth bit of each colour.
const CARRIES: u16 = 0b10000_10000_10000;

/// Turns each colour's carry bit, where it is set, into that colour's four count bits.
const fn counts_under(carries: u16) -> u16 {
    carries - (carries >> 4)
}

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
        // A colour that runs short borrows its carry bit.
        let difference = (self.0 | CARRIES) - other.0;
        difference & CARRIES == CARRIES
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
    ///
    /// ```
    /// use fairy_race::rules::Manas;
    ///
    /// let parts: Vec<String> = Manas::new(1, 1, 0).parts().map(|part| part.to_string()).collect();
    /// assert_eq!(parts, ["", "red", "blue", "red blue"]);
    /// ```
    pub fn parts(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::NONE), move |&part| self.part_after(part))
    }

    /// What follows `part` in [`Self::parts`]: the first colour that can grow gains one, and those before it go to none.
    pub(super) const fn part_after(self, part: Self) -> Option<Self> {
        let mut shift = 0;
        while shift <= 10 {
            let taken = part.0 >> shift & 15;
            let held = self.0 >> shift & 15;
            if taken < held {
                return Some(Self(((part.0 >> shift) + 1) << shift));
            }
            shift += 5;
        }
        None
    }

    /// What is left without `other`; a colour never goes below none.
    ///
    /// ```
    /// use fairy_race::rules::{Colour, Corridor, Manas};
    ///
    /// let price = Corridor::Purple.price();
    /// let fiole = Manas::new(2, 0, 1);
    /// assert_eq!(price.without(fiole), Colour::Blue.into());
    /// ```
    pub const fn without(self, other: Self) -> Self {
        let difference = (self.0 | CARRIES) - other.0;
        let enough = difference & CARRIES;
        Self(difference & counts_under(enough))
    }

    /// The mana at `index`, in the order red, blue, yellow.
    pub(super) fn nth(self, index: u8) -> Colour {
        let red = self.count(Colour::Red);
        let blue = self.count(Colour::Blue);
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
        let overflowed = sum & CARRIES;
        Self((sum | counts_under(overflowed)) & !CARRIES)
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
