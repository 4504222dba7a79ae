//! One land of the map: its picture, and its stages along a winding path.

use super::{Journey, words};
use crate::adventure::{Land, PLAYER, STAGES, STARS_A_STAGE, Stage};
use crate::rules::Kind;
use crate::ui::parts::{Art, Figure};
use crate::ui::words::tr;
use leptos::prelude::*;

/// How far to the right each stage of a land stands, in hundredths of the path's width.
const BENDS: [u8; 7] = [0, 70, 100, 45, 0, 55, 100];

#[component]
pub fn LandMap(land: Land, journey: Journey) -> impl IntoView {
    let stages: Vec<_> = STAGES.iter().filter(|stage| stage.land == land).zip(BENDS.into_iter().cycle()).collect();
    // A row is two units high, and its stage stands in the middle of it.
    let mut path = format!("M{} 1", BENDS[0]);
    for (row, pair) in stages.windows(2).enumerate() {
        let (_, from) = pair[0];
        let (_, to) = pair[1];
        let middle = 2 * row + 2;
        path += &format!("C{from} {middle} {to} {middle} {to} {}", middle + 1);
    }
    let view_box = format!("0 0 100 {}", 2 * stages.len());
    let stop = move |(stage, bend)| view! { <Stop stage bend journey /> };
    view! {
        <section class="land" data-land=land.name()>
            <h2>{words::land(land)}</h2>
            <div class="stages">
                <svg class="path" viewBox=view_box preserveAspectRatio="none" aria-hidden="true"><path d=path /></svg>
                <ol>{stages.into_iter().map(stop).collect_view()}</ol>
            </div>
        </section>
    }
}

#[component]
fn Stop(stage: &'static Stage, bend: u8, journey: Journey) -> impl IntoView {
    let stars = Memo::new(move |_| journey.stars(stage));
    let is_open = Memo::new(move |_| journey.is_open(stage));
    let is_next = Memo::new(move |_| journey.next() == Some(stage));
    let state = move || {
        if is_open.get() {
            tr!(adventure.stars_of, n = stars.get(), all = STARS_A_STAGE)
        } else {
            tr!(adventure.locked).into()
        }
    };
    let medals = move || {
        let medal = |nth| view! { <Art name=if nth < stars.get() { "star" } else { "star-empty" } /> };
        is_open.get().then(|| (0..STARS_A_STAGE).map(medal).collect_view())
    };
    let marker = move || {
        if !is_open.get() {
            return Some(view! { <span class="locked"><Art name="lock" /></span> }.into_any());
        }
        is_next.get().then(|| view! { <Figure runner=PLAYER.runner(Kind::Lutin) /> }.into_any())
    };
    view! {
        <li class:next=is_next style=format!("--bend:{bend}")>
            <button type="button" class="stop" data-stage=stage.number.to_string() data-stars=move || stars.get().to_string()
                disabled=move || !is_open.get() aria-current=move || is_next.get().then_some("step")
                on:click=move |_| journey.enter(stage)>
                <span class="stone" data-team=stage.host().team().name()>
                    <Art name=stage.host().sprite() />
                    <span class="number">{stage.number.to_string()}</span>
                    {marker}
                </span>
                <span class="sign">
                    <strong>{words::name(stage)}</strong>
                    <small>{words::about(stage)}</small>
                    <span class="medals">{medals} <span class="sr-only">{state}</span></span>
                </span>
            </button>
        </li>
    }
}
