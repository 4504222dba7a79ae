//! Reasons to play again: the rematch, and the next level of bot.

use crate::advice::Level;
use crate::page::Variant;
use crate::rules::{Manas, Team};
use crate::table::{Holder, MAX_HEAD_START, Player, SeatRequest, SeatView, View};
use crate::ui::live::{OnlineGame, Seating, TableRequest};
use crate::ui::new_game::{NewGame, handicaps, start_game};
use crate::ui::parts::{Alert, Button, Link, MainButton};
use crate::ui::progress;
use crate::ui::request::refusal_of;
use crate::ui::words::{self, Players, tr};
use leptos::prelude::*;

/// The player's team and the strongest bot's level, when it has played against bots alone.
fn solo(view: &View) -> Option<(Team, Level)> {
    let &[team] = &view.mine[..] else { return None };
    // A note about another team means that its seat has changed hands.
    let has_stand_in = view.notes.iter().any(|note| note.team != team);
    let rivals = view.seats.iter().filter(|seat| seat.team != team);
    let levels = rivals.map(|seat| seat.level).collect::<Option<Vec<_>>>().filter(|_| !has_stand_in)?;
    Some((team, levels.into_iter().max()?))
}

#[component]
pub fn Onward(game: OnlineGame, seating: Seating) -> impl IntoView {
    let start = start_game();
    let next_level = {
        let session = game.peek();
        match solo(session.view()) {
            Some((team, beaten)) if session.record().position().winner() == Some(team) => {
                Level::ALL.get(beaten as usize + 1).copied()
            }
            _ => None,
        }
    };
    let step_up = next_level.map(|level| {
        let on_press = move || {
            progress::choose_level(level);
            start.dispatch_local(against(level, game.session().view()));
        };
        let label = tr!(end.next_level, level = words::the_level(level));
        view! { <Button class="btn learn" picture=format!("bot-{level}") label is_pending=Some(start.pending()) on_press /> }
    });
    let is_seated = Memo::new(move |_| {
        let session = game.session();
        let is_kept = |seat: &SeatView| seat.holder != Holder::Person && session.view().lost.contains(&seat.team);
        game.is_seated() || session.view().seats.iter().any(is_kept)
    });
    let next = Memo::new(move |_| game.session().view().rematch.clone().unwrap_or_default());
    let again = move || {
        let id = next.get();
        let next = (!id.is_empty()).then_some(id);
        if !is_seated.get() {
            let href = format!("/g/{}", next?);
            return Some(view! { <Link class="btn choice main" label=tr!(end.watch_rematch) href /> }.into_any());
        }
        let label = if next.is_some() { tr!(end.join_rematch) } else { tr!(end.rematch) };
        let is_pending = seating.is_pending(TableRequest::Rematch);
        let on_press = move || seating.ask(TableRequest::Rematch);
        Some(view! { <MainButton picture="i-again" label meaning="rematch" is_pending on_press /> }.into_any())
    };
    view! {
        <Alert text=refusal_of(start) />
        <div class="onward">
            {move || is_seated.get().then(|| view! { <KeptSettings game /> })}
            {step_up}
            <div class="actions">
                <Link class="btn choice" label=tr!(end.new_game) href="/" />
                <Link class="btn choice" label=tr!(end.review) href=format!("/g/{}/replay#review", game.id()) />
                {again}
            </div>
        </div>
    }
}

/// Says what the rematch and the next level keep of this game's head starts and hints.
#[component]
fn KeptSettings(game: OnlineGame) -> impl IntoView {
    move || {
        let session = game.session();
        let view = session.view();
        let players = Players::of(&view.seats);
        let head_starts = view.seats.iter().map(|seat| (players.name(seat.team), head_start(view, seat.team)));
        let settings = handicaps(head_starts, view.hints).join(" · ");
        (!settings.is_empty()).then(|| view! { <p class="in-force">{tr!(in_force.at_table, settings = settings)}</p> })
    }
}

/// The head start of `team`, in corridors. It is 0 for a start position that only a record could have given.
fn head_start(view: &View, team: Team) -> u8 {
    let start = view.start.position_at(0);
    let place = start.rear(team);
    let starts_there_empty = |runner| start.place(runner) == place && start.fiole(runner) == Manas::NONE;
    let is_level = team.runners().into_iter().all(starts_there_empty);
    if is_level && place <= MAX_HEAD_START { place } else { 0 }
}

/// The same table, with bots of `level`.
fn against(level: Level, view: &View) -> NewGame {
    let seat = |seat: &SeatView| {
        let player = seat.level.map_or(Player::Here, |_| Player::bot(level));
        SeatRequest { player, head_start: head_start(view, seat.team), ..seat.on_one_device() }
    };
    let variant = Variant { dungeon: view.start.setup().dungeon, rules: view.start.setup().rules };
    NewGame { seats: view.seats.iter().map(seat).collect(), variant, hints: Some(view.hints), ..NewGame::default() }
}
