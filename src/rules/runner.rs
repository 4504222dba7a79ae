//! Teams and their runners (rule 1).

use crate::named::named;
use std::fmt;

named! {
    /// A team.
    Team { Pink = "pink", Brown = "brown", Black = "black", White = "white" }
}

named! {
    /// Which of a team's three runners.
    Kind { Gnome = "gnome", Lutin = "lutin", Ogre = "ogre" }
}

/// One runner of one team.
///
/// ```
/// use fairy_race::rules::{Kind, Team};
///
/// let runner = Team::Pink.runner(Kind::Lutin);
/// assert_eq!(runner.to_string(), "pink lutin");
/// assert_eq!(runner.kind.advances(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Runner {
    /// Its team.
    pub team: Team,
    /// Gnome, lutin or ogre.
    pub kind: Kind,
}

impl Team {
    /// This team's runner of that kind.
    pub const fn runner(self, kind: Kind) -> Runner {
        Runner { team: self, kind }
    }

    /// Its gnome, lutin and ogre.
    pub const fn runners(self) -> [Runner; 3] {
        [self.runner(Kind::Gnome), self.runner(Kind::Lutin), self.runner(Kind::Ogre)]
    }
}

impl Kind {
    /// How many corridors it may advance in one turn (rules 15 and 16).
    pub const fn advances(self) -> u8 {
        match self {
            Self::Lutin => 2,
            Self::Gnome | Self::Ogre => 1,
        }
    }
}

impl Runner {
    /// A number below 12, different for each runner.
    pub(crate) const fn index(self) -> usize {
        self.team as usize * 3 + self.kind as usize
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.team, self.kind)
    }
}

impl serde::Serialize for Runner {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
