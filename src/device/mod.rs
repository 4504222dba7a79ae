//! This device in the server's place, while that cannot be reached. It referees one browser's own games, decides what
//! to keep of them and what to send, and says what each address shows. `worker/js` only stores and fetches.

mod answer;
mod context;
mod copies;
mod destination;
mod errand;
mod game;
mod shelf;
mod task;
mod upgrade;

pub use destination::{Destination, Navigation};
pub use shelf::Entries;
pub use task::{Outcome, Task};
