//! Taking in a change of seats, and remembering those who no longer have theirs.

use super::seat::Departure;
use super::{Absentee, Digest, NoteKind, Occupant, Orders, Pace, Seat, Table};
use crate::rules::{Due, Team};

/// How many absentees a table remembers, and how many departures.
const REMEMBERED: usize = 16;

impl Table {
    pub(super) fn seat_first_players(&mut self, seats: Vec<Seat>, wins: [u32; Team::ALL.len()]) {
        let asker = seats.iter().find(|seat| Some(seat.team) == self.asked_by).and_then(Seat::browser);
        let maker = asker.or(self.host).or_else(|| seats.iter().find_map(Seat::browser));
        for seat in seats {
            self.roster.entry(seat.player).owner = maker;
            self.roster.entry(seat.named_after()).wins = wins[seat.team as usize];
            if self.previous.is_some() && seat.browser().is_some_and(|browser| Some(browser) != asker) {
                self.latecomers.push(seat.team);
            }
            self.give_first_orders(&seat);
            self.reseat(seat, None);
        }
        for absentee in self.absentees.iter().filter(|absentee| absentee.earlier_wins.is_none()) {
            self.roster.entry(absentee.player).owner = Some(absentee.browser);
        }
    }

    pub(super) fn reseat(&mut self, changed: Seat, note: Option<NoteKind>) {
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.team == changed.team) else { return };
        let earlier = std::mem::replace(seat, changed.clone());
        let keeps_its_person = changed.browser().is_some() && changed.browser() == earlier.browser();
        if !keeps_its_person && let Some(kind) = note {
            self.note(changed.team, kind);
            if kind != NoteKind::Joined {
                self.orders.retain(|orders| orders.team != changed.team);
                self.stopped.retain(|orders| orders.team != changed.team);
            }
            if matches!(kind, NoteKind::Left | NoteKind::Freed | NoteKind::Removed) {
                self.change_link_seed();
            }
            self.give_first_orders(&changed);
        }
        self.enrol(&changed, note == Some(NoteKind::Joined) && !keeps_its_person);
        if let Some(browser) = changed.browser() {
            let first = *self.first_person.get_or_insert(browser);
            self.has_had_guest |= browser != first;
        }
        self.remember_absentee(&earlier, &changed);
        self.remember_departure(&earlier, &changed, note == Some(NoteKind::Removed));
    }

    /// Puts the player of `seat` on the roster, or brings their entry up to date.
    fn enrol(&mut self, seat: &Seat, has_joined: bool) {
        let version = self.version() + 1;
        let returning = self.absentees.iter().find(|absentee| absentee.player == seat.player);
        let member = self.roster.entry(seat.player);
        member.owner = seat.browser().or(member.owner);
        member.wins = returning.and_then(|absentee| absentee.earlier_wins).unwrap_or(member.wins);
        if has_joined {
            member.joined.push(version);
        }
    }

    /// Whether every seat has only ever been a bot's or this browser's, so that its device may referee the game.
    pub fn belongs_to(&self, browser: Digest) -> bool {
        let has_others = self.has_had_guest || self.absentees.iter().any(|absentee| absentee.browser != browser);
        self.first_person.or(self.host) == Some(browser) && !has_others && !self.has_open_seat()
    }

    /// At a slow table, "defend for me" is on. A call that is already due is left to the person, as no step follows.
    fn give_first_orders(&mut self, seat: &Seat) {
        if self.pace == Pace::Slow && seat.browser().is_some() && self.position.due() != Due::Call(seat.team) {
            Orders::entry(&mut self.orders, seat.team).defend = true;
        }
    }

    fn remember_absentee(&mut self, earlier: &Seat, changed: &Seat) {
        let team = changed.team;
        let latest = changed.absent.filter(|&(browser, _)| !changed.is_held_by(browser));
        let latest = latest.map(|(browser, player)| {
            let known = self.absentee(browser, team).map(|known| known.links.as_slice()).unwrap_or_default();
            let links = if earlier.is_held_by(browser) { earlier.links() } else { known };
            Absentee { team, browser, player, links: links.to_vec(), earlier_wins: None }
        });
        let is_settled = |known: &Absentee| {
            let is_back = changed.is_held_by(known.browser) || changed.player == known.player;
            known.team == team && (is_back || changed.absentee() == Some(known.browser))
        };
        self.absentees.retain(|known| !is_settled(known));
        if let Some(latest) = latest {
            self.absentees.insert(0, latest);
        }
        self.absentees.truncate(REMEMBERED);
    }

    fn remember_departure(&mut self, earlier: &Seat, changed: &Seat, was_removed: bool) {
        let team = changed.team;
        self.departures.retain(|known| known.team != team || !changed.is_held_by(known.browser));
        let has_moved = matches!(changed.occupant, Occupant::Person { .. }) && changed.browser() != earlier.browser();
        let departed = earlier.browser().or(earlier.absentee().filter(|_| was_removed));
        if (has_moved || was_removed)
            && let Some(browser) = departed
        {
            self.absentees.retain(|known| known.team != team || known.browser != browser);
            self.depart(Departure { team, browser, was_removed });
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        self.departures.insert(0, departure);
        self.departures.truncate(REMEMBERED);
    }
}
