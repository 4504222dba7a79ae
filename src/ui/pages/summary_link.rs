//! One line of the home page's list: who plays, and how the game stands.

use crate::rules::Team;
use crate::table::{Holder, Summary};
use crate::ui::parts::Emblem;
use crate::ui::words::{self, Players, tr};
use leptos::prelude::*;

/// What the game waits for, as the browser that it is listed for would put it.
fn state(game: &Summary) -> String {
    let players = Players::of(&game.seats);
    let holder = |team: Team| game.seats.iter().find(|seat| seat.team == team).map(|seat| seat.holder);
    if let Some(winner) = game.winner {
        return tr!(home.won, who = players.name(winner));
    }
    let Some(to_act) = game.to_act else { return tr!(phase.over).into() };
    let lost = game.lost.iter().copied().min_by_key(|&team| holder(team) == Some(Holder::Person));
    if let Some(team) = lost.filter(|_| game.mine.is_empty()) {
        let is_taken = holder(team) == Some(Holder::Person);
        return if is_taken {
            tr!(home.lost, team = words::team(team))
        } else {
            tr!(home.kept, team = words::team(team))
        };
    }
    if holder(to_act) == Some(Holder::Open) {
        tr!(home.seat_empty, team = words::team(to_act))
    } else if game.mine == [to_act] {
        tr!(live.your_turn).into()
    } else {
        tr!(home.to_play, who = players.name(to_act))
    }
}

fn time_left(seconds: u32) -> String {
    match seconds / 60 {
        0 => tr!(home.overdue).into(),
        minutes @ ..60 => tr!(home.minutes_left, n = minutes),
        // In days, a turn that has only just come would seem to have lost one.
        minutes => tr!(home.hours_left, n = minutes / 60),
    }
}

#[component]
pub fn SummaryLink(game: Summary) -> impl IntoView {
    let time = game.deadline.map_or_else(|| words::ago(game.idle), time_left);
    let details = format!("{} · {} · {time}", state(&game), tr!(board.round, n = game.round));
    let stage = game.stage.map(|number| format!("{} · ", tr!(adventure.stage, n = number)));
    view! {
        <a class=if game.awaits_viewer() { "row summary mine" } else { "row summary" } href=format!("/g/{}", game.id)>
            <span class="emblems">{game.seats.iter().map(|seat| view! { <Emblem team=seat.team /> }).collect_view()}</span>
            <span>
                <strong>{stage}{Players::at(&game.seats)}</strong>
                <span class="aside">{details}</span>
            </span>
        </a>
    }
}
