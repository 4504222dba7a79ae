//! A table in a tournament's heat: it can be paused and stopped, and a bot keeps the seat of whoever holds it up.

use super::opening::{opened, start};
use super::{Clock, Digest, Event, GameId, Millis, NoteKind, Occupant, Opening, PlayerId, Problem, ProblemCode};
use super::{MAX_VERSION, Seat, Table, Version};
use crate::advice::Level;
use crate::rules::{Position, Setup, Step, Team};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// The seconds for which a heat's table waits for a step. A whole turn may take twice as long.
pub(super) const PATIENCE: u32 = 45;

/// The same, for someone who has not had the game on screen for as long, while another player has.
pub const PATIENCE_UNSEEN: u32 = 15;

/// The weakest, so that nobody gains by letting it play.
pub const STAND_IN: Level = Level::Apprentice;

/// Which table of which heat a game is. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatTag {
    pub tournament: GameId,
    pub heat: u32,
    pub table: u32,
}

/// What a tournament tells all the tables of a heat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flags {
    /// The tournament's version that raised them, so that a server which is behind cannot bring older ones back.
    pub version: Version,
    pub is_paused: bool,
    /// Each table then stops at the end of its round.
    pub is_time_up: bool,
    pub is_stopped: bool,
}

/// The part of a [`View`](super::View) that only a heat's game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatView {
    pub tag: HeatTag,
    pub paused: bool,
    pub time_up: bool,
    /// Whether it has ended, and whether that was with no winner.
    pub over: bool,
    pub stopped: bool,
    /// Once it has ended, the teams that a bot played more than their player did.
    pub absent: Vec<Team>,
}

/// A count of the rounds in which something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Rounds {
    count: u32,
    latest: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct HeatState {
    tag: HeatTag,
    flags: Flags,
    /// The round in which time ran out.
    last_round: Option<u32>,
    /// How long the turn under way had taken at its latest step.
    turn_spent: Millis,
    /// In the order of [`Team::ALL`].
    by_player: [Rounds; Team::ALL.len()],
    by_bot: [Rounds; Team::ALL.len()],
    has_bot_moved_last: bool,
    /// Settled as the game ends, so that nobody changes a result by leaving afterwards.
    absent: Option<Vec<Team>>,
}

/// Who made an event, where that counts as playing.
#[derive(Clone, Copy)]
pub(super) enum Mover {
    Player(Team),
    Bot(Team),
}

impl HeatState {
    pub fn new(tag: HeatTag) -> Self {
        let none = [Rounds::default(); Team::ALL.len()];
        Self {
            tag,
            flags: Flags::default(),
            last_round: None,
            turn_spent: 0,
            by_player: none,
            by_bot: none,
            has_bot_moved_last: false,
            absent: None,
        }
    }

    /// The seconds by which the turn under way has gone past the time for one step.
    pub fn overrun(&self) -> u64 {
        (self.turn_spent / 1000).saturating_sub(PATIENCE.into())
    }
}

/// Whether `team` can still undo once `steps` have led to `after`. To take back a rival's step would be to choose
/// again, having seen it. To take back the end of a turn would start its wait anew, for ever.
pub fn leaves_undo_in_a_heat(team: Team, steps: &[Step], after: &Position) -> bool {
    after.to_act() == Some(team) && steps.iter().all(|step| step.chooser() == Some(team))
}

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
        (self.waited(clock) >= patience).then(|| {
            let kept = Seat { absent, ..self.vacated(seat, self.vacancy()) };
            Event::Seated { seats: vec![kept], note: Some(NoteKind::BotSeated), names: Vec::new() }
        })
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

    /// Keeps count after an event, which found the game at `before` and ended a wait of `waited`.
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
