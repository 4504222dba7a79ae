//! Dragging manas, with Pointer Events: one code for mouse, finger and pen.

use super::drag::Pointer;
use super::{Gestures, Target};
use crate::rules::Team;
use crate::ui::board::selection::{Pile, Selection};
use crate::ui::browser;
use crate::ui::parts::ManaRow;
use leptos::{ev, prelude::*};

/// A press that moves no more than this many pixels is a tap. A finger wobbles more than a mouse.
fn slack(event: &ev::PointerEvent) -> i32 {
    if event.pointer_type() == "mouse" { 4 } else { 10 }
}

/// Listens on the window, so that a drag goes on wherever the pointer goes.
pub fn listen_to_pointer(gestures: Gestures) {
    let pointer = gestures.drag.pointer;
    browser::listen("pointerdown", move |_: ev::PointerEvent| {
        if matches!(pointer.get_value(), Pointer::Dropped) {
            pointer.set_value(Pointer::Idle);
        }
    });
    browser::listen("pointermove", move |event| carry(gestures, &event));
    browser::listen("pointerup", move |event| release(gestures, &event));
    browser::listen("pointercancel", move |event| release(gestures, &event));
}

fn carry(gestures: Gestures, event: &ev::PointerEvent) {
    // While another button of a mouse is held, letting go of the first comes as a move.
    if event.button() == 0 && event.buttons() & 1 == 0 {
        return release(gestures, event);
    }
    let drag = gestures.drag;
    let moved = event.pointer_id();
    let (x, y) = (event.client_x(), event.client_y());
    let is_far_from = |(from_x, from_y): (i32, i32)| (x - from_x).abs().max((y - from_y).abs()) > slack(event);
    let is_carrying = match drag.pointer.get_value() {
        Pointer::Pressed { id, pick, at } if id == moved && is_far_from(at) => gestures.grab(pick),
        Pointer::Carrying { id } if id == moved => true,
        _ => return,
    };
    // Set on the element itself: a signal would cost every move a pass through the reactive graph.
    browser::set_attribute(".carried", "style", &format!("transform:translate({x}px,{y}px)"));
    drag.pointer.set_value(if is_carrying { Pointer::Carrying { id: moved } } else { Pointer::Dropped });
    let over = is_carrying.then(|| target_at(x, y).unwrap_or(Target::Nothing));
    if over != drag.over.get() {
        drag.over.set(over);
    }
}

fn release(gestures: Gestures, event: &ev::PointerEvent) {
    let drag = gestures.drag;
    match drag.pointer.get_value() {
        Pointer::Pressed { id, .. } if id == event.pointer_id() => drag.pointer.set_value(Pointer::Idle),
        Pointer::Carrying { id } if id == event.pointer_id() => {
            let (x, y) = (event.client_x(), event.client_y());
            let target = target_at(x, y).filter(|_| event.type_() != "pointercancel");
            drag.pointer.set_value(Pointer::Dropping { at: (x, y) });
            drop_on(gestures, target);
            drag.pointer.set_value(Pointer::Dropped);
            drag.over.set(None);
        }
        _ => {}
    }
}

fn drop_on(gestures: Gestures, target: Option<Target>) {
    let selection = gestures.selection.get();
    let is_paying = matches!(selection, Selection::Paying { .. });
    match (target, gestures.held()) {
        // Back on its own fiole, after a shaky tap or a change of mind: the mana stays picked up.
        (Some(Target::Runner(runner)), Some(held)) if held.pile == Pile::Fiole(runner) && !is_paying => {}
        (Some(Target::Runner(runner)), Some(_)) => gestures.tap_runner(runner),
        (Some(Target::Bag), Some(_)) => gestures.tap_bag(),
        _ => gestures.select(selection.put_back()),
    }
}

fn target_at(x: i32, y: i32) -> Option<Target> {
    let under = document().element_from_point(x as f32, y as f32)?;
    let target = under.closest("[data-fiole],[data-runner],[data-bag]").ok()??;
    let Some(name) = target.get_attribute("data-fiole").or_else(|| target.get_attribute("data-runner")) else {
        return Some(Target::Bag);
    };
    Team::ALL.into_iter().flat_map(Team::runners).find(|runner| runner.to_string() == name).map(Target::Runner)
}

/// The manas under the pointer.
#[component]
pub fn Carried() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let manas = move || {
        if !gestures.drag.is_carrying() {
            return None;
        }
        let held = gestures.held()?;
        Some(view! { <ManaRow manas=held.manas() /> })
    };
    view! { <div class="carried" aria-hidden="true">{manas}</div> }
}
