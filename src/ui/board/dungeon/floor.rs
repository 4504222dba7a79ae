//! The dungeon itself: rooms, corridors and their prices, torches. It changes only with the screen's size.

use super::layout::{Area, Layout};
use crate::rules::{Corridor, Dungeon};
use crate::ui::parts::scenery;
use leptos::prelude::*;

/// The sprite `name`, filling `area`.
pub fn placed(name: &str, area: Area) -> AnyView {
    let Area { x, y, width, height } = area;
    view! { <use href=format!("#{name}") x=x - width / 2 y=y - height / 2 width=width height=height /> }.into_any()
}

/// A part of the dungeon, filling `area`. Each land of the adventure has its own sprite for it.
fn built(part: &str, area: Area) -> AnyView {
    placed(&scenery(part), area)
}

/// Text centred on `area`, as tall as it.
pub fn label(class: &'static str, text: String, area: Area) -> AnyView {
    view! { <text class=class x=area.x y=area.y font-size=area.height>{text}</text> }.into_any()
}

#[component]
pub fn Floor(dungeon: Dungeon, layout: Layout) -> impl IntoView {
    let corridors = || (0..).zip(dungeon.corridors().iter().copied());
    let mut parts: Vec<AnyView> = Vec::new();
    let torches = || layout.crossings().step_by(2);
    parts.extend(torches().map(|(x, y)| built("glow", Area::square(x, y, 6 * layout.gap))));
    parts.extend(corridors().map(|(place, corridor)| view! { <Passage layout place corridor /> }.into_any()));
    parts.extend((0..=dungeon.length()).map(|place| view! { <Room layout place home=dungeon.length() /> }.into_any()));
    parts.extend(corridors().map(|(place, corridor)| view! { <Plaque layout place corridor /> }.into_any()));
    parts.extend(torches().map(|(x, y)| built("torch", Area::square(x, y - layout.gap / 8, 5 * layout.gap / 4))));
    let props = ["prop-chest", "prop-crystals", "prop-mushrooms", "prop-barrel"].into_iter().cycle();
    let furnish = |(cell, prop): (Area, &str)| built(prop, Area::square(cell.x, cell.y, 2 * layout.gap));
    parts.extend(layout.spare_cells().zip(props).map(furnish));
    view! { <svg class="floor" viewBox=layout.view_box() aria-hidden="true">{parts}</svg> }
}

/// The rooms' numbers. They go above the runners, so that no crowd hides one.
#[component]
pub fn Numbers(dungeon: Dungeon, layout: Layout) -> impl IntoView {
    let number = |place: u8| {
        let area = layout.number(place);
        let plaque = format!("M{} {}h0", area.x, area.y);
        view! { <path class="plaque" d=plaque stroke-width=7 * area.width / 5 /> {label("place", place.to_string(), area)} }
    };
    let numbers = (1..dungeon.length()).map(number).collect_view();
    view! { <svg class="floor" viewBox=layout.view_box() aria-hidden="true">{numbers}</svg> }
}

#[component]
fn Passage(layout: Layout, place: u8, corridor: Corridor) -> impl IntoView {
    let (area, degrees) = layout.corridor(place);
    let turn = format!("rotate({} {} {})", degrees % 180, area.x, area.y);
    view! { <g transform=turn data-corridor=place>{built(&format!("corridor-{corridor}"), area)}</g> }
}

#[component]
fn Room(layout: Layout, place: u8, home: u8) -> impl IntoView {
    let area = layout.room(place);
    if place == 0 {
        return built("room-start", area);
    }
    if place == home {
        let flag = Area::square(area.x + layout.gap / 8, area.y - layout.gap / 5, 3 * layout.gap / 2);
        return view! { <g>{built("room-finish", area)} {placed("flag", flag)}</g> }.into_any();
    }
    let gap = layout.gap;
    let (_, degrees) = layout.corridor(place);
    let way_on = format!("translate({} {}) rotate({degrees}) scale({gap}e-1)", area.x, area.y);
    view! {
        <g>
            {built(["room-a", "room-b", "room-c"][usize::from(place % 3)], area)}
            <path class="way-on" d="M-3-3l3 3-3 3M1-3l3 3-3 3" transform=way_on />
        </g>
    }
    .into_any()
}

/// The price in shapes, on a dark plaque, so that a corridor is never known by its colour alone.
#[component]
fn Plaque(layout: Layout, place: u8, corridor: Corridor) -> impl IntoView {
    let (area, degrees) = layout.corridor(place);
    let count = i32::from(corridor.price().len());
    let side = 7 * layout.gap / 10;
    // The manas stand in a line across the corridor. A price has one or two, so they are at that line's ends.
    let along = |offset: i32| if degrees == 90 { (area.x + offset, area.y) } else { (area.x, area.y + offset) };
    let (x1, y1) = along((1 - count) * side / 2);
    let (x2, y2) = along((count - 1) * side / 2);
    let manas = corridor.price().iter().zip([(x1, y1), (x2, y2)]);
    view! {
        <g>
            <path class="plaque" d=format!("M{x1} {y1}L{x2} {y2}") stroke-width=6 * side / 5 />
            {manas.map(|(colour, (x, y))| placed(&format!("mana-{colour}"), Area::square(x, y, side))).collect_view()}
        </g>
    }
}
