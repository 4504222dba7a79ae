//! The game of one table of a tournament.

use super::game::LiveBoard;
use crate::table::{GameId, View};
use crate::tournament::TournamentView;
use crate::ui::board::{Guidance, Screen, Slots};
use crate::ui::browser;
use crate::ui::live::{OnlineGame, Seating};
use crate::ui::parts::Button;
use crate::ui::tournament::{Following, HeatBanners, HeatEnding, Line, PauseCurtain, TableClock, has_ended};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn HeatPage(view: View, tournament: TournamentView, screen: Screen) -> impl IntoView {
    let id = GameId::parse(&view.id);
    // Only a game of the heat under way leads back to the tournament by itself. An earlier one was opened on purpose.
    let leads_back = tournament.running && tournament.tables.iter().any(|table| Some(table.game) == id);
    let game = OnlineGame::new(view);
    let seating = Seating::new(game);

    // While a player races, the game's own socket is the only one: a class shares one address, and its limit.
    let is_racing = Memo::new(move |_| game.is_seated() && !has_ended(game));
    let line = Signal::derive(move || if is_racing.get() { Line::None } else { Line::News });
    let following = Following::new(tournament, line);
    following.lead_to_own_game(id);
    let is_paused = Memo::new(move |_| game.session().is_paused());
    let mut was_paused = is_paused.get_untracked();
    browser::watch(move || {
        if is_paused.get() != was_paused {
            was_paused = is_paused.get();
            following.refresh();
        }
    });

    let has_no_game = move || following.view.read().game_to_play().is_none();
    let way_back = move || {
        view! { <Button class="row" picture="i-leave" label=tr!(heat.back) on_press=move || following.go_back() /> }
    };
    let menu = move || has_no_game().then(way_back);
    let slots = Slots {
        banners: ViewFn::from(move || view! { <HeatBanners game seating following /> }),
        in_status: ViewFn::from(move || view! { <TableClock game following /> }),
        ending: Some(ViewFn::from(move || view! { <HeatEnding game following leads_back /> })),
        menu: ViewFn::from(move || menu),
        ..Slots::default()
    };
    view! {
        {move || is_paused.get().then(|| view! { <PauseCurtain /> })}
        <LiveBoard game screen refusal=seating.refusal slots at_first=Guidance::Questions />
    }
}
