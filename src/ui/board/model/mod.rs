//! What the desk shows, as a plain value. The one message and the gold button are chosen here, and nowhere else.

mod bag;
mod buttons;
mod cards;
mod cover;
mod handles;
mod known;
mod last_round;
mod message;
mod question;
mod recap;
mod scene;
mod standings;
mod task;
#[cfg(test)]
mod tests;

pub use bag::Bag;
pub use buttons::{Button, Buttons, Order, Press};
pub use cards::{Arrow, Card, Heap, NextCorridor};
pub use cover::{Call, Cover, DuelScene, Figurant, TheftChoice};
pub use handles::Handles;
pub use known::{Guidance, Known, Topic};
pub use message::{Message, Plan};
pub use question::questions;
pub use scene::{Advised, Scene};
pub use standings::Standing;

use crate::rules::Team;
use crate::session::Situation;

pub struct DeskModel {
    pub handles: Handles,
    /// What the player's next choice depends on, while there is one.
    pub situation: Option<Situation>,
    /// The team whose fioles are large.
    pub team: Team,
    pub cards: [Card; 3],
    pub arrow: Option<Arrow>,
    /// What takes the cards' place during a theft.
    pub cover: Option<Cover>,
    pub bonus: Heap,
    pub bag: Bag,
    pub message: Message,
    pub buttons: Buttons,
    pub standings: Vec<Standing>,
}

impl DeskModel {
    pub fn new(scene: &Scene) -> Self {
        let team = scene.desk.team;
        Self {
            handles: Handles::new(scene),
            situation: scene.desk.situation(),
            team,
            cards: team.runners().map(|runner| Card::new(scene, runner)),
            arrow: Arrow::new(scene),
            cover: Cover::new(scene),
            bonus: Heap::of_bonus(scene),
            bag: Bag::new(scene),
            message: Message::new(scene),
            buttons: Buttons::new(scene),
            standings: standings::standings(scene),
        }
    }

    pub fn has_long_message(&self) -> bool {
        let in_force = self.buttons.orders.iter().filter(|order| order.is_on);
        self.message.is_long(self.bonus.picks.len() + in_force.count())
    }

    /// What the player is being shown, and will know once they have played on.
    pub fn topics(&self) -> [Option<Topic>; 2] {
        [self.message.topic, self.buttons.topic]
    }
}
