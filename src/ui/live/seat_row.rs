//! One seat in the players' sheet, with what this browser can do about it.

use super::seat_question::{Question, seat_question};
use super::seating::{SeatButton, SeatChange};
use super::{OnlineGame, Seating};
use crate::rules::Team;
use crate::table::{Holder, View};
use crate::ui::browser;
use crate::ui::parts::{Button, Emblem};
use crate::ui::words::{self, Players, tr};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Change(SeatChange),
    Ask(Question),
}

/// How the seat of `team` stands, and what can be done about it.
fn seat_state(view: &View, team: Team, is_late: bool, is_over: bool) -> Option<(&'static str, Vec<Offer>)> {
    use {Offer::*, SeatChange::*};
    let (seat, is_seated) = (view.seats.iter().find(|seat| seat.team == team)?, !view.mine.is_empty());
    let (bot, is_lost) = (seat.level.map_or("", words::level), view.lost.contains(&team));
    let presence = match () {
        () if seat.connected => tr!(table.here),
        () if is_late => tr!(table.late),
        () => tr!(table.away),
    };
    let (text, offers): (_, &[Offer]) = match seat.holder {
        _ if view.mine.contains(&team) => (tr!(table.you), &[Ask(Question::Name), Ask(Question::Leave)]),
        Holder::Person if view.host => (presence, &[Ask(Question::Remove)]),
        Holder::Person => (presence, &[]),
        Holder::Open if is_lost => (tr!(table.open), &[Change(TakeBack)]),
        Holder::Open if view.host => (tr!(table.open), &[Ask(Question::PlayHere), Change(SeatBot)]),
        Holder::Open if is_seated => (tr!(table.open), &[Change(PlayHere), Change(SeatBot)]),
        Holder::Open => (tr!(table.open), &[Change(Join)]),
        Holder::Bot if is_lost => (bot, &[Change(TakeBack)]),
        Holder::Bot if is_seated || view.host => (bot, &[Change(Free)]),
        Holder::Bot => (bot, &[]),
    };
    // While the game lasts, a player clears their name where they change it.
    let is_own = (is_over && view.mine.contains(&team)) || (is_lost && seat.kept_for.is_some());
    let clear =
        ((view.host || is_own) && (seat.name.is_some() || seat.kept_for.is_some())).then_some(Change(ClearName));
    Some((text, clear.into_iter().chain(offers.iter().copied().filter(|_| !is_over)).collect()))
}

#[component]
pub fn SeatRow(game: OnlineGame, seating: Seating, team: Team) -> impl IntoView {
    let state = Memo::new(move |_| {
        seat_state(game.session().view(), team, game.late().contains(&team), game.is_over()).unwrap_or_default()
    });
    let name = Memo::new(move |_| Players::of(&game.seats.read()).name(team).to_owned());
    let asked = RwSignal::new(None::<Question>);
    // A question lapses with what it was about.
    let question = Memo::new(move |_| asked.get().filter(|&question| state.read().1.contains(&Offer::Ask(question))));
    browser::watch(move || {
        if question.get().is_none() {
            asked.set(None);
        }
    });
    let button = move |offer| match offer {
        Offer::Change(change) => view! { <SeatButton seating team change /> }.into_any(),
        Offer::Ask(question) => {
            let label =
                [tr!(table.rename), tr!(table.leave), tr!(table.remove), tr!(table.play_here)][question as usize];
            view! { <Button label on_press=move || asked.set(Some(question)) /> }.into_any()
        }
    };
    let close = Callback::new(move |()| asked.set(None));
    let controls = move || match question.get() {
        None => state.get().1.into_iter().map(button).collect_view().into_any(),
        Some(question) => untrack(|| seat_question(question, game, seating, team, close)),
    };
    view! {
        <li data-seat=team.name()>
            <Emblem team />
            <p><strong>{move || name.get()}</strong> <span class="aside">{move || state.read().0}</span></p>
            {controls}
        </li>
    }
}
