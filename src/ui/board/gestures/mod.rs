//! From fingers and keys to commands.

mod drag;
mod input;
mod keys;
mod presses;
mod selection;
pub mod thefts;

pub use drag::{Carried, Drag, Target};
pub use input::Gestures;
pub use keys::KeyList;
pub use selection::{Outcome, Pick, Pile, Selection, gifts};
