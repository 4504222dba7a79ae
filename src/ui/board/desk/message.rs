//! The one place for a message. Its size never changes: a long one takes the rivals' strip, and never the dungeon.

use super::{Bonus, StepChips};
use crate::ui::board::Shown;
use crate::ui::board::gestures::Gestures;
use crate::ui::board::model::{Order, Plan};
use crate::ui::board::wiring::part;
use crate::ui::parts::{Art, Emblem, IconButton};
use crate::ui::words::tr;
use leptos::prelude::*;

/// `banners` are the page's own, to which the model's message can give way.
#[component]
pub fn MessageBox(banners: ViewFn) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let class = part(|model| model.message.class());
    let text = part(|model| model.message.text.clone());
    let team = part(|model| model.message.team);
    let plan = part(|model| model.message.plan.clone());
    let recap = part(|model| model.message.recap.clone());
    // Silent while steps are being shown: the announcer reads those.
    let is_silent = shown.late_parts.part(|late| late.moment.is_busy && !late.desk.is_live);
    let plan = move || {
        let Plan { from, steps, marked } = plan.get()?;
        Some(view! { <div data-advice><StepChips steps position=from marked /></div> })
    };
    let lines = move || {
        let line = |(team, text)| view! { " " <span data-recap><Emblem team /> {text}</span> };
        recap.get().into_iter().map(line).collect_view()
    };
    view! {
        <div class=move || class.get()>
            <div class="notices">{banners.run()}</div>
            <div class="prompt">
                {move || view! { <Emblem team=team.get() /> }}
                <div class="words">
                    <p data-prompt tabindex="-1" role="status">
                        <span aria-hidden=move || is_silent.get().then_some("true")>{move || text.get()}</span>
                        {lines}
                    </p>
                    {plan}
                </div>
                <IconButton picture="i-close" label=tr!(site.close) on_press=move || shown.end_news() />
            </div>
            <Bonus />
            <OrdersInForce />
        </div>
    }
}

/// A chip for each standing order, such as "Defend for me". A tap turns it off.
#[component]
fn OrdersInForce() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let orders = part(|model| model.buttons.orders.clone());
    let chip = move |Order { picture, caption, label, command, .. }| {
        view! {
            <button type="button" class="order" aria-label=label title=label aria-pressed="true" data-meaning=label
                on:click=move |_| gestures.order(command.clone())>
                <Art name=picture />
                <small>{caption}</small>
            </button>
        }
    };
    move || orders.get().into_iter().filter(|order| order.is_on).map(chip).collect_view()
}
