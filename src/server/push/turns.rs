//! The games whose turn has passed to someone who is not looking.

use crate::table::{GameId, Table};
use tokio::sync::{Mutex, mpsc};

/// The most turns in the queue. Past that, a turn goes unannounced: no move ever waits for a message.
const QUEUE: usize = 8192;

#[derive(Clone, Copy)]
pub struct Turn {
    pub game: GameId,
    /// How many steps came before it.
    pub steps: usize,
}

pub struct Turns {
    /// `None` where push is turned off.
    sender: Option<mpsc::Sender<Turn>>,
    /// Not owned by the task that reads it, so that a restart of that task loses nothing.
    queue: Mutex<mpsc::Receiver<Turn>>,
}

impl Turns {
    pub fn new(is_on: bool) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        Self { sender: is_on.then_some(sender), queue: Mutex::new(queue) }
    }

    pub fn announce(&self, table: &Table) {
        if let Some(sender) = &self.sender {
            sender.try_send(Turn { game: table.id(), steps: table.step_count() }).ok();
        }
    }

    pub async fn next(&self) -> Option<Turn> {
        self.queue.lock().await.recv().await
    }
}
