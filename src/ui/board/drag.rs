//! Dragging manas, with Pointer Events: one code for mouse, finger and pen.

use super::Stage;
use super::selection::{Pick, Source};
use crate::rules::{Runner, Team};
use crate::ui::browser;
use crate::ui::parts::mana_row;
use leptos::{ev, prelude::*};

/// A press that moves no more than this many pixels is a tap. A finger wobbles more than a mouse.
fn slack(event: &ev::PointerEvent) -> i32 {
    if event.pointer_type() == "mouse" { 4 } else { 10 }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drag {
    #[default]
    Idle,
    Pressed {
        pointer: i32,
        pick: Pick,
        at: (i32, i32),
    },
    Carrying {
        pointer: i32,
        over: Option<Target>,
    },
    /// The browser may still send a click for the press that became a drag.
    Dropped,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Runner(Runner),
    Bag,
}

impl Stage {
    pub(super) fn press_mana(self, pick: Pick, event: &ev::PointerEvent) {
        if event.is_primary() && event.button() == 0 {
            if self.busy.get() && self.is_driven() {
                self.skip();
            }
            self.drag.set(Drag::Pressed {
                pointer: event.pointer_id(),
                pick,
                at: (event.client_x(), event.client_y()),
            });
        }
    }

    /// Whether a click is the tail of a drag. A click made with the keyboard has no detail.
    pub(super) fn ends_drag(self, click: &ev::MouseEvent) -> bool {
        self.drag.get() == Drag::Dropped && click.detail() > 0
    }

    pub(super) fn is_over(self, target: Target) -> bool {
        matches!(self.drag.get(), Drag::Carrying { over, .. } if over == Some(target))
    }

    fn carry(self, event: &ev::PointerEvent) {
        let (id, x, y) = (event.pointer_id(), event.client_x(), event.client_y());
        let carrying = match self.drag.get() {
            Drag::Pressed { pointer, pick, at }
                if pointer == id && (x - at.0).abs().max((y - at.1).abs()) > slack(event) =>
            {
                self.grab(pick)
            }
            Drag::Carrying { pointer, .. } if pointer == id => true,
            _ => return,
        };
        // Set on the element itself: a signal would cost every move a pass through the reactive graph.
        browser::set_attribute(".carried", "style", &format!("transform:translate({x}px,{y}px)"));
        let drag = if carrying { Drag::Carrying { pointer: id, over: target_at(x, y) } } else { Drag::Dropped };
        if drag != self.drag.get() {
            self.drag.set(drag);
        }
    }

    fn release(self, event: &ev::PointerEvent, is_cancelled: bool) {
        match self.drag.get() {
            Drag::Pressed { pointer, .. } if pointer == event.pointer_id() => self.drag.set(Drag::Idle),
            Drag::Carrying { pointer, .. } if pointer == event.pointer_id() => {
                let target = target_at(event.client_x(), event.client_y()).filter(|_| !is_cancelled);
                match (target, self.held()) {
                    // A shaky tap, or a change of mind: the mana stays picked up.
                    (Some(Target::Runner(runner)), Some(held)) if held.source == Source::Fiole(runner) => {}
                    (Some(Target::Runner(runner)), Some(_)) => self.tap_runner(runner),
                    (Some(Target::Bag), Some(_)) => self.tap_bag(),
                    _ => self.let_go(),
                }
                self.drag.set(Drag::Dropped);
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

/// On the window, so that a drag goes on wherever the pointer goes.
pub fn listen(stage: Stage) {
    let listeners = [
        window_event_listener(ev::pointerdown, move |_| {
            if stage.drag.get() == Drag::Dropped {
                stage.drag.set(Drag::Idle);
            }
        }),
        window_event_listener(ev::pointermove, move |event| stage.carry(&event)),
        window_event_listener(ev::pointerup, move |event| stage.release(&event, false)),
        window_event_listener(ev::pointercancel, move |event| stage.release(&event, true)),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

/// The manas under the pointer.
pub fn carried(stage: Stage) -> AnyView {
    let manas = Memo::new(move |_| {
        stage.held().filter(|_| matches!(stage.drag.get(), Drag::Carrying { .. })).map(|held| held.manas())
    });
    view! { <div class="carried" aria-hidden="true">{move || manas.get().map(mana_row)}</div> }.into_any()
}
