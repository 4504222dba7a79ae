//! The row of buttons under the fioles.

use super::choices::{Choice, Rank, choices};
use super::{Command, Stage};
use crate::rules::Phase;
use crate::ui::parts::{aria, art, mana_row};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn actions(stage: Stage) -> Option<AnyView> {
    let offered = Memo::new(move |_| {
        choices(stage).into_iter().map(|choice| (choice.act.is_final(stage), choice)).collect::<Vec<_>>()
    });
    let is_playing = Memo::new(move |_| stage.position.get().phase() != Phase::Over && !stage.mine.read().is_empty());
    let hints = Memo::new(move |_| stage.hints.get());
    let can_hint = Signal::derive(move || stage.acting.get().is_some());
    let row = move || {
        view! {
            {tool(stage, "i-undo", tr!(board.undo), "u", stage.can_undo.into(), Command::Undo)}
            {move || hints.get().then(|| tool(stage, "i-hint", tr!(board.hint), "h", can_hint, Command::Hint))}
            {move || offered.get().into_iter().map(|(is_final, choice)| button(stage, choice, is_final)).collect_view()}
        }
    };
    stage.is_driven().then(|| (move || is_playing.get().then(row)).into_any())
}

/// Dimmed when it would be refused, and still pressable: the driver then says why.
fn tool(
    stage: Stage,
    icon: &str,
    name: &'static str,
    key: &'static str,
    works: Signal<bool>,
    command: Command,
) -> AnyView {
    let press = move |_| {
        stage.let_go();
        stage.command(command);
    };
    view! {
        <button type="button" class="btn round" class:dim=move || !works.get() aria-label=name title=name
            aria-keyshortcuts=key on:click=press>
            {art(icon)}
        </button>
    }
    .into_any()
}

impl Stage {
    /// The main button of a driver's own, guarded against a double tap like the board's.
    pub fn main_button(self, picture: &str, label: &'static str, action: impl Fn() + 'static) -> AnyView {
        let action: Box<dyn Fn()> = Box::new(action);
        let press = move |_| {
            self.press(&action);
            super::input::keep_focus();
        };
        view! {
            <button type="button" class="btn choice main" aria-keyshortcuts="d"
                aria-disabled=move || aria(self.locked.get()) on:click=press>
                {art(picture)} <span>{label}</span>
            </button>
        }
        .into_any()
    }
}

fn button(stage: Stage, choice: Choice, is_final: bool) -> AnyView {
    let Choice { label, manas, rank, act } = choice;
    let (class, key) = match rank {
        Rank::Main => ("btn choice main", Some("d")),
        Rank::Second => ("btn choice second", Some("s")),
        Rank::Peer => ("btn choice", None),
    };
    let warning = is_final.then(|| tr!(act.is_final));
    view! {
        <button type="button" class=class aria-keyshortcuts=key aria-label=label.clone() aria-description=warning
            aria-disabled=move || aria(stage.locked.get()) on:click=move |_| stage.press(|| act.perform(stage))>
            {(!manas.is_empty()).then(|| mana_row(manas))}
            <span>{label.clone()}</span>
            {warning.map(|text| view! { <small aria-hidden="true">{text}</small> })}
        </button>
    }
    .into_any()
}
