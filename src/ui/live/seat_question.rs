//! What is asked about a seat before it is changed.

use super::seating::{SeatButton, SeatChange};
use super::{OnlineGame, Seating, TableRequest};
use crate::record::Name;
use crate::rules::Team;
use crate::ui::browser;
use crate::ui::parts::{Button, NameField};
use crate::ui::words::{self, Players, tr};
use leptos::{ev, prelude::*};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Name,
    Leave,
    Remove,
    /// Asked of a host, who is no longer one after taking a seat.
    PlayHere,
}

pub fn seat_question(
    question: Question,
    game: OnlineGame,
    seating: Seating,
    team: Team,
    close: Callback<()>,
) -> AnyView {
    let (text, changes): (String, &[SeatChange]) = match question {
        Question::Name => return view! { <NameForm game seating team close /> }.into_any(),
        Question::Leave => (tr!(table.really_leave).into(), &[SeatChange::GiveUp, SeatChange::Leave]),
        Question::Remove => {
            let players = Players::of(&game.seats.read());
            (tr!(table.really_remove, who = players.name(team)), &[SeatChange::Replace, SeatChange::Remove])
        }
        Question::PlayHere => (tr!(table.really_play).into(), &[SeatChange::PlayHere]),
    };
    // On a phone, this also brings the answers into view.
    browser::on_mount(|| _ = browser::focus(".question > button:last-child"));
    view! {
        <div class="question" role="group" aria-label=text.clone()>
            <p>{text.clone()}</p>
            {changes.iter().map(|&change| view! { <SeatButton seating team change /> }).collect_view()}
            <Button label=tr!(act.cancel) on_press=close />
        </div>
    }
    .into_any()
}

#[component]
fn NameForm(game: OnlineGame, seating: Seating, team: Team, close: Callback<()>) -> impl IntoView {
    let seats = game.seats.get_untracked();
    let name = seats.iter().find(|seat| seat.team == team).and_then(|seat| seat.name.as_ref().map(Name::to_string));
    let name = name.unwrap_or_default();
    seating.name.set_value(name.clone());
    let clear = (!name.is_empty()).then(|| {
        let on_press = move || {
            seating.ask(TableRequest::Seat(team, SeatChange::ClearName));
            close.run(());
        };
        view! { <Button label=tr!(table.clear_name) on_press /> }
    });
    let save = move || {
        if words::name_fault(&seating.name.read_value()).is_none() {
            seating.ask(TableRequest::Seat(team, SeatChange::Rename));
            close.run(());
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        save();
    };
    browser::on_mount(|| _ = browser::focus(".question input"));
    view! {
        <form class="question" on:submit=submit>
            <NameField name placeholder=tr!(table.name) is_own=true
                on_change=Callback::new(move |name| seating.name.set_value(name)) />
            <Button label=tr!(table.save) on_press=save />
            {clear}
            <Button label=tr!(act.cancel) on_press=close />
        </form>
    }
}
