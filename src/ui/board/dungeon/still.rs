//! Runners in a picture of the dungeon, which nobody plays on.

use super::floor::placed;
use super::layout::{Area, Layout};
use crate::rules::{Position, Runner};
use leptos::prelude::*;

#[component]
pub fn StillRunners(position: Position, layout: Layout) -> impl IntoView {
    let figure = |runner: Runner| {
        let room: Vec<_> = position.runners().filter(|&other| position.distance(runner, other) == 0).collect();
        let index = room.iter().position(|&other| other == runner).unwrap_or_default();
        let spot = layout.spot(position.place(runner), index, room.len());
        placed(&format!("{}-{}", runner.team, runner.kind), Area { height: 6 * spot.width / 5, ..spot })
    };
    let figures = position.runners().map(figure).collect_view();
    view! { <svg class="runners" viewBox=layout.view_box() aria-hidden="true">{figures}</svg> }
}
