//! From fingers and keys to commands.

mod drag;
mod input;
mod keys;
mod selection;
mod thefts;

pub use drag::{Carried, Drag, Target};
pub use input::Gestures;
pub use keys::KeyList;
pub use selection::{Pick, Pile, Selection, gifts};
pub use thefts::pairs;
