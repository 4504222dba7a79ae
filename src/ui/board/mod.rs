//! The board: it shows a record and emits steps. A driver feeds it: a live game, a replay, a lesson or a puzzle.

mod actions;
mod advice;
mod autopilot;
mod choices;
mod drag;
mod duel;
mod finale;
mod fiole;
mod flights;
mod floor;
mod hand;
mod input;
mod journal;
mod keys;
mod later;
mod layout;
mod menu;
mod outline;
mod playback;
mod prompt;
mod rivals;
mod selection;
mod stage;
mod status;
mod theft;
mod tips;
mod tokens;

pub use advice::step_chips;
pub use autopilot::advance_all;
pub use floor::{floor, measured};
pub use layout::{Layout, Screen};
pub use stage::{Command, Notice, Stage};
pub use tips::tips;

use super::browser::{self, memory, sound};
use super::parts::aria;
use super::words::tr;
use crate::rules::{Due, Phase};
use leptos::prelude::*;

type Slot = Option<AnyView>;

/// What a driver adds to the board.
#[derive(Default)]
pub struct Extras {
    /// Above the dungeon: a lesson's or a puzzle's task.
    pub task: Slot,
    /// Over the dungeon: messages.
    pub banners: Slot,
    /// In place of the line that says what to do.
    pub prompt: Slot,
    /// At the end of that line.
    pub beside_prompt: Slot,
    /// In the row of buttons, after the board's own.
    pub actions: Slot,
    /// In the wide screen's side column, in place of the log.
    pub side: Slot,
    /// The first rows of the menu.
    pub menu: Option<ViewFn>,
}

pub fn board(stage: Stage, screen: Screen, title: String, extras: Extras) -> AnyView {
    let (room, screen) = measured(screen);
    browser::watch(move || {
        if !stage.is_practice.get() {
            memory::set_cookie(Screen::COOKIE, &screen.get().to_string());
        }
    });
    stage.catch_up_later();
    browser::on_mount(move || {
        drag::listen(stage);
        keys::listen(stage);
        stage.fly_by_itself();
    });
    let dungeon = Memo::new(move |_| *stage.position.get().dungeon());
    let layout = Memo::new(move |_| Layout::new(dungeon.get().length(), screen.get()));
    let is_late = Memo::new(move |_| {
        let position = stage.position.get();
        let travelled: u8 = stage.hand.get().runners().into_iter().map(|runner| position.place(runner)).sum();
        position.is_last_round() || 2 * travelled > 3 * position.dungeon().length()
    });
    let skip = move |_| {
        if stage.busy.get() {
            stage.press(move || stage.skip());
        }
    };
    view! {
        <main class="game" on:pointerdown=|_| sound::wake()
            data-version=move || stage.version.get().map(|version| version.to_string())
            data-pending=move || stage.pending.get().then_some("")
            data-phase=move || stage.position.get().phase().name()
            data-acting=move || stage.acting.get().map(|team| team.name())
            data-busy=move || aria(stage.busy.get())>
            <h1 class="sr-only">{title}</h1>
            {status::status(stage, menu::menu(stage, extras.menu))}
            {extras.task}
            <div class="dungeon" class:late=is_late node_ref=room on:click=skip>
                {move || floor(dungeon.get(), layout.get())}
                {tokens::tokens(stage, layout)}
                {finale::confetti(stage)}
                <div class="banners">{finale::last_round(stage)} {extras.banners} {advice::advice(stage)}</div>
            </div>
            <section class="desk" aria-label=tr!(board.desk) data-team=move || stage.hand.get().name()>
                {extras.prompt.unwrap_or_else(|| prompt::prompt(stage, extras.beside_prompt))}
                {tray(stage)}
                <div class="actions">{actions::actions(stage)} {extras.actions}</div>
            </section>
            <div class="column">
                {rivals::rivals(stage)}
                <div class="side">{extras.side.unwrap_or_else(|| journal::recent(stage))}</div>
            </div>
            {outline::outline(stage)}
            {journal::announcer(stage)}
            {drag::carried(stage)}
            <div class="flights" aria-hidden="true"></div>
        </main>
    }
    .into_any()
}

/// What takes the fioles' place for a while. The room that it has never changes, so nothing around it moves.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Thefts,
    Duel,
    Winner,
}

fn tray(stage: Stage) -> AnyView {
    let cover = Memo::new(move |_| {
        let position = stage.position.get();
        let is_choosing = stage.acting.get().is_some() && matches!(position.due(), Due::Turn(_));
        let is_duel = matches!(position.due(), Due::Call(_) | Due::Show | Due::Take { .. }) || stage.busy.get();
        match position.phase() {
            Phase::Over => Some(Cover::Winner),
            Phase::Theft if is_choosing => Some(Cover::Thefts),
            _ => (is_duel && stage.duel.get().is_some()).then_some(Cover::Duel),
        }
    });
    let covering = move || {
        cover.get().map(|cover| match cover {
            Cover::Thefts => theft::thefts(stage),
            Cover::Duel => duel::duel(stage),
            Cover::Winner => finale::winner(stage),
        })
    };
    view! { <div class="tray" class:covered=move || cover.get().is_some()>{hand::hand(stage)} {covering}</div> }
        .into_any()
}
