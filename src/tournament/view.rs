//! What one browser is told of a tournament. Nothing here is secret.

use super::{Entrant, HeatTable, Lane, Race, Settings, Standing, Tournament, TournamentId};
use crate::table::{Clock, Digest, GameId, JoinCode, Version};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentView {
    pub id: TournamentId,
    pub version: Version,
    pub name: Option<String>,
    pub code: JoinCode,
    pub settings: Settings,
    /// Whether the caller is the host.
    pub host: bool,
    /// The caller's number as a player.
    pub me: Option<u32>,
    /// The caller's number as a device, once it has asked for a place on offer.
    pub device: Option<u32>,
    /// Whether the host has taken the caller out.
    pub removed: bool,
    /// Whether the door is open.
    pub open: bool,
    /// The latest heat, or 0 before the first.
    pub heat: u32,
    pub running: bool,
    pub paused: bool,
    /// Whether the podium is shown.
    pub finished: bool,
    /// `None` unless a heat with a time limit is under way. At 0, each table is playing its last round.
    pub seconds_left: Option<u32>,
    /// The tables of the latest heat.
    pub tables: Vec<TableView>,
    /// The caller's game in that heat.
    pub my_game: Option<GameId>,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub game: GameId,
    /// Their names, in seat order. It is empty for one who is no longer in the tournament.
    pub players: Vec<String>,
    pub over: bool,
    /// In seat order, while the heat is under way.
    pub lanes: Vec<Lane>,
}

/// From the server to a page, on `/t/ID/live`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    Hello { version: Version, release: String },
    Tournament(Box<TournamentView>),
}

/// A line of the home page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub id: TournamentId,
    pub name: Option<String>,
    /// Whether it has changed in the last few hours.
    pub is_recent: bool,
}

impl Tournament {
    /// `races` are those of the heat under way.
    pub fn view(&self, browser: Digest, races: &[Race], clock: Clock) -> TournamentView {
        let me = self.entrant_on(browser);
        let tables = self.heats.last().map(|heat| heat.tables.as_slice()).unwrap_or_default();
        let table_view = |(index, table): (usize, &HeatTable)| {
            let name = |&player| self.entrant(player).map(Entrant::shown_name).unwrap_or_default();
            TableView {
                game: table.game,
                players: table.players.iter().map(name).collect(),
                over: races.get(index).is_none_or(|race| race.scores.is_some()),
                lanes: races.get(index).map(|race| race.lanes.clone()).unwrap_or_default(),
            }
        };
        let own_table = me.and_then(|me| tables.iter().find(|table| table.players.contains(&me.player)));
        TournamentView {
            id: self.id,
            version: self.version,
            name: self.title.clone(),
            code: JoinCode::of(self.id),
            settings: self.settings,
            host: self.host == browser,
            me: me.map(|me| me.number),
            device: self.device_number(browser),
            removed: me.is_none() && self.removed.contains(&browser),
            open: self.is_door_open,
            heat: self.heats.len() as u32,
            running: self.is_running(),
            paused: self.is_paused(),
            finished: self.is_finished,
            seconds_left: self.time_left(clock).map(|left| left.div_ceil(1000) as u32),
            tables: tables.iter().enumerate().map(table_view).collect(),
            my_game: own_table.map(|table| table.game),
            standings: self.standings(clock.now),
        }
    }
}

impl TournamentView {
    pub fn heats_ended(&self) -> u32 {
        self.heat - u32::from(self.running)
    }

    pub fn own_standing(&self) -> Option<&Standing> {
        self.standings.iter().find(|standing| Some(standing.player) == self.me)
    }

    /// The caller's game, while it lasts.
    pub fn game_to_play(&self) -> Option<GameId> {
        self.my_game.filter(|&game| self.tables.iter().any(|table| table.game == game && !table.over))
    }
}
