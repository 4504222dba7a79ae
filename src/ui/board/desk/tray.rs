//! The large fioles, and what takes their place for a while. Its size never changes, so nothing around it moves.

use super::theft::{Duel, Robbery};
use crate::ui::board::model::Cover;
use crate::ui::board::wiring::part;
use leptos::prelude::*;

/// The children are what it holds while no theft covers it.
#[component]
pub fn Tray(children: Children) -> impl IntoView {
    let cover = part(|model| model.cover.clone());
    let covering = move || {
        cover.get().map(|cover| match cover {
            Cover::Theft(choice) => view! { <Robbery choice /> }.into_any(),
            Cover::Duel(scene) => view! { <Duel scene /> }.into_any(),
        })
    };
    view! { <div class="tray" class:covered=move || cover.read().is_some()>{children()} {covering}</div> }
}
