//! A seat as the server keeps it.

use super::{Digest, PlayerId};
use crate::advice::Level;
use crate::rules::Team;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub team: Team,
    /// Whoever sits there; in an open seat, whoever will.
    pub player: PlayerId,
    pub occupant: Occupant,
    /// The browser that held it until it was last freed for absence or given up to a bot, and its player.
    pub absent: Option<(Digest, PlayerId)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Open,
    /// `links` are the hashes of the private links that move the seat.
    Person {
        browser: Digest,
        links: Vec<Digest>,
    },
    Bot(Level),
}

/// Someone who has lost a seat, and can take it back unless a person holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Absentee {
    pub team: Team,
    pub browser: Digest,
    pub player: PlayerId,
    pub links: Vec<Digest>,
    /// Set for someone who lost it in the game before this one: how many games they have won. Until they come, this
    /// game does not know their name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_wins: Option<u32>,
}

/// Someone about to sit down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    /// The hash of the browser's cookie.
    pub browser: Digest,
    /// The hash of the key in that browser's seat link.
    pub link: Digest,
}

impl From<Person> for Occupant {
    fn from(person: Person) -> Self {
        Self::Person { browser: person.browser, links: vec![person.link] }
    }
}

impl Seat {
    /// The browser that plays this seat.
    pub fn browser(&self) -> Option<Digest> {
        match self.occupant {
            Occupant::Person { browser, .. } => Some(browser),
            Occupant::Open | Occupant::Bot(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self.occupant {
            Occupant::Bot(level) => Some(level),
            Occupant::Open | Occupant::Person { .. } => None,
        }
    }

    /// The browser that lost this seat by its absence.
    pub fn absentee(&self) -> Option<Digest> {
        self.absent.map(|(browser, _)| browser)
    }

    pub fn is_held_by(&self, browser: Digest) -> bool {
        self.browser() == Some(browser)
    }

    pub(super) fn links(&self) -> &[Digest] {
        if let Occupant::Person { links, .. } = &self.occupant { links } else { &[] }
    }

    /// The player that it is kept for, while no other person holds it.
    pub(super) fn kept_for(&self) -> Option<PlayerId> {
        let (_, player) = self.absent?;
        self.browser().is_none().then_some(player)
    }

    /// The player under whose name the team plays.
    pub(super) fn named_after(&self) -> PlayerId {
        self.kept_for().unwrap_or(self.player)
    }

    /// The seat once `person` has it, who may be `returning` to it.
    pub(super) fn taken_by(&self, person: Person, links: Vec<Digest>, returning: Option<&Absentee>) -> Self {
        let is_back =
            |browser| browser == person.browser || returning.is_some_and(|absentee| absentee.browser == browser);
        Self {
            team: self.team,
            player: returning.map_or(self.player, |absentee| absentee.player),
            occupant: Occupant::Person { browser: person.browser, links },
            absent: self.absent.filter(|&(browser, _)| !is_back(browser)),
        }
    }
}

/// A seat that a browser no longer holds and cannot take back, which it is to be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Departure {
    pub team: Team,
    pub browser: Digest,
    /// Whether the host removed it. Otherwise a private link moved the seat.
    pub was_removed: bool,
}
