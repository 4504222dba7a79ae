//! What the store indexes about a game, worked out before an event is applied so that both are written together.

use super::{Digest, Event, PlayerId, Table};

/// A table as it would be after an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// `None` for an event that cannot change them.
    pub people: Option<People>,
    pub bot_to_act: bool,
    pub has_people: bool,
}

/// Who has a part in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct People {
    /// Each browser, and whether the game belongs in its list. It does not for one that has only left a name here.
    pub browsers: Vec<(Digest, bool)>,
    /// Those whose names the game needs.
    pub players: Vec<PlayerId>,
}

impl Table {
    /// `event` is this table's own opening, or one that it has just granted.
    pub fn outlook(&self, event: &Event) -> Outlook {
        let mut position = self.position;
        match event {
            Event::Played(steps)
            | Event::BotPlayed(steps)
            | Event::Planned { steps, .. }
            | Event::Defended { steps, .. } => steps.iter().for_each(|&step| position.apply(step)),
            Event::Undone { .. } => position = self.undoable().map_or(position, |choice| choice.before),
            Event::Opened(_) => return self.as_it_stands(),
            // These are rare enough to be tried on a copy.
            Event::Seated { .. }
            | Event::Forgotten(_)
            | Event::Transferred { .. }
            | Event::Resumed(_)
            | Event::Flagged(_) => {
                let mut after = self.clone();
                after.apply(event.clone(), 0).ok();
                return after.as_it_stands();
            }
            Event::Hinted(_)
            | Event::Rematched(_)
            | Event::RematchAsked { .. }
            | Event::Renamed { .. }
            | Event::Unlinked(_)
            | Event::Arrived(_) => {}
        }
        let is_bots_turn = self.seats.iter().any(|seat| Some(seat.team) == position.to_act() && seat.level().is_some());
        let is_held = self.is_paused() || self.is_stopped() || self.is_past_last_round(&position);
        Outlook { people: None, bot_to_act: is_bots_turn && !is_held, has_people: self.has_people() }
    }

    fn as_it_stands(&self) -> Outlook {
        Outlook { people: Some(self.people()), bot_to_act: self.bot_to_act().is_some(), has_people: self.has_people() }
    }

    pub fn people(&self) -> People {
        let members = self.roster.members();
        let owners = members.iter().filter_map(|member| member.owner);
        let absentees = self.absentees.iter().map(|absentee| absentee.browser);
        let all = owners.chain(absentees).chain(self.host);
        let mut browsers: Vec<_> = all.map(|browser| (browser, self.knows(browser))).collect();
        browsers.sort();
        browsers.dedup();
        People { browsers, players: members.iter().map(|member| member.player).collect() }
    }
}
