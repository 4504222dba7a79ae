//! What a page gives its board.

use super::{Guidance, Remark, Timeline};
use crate::advice::Reason;
use crate::session::{Advice, Command, Controls, Situation};
use crate::table::{Note, SeatView};
use leptos::prelude::*;
use std::ops::Range;

/// Whoever runs the game that a board shows: what it tells the board, and how it hears the player.
#[derive(Clone, Copy)]
pub struct Referee {
    pub timeline: Signal<Timeline>,
    pub seats: Signal<Vec<SeatView>>,
    pub notes: Signal<Vec<Note>>,
    pub controls: Signal<Controls>,
    pub advice: Signal<Option<Advice>>,
    /// Its answer to what the player has done, such as a refusal.
    pub remark: Signal<Option<Remark>>,
    /// The steps that were played while the player was away. The board clears it once they play on.
    pub unseen: RwSignal<Option<Range<usize>>>,
    pub guidance: Signal<Guidance>,
    /// The coach's reason not to run, and the situation that it is about.
    pub caution: Signal<Option<(Situation, Reason)>>,
    /// What a lesson or a puzzle asks for. Such a board has no standings, and anything on it can be tried again.
    pub exercise: Option<Signal<String>>,
    /// Without it, the board is only looked at.
    pub on_command: Option<Callback<Command>>,
}

impl Referee {
    /// One that only has a game to show.
    pub fn showing(timeline: Signal<Timeline>) -> Self {
        Self {
            timeline,
            seats: Signal::default(),
            notes: Signal::default(),
            controls: Signal::default(),
            advice: Signal::default(),
            remark: Signal::default(),
            unseen: RwSignal::default(),
            guidance: Signal::default(),
            caution: Signal::default(),
            exercise: None,
            on_command: None,
        }
    }
}

/// The views that a page adds to its board. They can read [`Shown`](super::Shown) from their context.
#[derive(Default)]
pub struct Slots {
    /// For the place of messages, where the first that has something to say is shown.
    pub banners: ViewFn,
    /// Under the banners, in place of the board's own message.
    pub prompt: Option<ViewFn>,
    /// In the top bar, beside the menu.
    pub in_status: ViewFn,
    /// In place of the whole board, once the game is over.
    pub ending: Option<ViewFn>,
    /// In the row of buttons, after the board's own.
    pub actions: ViewFn,
    /// For a column beside the board, on a wide screen.
    pub side: Option<ViewFn>,
    /// Beside the teams' panels.
    pub by_the_teams: ViewFn,
    /// The first rows of the menu.
    pub menu: ViewFn,
}
