//! A table in a tournament's heat: it can be paused and stopped, and a bot keeps the seat of whoever holds it up.

use super::heat_state::{Mover, PATIENCE, Rounds};
use super::opening::{opened, start};
use super::{Clock, Digest, Event, GameId, Millis, NoteKind, Occupant, Opening, PlayerId, Problem, ProblemCode};
use super::{Flags, HeatTag, HeatView, MAX_VERSION, PATIENCE_UNSEEN, STAND_IN, Seat, Table};
use crate::rules::{Position, Setup, Step, Team};
use rand::Rng;

impl HeatTag {
    /// The first event of this table's game. `players` are in the order of the setup's teams.
    pub fn open(
        self,
        id: GameId,
        setup: Setup,
        hints: bool,
        players: &[(PlayerId, Digest)],
        rng: &mut impl Rng,
    ) -> Result<Event, Problem> {
        let seat = |(&team, &(player, browser)): (&Team, &(PlayerId, Digest))| Seat {
            team,
            player,
            occupant: Occupant::Person { browser, links: Vec::new() },
            absent: None,
        };
        let seats = setup.teams.iter().zip(players).map(seat).collect();
        Ok(opened(Opening { hints, heat: Some(self), ..Opening::new(start(setup)?, seats, id) }, rng))
    }
}

impl Table {
    pub fn heat(&self) -> Option<HeatView> {
        let heat = self.heat.as_ref()?;
        Some(HeatView {
            tag: heat.tag,
            paused: self.is_paused(),
            time_up: heat.flags.is_time_up,
            over: self.has_ended(),
            stopped: self.is_stopped(),
            absent: heat.absent.clone().unwrap_or_default(),
        })
    }

    pub fn is_in_a_heat(&self) -> bool {
        self.heat.is_some()
    }

    /// Whether bots hold every seat, and must not race to the end before anyone can come back.
    pub fn wants_slow_bots(&self) -> bool {
        self.heat.as_ref().is_some_and(|heat| heat.has_bot_moved_last && !heat.flags.is_time_up) && !self.has_people()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.heat.as_ref().is_some_and(|heat| heat.flags.is_paused) && !self.has_ended()
    }

    pub(super) fn is_stopped(&self) -> bool {
        let is_flagged = self.heat.as_ref().is_some_and(|heat| heat.flags.is_stopped);
        // Such a game could not even be told to stop.
        let is_full = self.is_in_a_heat() && self.version() >= MAX_VERSION;
        self.position.winner().is_none() && (is_flagged || is_full || self.is_past_last_round(&self.position))
    }

    pub(super) fn is_past_last_round(&self, position: &Position) -> bool {
        self.heat.as_ref().and_then(|heat| heat.last_round).is_some_and(|last| position.round() > last)
    }

    /// Those of the next `steps` that come before the game is stopped for time.
    pub(super) fn within_last_round(&self, mut steps: Vec<Step>) -> Vec<Step> {
        if self.heat.as_ref().is_some_and(|heat| heat.last_round.is_some()) {
            let mut position = self.position;
            let ends_it = |&step: &Step| {
                position.apply(step);
                self.is_past_last_round(&position)
            };
            if let Some(last) = steps.iter().position(ends_it) {
                steps.truncate(last + 1);
            }
        }
        steps
    }

    /// Refuses what only the tournament may do here.
    pub(super) fn check_not_in_a_heat(&self) -> Result<(), Problem> {
        if self.is_in_a_heat() {
            return Err(Problem::new(
                ProblemCode::NotYours,
                "in a tournament, seats and names are its host's to change",
            ));
        }
        Ok(())
    }

    /// Passes on the tournament's flags, unless the game has them or has ended.
    pub fn flag(&self, flags: Flags) -> Option<Event> {
        let is_news = self.heat.as_ref()?.flags.version < flags.version;
        (is_news && !self.has_ended()).then_some(Event::Flagged(flags))
    }

    /// Gives the seat of `team` to the `browser` that its `player` is now on, or with none to a bot for good.
    pub fn follow_player(&self, team: Team, player: PlayerId, browser: Option<Digest>) -> Option<Event> {
        let seat = self.seat(team).ok().filter(|_| !self.has_ended())?;
        let holder = seat.browser().or(seat.absentee())?;
        let (seat, note) = match browser {
            Some(browser) if browser == holder => return None,
            Some(browser) => {
                let occupant = Occupant::Person { browser, links: Vec::new() };
                (Seat { team, player, occupant, absent: None }, NoteKind::Joined)
            }
            None => (Seat { absent: None, ..self.vacated(seat, self.vacancy()) }, NoteKind::Removed),
        };
        Some(Event::Seated { seats: vec![seat], note: Some(note), names: Vec::new() })
    }

    /// Seats a bot for a player who has run out of time. `looking` are the teams that have had the game on screen
    /// in the last [`PATIENCE_UNSEEN`] seconds.
    pub fn stand_in(&self, looking: &[Team], clock: Clock) -> Option<Event> {
        let team = self.position.to_act().filter(|_| !self.has_ended() && !self.is_paused())?;
        let seat = self.seat(team).ok()?;
        let absent = Some((seat.browser()?, seat.player));
        let is_unseen = !looking.is_empty() && !looking.contains(&team);
        let patience = if is_unseen { self.patience(clock).min(PATIENCE_UNSEEN) } else { self.patience(clock) };
        if self.waited(clock) < patience {
            return None;
        }
        let kept = Seat { absent, ..self.vacated(seat, self.vacancy()) };
        Some(Event::Seated { seats: vec![kept], note: Some(NoteKind::BotSeated), names: Vec::new() })
    }

    /// What takes the place of someone who has gone. In a heat no seat is ever open.
    pub(super) fn vacancy(&self) -> Occupant {
        if self.is_in_a_heat() { Occupant::Bot(STAND_IN) } else { Occupant::Open }
    }

    pub(super) fn apply_flags(&mut self, flags: Flags) {
        let Some(heat) = &mut self.heat else { return };
        heat.flags = flags;
        if flags.is_time_up {
            heat.last_round.get_or_insert(self.position.round());
        }
    }

    pub(super) fn mover_of(&self, event: &Event) -> Option<Mover> {
        match *event {
            Event::Played(_) => self.position.to_act().map(Mover::Player),
            Event::Planned { team, .. } => Some(Mover::Player(team)),
            Event::BotPlayed(_) => self.position.to_act().map(Mover::Bot),
            _ => None,
        }
    }

    /// Counts the turn's time, and who has played in this round, after an event that found the game at `before` and
    /// ended a wait of `waited`.
    pub(super) fn tally_heat(&mut self, before: &Position, mover: Option<Mover>, waited: Millis) {
        let has_ended = self.has_ended();
        let Some(heat) = &mut self.heat else { return };

        let turn = |position: &Position| (position.round(), position.phase(), position.to_act());
        let goes_on = turn(before) == turn(&self.position) && !heat.flags.is_paused;
        // A longer wait than this was a pause, or a server that was down.
        let waited = waited.min(1000 * Millis::from(PATIENCE));
        heat.turn_spent = if goes_on { heat.turn_spent + waited } else { 0 };

        heat.has_bot_moved_last = matches!(mover, Some(Mover::Bot(_)));
        let rounds = mover.map(|mover| match mover {
            Mover::Player(team) => &mut heat.by_player[team as usize],
            Mover::Bot(team) => &mut heat.by_bot[team as usize],
        });
        if let Some(rounds) = rounds.filter(|rounds| rounds.latest != before.round()) {
            *rounds = Rounds { count: rounds.count + 1, latest: before.round() };
        }

        if has_ended && heat.absent.is_none() {
            let was_absent = |seat: &&Seat| {
                let has_gone = seat.browser().or(seat.absentee()).is_none();
                has_gone || heat.by_bot[seat.team as usize].count > heat.by_player[seat.team as usize].count
            };
            heat.absent = Some(self.seats.iter().filter(was_absent).map(|seat| seat.team).collect());
        }
    }
}
