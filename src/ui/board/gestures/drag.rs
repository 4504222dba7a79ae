//! Dragging manas, with Pointer Events: one code for mouse, finger and pen.

use super::{Gestures, Pick, Pile, Selection};
use crate::rules::{Runner, Team};
use crate::ui::browser;
use crate::ui::parts::ManaRow;
use leptos::{ev, prelude::*};

/// A press that moves no more than this many pixels is a tap. A finger wobbles more than a mouse.
fn slack(event: &ev::PointerEvent) -> i32 {
    if event.pointer_type() == "mouse" { 4 } else { 10 }
}

#[derive(Clone, Copy)]
enum Pointer {
    Idle,
    Pressed { id: i32, pick: Pick, at: (i32, i32) },
    Carrying { id: i32 },
    // The manas have just been let go there.
    Dropping { at: (i32, i32) },
    // The browser may still send a click for the press that became a drag.
    Dropped,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Runner(Runner),
    Bag,
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pointer: StoredValue<Pointer>,
    /// What the manas are over, while they are carried.
    over: RwSignal<Option<Target>>,
}

impl Drag {
    pub(super) fn new() -> Self {
        Self { pointer: StoredValue::new(Pointer::Idle), over: RwSignal::new(None) }
    }

    /// On the window, so that a drag goes on wherever the pointer goes.
    pub(super) fn listen(self, gestures: Gestures) {
        browser::listen("pointerdown", move |_: ev::PointerEvent| {
            if matches!(self.pointer.get_value(), Pointer::Dropped) {
                self.pointer.set_value(Pointer::Idle);
            }
        });
        browser::listen("pointermove", move |event| self.carry(gestures, &event));
        browser::listen("pointerup", move |event| self.release(gestures, &event));
        browser::listen("pointercancel", move |event| self.release(gestures, &event));
    }

    /// Any finger can begin a drag, whatever others rest on the screen, and none can take one over.
    pub fn press(self, pick: Pick, event: &ev::PointerEvent) {
        if event.button() == 0 && !matches!(self.pointer.get_value(), Pointer::Carrying { .. }) {
            let at = (event.client_x(), event.client_y());
            self.pointer.set_value(Pointer::Pressed { id: event.pointer_id(), pick, at });
        }
    }

    /// Whether a click is the tail of a drag, or a stray one during it. A click made with the keyboard has no detail.
    pub fn swallows(self, click: &ev::MouseEvent) -> bool {
        matches!(self.pointer.get_value(), Pointer::Carrying { .. } | Pointer::Dropped) && click.detail() > 0
    }

    /// Where the manas were let go, while that drop is being played.
    pub fn dropped_at(self) -> Option<(i32, i32)> {
        let Pointer::Dropping { at } = self.pointer.get_value() else { return None };
        Some(at)
    }

    pub fn is_carrying(self) -> bool {
        self.over.get().is_some()
    }

    pub fn is_over(self, target: Target) -> bool {
        self.over.get() == Some(target)
    }

    fn carry(self, gestures: Gestures, event: &ev::PointerEvent) {
        // While another button of a mouse is held, letting go of the first comes as a move.
        if event.button() == 0 && event.buttons() & 1 == 0 {
            return self.release(gestures, event);
        }
        let moved = event.pointer_id();
        let (x, y) = (event.client_x(), event.client_y());
        let is_carrying = match self.pointer.get_value() {
            Pointer::Pressed { id, pick, at }
                if id == moved && (x - at.0).abs().max((y - at.1).abs()) > slack(event) =>
            {
                gestures.grab(pick)
            }
            Pointer::Carrying { id } if id == moved => true,
            _ => return,
        };
        // Set on the element itself: a signal would cost every move a pass through the reactive graph.
        browser::set_attribute(".carried", "style", &format!("transform:translate({x}px,{y}px)"));
        self.pointer.set_value(if is_carrying { Pointer::Carrying { id: moved } } else { Pointer::Dropped });
        let over = is_carrying.then(|| target_at(x, y).unwrap_or(Target::Nothing));
        if over != self.over.get() {
            self.over.set(over);
        }
    }

    fn release(self, gestures: Gestures, event: &ev::PointerEvent) {
        match self.pointer.get_value() {
            Pointer::Pressed { id, .. } if id == event.pointer_id() => self.pointer.set_value(Pointer::Idle),
            Pointer::Carrying { id } if id == event.pointer_id() => {
                let (x, y) = (event.client_x(), event.client_y());
                let target = target_at(x, y).filter(|_| event.type_() != "pointercancel");
                let selection = gestures.selection.get();
                self.pointer.set_value(Pointer::Dropping { at: (x, y) });
                match (target, gestures.held()) {
                    // A shaky tap, or a change of mind: the mana stays picked up.
                    (Some(Target::Runner(runner)), Some(held))
                        if held.pile == Pile::Fiole(runner) && !matches!(selection, Selection::Paying { .. }) => {}
                    (Some(Target::Runner(runner)), Some(_)) => gestures.tap_runner(runner),
                    (Some(Target::Bag), Some(_)) => gestures.tap_bag(),
                    _ => gestures.select(selection.put_back()),
                }
                self.pointer.set_value(Pointer::Dropped);
                self.over.set(None);
            }
            _ => {}
        }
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
        let held = gestures.drag.is_carrying().then(|| gestures.held()).flatten()?;
        Some(view! { <ManaRow manas=held.manas() /> })
    };
    view! { <div class="carried" aria-hidden="true">{manas}</div> }
}
