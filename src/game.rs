//! The root of the crate in `game/`: the layers that do the thinking. `lib.rs` takes them in under the same names.

pub mod advice;
#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
pub mod bot;
#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
pub mod coach;
pub mod named;
pub mod record;
pub mod rules;
