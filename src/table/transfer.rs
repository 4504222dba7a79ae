//! A person's move to a new phone: one browser takes the place of another, as if it had always been the one.

use super::seat::Departure;
use super::{Digest, Event, Occupant, Table};

impl Table {
    pub fn transfer(&self, from: Digest, to: Digest) -> Option<Event> {
        let has_a_part = self.people().browsers.iter().any(|&(known, _)| known == from);
        // While a heat is under way, its seats follow the tournament.
        let is_free = !self.is_in_a_heat() || self.has_ended();
        (has_a_part && is_free && from != to).then_some(Event::Transferred { from, to })
    }

    pub(super) fn apply_transfer(&mut self, from: Digest, to: Digest) {
        let teams: Vec<_> = self.teams_of(from).collect();
        let follow = |browser: &mut Digest| {
            if *browser == from {
                *browser = to;
            }
        };
        for seat in &mut self.seats {
            if let Occupant::Person { browser, .. } = &mut seat.occupant {
                follow(browser);
            }
            seat.absent.iter_mut().for_each(|(browser, _)| follow(browser));
        }
        self.absentees.iter_mut().for_each(|absentee| follow(&mut absentee.browser));
        self.host.iter_mut().chain(&mut self.first_person).for_each(follow);
        self.roster.owners().for_each(follow);

        // The old phone's page says where its seats have gone.
        self.departures.retain(|known| known.browser != to || !teams.contains(&known.team));
        teams.into_iter().for_each(|team| self.depart(Departure { team, browser: from, was_removed: false }));
    }
}
