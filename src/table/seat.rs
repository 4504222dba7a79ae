//! A seat as the server keeps it.

use super::Digest;
use crate::advice::Level;
use crate::record::Name;
use crate::rules::Team;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub team: Team,
    pub name: Option<Name>,
    pub occupant: Occupant,
    /// The browser that held it until it was last freed for absence, with its player's name.
    pub absent: Option<(Digest, Option<Name>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Open,
    /// `links` are those of the latest browsers that this person has used: any of them moves the seat.
    Person {
        browser: Digest,
        links: Vec<Digest>,
    },
    Bot(Level),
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
        self.absent.as_ref().map(|&(browser, _)| browser)
    }

    pub fn is_held_by(&self, browser: Digest) -> bool {
        self.browser() == Some(browser)
    }
}
