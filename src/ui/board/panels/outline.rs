//! The position as structured text, for those who do not see the dungeon.

use crate::rules::{Position, Runner, Team};
use crate::ui::board::Shown;
use crate::ui::board::shown::Late;
use crate::ui::words::{self, Word, tr};
use leptos::prelude::*;

#[component]
pub fn Outline() -> impl IntoView {
    let shown = expect_context::<Shown>();
    // Rewritten when the board is at rest, not at each step of an animation. The desk's position is used where
    // it can be, as it includes the gifts that were made ahead.
    let position = Memo::new(move |known: Option<&Position>| {
        let Late { moment, desk } = &*shown.late.read();
        if desk.is_live {
            return desk.position;
        }
        match known {
            Some(&known) if moment.is_busy => known,
            _ => moment.position,
        }
    });
    let when = move || {
        let position = position.read();
        let round = tr!(log.round, n = position.round(), who = shown.player(position.rune()));
        format!("{round}. {}.", words::phase(position.phase()))
    };
    let corridors = move || {
        let position = position.get();
        let names: Vec<_> =
            position.dungeon().corridors().iter().map(|&corridor| words::corridor(corridor).plain()).collect();
        tr!(outline.dungeon, corridors = names.join(", "), bonus = words::mana_count(position.next_bonus()))
    };
    let team = move |team: Team| {
        let title = move || {
            tr!(outline.team, team = words::team(team), who = shown.player(team), n = position.get().home_count(team))
        };
        let item = move |runner| view! { <li>{move || describe(&position.get(), runner)}</li> };
        let ready = move || shown.seat(team).filter(|seat| seat.ready).map(|_| view! { <p>{tr!(outline.ready)}</p> });
        view! { <h3>{title}</h3> <ul>{team.runners().into_iter().map(item).collect_view()}</ul> {ready} }
    };
    view! {
        <section class="sr-only" aria-label=tr!(outline.title)>
            <h2>{tr!(outline.title)}</h2>
            <p>{when}</p>
            <p>{corridors}</p>
            {shown.teams().into_iter().map(team).collect_view()}
        </section>
    }
}

fn describe(position: &Position, runner: Runner) -> String {
    let kind = words::kind(runner.kind);
    let fiole = words::manas(position.fiole(runner));
    match position.price(runner) {
        Some(price) => {
            tr!(outline.runner, kind = kind, place = position.place(runner), fiole = fiole, price = words::manas(price))
        }
        None => tr!(outline.home, kind = kind),
    }
}
