//! The bonus manas that are not in a fiole yet.

use super::fiole::LiveManas;
use crate::ui::board::Shown;
use crate::ui::board::gestures::Pile;
use crate::ui::parts::ManaRow;
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn Bonus() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let is_mine = Memo::new(move |_| {
        let desk = shown.desk.read();
        desk.position.bonus_left() > 0 && desk.position.turn() == desk.team && shown.plays(desk.team)
    });
    let drawn = Memo::new(move |_| shown.desk.read().position.bonus());
    move || {
        if is_mine.get() {
            return Some(view! { <div class="bonus" data-bonus><LiveManas pile=Pile::Bonus /></div> }.into_any());
        }
        let manas = Some(drawn.get()).filter(|manas| !manas.is_empty())?;
        Some(
            view! { <div class="bonus" data-bonus role="img" aria-label=words::manas(manas)><ManaRow manas /></div> }
                .into_any(),
        )
    }
}
