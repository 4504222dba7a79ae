//! From fingers and keys to commands.

mod drag;
mod input;
mod keys;
mod presses;
mod selection;
pub mod thefts;

pub use drag::{Carried, Drag, Target};
pub use input::Gestures;
pub use keys::{KeyList, listen_for_shortcuts};
pub use selection::{Outcome, Pick, Pile, Selection, gifts};
