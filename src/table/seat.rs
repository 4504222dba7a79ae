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
    /// The browser that held it until it was last freed for absence or given up to a bot, with its player's name.
    pub absent: Option<(Digest, Option<Name>)>,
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
    pub name: Option<Name>,
    pub links: Vec<Digest>,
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

    pub(super) fn links(&self) -> &[Digest] {
        if let Occupant::Person { links, .. } = &self.occupant { links } else { &[] }
    }

    /// The name of the person that it is kept for, while no other holds it.
    pub(super) fn kept_for(&self) -> Option<Name> {
        self.absent.as_ref().filter(|_| self.browser().is_none())?.1.clone()
    }

    /// The name for the record.
    pub(super) fn player_name(&self) -> Option<Name> {
        self.name.clone().or_else(|| self.kept_for())
    }

    /// The seat once `person` has it, who may be `returning` to it.
    pub(super) fn taken_by(&self, person: Person, links: Vec<Digest>, returning: Option<&Absentee>) -> Self {
        let is_back = |browser| browser == person.browser || returning.is_some_and(|it| it.browser == browser);
        Self {
            team: self.team,
            name: returning.and_then(|absentee| absentee.name.clone()).or_else(|| self.name.clone()),
            occupant: Occupant::Person { browser: person.browser, links },
            absent: self.absent.clone().filter(|&(browser, _)| !is_back(browser)),
        }
    }
}
