//! What a player has met so far. A thing is shown when it first matters, and explained until it is known.

use crate::named::named;

named! {
    /// Something that a beginner is told once. Browsers store these names, so they must not change.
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

/// How much the board explains.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Guidance {
    #[default]
    None,
    /// How to run, and nothing else.
    FirstRace,
    /// Each new thing, once.
    Tips,
    /// Each new thing once, and a question before a costly turn.
    Questions,
}

/// The default is for the server, which knows nothing of the player: it explains nothing, and offers the least.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Known {
    pub guidance: Guidance,
    /// A bit for each topic that has been met.
    topics: u8,
}

impl Known {
    /// `names` are those of the topics met, with spaces between them.
    pub fn read(names: &str, guidance: Guidance) -> Self {
        let met = names.split(' ').filter_map(Topic::from_name);
        // Whoever needs no guidance is offered the choice of who runs from the start.
        let by_experience = (guidance == Guidance::None).then_some(Topic::HoldingBack);
        met.chain(by_experience).fold(Self { guidance, topics: 0 }, Self::with)
    }

    pub fn with(self, topic: Topic) -> Self {
        Self { topics: self.topics | 1 << topic as u8, ..self }
    }

    pub fn has(self, topic: Topic) -> bool {
        self.with(topic) == self
    }

    pub fn needs_tip(self, topic: Topic) -> bool {
        match self.guidance {
            Guidance::None => false,
            Guidance::FirstRace => topic == Topic::Ghosts && !self.has(topic),
            Guidance::Tips | Guidance::Questions => !self.has(topic),
        }
    }
}
