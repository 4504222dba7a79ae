//! The large fioles, and what takes their place for a while. Its size never changes, so nothing around it moves.

use super::duel::DuelScene;
use super::theft::TheftScene;
use crate::rules::Due;
use crate::ui::board::Shown;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Theft,
    Duel,
}

/// The children are what it holds the rest of the time.
#[component]
pub fn Tray(children: Children) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let cover = Memo::new(move |_| {
        if shown.desk.read().is_choosing_a_theft() {
            return Some(Cover::Theft);
        }
        let moment = shown.moment.read();
        let is_duel = matches!(moment.position.due(), Due::Call(_) | Due::Show | Due::Take { .. }) || moment.is_busy;
        (is_duel && moment.duel.is_some()).then_some(Cover::Duel)
    });
    let covering = move || {
        cover.get().map(|cover| match cover {
            Cover::Theft => view! { <TheftScene /> }.into_any(),
            Cover::Duel => view! { <DuelScene /> }.into_any(),
        })
    };
    view! { <div class="tray" class:covered=move || cover.get().is_some()>{children()} {covering}</div> }
}
