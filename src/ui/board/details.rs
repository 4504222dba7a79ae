//! The parts of the board that only show once they are asked for. A game's page fetches them after it has started.

use super::desk::{AdviceArrow, AdviceBanner};
use super::gestures::KeyList;
use super::panels::WholeLog;
use crate::advice::Reason;
use crate::rules::Dungeon;
use crate::ui::words;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Details {
    pub(super) reason: fn(Reason, &Dungeon) -> String,
    pub(super) advice_banner: fn() -> AnyView,
    pub(super) advice_arrow: fn() -> AnyView,
    pub(super) log: fn() -> AnyView,
    pub(super) keys: fn() -> AnyView,
}

impl Details {
    pub const ALL: Self = Self {
        reason: words::reason,
        advice_banner: || view! { <AdviceBanner /> }.into_any(),
        advice_arrow: || view! { <AdviceArrow /> }.into_any(),
        log: || view! { <WholeLog /> }.into_any(),
        keys: || view! { <KeyList /> }.into_any(),
    };
}

/// One of them, once they have come.
#[component]
pub(super) fn Detail(part: fn(Details) -> fn() -> AnyView) -> impl IntoView {
    let details = expect_context::<super::Shown>().details;
    move || details.get().map(|details| untrack(part(details)))
}
