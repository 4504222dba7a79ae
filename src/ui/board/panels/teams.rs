//! A panel for each team, which never changes place: who plays it, whether it is to act, and its fioles, small.

use crate::rules::{Runner, Team};
use crate::table::Holder;
use crate::ui::board::desk::StillFiole;
use crate::ui::board::gestures::Gestures;
use crate::ui::board::wiring::part;
use crate::ui::board::{Shown, sides};
use crate::ui::parts::{Art, Emblem, Face, Figure};
use crate::ui::words::tr;
use leptos::prelude::*;

/// `has_hand` says whether the desk shows a team's fioles, which that team's panel then leaves out.
#[component]
pub fn Teams(shows_absence: bool, has_hand: Memo<bool>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let panels = move || {
        let teams = shown.teams();
        let mine = shown.mine.get();
        // By colour, which a rematch does not change. Someone who plays alone has the desk for a panel.
        let others = Team::ALL.into_iter().filter(|&team| teams.contains(&team) && mine != [team]);
        let panel = |team| view! { <TeamPanel team side=sides::side_of(team, &teams, &mine) shows_absence has_hand /> };
        others.map(panel).collect_view()
    };
    // The outline says all of this in words.
    view! { <div class="teams" aria-hidden="true">{panels}</div> }
}

#[component]
fn TeamPanel(team: Team, side: &'static str, shows_absence: bool, has_hand: Memo<bool>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let seat = Memo::new(move |_| shown.seat(team));
    let state = move || {
        let seat = seat.get()?;
        let (class, picture, text) = match seat.holder {
            Holder::Open => ("state", "i-link", tr!(table.open)),
            _ if seat.ready => ("state ready", "i-check", tr!(table.ready)),
            Holder::Person if shows_absence && !seat.connected && !shown.plays(team) => {
                ("state", "i-leave", tr!(table.away))
            }
            _ => return None,
        };
        let is_ready = seat.ready.then_some("");
        Some(view! { <span class=class title=text data-ready=is_ready><Art name=picture /> <span>{text}</span></span> })
    };
    let face = move || seat.get()?.level.map(|level| view! { <Face level team /> });
    let in_hand = part(|model| model.team);
    let is_to_act = shown.late_parts.part(move |late| late.moment.position.to_act() == Some(team));
    let is_in_hand = Memo::new(move |_| has_hand.get() && in_hand.get() == team);
    let class = move || {
        if is_in_hand.get() {
            "team in-hand"
        } else if is_to_act.get() {
            "team to-act"
        } else {
            "team"
        }
    };
    let card = move |runner| view! { <SmallCard runner is_in_hand /> };
    view! {
        <div class=class data-team=team.name() data-side=side>
            <div class="team-head">
                <Emblem team />
                {face}
                <span class="name">{move || shown.player(team)}</span>
                {state}
            </div>
            <div class="team-fioles">{team.runners().into_iter().map(card).collect_view()}</div>
        </div>
    }
}

/// While its fiole is on the desk, only the figure stays.
#[component]
fn SmallCard(runner: Runner, is_in_hand: Memo<bool>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let gestures = expect_context::<Gestures>();
    let manas = shown.late_parts.part(move |late| {
        let position = &late.moment.position;
        (!position.is_home(runner)).then(|| position.fiole(runner))
    });
    let fiole = move || {
        if is_in_hand.get() {
            return ().into_any();
        }
        match manas.get() {
            Some(manas) => view! { <StillFiole manas /> }.into_any(),
            None => view! { <Art name="flag" /> }.into_any(),
        }
    };
    let tap = move |click| {
        if !gestures.drag.swallows(&click) {
            gestures.tap_runner(runner);
        }
    };
    view! {
        <div class="small-card" data-fiole=move || (!is_in_hand.get()).then(|| runner.to_string()) on:click=tap>
            <Figure runner />
            {fiole}
        </div>
    }
}
