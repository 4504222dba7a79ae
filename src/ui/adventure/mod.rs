//! The adventure on screen: its map, its rivals' lines, a stage's end, and the looks. No ordinary game loads any of it.

mod ending;
mod journey;
mod map;
mod speech;
mod wardrobe;
pub mod words;

pub use ending::StageEnding;
pub use journey::{Journey, MAP, lesson_address};
pub use map::LandMap;
pub use speech::Speech;
pub use wardrobe::Wardrobe;
