//! The referee of a game on the server: a session, its link to the server, and what the table has to show.

mod absence;
mod attention;
mod banners;
mod caution;
mod connection;
mod copy;
mod credit;
mod device;
mod game;
mod next_game;
mod notifications;
mod players;
mod private_link;
mod reactions;
mod seat_banners;
mod seat_question;
mod seat_row;
mod seating;
mod socket;
mod storage;

pub use absence::unseen_steps;
pub use attention::call_for_attention;
pub use banners::{Banners, LinkBanners};
pub use caution::ask_for_caution;
pub use credit::credit;
pub use game::OnlineGame;
pub use players::PlayersSheet;
pub use private_link::{ClaimSheet, MoveSheet};
pub use reactions::Reactions;
pub use seat_banners::Warning;
pub use seating::{SeatChange, Seating, TableRequest};
pub use socket::Socket;
pub use storage::should_change_release;
