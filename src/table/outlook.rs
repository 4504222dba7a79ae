//! What the store indexes about a game, worked out before an event is applied so that both are written together.

use super::{Digest, Event, Seat, Table};

/// A table as it would be after an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// The browsers that hold a seat, have lost one or host the game, if the event changes them.
    pub browsers: Option<Vec<Digest>>,
    pub bot_to_act: bool,
    pub has_people: bool,
}

impl Table {
    /// `event` is this table's own opening, or one that it has just granted.
    pub fn outlook(&self, event: &Event) -> Outlook {
        let mut position = self.position;
        let mut changed: Option<&[Seat]> = None;
        match event {
            Event::Played(steps)
            | Event::BotPlayed(steps)
            | Event::Planned { steps, .. }
            | Event::Defended { steps, .. } => steps.iter().for_each(|&step| position.apply(step)),
            Event::Undone { .. } => position = self.undoable().map_or(position, |choice| choice.before),
            Event::Seated { seats, .. } => changed = Some(seats),
            Event::Opened(opening) => changed = Some(&opening.seats),
            Event::Hinted(_) | Event::Rematched(_) | Event::RematchAsked { .. } => {}
        }
        let seats = || {
            let changed = changed.unwrap_or_default();
            self.seats.iter().map(move |seat| changed.iter().find(|new| new.team == seat.team).unwrap_or(seat))
        };
        let browsers = || {
            let latest = seats().flat_map(|seat| [seat.browser(), seat.absentee()]).flatten();
            latest.chain(self.absentees.iter().map(|absentee| absentee.browser)).chain(self.host).collect()
        };
        Outlook {
            browsers: changed.map(|_| browsers()),
            bot_to_act: seats().any(|seat| Some(seat.team) == position.to_act() && seat.level().is_some()),
            has_people: seats().any(|seat| seat.browser().is_some()),
        }
    }
}
