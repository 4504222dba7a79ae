//! This device in the server's place, while that cannot be reached: it referees one browser's own games, and says
//! what each address shows. `worker/` stores the games, and decides when the server is out of reach.

mod call;
mod destination;
mod game;
mod task;

pub use call::Call;
pub use destination::{Destination, Navigation};
pub use game::DeviceGame;
pub use task::{Kept, Outcome, Task};
