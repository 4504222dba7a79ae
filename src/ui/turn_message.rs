//! The push message that says "your turn", for `public/sw.js`.

use super::words::{self, Players, tr};
use crate::table::{GameId, Pace, SeatView};

pub fn turn_message(language: &str, game: GameId, seats: &[SeatView], pace: Pace) -> String {
    words::speak(language);
    let players = Players::at(seats);
    let title = format!("{} · {}", tr!(live.your_turn), tr!(site.name));
    // It is the only word that a slow table's player gets before their seat is offered to the others.
    let body =
        if pace == Pace::Slow { tr!(push.slow, players = players, n = Pace::SLOW_SECONDS / 86_400) } else { players };
    serde_json::json!({"title": title, "body": body, "path": format!("/g/{game}")}).to_string()
}
