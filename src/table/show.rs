//! What a table tells the world: views, summaries, news and its record.

use super::{Clock, Digest, Holder, JoinCode, Millis, Moved, Occupant, Orders, PositionView, SeatView, Summary};
use super::{DAY, GameId, Seat, Table, Version, View};
use crate::record::Record;
use crate::rules::{Step, Team};

/// Who is looking, and what the server knows beyond the table.
#[derive(Clone, Copy, Debug)]
pub struct Viewer<'a> {
    pub browser: Digest,
    /// The teams whose people have the game open.
    pub present: &'a [Team],
    pub clock: Clock,
}

impl Table {
    /// The game for one browser, with what has happened after version `since`, or from the beginning.
    pub fn view(&self, viewer: Viewer<'_>, since: Option<Version>) -> View {
        let since = self.known_version(since);
        let (from, steps) = self.steps_since(since);
        let departed = |was_removed| {
            let own = self.departures.iter().filter(|departure| departure.browser == viewer.browser);
            own.filter(|departure| departure.was_removed == was_removed).map(|departure| departure.team).collect()
        };
        View {
            id: self.id.as_str().into(),
            version: self.version(),
            mine: self.teams_of(viewer.browser).collect(),
            position: Some(PositionView { position: self.position, legal: None }),
            start: self.start.clone(),
            opening: self.opening,
            outside_draws: self.has_outside_draws,
            seats: self.seat_views(viewer.present),
            from,
            steps,
            checksum: self.checksum,
            notes: self.notes[self.notes.partition_point(|note| note.version <= since)..].to_vec(),
            undo: self.undoable().map(|choice| choice.team),
            undo_points: self.latest_undo_points(),
            orders: self.orders_of(viewer.browser),
            hints: self.hints,
            pace: self.pace,
            stage: self.stage,
            heat: self.heat(),
            code: self.code(viewer.clock.now),
            host: self.is_host(viewer.browser),
            hosted: self.host.is_some_and(|host| host != viewer.browser && self.is_host(host)),
            own: self.belongs_to(viewer.browser),
            device: None,
            lost: self.lost_by(viewer.browser),
            moved: departed(false),
            removed: departed(true),
            waited: self.waited(viewer.clock),
            patience: self.patience(viewer.clock),
            asked_by: self.asked_by,
            rematch: self.rematch.map(|id| id.to_string()),
            wins: self.seats.iter().map(|seat| self.roster.wins(self.shown_player(seat))).collect(),
        }
    }

    pub fn code(&self, now: Millis) -> Option<JoinCode> {
        let is_fresh = now.saturating_sub(self.seated_at) < JoinCode::DAYS * DAY;
        (self.has_open_seat() && is_fresh && !self.has_ended()).then(|| JoinCode::of(self.id))
    }

    fn lost_by(&self, browser: Digest) -> Vec<Team> {
        let is_lost = |seat: &&Seat| self.absentee(browser, seat.team).is_some() && !seat.is_held_by(browser);
        self.seats.iter().filter(is_lost).map(|seat| seat.team).collect()
    }

    /// How many steps a view from version `since` holds.
    pub fn steps_in_view(&self, since: Option<Version>) -> usize {
        self.steps.len() - self.kept_since(self.known_version(since)) as usize
    }

    /// The version to answer from: `since`, or 0 for a page that needs everything. That is one from before an upload,
    /// or one that is ahead of the server, as after a restore.
    fn known_version(&self, since: Option<Version>) -> Version {
        since.filter(|since| (self.resumed_at..=self.version()).contains(since)).unwrap_or(0)
    }

    /// Whether `browser` has a seat here, has lost one or is the host, which is what puts the game in its list.
    pub fn knows(&self, browser: Digest) -> bool {
        self.teams_of(browser).next().is_some() || !self.lost_by(browser).is_empty() || self.host == Some(browser)
    }

    pub fn summary(&self, viewer: Viewer<'_>) -> Summary {
        let places = |seat: &Seat| seat.team.runners().map(|runner| self.position.place(runner));
        Summary {
            id: self.id.to_string(),
            version: self.version(),
            own: self.belongs_to(viewer.browser),
            mine: self.teams_of(viewer.browser).collect(),
            seats: self.seat_views(viewer.present),
            round: self.position.round(),
            to_act: self.position.to_act().filter(|_| !self.has_ended()),
            winner: self.position.winner(),
            idle: u32::try_from(viewer.clock.now.saturating_sub(self.played_at) / 1000).unwrap_or(u32::MAX),
            deadline: self.deadline(viewer.clock),
            stage: self.stage,
            tournament: self.heat().map(|heat| heat.tag.tournament),
            lost: self.lost_by(viewer.browser),
            host: self.is_host(viewer.browser),
            code: self.code(viewer.clock.now),
            length: self.position.dungeon().length(),
            places: self.seats.iter().map(places).collect(),
        }
    }

    /// The steps that were played and taken back after version `base`.
    pub fn moved(&self, base: Version) -> Moved {
        let (from, steps) = self.steps_since(base);
        let undo = self.undoable().map(|choice| choice.team);
        Moved { base, version: self.version(), from, steps, undo, ready: self.ready().collect() }
    }

    fn latest_undo_points(&self) -> Vec<u32> {
        let count = if self.has_ended() { 0 } else { Self::UNDO_POINTS };
        self.undo_points[self.undo_points.len().saturating_sub(count)..].iter().map(|point| point.at).collect()
    }

    fn ready(&self) -> impl Iterator<Item = Team> + '_ {
        self.orders.iter().filter(|orders| orders.is_ready(&self.position)).map(|orders| orders.team)
    }

    fn orders_of(&self, browser: Digest) -> Vec<Orders> {
        let own = self.orders.iter().filter(|orders| self.teams_of(browser).any(|team| team == orders.team));
        own.map(|orders| Orders { plan: orders.remaining(&self.position), key: orders.key.clone(), ..*orders })
            .collect()
    }

    /// The game so far, with its players' names. This replays it.
    pub fn record(&self) -> Record {
        let mut record = self.start.clone();
        for seat in &self.seats {
            record.set_name(seat.team, self.roster.name(self.shown_player(seat)));
        }
        for &step in &self.steps {
            let pushed = record.push(step);
            debug_assert!(pushed.is_ok(), "a table holds only steps that the rules and the limit allow");
        }
        record
    }

    /// A record is passed around, so its name holds too little of the id to find the game by, and none of its code.
    pub fn file_name(&self) -> String {
        format!("fairy-race-{}.fairy", &self.id.as_str()[GameId::LENGTH - 6..])
    }

    /// How many of the steps at version `since` have stood ever since.
    pub(super) fn kept_since(&self, since: Version) -> u32 {
        let later = (since as usize).checked_sub(1).and_then(|index| self.lengths.get(index..));
        later.and_then(|lengths| lengths.iter().copied().min()).unwrap_or(0)
    }

    /// [`Self::kept_since`], and the steps that follow those.
    fn steps_since(&self, since: Version) -> (u32, Vec<Step>) {
        let from = self.kept_since(since);
        (from, self.steps[from as usize..].to_vec())
    }

    pub fn seat_views(&self, present: &[Team]) -> Vec<SeatView> {
        self.seats.iter().map(|seat| self.seat_view(seat, present)).collect()
    }

    fn seat_view(&self, seat: &Seat, present: &[Team]) -> SeatView {
        let player = self.shown_player(seat);
        let is_kept = seat.kept_for() == Some(player);
        let named = self.roster.get(player).filter(|member| member.name.is_some());
        SeatView {
            team: seat.team,
            name: self.roster.name(player).filter(|_| !is_kept),
            kept_for: self.roster.name(player).filter(|_| is_kept),
            holder: match seat.occupant {
                Occupant::Open => Holder::Open,
                Occupant::Person { .. } => Holder::Person,
                Occupant::Bot(_) => Holder::Bot,
            },
            level: seat.level(),
            connected: present.contains(&seat.team),
            ready: self.ready().any(|team| team == seat.team),
            joined: named.map(|member| member.joined.clone()).unwrap_or_default(),
        }
    }
}
