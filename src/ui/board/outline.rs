//! The position as structured text, for those who do not see the dungeon.

use super::Stage;
use crate::rules::{Position, Runner, Team};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn outline(stage: Stage) -> AnyView {
    // Rewritten when the board is at rest, not at each step of an animation.
    let position = stage.later(move |known: Option<&Position>| match known {
        Some(&known) if stage.busy.get() => known,
        _ => stage.position.get(),
    });
    let corridors = move || {
        let names: Vec<_> =
            position.get().dungeon().corridors().iter().map(|&corridor| words::corridor(corridor)).collect();
        tr!(outline.dungeon, corridors = names.join(", "), bonus = words::mana_count(position.get().next_bonus()))
    };
    let team = move |team: Team| {
        let title = move || {
            tr!(outline.team, team = words::team(team), who = stage.player(team), n = position.get().home_count(team))
        };
        let item = move |runner| view! { <li>{move || describe(&position.get(), runner)}</li> };
        view! { <h3>{title}</h3> <ul>{team.runners().into_iter().map(item).collect_view()}</ul> }
    };
    view! {
        <section class="sr-only" aria-label=tr!(outline.title)>
            <h2>{tr!(outline.title)}</h2>
            <p>{corridors}</p>
            {stage.record.read_untracked().setup().teams.iter().copied().map(team).collect_view()}
        </section>
    }
    .into_any()
}

fn describe(position: &Position, runner: Runner) -> String {
    let (kind, fiole) = (words::kind(runner.kind), words::manas(position.fiole(runner)));
    match position.price(runner) {
        Some(price) => {
            tr!(outline.runner, kind = kind, place = position.place(runner), fiole = fiole, price = words::manas(price))
        }
        None => tr!(outline.home, kind = kind),
    }
}
