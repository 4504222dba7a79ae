//! How far a drag of manas has got.

use crate::rules::Runner;
use crate::ui::board::selection::Pick;
use leptos::{ev, prelude::*};

#[derive(Clone, Copy)]
pub(super) enum Pointer {
    Idle,
    Pressed { id: i32, pick: Pick, at: (i32, i32) },
    Carrying { id: i32 },
    // The manas have just been let go at this point of the screen.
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
    pub(super) pointer: StoredValue<Pointer>,
    /// What the manas are over, while they are carried.
    pub(super) over: RwSignal<Option<Target>>,
}

impl Drag {
    pub(super) fn new() -> Self {
        Self { pointer: StoredValue::new(Pointer::Idle), over: RwSignal::new(None) }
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
}
