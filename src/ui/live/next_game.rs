//! In a slow game, once the player has done all that they can: another game in which friends wait for them.

use super::OnlineGame;
use crate::api;
use crate::table::{Pace, Summary};
use crate::ui::browser;
use crate::ui::parts::{Art, Link};
use crate::ui::request::call;
use crate::ui::words::{Players, tr};
use leptos::prelude::*;

fn has_company(game: &Summary) -> bool {
    game.seats.iter().any(|seat| seat.is_anothers(&game.mine))
}

#[component]
pub fn NextGame(game: OnlineGame) -> impl IntoView {
    let is_done_here = Memo::new(move |_| {
        let session = game.session();
        let is_idle = game.awaited().is_some() && session.unsent() == 0 && session.drafted().is_empty();
        session.view().pace == Pace::Slow && game.is_seated() && is_idle
    });
    let next = RwSignal::new(None::<Summary>);
    let look = move || {
        next.set(None);
        if is_done_here.get() {
            browser::spawn(async move {
                let games = call(api::Games {}).send().await.unwrap_or_default();
                let is_waiting = |other: &Summary| other.awaits_viewer() && has_company(other) && other.id != game.id();
                let waiting = games.into_iter().filter(is_waiting);
                // A live game has no deadline, which puts it first.
                next.set(waiting.min_by_key(|other| other.deadline));
            });
        }
    };
    browser::watch(look);
    browser::on_return(look);
    move || {
        let Summary { id, seats, .. } = next.get().filter(|_| is_done_here.get())?;
        Some(view! {
            <div class="banner" data-next-game>
                <Art name="i-bell" />
                <p>{tr!(live.next_game, players = Players::at(&seats))}</p>
                <Link label=tr!(live.to_next_game) href=format!("/g/{id}") />
            </div>
        })
    }
}
