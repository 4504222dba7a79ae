//! A table's state, and how each event changes it.

use super::heat_state::HeatState;
use super::roster::Roster;
use super::seat::Departure;
use super::undo::{Stretch, UndoPoint};
use super::{Absentee, Checksum, Digest, Event, GameId, Millis, Note, NoteKind, Orders, Pace, Seat};
use super::{Act, PlayerId, Unreadable, Version};
use crate::advice::Level;
use crate::record::{MAX_STEPS, Record};
use crate::rules::{Position, Step, Team};
use serde::{Deserialize, Serialize};

/// The most changes to one game. Steps have their own limit, but undos and seats could go on for ever.
pub const MAX_VERSION: Version = 100_000;

/// A game and the people at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) id: GameId,
    /// What seat links are made from. It changes whenever some are ended, so that none is ever made again.
    pub(super) link_seed: GameId,
    /// The header alone.
    pub(super) start: Record,
    /// How many steps the game began with.
    pub(super) opening: u32,
    pub(super) steps: Vec<Step>,
    /// Whether any draw was made by a device, or came in a record.
    pub(super) has_outside_draws: bool,
    pub(super) checksum: Checksum,
    pub(super) position: Position,
    /// How many steps there were at each version, from version 1.
    pub(super) lengths: Vec<u32>,
    /// The version at which it last came back from a device. Those before it may be of another history.
    pub(super) resumed_at: Version,
    /// The latest things that people did, each with its version.
    pub(super) acts: Vec<(Version, Act)>,
    /// The key of each spell on a device, with the device's latest version that has come.
    pub(super) spells: Vec<(String, Version)>,
    /// People's choices since the last draw, which undos can take back without replaying the game.
    pub(super) undo_points: Vec<UndoPoint>,
    /// Whether a draw, or in a heat the end of a turn, has put someone's choice out of an undo's reach.
    pub(super) sealed: bool,
    pub(super) seats: Vec<Seat>,
    pub(super) roster: Roster,
    /// Once the game has ended, who played each team.
    pub(super) finishers: Vec<(Team, PlayerId)>,
    /// Those who lost a seat by their absence and have not come back, the latest first.
    pub(super) absentees: Vec<Absentee>,
    pub(super) departures: Vec<Departure>,
    /// The first browser to have had a seat, and whether another ever has.
    pub(super) first_person: Option<Digest>,
    pub(super) has_had_guest: bool,
    pub(super) host: Option<Digest>,
    pub(super) pace: Pace,
    /// The team that asked for this game, if it is a rematch.
    pub(super) asked_by: Option<Team>,
    /// In a rematch, the game before it, and the teams of the people who have not been seen here.
    pub(super) previous: Option<GameId>,
    pub(super) latecomers: Vec<Team>,
    /// The orders of the teams that have given any.
    pub(super) orders: Vec<Orders>,
    /// Orders as they were before a chosen bonus stopped their plan. That is no draw, so an undo can bring them back.
    pub(super) stopped: Vec<Orders>,
    /// The hashes of the keys of every plan so far.
    pub(super) plan_keys: Vec<u64>,
    pub(super) notes: Vec<Note>,
    pub(super) hints: bool,
    pub(super) stage: Option<u8>,
    pub(super) heat: Option<HeatState>,
    pub(super) rematch: Option<GameId>,
    /// Since when the game has been waiting for whoever is to act.
    pub(super) waiting_since: Millis,
    /// When a step was last played or taken back.
    pub(super) played_at: Millis,
    /// When a seat last changed.
    pub(super) seated_at: Millis,
    pub(super) head: Head,
}

/// A game's latest event: the first version that it made, and when. Two histories of one game, as after a database
/// has lost its last writes, never share one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub version: Version,
    pub at: Millis,
}

impl Table {
    /// How many undos ahead a page is told of, so that it can show them with no answer.
    pub(super) const UNDO_POINTS: usize = 8;

    /// The table after its first event.
    pub fn open(id: GameId, event: Event, at: Millis) -> Result<Self, Unreadable> {
        let Event::Opened(opening) = event else { return Err(Unreadable::because("the game has no opening")) };
        let setup = opening.record.setup();
        if !opening.seats.iter().map(|seat| &seat.team).eq(&setup.teams) {
            return Err(Unreadable::because("the seats are not those of the teams"));
        }
        let mut table = Self {
            id,
            link_seed: opening.link_seed,
            start: Record::new(setup.clone()).map_err(Unreadable::because)?,
            opening: opening.record.steps().len() as u32,
            steps: opening.record.steps().to_vec(),
            checksum: Checksum::of(opening.record.steps()),
            position: *opening.record.position(),
            has_outside_draws: opening.outside_draws,
            lengths: Vec::new(),
            resumed_at: 0,
            acts: Vec::new(),
            spells: Vec::new(),
            undo_points: Vec::new(),
            sealed: false,
            seats: opening.seats.clone(),
            roster: Roster::default(),
            finishers: Vec::new(),
            absentees: opening.absentees,
            departures: Vec::new(),
            first_person: None,
            has_had_guest: false,
            host: opening.host,
            pace: opening.pace.unwrap_or(Pace::Live),
            asked_by: opening.asked_by,
            previous: opening.previous,
            latecomers: Vec::new(),
            orders: Vec::new(),
            stopped: Vec::new(),
            plan_keys: Vec::new(),
            notes: Vec::new(),
            hints: opening.hints,
            stage: opening.stage,
            heat: opening.heat.map(HeatState::new),
            rematch: None,
            waiting_since: at,
            played_at: at,
            seated_at: at,
            head: Head { version: 1, at },
        };
        table.seat_first_players(opening.seats, opening.wins);
        table.roster.rename(opening.names);
        if let Some(resumption) = opening.resumed {
            table.resume(resumption)?;
        }
        table.lengths.push(table.steps.len() as u32);
        table.update_roster();
        Ok(table)
    }

    /// Makes the next version. An event that does not fit changes nothing.
    pub fn apply(&mut self, event: Event, at: Millis) -> Result<(), Unreadable> {
        let head = Head { version: self.version() + 1, at };
        let act = event.act();
        let before = self.position;
        let mover = self.mover_of(&event);
        let restarts_the_wait = match event {
            Event::Opened(_) => return Err(Unreadable::because("the game is opened twice")),
            Event::Played(steps) => {
                self.extend(&steps, true)?;
                true
            }
            Event::BotPlayed(steps) => {
                self.extend(&steps, false)?;
                true
            }
            Event::Undone { kept } => {
                self.take_back(kept)?;
                true
            }
            Event::Resumed(resumption) => {
                self.resume(*resumption)?;
                true
            }
            Event::Seated { seats, note, names } => {
                let concerns_the_actor = seats.iter().any(|seat| Some(seat.team) == self.position.to_act());
                // Someone who has been waiting for a friend was not the one keeping others waiting.
                let had_room = self.has_open_seat();
                seats.into_iter().for_each(|seat| self.reseat(seat, note));
                self.roster.rename(names);
                self.update_roster();
                self.seated_at = at;
                concerns_the_actor || had_room || note == Some(NoteKind::Joined)
            }
            Event::Renamed { names } => {
                self.roster.rename(names);
                false
            }
            Event::Unlinked(players) => {
                self.end_links(&players);
                false
            }
            Event::Forgotten(browser) => {
                self.apply_forgotten(browser);
                self.update_roster();
                self.seated_at = at;
                false
            }
            Event::Transferred { from, to } => {
                self.apply_transfer(from, to);
                false
            }
            Event::Arrived(team) => {
                self.latecomers.retain(|&late| late != team);
                true
            }
            Event::Hinted(team) => {
                self.note(team, NoteKind::Hinted);
                self.position.to_act() == Some(team)
            }
            Event::Flagged(flags) => {
                // Nobody keeps a table waiting during a pause, and a call of time gives nobody more.
                if self.is_paused() {
                    self.waiting_since = at;
                }
                self.apply_flags(flags);
                false
            }
            Event::Planned { team, plan, key, steps } => {
                self.extend(&steps, true)?;
                self.store_plan(team, &plan, key, &before);
                self.stop_at_bonus(&steps);
                !steps.is_empty()
            }
            Event::Defended { team, on, steps } => {
                self.extend(&steps, true)?;
                Orders::entry(&mut self.orders, team).defend = on;
                !steps.is_empty()
            }
            Event::Rematched(id) => {
                self.rematch = Some(id);
                false
            }
            Event::RematchAsked { next, team } => {
                self.rematch = Some(next);
                self.note(team, NoteKind::Rematch);
                false
            }
        };
        if let Some(act) = act {
            self.remember_act(act);
        }
        let waited = if restarts_the_wait { at.saturating_sub(self.waiting_since) } else { 0 };
        self.tally_heat(&before, mover, waited);
        if restarts_the_wait {
            self.waiting_since = at;
        }
        if self.lengths.last() != Some(&(self.steps.len() as u32)) {
            self.played_at = at;
        }
        if self.has_ended() && self.finishers.is_empty() {
            self.update_roster();
        }
        self.lengths.push(self.steps.len() as u32);
        self.head = head;
        Ok(())
    }

    fn extend(&mut self, steps: &[Step], by_person: bool) -> Result<(), Unreadable> {
        if self.steps.len() + steps.len() > MAX_STEPS {
            return Err(Unreadable::because("the game has too many steps"));
        }
        let before = self.position;
        self.position = steps.iter().try_fold(before, |now, &step| now.after(step)).map_err(Unreadable::because)?;
        let chooser = before.to_act().filter(|_| by_person && !steps.is_empty());
        self.latecomers.retain(|&late| Some(late) != chooser);
        let at = self.steps.len() as u32;
        let choice = chooser.map(|team| UndoPoint { at, team, before, checksum: self.checksum });
        let stretch = Stretch { steps, after: &self.position, is_in_a_heat: self.is_in_a_heat() };
        self.sealed |= stretch.update_undo_points(&mut self.undo_points, choice);
        if steps.iter().any(|step| step.is_draw()) {
            self.stopped.clear();
        }
        self.stop_at_bonus(steps);
        self.steps.extend_from_slice(steps);
        self.checksum = self.checksum.then(steps);
        Ok(())
    }

    fn take_back(&mut self, kept: u32) -> Result<(), Unreadable> {
        let choice = self.undo_points.pop_if(|choice| choice.at == kept);
        let choice = choice.ok_or_else(|| Unreadable::because("an undo matches no choice"))?;
        self.position = choice.before;
        self.checksum = choice.checksum;
        self.review_plans(choice.team);
        self.steps.truncate(kept as usize);
        for note in self.notes.iter_mut().rev().take_while(|note| note.at > kept || note.version == self.resumed_at) {
            note.at = note.at.min(kept);
        }
        Ok(())
    }

    pub(super) fn note(&mut self, team: Team, kind: NoteKind) {
        self.notes.push(Note { version: self.version() + 1, at: self.steps.len() as u32, team, kind });
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn link_seed(&self) -> GameId {
        self.link_seed
    }

    pub fn rematch(&self) -> Option<GameId> {
        self.rematch
    }

    pub fn version(&self) -> Version {
        self.lengths.len() as Version
    }

    pub fn checksum(&self) -> Checksum {
        self.checksum
    }

    pub fn head(&self) -> Head {
        self.head
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The teams that `browser` plays.
    pub fn teams_of(&self, browser: Digest) -> impl Iterator<Item = Team> + '_ {
        self.seats.iter().filter(move |seat| seat.is_held_by(browser)).map(|seat| seat.team)
    }

    /// What `browser` lost by its absence from the `team` seat.
    pub(super) fn absentee(&self, browser: Digest, team: Team) -> Option<&Absentee> {
        self.absentees.iter().find(|known| known.browser == browser && known.team == team)
    }

    /// Whether the game has a winner, has reached the step limit, or has been stopped by its tournament.
    pub fn has_ended(&self) -> bool {
        self.position.winner().is_some() || self.steps.len() >= MAX_STEPS || self.is_stopped()
    }

    /// The level of the bot that is to act.
    pub fn bot_to_act(&self) -> Option<Level> {
        if self.has_ended() || self.is_paused() || self.version() >= MAX_VERSION {
            return None;
        }
        let team = self.position.to_act()?;
        self.seats.iter().find(|seat| seat.team == team)?.level()
    }

    pub fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.browser().is_some())
    }

    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.seats[..])
            + size_of_val(self.roster.members())
            + size_of::<Step>() * self.steps.capacity()
            + size_of::<u32>() * self.lengths.capacity()
            + size_of::<UndoPoint>() * self.undo_points.capacity()
            + size_of_val(&self.orders[..])
            + size_of::<u64>() * self.plan_keys.capacity()
            + size_of::<Note>() * self.notes.capacity()
    }
}
