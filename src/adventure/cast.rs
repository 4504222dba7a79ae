//! The rivals. Each is the bot of one level at one team's seat, under the name that it has in any game.

use crate::advice::Level;
use crate::rules::Team;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    Pip,
    Lilo,
    Tuk,
    Mira,
    Otto,
    Selma,
    Zoltan,
}

impl Rival {
    pub const ALL: [Self; 7] = [Self::Pip, Self::Lilo, Self::Tuk, Self::Mira, Self::Otto, Self::Selma, Self::Zoltan];

    pub fn level(self) -> Level {
        match self {
            Self::Pip | Self::Lilo | Self::Tuk => Level::Apprentice,
            Self::Mira | Self::Otto => Level::Adept,
            Self::Selma => Level::Mage,
            Self::Zoltan => Level::Archmage,
        }
    }

    pub fn team(self) -> Team {
        match self {
            Self::Pip | Self::Mira | Self::Zoltan => Team::Brown,
            Self::Tuk | Self::Otto => Team::Black,
            Self::Lilo | Self::Selma => Team::White,
        }
    }

    /// Its portrait's id in `public/adventure.svg`.
    pub fn sprite(self) -> String {
        format!("rival-{}-{}", self.level(), self.team())
    }

    pub fn at(team: Team, level: Level) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.team() == team && rival.level() == level)
    }
}
