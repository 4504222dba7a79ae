//! The next game at the same table.

use super::opening::{opened, start};
use super::referee::no_seat;
use super::{Absentee, Clock, Digest, Event, GameId, Occupant, Opening, PlayerId, Problem, Seat, Table};
use crate::rules::Team;
use rand::Rng;

impl Table {
    /// The first event of the next game: the same people, with the rune moved on. A stage is played again as it was.
    pub fn next_game(&self, browser: Digest, rng: &mut impl Rng) -> Result<Event, Problem> {
        let asker = self.team_of_person(browser)?;
        self.check_not_in_a_heat()?;
        self.check_ended()?;
        let mut setup = self.start.setup().clone();
        let shift = usize::from(self.stage.is_none());
        setup.teams.rotate_left(shift);
        let mut seats: Vec<_> = self.seats.iter().map(|seat| self.next_seat(seat, rng)).collect();
        seats.rotate_left(shift);

        let mut wins = [0; Team::ALL.len()];
        for seat in &seats {
            wins[seat.team as usize] = self.wins_by_the_end(seat.player);
        }
        let is_kept = |absentee: &&Absentee| {
            let is_free = seats.iter().any(|seat| seat.team == absentee.team && seat.browser().is_none());
            is_free && absentee.earlier_wins.is_none()
        };
        let carried = |absentee: &Absentee| Absentee {
            earlier_wins: Some(self.wins_by_the_end(absentee.player)),
            ..absentee.clone()
        };
        let opening = Opening {
            absentees: self.absentees.iter().filter(is_kept).map(carried).collect(),
            wins,
            pace: Some(self.pace),
            host: self.host,
            asked_by: Some(asker),
            previous: Some(self.id),
            hints: self.hints,
            stage: self.stage,
            ..Opening::new(start(setup)?, seats, self.link_seed)
        };
        Ok(opened(opening, rng))
    }

    /// Only a person, or a bot in a seat of its own, is the same player in the next game.
    fn next_seat(&self, seat: &Seat, rng: &mut impl Rng) -> Seat {
        let stays = seat.occupant != Occupant::Open && seat.kept_for().is_none();
        let player = if stays { seat.player } else { PlayerId::random(rng) };
        Seat { player, absent: None, ..seat.clone() }
    }

    fn wins_by_the_end(&self, player: PlayerId) -> u32 {
        let has_won = self.position.winner().is_some_and(|team| self.finishers.contains(&(team, player)));
        self.roster.wins(player).saturating_add(has_won.into())
    }

    pub fn is_rematch(&self) -> bool {
        self.previous.is_some()
    }

    /// Points to the next game, unless it does already.
    pub fn announce_rematch(&self, browser: Digest) -> Result<Option<Event>, Problem> {
        let team = self.team_of_person(browser)?;
        Ok(self.rematch.is_none().then(|| Event::RematchAsked { next: self.id.rematch(), team }))
    }

    /// In a rematch, starts the wait anew when someone comes to it late: nobody has kept anybody waiting until then.
    pub fn arrive(&self, browser: Digest, clock: Clock) -> Option<Event> {
        let team = self.teams_of(browser).find(|team| self.latecomers.contains(team))?;
        // After a short wait no event is made: its new version would have the others' next step refused as stale.
        (self.waited(clock) > self.patience(clock) / 4).then_some(Event::Arrived(team))
    }

    /// The game before this one and the team that is to act, if its player has done nothing here yet.
    pub fn awaited_from(&self) -> Option<(GameId, Team)> {
        let team = self.position.to_act().filter(|team| self.latecomers.contains(team))?;
        Some((self.previous?, team))
    }

    /// A team that `browser` plays, or that is kept for it.
    fn team_of_person(&self, browser: Digest) -> Result<Team, Problem> {
        let is_kept = |seat: &&Seat| seat.browser().is_none() && self.absentee(browser, seat.team).is_some();
        let kept = || self.seats.iter().find(is_kept).map(|seat| seat.team);
        let team = self.teams_of(browser).next().or_else(kept);
        team.ok_or_else(no_seat)
    }
}
