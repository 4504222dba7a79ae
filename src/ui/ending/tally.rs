//! How well the player chose, and the scores that this game adds to.

use crate::advice::{Level, Skill};
use crate::progress::Score;
use crate::rules::Team;
use crate::table::View;
use crate::ui::board::Shown;
use crate::ui::live::OnlineGame;
use crate::ui::words::{self, tr};
use leptos::prelude::*;
use serde::Deserialize;

/// The part of a `Verdict` that an ordinary game's ending reads.
#[derive(Deserialize)]
pub struct Merit {
    skills: Vec<(Team, Skill)>,
    record: Option<(Level, Score)>,
}

fn record(level: Level, score: Score) -> String {
    let level = words::the_level(level);
    match score.won_with_hints {
        0 => tr!(end.record, level = level, won = score.wins(), lost = score.lost),
        hinted => tr!(end.record_with_hints, level = level, won = score.wins(), hinted = hinted, lost = score.lost),
    }
}

/// "You played like the adept", the score across this table's rematches, and the player's record against this level.
#[component]
pub fn Tally(game: OnlineGame, winner: Team, merit: Signal<Option<Merit>>) -> impl IntoView {
    let players = expect_context::<Shown>().players.get();
    let session = game.peek();
    let View { seats, mine, wins: earlier, .. } = session.view();
    let is_alone = mine.len() == 1;
    let wins = |team: Team| {
        let wins = earlier.get(seats.iter().position(|seat| seat.team == team)?)?;
        let name = if *mine == [team] { players.own_name(team) } else { players.name(team) };
        Some(format!("{name} {}", wins.saturating_add((team == winner).into())))
    };
    let scores = Team::ALL.into_iter().filter_map(wins).collect::<Vec<_>>().join(" · ");
    let is_a_rematch = earlier.iter().any(|&wins| wins > 0);
    let series = is_a_rematch.then(|| tr!(end.series, scores = scores));
    let skills = move || {
        let told = |&(team, skill): &(Team, Skill)| words::played_like(skill, (!is_alone).then(|| players.name(team)));
        merit.read().iter().flat_map(|merit| &merit.skills).map(told).collect::<Vec<_>>().join(" ")
    };
    let against = move || {
        let known = merit.read().as_ref().and_then(|merit| merit.record);
        known.map(|(level, score)| record(level, score)).unwrap_or_default()
    };
    view! {
        <p class="tally" data-skill>{skills}</p>
        <p class="tally" data-series>{series}</p>
        <p class="tally" data-record>{against}</p>
    }
}
