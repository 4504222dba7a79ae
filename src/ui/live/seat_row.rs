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

/// How a seat stands, and what can be done about it.
#[derive(Clone, Default, PartialEq)]
struct SeatState {
    text: &'static str,
    offers: Vec<Offer>,
}

fn seat_state(view: &View, team: Team, is_late: bool, is_over: bool) -> Option<SeatState> {
    use {Offer::*, SeatChange::*};
    let seat = view.seats.iter().find(|seat| seat.team == team)?;
    let is_seated = !view.mine.is_empty();
    let bot = seat.level.map_or("", words::level);
    let is_lost = view.lost.contains(&team);
    let presence = if seat.connected {
        tr!(table.here)
    } else if is_late {
        tr!(table.late)
    } else {
        tr!(table.away)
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
    let has_name = seat.name.is_some() || seat.kept_for.is_some();
    let clear = ((view.host || is_own) && has_name).then_some(Change(ClearName));
    let changes = offers.iter().copied().filter(|_| !is_over);
    Some(SeatState { text, offers: clear.into_iter().chain(changes).collect() })
}

#[component]
pub fn SeatRow(game: OnlineGame, seating: Seating, team: Team) -> impl IntoView {
    let state = Memo::new(move |_| {
        seat_state(game.session().view(), team, game.late().contains(&team), game.is_over()).unwrap_or_default()
    });
    let name = Memo::new(move |_| Players::of(&game.seats.read()).name(team).to_owned());
    let asked = RwSignal::new(None::<Question>);
    // A question closes once its button is no longer on offer.
    let question =
        Memo::new(move |_| asked.get().filter(|&question| state.read().offers.contains(&Offer::Ask(question))));
    browser::watch(move || {
        if question.get().is_none() {
            asked.set(None);
        }
    });
    let button = move |offer| match offer {
        Offer::Change(change) => view! { <SeatButton seating team change /> }.into_any(),
        Offer::Ask(question) => {
            let label = match question {
                Question::Name => tr!(table.rename),
                Question::Leave => tr!(table.leave),
                Question::Remove => tr!(table.remove),
                Question::PlayHere => tr!(table.play_here),
            };
            view! { <Button label on_press=move || asked.set(Some(question)) /> }.into_any()
        }
    };
    let close = Callback::new(move |()| asked.set(None));
    let controls = move || match question.get() {
        None => state.get().offers.into_iter().map(button).collect_view().into_any(),
        Some(question) => untrack(|| seat_question(question, game, seating, team, close)),
    };
    view! {
        <li data-seat=team.name()>
            <Emblem team />
            <p><strong>{move || name.get()}</strong> <span class="aside">{move || state.read().text}</span></p>
            {controls}
        </li>
    }
}
