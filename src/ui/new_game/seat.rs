//! One seat of a new table: empty, or with someone in it.

use super::choices::Choices;
use crate::rules::{Kind, Team};
use crate::table::Player;
use crate::ui::browser;
use crate::ui::parts::{Art, Face, Figure, IconButton, NameField, aria};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// With `is_fixed`, as in a game that goes on from a record, the seat cannot be emptied.
#[component]
pub fn Seat(team: Team, choices: RwSignal<Choices>, is_fixed: bool) -> impl IntoView {
    let player = Memo::new(move |_| choices.read().seat(team).player);
    let is_taken = Memo::new(move |_| player.get().is_some());
    let seat = move |player| choices.write().seats[team as usize].player = player;
    let runner = team.runner(Kind::ALL[team as usize % 3]);
    // "Add" and the cross each go away when pressed. The focus then stays in this seat, on what has taken their place.
    let has_lost_focus = StoredValue::new(false);
    let fill_or_empty = move |player| {
        has_lost_focus.set_value(true);
        seat(player);
    };
    let take_focus_back = move || {
        if has_lost_focus.get_value() {
            has_lost_focus.set_value(false);
            browser::focus(&format!(".seat[data-team={}] :is([aria-pressed=true], .empty-seat)", team.name()));
        }
    };
    // Whoever is added is most likely another of the last kind.
    let add = move |_| {
        let last = choices.read().seats.iter().rev().find_map(|seat| seat.player);
        fill_or_empty(last.or(Some(Player::Here)));
    };
    let empty = move || {
        view! {
            <button type="button" class="empty-seat" on:click=add>
                <Figure runner />
                <Art name="i-plus" />
                {tr!(form.add, team = words::team(team))}
            </button>
        }
    };
    let sitter = move || match player.get().map(|player| (player, player.level())) {
        Some((_, Some(level))) => view! { <Face level team /> <p>{words::bot_name(level, team)}</p> }.into_any(),
        Some((Player::Here, _)) => {
            let name = choices.read_untracked().seat(team).name.clone();
            let on_change = Callback::new(move |name| choices.write().seats[team as usize].name = name);
            view! { <Figure runner /> <NameField name placeholder=words::team(team) on_change /> }.into_any()
        }
        _ => view! { <Figure runner /> <p>{tr!(form.invited)}</p> }.into_any(),
    };
    let option = move |of: Player| {
        let (picture, label) = match (of, of.level()) {
            (_, Some(level)) => (format!("bot-{level}"), words::level(level)),
            (Player::Here, _) => ("i-device".into(), tr!(form.here)),
            _ => ("i-link".into(), tr!(form.invite)),
        };
        view! {
            <button type="button" class="option" aria-pressed=move || aria(player.get() == Some(of))
                on:click=move |_| seat(Some(of))>
                <Art name=picture />
                {label}
            </button>
        }
    };
    let remove =
        move || view! { <IconButton picture="i-close" label=tr!(form.remove) on_press=move || fill_or_empty(None) /> };
    let taken = move || {
        view! {
            <div class="sitter">{sitter} {(!is_fixed).then(remove)}</div>
            <div class="options">{Player::ALL.into_iter().map(option).collect_view()}</div>
        }
    };
    let content = move || {
        browser::on_mount(take_focus_back);
        if is_taken.get() { taken().into_any() } else { empty().into_any() }
    };
    view! {
        <div class="seat" role="group" aria-label=words::team(team) data-team=team.name()>
            {content}
        </div>
    }
}
