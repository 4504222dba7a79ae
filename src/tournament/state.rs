//! A tournament's state, and how each event changes it.

use super::{Event, HeatTable, Score, Settings, TournamentId};
use crate::record::Name;
use crate::table::{Clock, Digest, Flags, GameId, Millis, Names, PlayerId, Unreadable, Version};

/// For how long a place that the host offers to a new device can be taken.
const OFFER: Millis = 5 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub(super) id: TournamentId,
    pub(super) version: Version,
    pub(super) title: Option<String>,
    pub(super) settings: Settings,
    pub(super) host: Digest,
    /// The hash of the private link to the host's powers, and when it was made.
    pub(super) link: Option<(Digest, Millis)>,
    /// Those who are in it now, in the order in which they came.
    pub(super) entrants: Vec<Entrant>,
    /// How many have ever come.
    arrivals: u32,
    /// The browsers of those whom the host has taken out, so that they can be told.
    pub(super) removed: Vec<Digest>,
    /// The browsers that have ever asked for a place on offer. The first is device number 1.
    pub(super) devices: Vec<Digest>,
    pub(super) heats: Vec<Heat>,
    pub(super) is_door_open: bool,
    pub(super) is_finished: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: PlayerId,
    pub browser: Digest,
    /// From 1, in the order of arrival. Requests know a player by it.
    pub(super) number: u32,
    /// `None` once it has been erased.
    pub(super) name: Option<Name>,
    /// When the host offered their place to a new device.
    awaited_since: Option<Millis>,
    /// The browsers that have asked for their place since it was last offered.
    pub(super) asked_by: Vec<Digest>,
}

#[derive(Clone, Debug)]
pub(super) struct Heat {
    pub tables: Vec<HeatTable>,
    pub flags: Flags,
    /// Its stopwatch: what it read at the latest pause, and when it went on from there.
    spent: Millis,
    since: Millis,
    /// Once it has ended, each table's scores in seat order.
    pub scores: Option<Vec<Vec<Score>>>,
}

impl Entrant {
    pub(super) fn is_awaited(&self, now: Millis) -> bool {
        self.awaited_since.is_some_and(|since| now.saturating_sub(since) < OFFER)
    }

    pub(super) fn shown_name(&self) -> String {
        self.name.as_ref().map_or_else(|| format!("#{}", self.number), Name::to_string)
    }
}

impl Heat {
    /// How much of its time has gone. A pause costs none, and neither does a server that is down.
    pub fn spent(&self, clock: Clock) -> Millis {
        let running = clock.now.saturating_sub(self.since).saturating_sub(clock.downtime);
        self.spent + if self.flags.is_paused { 0 } else { running }
    }

    /// The index of the table at which `player` sits, and that of their seat.
    pub fn place_of(&self, player: PlayerId) -> Option<(usize, usize)> {
        let seat_at = |table: &HeatTable| table.players.iter().position(|&seated| seated == player);
        self.tables.iter().enumerate().find_map(|(index, table)| Some((index, seat_at(table)?)))
    }

    /// Whether it has ended with results. One in which no runner has moved has none.
    pub fn counts(&self) -> bool {
        self.scores.as_ref().is_some_and(|tables| !tables.is_empty())
    }

    pub fn score_of(&self, player: PlayerId) -> Option<Score> {
        let (table, seat) = self.place_of(player)?;
        self.scores.as_ref()?.get(table)?.get(seat).copied()
    }
}

impl Tournament {
    /// The tournament after its first event.
    pub fn open(id: TournamentId, title: Option<String>, event: Event) -> Result<Self, Unreadable> {
        let Event::Opened { host, settings } = event else {
            return Err(Unreadable::because("the tournament has no opening"));
        };
        Ok(Self {
            id,
            version: 1,
            title,
            settings,
            host,
            link: None,
            entrants: Vec::new(),
            arrivals: 0,
            removed: Vec::new(),
            devices: Vec::new(),
            heats: Vec::new(),
            is_door_open: true,
            is_finished: false,
        })
    }

    /// Makes the next version.
    pub fn apply(&mut self, event: Event, at: Millis) -> Result<(), Unreadable> {
        self.version += 1;
        match event {
            Event::Opened { .. } => return Err(Unreadable::because("the tournament is opened twice")),
            Event::Joined { player, browser } => {
                self.arrivals += 1;
                self.entrants.push(Entrant {
                    player,
                    browser,
                    number: self.arrivals,
                    name: None,
                    awaited_since: None,
                    asked_by: Vec::new(),
                });
            }
            Event::Renamed(_) => {}
            Event::Removed(player) => {
                let browser = self.entrant_mut(player)?.browser;
                self.removed.push(browser);
                self.entrants.retain(|entrant| entrant.player != player);
            }
            Event::Forgotten(player) => self.entrants.retain(|entrant| entrant.player != player),
            Event::Awaited { player, on } => {
                let entrant = self.entrant_mut(player)?;
                entrant.awaited_since = on.then_some(at);
                entrant.asked_by.clear();
            }
            Event::Asked { player, browser } => {
                self.entrant_mut(player)?.asked_by.push(browser);
                if !self.devices.contains(&browser) {
                    self.devices.push(browser);
                }
            }
            Event::Returned { player, browser } => {
                for entrant in &mut self.entrants {
                    entrant.asked_by.retain(|&asker| asker != browser);
                }
                self.entrants.retain(|entrant| entrant.browser != browser || entrant.player == player);
                let entrant = self.entrant_mut(player)?;
                entrant.browser = browser;
                entrant.awaited_since = None;
            }
            Event::Transferred { from, to } => self.apply_transfer(from, to),
            Event::Linked(link) => self.link = Some((link, at)),
            Event::Claimed(browser) => {
                self.host = browser;
                self.link = None;
            }
            Event::Door { is_open } => self.is_door_open = is_open,
            Event::Started(tables) => {
                self.heats.push(Heat { tables, flags: Flags::default(), spent: 0, since: at, scores: None });
                self.is_finished = false;
            }
            Event::Paused { spent } => {
                let heat = self.flagged_heat()?;
                heat.flags.is_paused = true;
                heat.spent = spent;
            }
            Event::Resumed => {
                let heat = self.flagged_heat()?;
                heat.flags.is_paused = false;
                heat.since = at;
            }
            Event::TimeUp => self.flagged_heat()?.flags.is_time_up = true,
            Event::Stopped => self.flagged_heat()?.flags.is_stopped = true,
            Event::Ended(scores) => self.flagged_heat()?.scores = Some(scores),
            Event::Finished => self.is_finished = true,
        }
        Ok(())
    }

    fn apply_transfer(&mut self, from: Digest, to: Digest) {
        if self.host == from {
            self.host = to;
        }
        // A browser is one player at most.
        if self.entrant_on(to).is_none()
            && let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.browser == from)
        {
            entrant.browser = to;
        }
    }

    fn entrant_mut(&mut self, player: PlayerId) -> Result<&mut Entrant, Unreadable> {
        let entrant = self.entrants.iter_mut().find(|entrant| entrant.player == player);
        entrant.ok_or_else(|| Unreadable::because("an event names someone who is not in the tournament"))
    }

    /// The latest heat, whose flags this version changes.
    fn flagged_heat(&mut self) -> Result<&mut Heat, Unreadable> {
        let heat = self.heats.last_mut().ok_or_else(|| Unreadable::because("an event comes before any heat"))?;
        heat.flags.version = self.version;
        Ok(heat)
    }

    /// Takes in names that are stored beside the events.
    pub fn take_names(&mut self, names: Names) {
        for (player, name) in names {
            if let Ok(entrant) = self.entrant_mut(player) {
                entrant.name = name;
            }
        }
    }

    pub fn id(&self) -> TournamentId {
        self.id
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn host(&self) -> Digest {
        self.host
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub(super) fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == player)
    }

    pub(super) fn entrant_on(&self, browser: Digest) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.browser == browser)
    }

    /// What `browser` shows on its screen once it has asked for a place, so that the host can tell it from others.
    pub(super) fn device_number(&self, browser: Digest) -> Option<u32> {
        let index = self.devices.iter().position(|&known| known == browser)?;
        Some(index as u32 + 1)
    }

    /// The numbers of the devices that ask for the place of `entrant`, while it is on offer.
    pub(super) fn devices_asking(&self, entrant: &Entrant, now: Millis) -> Vec<u32> {
        if !entrant.is_awaited(now) {
            return Vec::new();
        }
        entrant.asked_by.iter().filter_map(|&browser| self.device_number(browser)).collect()
    }

    pub(super) fn heat_under_way(&self) -> Option<&Heat> {
        self.heats.last().filter(|heat| heat.scores.is_none())
    }

    pub fn is_running(&self) -> bool {
        self.heat_under_way().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.heat_under_way().is_some_and(|heat| heat.flags.is_paused && !heat.flags.is_stopped)
    }

    /// When the heat's stopwatch was last set going. A [`Clock`] counts its downtime from then.
    pub fn running_since(&self) -> Option<Millis> {
        self.heat_under_way().map(|heat| heat.since)
    }

    pub fn games_under_way(&self) -> Vec<GameId> {
        self.heat_under_way().iter().flat_map(|heat| &heat.tables).map(|table| table.game).collect()
    }

    pub fn all_games(&self) -> Vec<GameId> {
        self.heats.iter().flat_map(|heat| &heat.tables).map(|table| table.game).collect()
    }
}
