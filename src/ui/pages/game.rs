//! A game that is being played.

use crate::session::Command;
use crate::table::{SeatView, View};
use crate::ui::board::{Board, Guidance, Referee, Remark, Screen, Slots};
use crate::ui::browser::{self, memory::Preference};
use crate::ui::ending::Ending;
use crate::ui::live::{Banners, ClaimSheet, MoveSheet, OnlineGame, PlayersSheet, Reactions, Seating};
use crate::ui::live::{ask_for_caution, call_for_attention, unseen_steps};
use crate::ui::parts::{Button, Link};
use crate::ui::words::{Players, tr};
use leptos::prelude::*;

pub fn title(seats: &[SeatView]) -> String {
    format!("{} · {}", Players::at(seats), tr!(site.name))
}

#[component]
pub fn GamePage(view: View, site: Option<String>, screen: Screen) -> impl IntoView {
    let game = OnlineGame::new(view);
    let seating = Seating::new(game);
    view! { <GameBoard game seating site screen ending=move || view! { <Ending game seating /> } /> }
}

/// The board and its sheets. A stage of the adventure adds to them.
#[component]
pub fn GameBoard(
    game: OnlineGame,
    seating: Seating,
    site: Option<String>,
    screen: Screen,
    #[prop(into)] ending: ViewFn,
    #[prop(optional, into)] by_the_teams: ViewFn,
    /// The first rows of the menu.
    #[prop(optional, into)]
    menu: ViewFn,
    /// The guidance for a beginner. After a game with `FirstRace` or `Tips`, they are still a beginner.
    #[prop(default = Guidance::Questions)]
    at_first: Guidance,
) -> impl IntoView {
    let players_open = RwSignal::new(false);
    let is_moving = RwSignal::new(false);
    // While the players' sheet is open, it shows the refusal itself.
    let refusal = Signal::derive(move || seating.refusal.get().filter(|_| !players_open.get()));
    let slots = Slots {
        banners: ViewFn::from(move || view! { <Banners game seating players_open /> }),
        in_status: ViewFn::from(move || view! { <Reactions game /> }),
        ending: Some(ending),
        menu: ViewFn::from(move || view! { {menu.run()} <GameMenu game players_open /> }),
        by_the_teams,
        ..Slots::default()
    };
    view! {
        <LiveBoard game screen refusal slots at_first />
        <PlayersSheet game seating is_open=players_open on_move=Callback::new(move |()| is_moving.set(true)) site />
        <MoveSheet game seating is_open=is_moving />
        <ClaimSheet game seating />
    }
}

/// The board alone, with an online game as its referee.
#[component]
pub fn LiveBoard(
    game: OnlineGame,
    screen: Screen,
    /// Why a request that was no move came to nothing.
    refusal: Signal<Option<String>>,
    slots: Slots,
    at_first: Guidance,
) -> impl IntoView {
    let session = game.for_the_board();
    let title = Memo::new(move |_| title(&game.seats.read()));
    call_for_attention(game, title);

    let has_finished = Memo::new(move |_| game.is_over() && game.is_seated());
    let guidance = RwSignal::default();
    browser::watch(move || {
        if has_finished.get() && !matches!(at_first, Guidance::FirstRace | Guidance::Tips) {
            Preference::BEGINNER.set(false);
        }
        guidance.set(if Preference::BEGINNER.is_on() { at_first } else { Guidance::None });
    });
    browser::on_mount(move || {
        if browser::fragment() == "#hint" {
            browser::show_address(&format!("/g/{}", game.id()));
            game.command(Command::Hint);
        }
    });

    let loss = game.loss();
    let referee = Referee {
        timeline: Memo::new(move |_| game.timeline()).into(),
        seats: game.seats.into(),
        notes: Memo::new(move |_| session.read().view().notes.clone()).into(),
        controls: Memo::new(move |_| session.read().controls()).into(),
        advice: Memo::new(move |_| session.read().advice().cloned()).into(),
        remark: Signal::derive(move || refusal.get().map(Remark::refusal).or_else(|| loss.get())),
        unseen: unseen_steps(game),
        guidance: guidance.into(),
        caution: ask_for_caution(game, guidance).into(),
        exercise: None,
        on_command: Some(Callback::new(move |command| game.command(command))),
    };
    view! { <Board title screen referee slots /> }
}

#[component]
fn GameMenu(game: OnlineGame, players_open: RwSignal<bool>) -> impl IntoView {
    let is_on_server = untrack(|| game.is_on_server());
    let players = move || {
        view! { <Button class="row" picture="i-people" label=tr!(table.title) on_press=move || players_open.set(true) /> }
    };
    view! {
        {is_on_server.then(players)}
        <Link class="row" picture="i-play" label=tr!(menu.replay) href=format!("/g/{}/replay", game.id()) />
        <Link class="row" picture="i-download" label=tr!(menu.download) href=game.download_address() />
    }
}
