//! The words for a tournament's figures.

use crate::page::Variant;
use crate::tournament::{Settings, Standing, TournamentView};
use crate::ui::new_game::variant_name;
use crate::ui::words::{isolated, tr};

pub fn title(name: Option<&str>) -> String {
    isolated(name.unwrap_or(tr!(tournament.title)))
}

pub fn points(count: u32) -> String {
    tr!(tournament.points, n = count)
}

/// "7:05"
pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Tables of 4 · 15 min a heat · No hints"
pub fn settings(settings: &Settings) -> String {
    let variant = Variant { dungeon: settings.dungeon, rules: settings.rules };
    let phrases = [
        Some(tr!(tournament.tables_of, n = settings.size)),
        settings.minutes.map(|minutes| tr!(tournament.minutes_a_heat, n = minutes)),
        (variant != Variant::default()).then(|| variant_name(variant)),
        Some(if settings.hints { tr!(tournament.with_hints) } else { tr!(in_force.no_hints) }.into()),
    ];
    phrases.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The players in the order in which they came, which says nothing of how they stand.
pub fn by_arrival(standings: &[Standing]) -> Vec<Standing> {
    let mut players = standings.to_vec();
    players.sort_by_key(|standing| standing.player);
    players
}

pub fn names(standings: &[Standing]) -> Vec<String> {
    by_arrival(standings).into_iter().map(|standing| standing.name).collect()
}

/// Where the tournament has got to.
pub fn progress(view: &TournamentView) -> String {
    if view.heat == 0 {
        tr!(tournament.count, n = view.standings.len())
    } else if view.finished {
        tr!(tournament.podium).into()
    } else if view.running {
        tr!(tournament.heat, n = view.heat)
    } else {
        tr!(tournament.after_heat, n = view.heat)
    }
}
