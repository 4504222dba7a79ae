//! What has been chosen for a new table. It is remembered, so that no stray tap loses a name.

use super::{NewGame, handicaps};
use crate::rules::Team;
use crate::table::{Pace, Player, SeatRequest};
use crate::ui::browser::{json, memory};
use crate::ui::words::{self, tr};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SeatChoice {
    /// `None` while the seat is empty.
    pub player: Option<Player>,
    pub name: String,
    pub head_start: u8,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// In the order of [`Team::ALL`].
    pub seats: [SeatChoice; Team::ALL.len()],
    /// `None` is a drawing of lots.
    pub first: Option<Team>,
    pub hints: bool,
    pub is_slow: bool,
}

impl Choices {
    pub fn of(game: &NewGame) -> Self {
        let seat = |team| {
            let given = game.seats.iter().find(|seat| seat.team == team);
            let name = given.and_then(|seat| seat.name.clone()).unwrap_or_default();
            SeatChoice { player: given.map(|seat| seat.player), name, head_start: 0 }
        };
        Self {
            seats: Team::ALL.map(seat),
            first: game.seats.first().map(|seat| seat.team),
            hints: true,
            is_slow: false,
        }
    }

    /// What the player last chose, if the form then started from these same choices. Otherwise these.
    pub fn recall(&self, key: &str) -> Self {
        let stored = memory::recall(key).and_then(|text| json::read::<(Self, Self)>(json::parse(&text)));
        match stored {
            Some((offered, chosen)) if offered == *self => chosen,
            _ => self.clone(),
        }
    }

    pub fn remember(&self, key: &str, offered: &Self) {
        memory::remember(key, &json::write(&(offered, self)));
    }

    pub fn seat(&self, team: Team) -> &SeatChoice {
        &self.seats[team as usize]
    }

    pub fn teams(&self) -> Vec<Team> {
        Team::ALL.into_iter().filter(|&team| self.seat(team).player.is_some()).collect()
    }

    pub fn has_link(&self) -> bool {
        self.seats.iter().any(|seat| seat.player == Some(Player::Invite))
    }

    /// Who starts, or `None` for a drawing of lots. If the chosen team has no seat, it is the first that has one.
    pub fn first(&self) -> Option<Team> {
        let teams = self.teams();
        let chosen = self.first?;
        if teams.contains(&chosen) { Some(chosen) } else { teams.first().copied() }
    }

    /// The name that would be sent for `team`.
    pub fn name(&self, team: Team) -> Option<&str> {
        let seat = self.seat(team);
        (seat.player == Some(Player::Here) && !seat.name.trim().is_empty()).then_some(&seat.name)
    }

    /// What the form calls the player of `team`.
    pub fn player(&self, team: Team) -> &str {
        self.name(team).unwrap_or(words::team(team))
    }

    /// A phrase for each choice that is not the usual one, and that the form folds away.
    pub fn in_force(&self, is_new: bool) -> Vec<String> {
        let teams = self.teams();
        let head_starts = teams.iter().map(|&team| (self.player(team), self.seat(team).head_start));
        let mut phrases = handicaps(head_starts, self.hints);
        // A record settles who starts.
        if is_new && self.first() != teams.first().copied() {
            phrases.push(match self.first() {
                Some(team) => tr!(in_force.first, who = self.player(team)),
                None => tr!(in_force.lots).into(),
            });
        }
        phrases
    }

    /// What is kept for the next game. Head starts and hints were for these players, and others may sit there next.
    pub fn without_handicaps(mut self) -> Self {
        for seat in &mut self.seats {
            seat.head_start = 0;
        }
        Self { hints: true, ..self }
    }

    /// `game`, with this table.
    pub fn applied_to(&self, game: &NewGame) -> NewGame {
        let request = |team| {
            let SeatChoice { player, head_start, .. } = *self.seat(team);
            Some(SeatRequest { team, player: player?, name: self.name(team).map(str::to_owned), head_start })
        };
        let first = game.record.is_none().then(|| self.first().map_or("lots", Team::name).to_owned());
        let seats = Team::ALL.into_iter().filter_map(request).collect();
        let pace = (self.is_slow && self.has_link()).then_some(Pace::Slow);
        let opens_with_hint = game.opens_with_hint && self.hints;
        NewGame { seats, first, hints: Some(self.hints), pace, opens_with_hint, ..game.clone() }
    }
}
