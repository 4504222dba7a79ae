//! The offer to put a name on the podium, for someone who has played under a colour.

use crate::ui::board::Shown;
use crate::ui::browser::{self, memory};
use crate::ui::live::{OnlineGame, SeatChange, Seating, TableRequest};
use crate::ui::parts::{Button, NameField};
use crate::ui::progress;
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// The key under which a name that is not saved yet outlives a reload.
const TYPED: &str = "podium-name";

#[component]
pub fn NameOffer(game: OnlineGame, seating: Seating) -> impl IntoView {
    let shown = expect_context::<Shown>();
    // On a shared device it is for the winner.
    let nameless = Memo::new(move |_| {
        let mine = shown.mine.get();
        let team = match mine[..] {
            [team] => team,
            _ => shown.position().winner().filter(|team| mine.contains(team))?,
        };
        shown.seat(team)?.name.is_none().then_some((team, mine.len() == 1))
    });
    let is_only_remembered = RwSignal::new(false);
    let typed = RwSignal::new(String::new());
    browser::on_mount(move || {
        if let Some(name) = memory::recall(TYPED) {
            typed.set(name);
        }
    });
    move || {
        let (team, is_alone) = nameless.get()?;
        if is_only_remembered.get() {
            return Some(view! { <p class="naming aside" role="status">{tr!(end.name_kept)}</p> }.into_any());
        }
        // With no server, a name can only be kept for the next game, which suits only someone who plays alone.
        if !is_alone && !game.is_on_server() {
            return None;
        }
        let save = move || {
            let name = seating.name.get_value();
            if name.trim().is_empty() || words::name_fault(&name).is_some() {
                return;
            }
            memory::remember(TYPED, "");
            if game.is_on_server() {
                seating.ask(TableRequest::Seat(team, SeatChange::Rename));
            } else {
                progress::keep_own_name(&name);
                is_only_remembered.set(true);
            }
        };
        let submit = move |event: ev::SubmitEvent| {
            event.prevent_default();
            save();
        };
        let name = typed.get();
        seating.name.set_value(name.clone());
        let placeholder = if is_alone { tr!(end.your_name) } else { tr!(end.winners_name) };
        let on_change = Callback::new(move |name: String| {
            memory::remember(TYPED, &name);
            seating.name.set_value(name);
        });
        let form = view! {
            <form class="naming" on:submit=submit>
                <NameField name placeholder is_own=is_alone on_change />
                <Button label=tr!(table.save) on_press=save />
            </form>
        };
        Some(form.into_any())
    }
}
