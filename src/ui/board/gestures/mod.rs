//! From fingers and keys to commands.

mod drag;
mod input;
mod keys;
mod pointer;
mod presses;

pub use drag::{Drag, Target};
pub use input::Gestures;
pub use keys::{KeyList, listen_for_shortcuts, listen_to_keys};
pub use pointer::{Carried, listen_to_pointer};
