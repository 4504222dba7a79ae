//! A game on the server.

use crate::api;
use crate::rules::Team;
use crate::table::{SeatView, View};
use crate::ui::board::{Extras, Screen, Stage, board, tips};
use crate::ui::browser::{self, memory::Preference};
use crate::ui::live::{Live, banners, call_for_attention, reactions, request, table_sheet};
use crate::ui::parts::{button, link, switch};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn title(seats: &[SeatView]) -> String {
    format!("{} · {}", words::players(seats), tr!(site.name))
}

pub fn game(view: View, site: Option<String>, screen: Screen) -> AnyView {
    let heading = title(&view.seats);
    let (live, table_open) = (Live::new(view), RwSignal::new(false));
    let stage = live.stage;
    let is_over = Memo::new(move |_| stage.position.get().winner().is_some());
    call_for_attention(live, move || title(&stage.seats.read()));
    browser::watch(move || {
        if is_over.get() && !stage.mine.read().is_empty() {
            Preference::BEGINNER.set(false);
        }
        stage.is_beginner.set(Preference::BEGINNER.is_on());
    });
    let extras = Extras {
        banners: Some(view! { {tips(stage)} {banners(live, table_open)} }.into_any()),
        beside_prompt: Some(reactions(live)),
        actions: Some((move || is_over.get().then(|| after_the_end(live))).into_any()),
        menu: Some((move || menu(live, table_open)).into()),
        ..Extras::default()
    };
    view! { {board(stage, screen, heading, extras)} {table_sheet(live, table_open, site)} }.into_any()
}

fn menu(live: Live, table_open: RwSignal<bool>) -> AnyView {
    let address = |page: &str| format!("/g/{}/{page}", live.id.read_value());
    view! {
        {button("row", "i-people", tr!(table.title), move || table_open.set(true))}
        {live.stage.mine.get().into_iter().map(|team| defence(live.stage, team)).collect_view()}
        {link("row", "i-play", tr!(replay.title), &address("replay"))}
        {link("row", "i-download", tr!(menu.download), &address("record"))}
    }
    .into_any()
}

fn defence(stage: Stage, team: Team) -> AnyView {
    let turn = move |on| {
        stage.autopilot.update(|autopilot| autopilot.defend(team, on));
        stage.fly_by_itself();
    };
    let label = tr!(prompt.to, who = stage.player(team), task = tr!(act.defend));
    switch("i-shield", label, Signal::derive(move || stage.autopilot.get().defends(team)), Box::new(turn))
}

fn after_the_end(live: Live) -> AnyView {
    let stage = live.stage;
    let play_again = move || {
        browser::spawn(async move {
            match request(api::rematch(live.id.get_value())).await {
                Ok(view) => browser::go_to(&format!("/g/{}", view.id)),
                Err(problem) => stage.refuse(words::problem(problem.code)),
            }
        });
    };
    let again = move || match (stage.mine.read().is_empty(), live.rematch.get()) {
        (true, None) => None,
        (true, Some(id)) => Some(link("btn choice main", "", tr!(end.watch_rematch), &format!("/g/{id}"))),
        (false, next) => {
            let label = if next.is_some() { tr!(end.join_rematch) } else { tr!(end.rematch) };
            Some(stage.main_button("i-again", label, play_again))
        }
    };
    view! {
        {link("btn choice second", "", tr!(end.new_game), "/")}
        {link("btn choice second", "", tr!(review.title), &format!("/g/{}/replay#review", live.id.read_value()))}
        {again}
    }
    .into_any()
}
