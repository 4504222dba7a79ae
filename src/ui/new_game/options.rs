//! Who starts and with what head start, and the one tap that sets a table for a young child.

use super::choices::Choices;
use super::variant::FOR_A_CHILD;
use crate::page::Variant;
use crate::rules::Team;
use crate::table::{MAX_HEAD_START, Player};
use crate::ui::browser;
use crate::ui::parts::{Select, Switch};
use crate::ui::words::{self, Word, tr};
use leptos::prelude::*;

/// A short dungeon, no theft, and a head start. Turning it off puts back what was there.
#[component]
pub fn ChildSwitch(choices: RwSignal<Choices>, variant: RwSignal<Variant>, is_on: RwSignal<bool>) -> impl IntoView {
    let has_head_start = choices.read_untracked().seats.iter().any(|seat| seat.head_start > 0);
    is_on.set(has_head_start && variant.get_untracked() == FOR_A_CHILD);
    browser::watch(move || {
        if variant.get() != FOR_A_CHILD && is_on.get_untracked() {
            is_on.set(false);
        }
    });
    let before = StoredValue::new((Variant::default(), [0; Team::ALL.len()]));
    let on_turn = Callback::new(move |on| {
        if on {
            before.set_value((variant.get(), choices.get().seats.map(|seat| seat.head_start)));
        }
        let child = youngest(&choices.read());
        let for_a_child = (FOR_A_CHILD, Team::ALL.map(|team| u8::from(Some(team) == child)));
        let (chosen, head_starts) = if on { for_a_child } else { before.get_value() };
        variant.set(chosen);
        for (seat, head_start) in choices.write().seats.iter_mut().zip(head_starts) {
            seat.head_start = head_start;
        }
        is_on.set(on);
    });
    view! { <Switch picture="i-smile" label=tr!(form.for_a_child) is_on on_turn /> }
}

/// The youngest player starts, so it is the first person in the order of play.
fn youngest(choices: &Choices) -> Option<Team> {
    let is_person = |&team: &Team| matches!(choices.seat(team).player, Some(Player::Here | Player::Invite));
    choices.first().into_iter().chain(choices.teams()).find(is_person)
}

/// Each team that has a seat, with what its player is called.
fn players(choices: RwSignal<Choices>) -> Memo<Vec<(Team, String)>> {
    Memo::new(move |_| {
        let choices = choices.read();
        choices.teams().into_iter().map(|team| (team, choices.player(team).to_owned())).collect()
    })
}

#[component]
pub fn FirstPlayer(choices: RwSignal<Choices>) -> impl IntoView {
    let players = players(choices);
    move || {
        let all = players.get();
        let first = choices.read_untracked().first();
        let options = all.iter().map(|(_, name)| name.clone()).chain([tr!(form.lots).into()]).collect();
        let chosen = all.iter().position(|&(team, _)| Some(team) == first).unwrap_or(all.len());
        let on_choose = Callback::new(move |index: usize| {
            let first = players.read().get(index).map(|&(team, _)| team);
            choices.write().first = first;
        });
        view! { <Select label=tr!(form.first) options chosen on_choose /> }
    }
}

#[component]
pub fn HeadStarts(choices: RwSignal<Choices>) -> impl IntoView {
    let players = players(choices);
    let head_start = move |(team, name): (Team, String)| {
        let length = |n| if n == 0 { tr!(form.none).into() } else { words::corridors(n).plain() };
        view! {
            <Select label=tr!(form.head_start, team = name) options=(0..=MAX_HEAD_START).map(length).collect()
                chosen=choices.read_untracked().seat(team).head_start.into()
                on_choose=Callback::new(move |index: usize| choices.write().seats[team as usize].head_start = index as u8) />
        }
    };
    view! { <div class="two">{move || players.get().into_iter().map(head_start).collect_view()}</div> }
}
