//! A game that is being played.

use super::extras::use_extras;
use crate::rules::Team;
use crate::session::Command;
use crate::table::{SeatView, View};
use crate::ui::board::{Board, Message, Screen, Shown};
use crate::ui::browser::{self, memory::Preference};
use crate::ui::live::{Banners, OnlineGame, PlayersSheet, Reactions, Seating};
use crate::ui::live::{ask_for_caution, call_for_attention, has_private_key};
use crate::ui::parts::{Button, Link, Switch};
use crate::ui::words::{Players, tr};
use leptos::{ev, prelude::*};

pub fn title(seats: &[SeatView]) -> String {
    format!("{} · {}", Players::at(seats), tr!(site.name))
}

#[component]
pub fn GamePage(view: View, site: Option<String>, screen: Screen) -> impl IntoView {
    let game = OnlineGame::new(view);
    let (session, seating, players_open) = (game.for_the_board(), Seating::new(game), RwSignal::new(false));
    let title = Memo::new(move |_| title(&game.seats.read()));
    call_for_attention(game, title);

    let has_finished = Memo::new(move |_| game.is_over() && game.is_seated());
    let is_beginner = RwSignal::new(false);
    browser::watch(move || {
        if has_finished.get() {
            Preference::BEGINNER.set(false);
        }
        is_beginner.set(Preference::BEGINNER.is_on());
    });

    let (is_moving, wants_extras) = (RwSignal::new(false), RwSignal::new(false));
    browser::on_mount(move || wants_extras.set(has_private_key()));
    browser::listen("hashchange", move |_: ev::Event| wants_extras.set(true));
    let on_move = Callback::new(move |()| {
        wants_extras.set(true);
        is_moving.set(true);
    });
    let wants_links = Memo::new(move |_| wants_extras.get());
    let (is_touched, caution) = (RwSignal::new(false), ask_for_caution(game, is_beginner));
    for event in ["pointerdown", "keydown", "click"] {
        browser::listen(event, move |_: ev::Event| is_touched.set(true));
    }
    let has_advice = move || caution.read().is_some() || game.session().advice().is_some();
    let extras = use_extras(game, Memo::new(move |_| wants_links.get() || is_touched.get() || has_advice()));
    let question = Signal::derive(move || Some(extras.get()?.question));
    let ending = move || match extras.get() {
        Some(extras) => untrack(|| (extras.ending)(game, seating)),
        None => view! { <section class="ending"><h2>{tr!(phase.over)}</h2></section> }.into_any(),
    };
    let private_links = move || {
        let extras = extras.get().filter(|_| wants_links.get())?;
        Some(untrack(|| (extras.private_links)(game, seating, is_moving)))
    };

    browser::on_mount(move || {
        if browser::fragment() == "#hint" {
            browser::show_address(&format!("/g/{}", game.id()));
            game.update(|session| session.command(Command::Hint));
        }
    });

    let loss = game.loss();
    let message = Signal::derive(move || {
        let refusal = seating.refusal.get().filter(|_| !players_open.get());
        refusal.map(Message::refusal).or_else(|| loss.get())
    });
    view! {
        <Board
            title
            screen
            timeline=Memo::new(move |_| game.timeline())
            seats=game.seats
            notes=Memo::new(move |_| session.read().view().notes.clone())
            controls=Memo::new(move |_| session.read().controls())
            advice=Memo::new(move |_| session.read().advice().cloned())
            message
            is_beginner
            caution
            details=Signal::derive(move || Some(extras.get()?.details))
            on_command=Callback::new(move |command| game.update(|session| session.command(command)))
            banners=move || view! { <Banners game seating players_open /> }
            in_status=move || view! { <Reactions game /> }
            ending=move || ending
            menu=move || view! { <GameMenu game players_open /> }
        />
        <PlayersSheet game seating is_open=players_open on_move site question />
        {private_links}
    }
}

#[component]
fn GameMenu(game: OnlineGame, players_open: RwSignal<bool>) -> impl IntoView {
    let (mine, is_on_server) = (game.peek().view().mine.clone(), untrack(|| game.is_on_server()));
    let players = move || {
        view! { <Button class="row" picture="i-people" label=tr!(table.title) on_press=move || players_open.set(true) /> }
    };
    view! {
        {is_on_server.then(players)}
        {mine.into_iter().map(|team| view! { <DefenceSwitch game team /> }).collect_view()}
        <Link class="row" picture="i-play" label=tr!(menu.replay) href=format!("/g/{}/replay", game.id()) />
        <Link class="row" picture="i-download" label=tr!(menu.download) href=game.download_address() />
    }
}

#[component]
fn DefenceSwitch(game: OnlineGame, team: Team) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let label = tr!(prompt.to, who = shown.player(team), task = tr!(act.defend));
    let is_on = Signal::derive(move || shown.controls.read().defends(team));
    let on_turn = Callback::new(move |on| game.update(|session| session.command(Command::Defend { team, on })));
    view! { <Switch picture="i-shield" label is_on on_turn /> }
}
