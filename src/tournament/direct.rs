//! Keeping a heat and its tables in step. All of it can be worked out again at any time, by any server.

use super::{Event, Score, Tournament, scores};
use crate::rules::Team;
use crate::table::{self, Clock, Millis, Table};
use serde::{Deserialize, Serialize};

/// How one table's game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// In seat order.
    pub lanes: Vec<Lane>,
    /// `None` until it has ended. They are empty for a game that is gone.
    pub scores: Option<Vec<Score>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    /// How much of the way its team has come.
    pub percent: u32,
    /// Whether it is ahead of all the others, or has won.
    pub ahead: bool,
    /// Whether a bot is playing it, or at the end whether that has cost its player the points.
    pub bot: bool,
}

impl Race {
    pub fn gone() -> Self {
        Self { lanes: Vec::new(), scores: Some(Vec::new()) }
    }

    pub fn of(table: &Table) -> Self {
        let position = table.position();
        let teams: Vec<_> = table.seats().iter().map(|seat| seat.team).collect();
        let absent = table.heat().map(|heat| heat.absent).unwrap_or_default();
        let standing = scores(position, &teams, &absent);
        let lane = |(seat, score): (&table::Seat, &Score)| Lane {
            percent: position.percent_run(seat.team),
            ahead: score.has_won,
            bot: if table.has_ended() { absent.contains(&seat.team) } else { seat.level().is_some() },
        };
        Self {
            lanes: table.seats().iter().zip(&standing).map(lane).collect(),
            scores: table.has_ended().then_some(standing),
        }
    }
}

impl Tournament {
    /// The next thing that a `table` of the heat under way must be told: the flags, a player who has gone or changed
    /// devices, or that a bot is to keep a seat. `looking` and `clock` are the table's.
    pub fn direct(&self, table: &Table, looking: &[Team], clock: Clock) -> Option<table::Event> {
        let heat = self.heat_under_way()?;
        let seated = heat.tables.iter().find(|seated| seated.game == table.id())?;
        let browser_of = |player| self.entrant(player).map(|entrant| entrant.browser);
        let follow = |(team, &player)| table.follow_player(team, player, browser_of(player));
        table
            .flag(heat.flags)
            .or_else(|| Team::ALL.into_iter().zip(&seated.players).find_map(follow))
            .or_else(|| table.stand_in(looking, clock))
    }

    /// What the `races` of the heat under way, or the time, now call for.
    pub fn upkeep(&self, races: &[Race], clock: Clock) -> Option<Event> {
        let heat = self.heat_under_way()?;
        let all_scores: Option<Vec<_>> = races.iter().map(|race| race.scores.clone()).collect();
        if let Some(mut all) = all_scores {
            // It was started by mistake, or nobody came.
            if races.iter().flat_map(|race| &race.lanes).all(|lane| lane.percent == 0) {
                return Some(Event::Ended(Vec::new()));
            }
            for (scores, table) in all.iter_mut().zip(&heat.tables) {
                scores.resize(table.players.len(), Score::LEVEL);
            }
            return Some(Event::Ended(all));
        }
        (self.time_left(clock) == Some(0) && !heat.flags.is_time_up).then_some(Event::TimeUp)
    }

    /// `None` unless a heat with a time limit is under way.
    pub(super) fn time_left(&self, clock: Clock) -> Option<Millis> {
        let heat = self.heat_under_way()?;
        let limit = Millis::from(self.settings.minutes?) * 60_000;
        Some(if heat.flags.is_time_up { 0 } else { limit.saturating_sub(heat.spent(clock)) })
    }
}
