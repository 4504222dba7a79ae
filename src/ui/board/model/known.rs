//! What a player has met so far. A thing is shown when it first matters, and explained until it is known.

use crate::named::named;

named! {
    /// Browsers keep these names.
    Topic {
        Gift = "supply",
        Fee = "fee",
        Ghosts = "ghosts",
        Lutin = "lutin",
        Theft = "theft",
        HoldingBack = "holding-back",
        Undo = "undo",
    }
}

/// The default is for the server, which knows nothing of the player: it explains nothing, and offers the least.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Known {
    /// Whether the player has yet to finish a game.
    pub is_beginner: bool,
    topics: u8,
}

impl Known {
    /// `names` are those of the topics met, with spaces between them.
    pub fn read(names: &str, is_beginner: bool) -> Self {
        let met = names.split(' ').filter_map(Topic::from_name);
        let by_experience = (!is_beginner).then_some(Topic::HoldingBack);
        met.chain(by_experience).fold(Self { is_beginner, topics: 0 }, Self::with)
    }

    pub fn with(self, topic: Topic) -> Self {
        Self { topics: self.topics | 1 << topic as u8, ..self }
    }

    pub fn has(self, topic: Topic) -> bool {
        self.with(topic) == self
    }

    pub fn needs_tip(self, topic: Topic) -> bool {
        self.is_beginner && !self.has(topic)
    }
}
