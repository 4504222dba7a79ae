//! The other teams: who plays them, how many runners are home, and their fioles, small.

use super::{Stage, fiole};
use crate::rules::{Position, Runner, Team};
use crate::table::Holder;
use crate::ui::parts::{art, emblem, figure};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn rivals(stage: Stage) -> AnyView {
    let teams = Memo::new(move |_| {
        let mut teams = stage.record.read().setup().teams.clone();
        teams.retain(|&team| team != stage.hand.get());
        teams
    });
    // The outline says all of this in words.
    view! {
        <div class="rivals" aria-hidden="true">
            {move || teams.get().into_iter().map(|team| rival(stage, team)).collect_view()}
        </div>
    }
    .into_any()
}

fn rival(stage: Stage, team: Team) -> AnyView {
    let absence = Memo::new(move |_| {
        let seats = stage.seats.read();
        let seat = seats.iter().find(|seat| seat.team == team)?;
        match seat.holder {
            Holder::Open => Some(tr!(table.open)),
            Holder::Person if !seat.connected && !stage.mine.read().contains(&team) && stage.is_driven() => {
                Some(tr!(table.away))
            }
            _ => None,
        }
    });
    view! {
        <div class="rival" data-team=team.name() class:to-act=move || stage.position.get().to_act() == Some(team)>
            <div class="rival-head">
                {emblem(team)}
                <span class="name">{move || stage.player(team)}</span>
                {move || absence.get().map(|text| view! { <span class="absence">{text}</span> })}
                {score(stage, move || team)}
            </div>
            <div class="rival-fioles">
                {team.runners().into_iter().map(|runner| small_fiole(stage, runner)).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

/// Runners home, out of those needed.
pub fn score(stage: Stage, team: impl Fn() -> Team + Send + Sync + 'static) -> AnyView {
    let text = Memo::new(move |_| format!("{}/{}", stage.position.get().home_count(team()), Position::RUNNERS_TO_WIN));
    view! { <span class="score">{art("flag")} {text}</span> }.into_any()
}

fn small_fiole(stage: Stage, runner: Runner) -> AnyView {
    let manas = Memo::new(move |_| {
        let position = stage.position.get();
        (!position.is_home(runner)).then(|| position.fiole(runner))
    });
    view! {
        <div class="small-card" data-fiole=runner.to_string() on:click=move |_| stage.tap_runner(runner)>
            {figure(runner)}
            {move || manas.get().map_or_else(|| art("flag"), |manas| fiole::glass(fiole::still_manas(manas)))}
        </div>
    }
    .into_any()
}
