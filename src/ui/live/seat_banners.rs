//! What the table has to say of its seats: one that is lost, about to be, empty, overdue or not yet taken up.

use super::seating::{SeatButton, SeatChange};
use super::{OnlineGame, Seating};
use crate::rules::Team;
use crate::table::{Holder, View};
use crate::ui::board::Shown;
use crate::ui::browser::{self, memory, sound::Sound};
use crate::ui::parts::{Art, Button, Emblem, IconButton};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// A seat that this browser no longer has: its team, the words for that, and whether it can be taken back.
fn former_seat(view: &View) -> Option<(Team, String, bool)> {
    let team = *view.lost.iter().chain(&view.moved).chain(&view.removed).next()?;
    let holder = view.seats.iter().find(|seat| seat.team == team)?.holder;
    let name = words::team(team);
    let text = match holder {
        _ if view.removed.contains(&team) => tr!(live.seat_removed, team = name),
        _ if view.moved.contains(&team) => tr!(live.seat_moved, team = name),
        Holder::Person => tr!(live.seat_gone, team = name),
        Holder::Bot => tr!(live.seat_kept, team = name),
        Holder::Open => tr!(live.seat_freed, team = name),
    };
    Some((team, text, view.lost.contains(&team) && holder != Holder::Person))
}

#[component]
pub fn FormerSeat(game: OnlineGame, seating: Seating) -> impl IntoView {
    let former = Memo::new(move |_| former_seat(game.session().view()).filter(|_| !game.is_over()));
    // The banner that was last closed, which a reload does not bring back.
    let closed = RwSignal::new(String::new());
    let id = game.short_id();
    let mark = move |text: &str| format!("{} {text}", game.short_id());
    browser::watch(move || {
        let mut known = memory::recall("closed").unwrap_or_default();
        if former.read().is_none() && known.starts_with(&id) {
            known.clear();
            memory::remember("closed", "");
        }
        closed.set(known);
    });
    move || {
        let (team, text, can_return) = former.get().filter(|(_, text, _)| mark(text) != *closed.read())?;
        let mark = mark(&text);
        let close = move || {
            memory::remember("closed", &mark);
            closed.set(mark.clone());
        };
        Some(view! {
            <div class="banner" data-former-seat>
                <Emblem team />
                <p>{text}</p>
                {can_return.then(|| view! { <SeatButton seating team change=SeatChange::TakeBack /> })}
                <IconButton picture="i-close" label=tr!(site.close) on_press=close />
            </div>
        })
    }
}

/// For the player who is to act, before the others are offered their seat.
#[component]
pub fn Warning(game: OnlineGame) -> impl IntoView {
    let is_due = Memo::new(move |_| game.is_waited_for() && game.seconds_to_next_offer() == 0);
    browser::watch(move || {
        if is_due.get() {
            Sound::TURN.play();
        }
    });
    let banner =
        || view! { <div class="banner urgent" data-hurry><Art name="i-bell" /> <p>{tr!(live.hurry)}</p></div> };
    move || is_due.get().then(banner)
}

#[component]
pub fn AwaitedSeat(game: OnlineGame, seating: Seating, players_open: RwSignal<bool>) -> impl IntoView {
    let may_seat = Memo::new(move |_| game.is_seated() || game.session().view().host);
    let awaited = Memo::new(move |_| {
        let session = game.session();
        let is_overdue = game.seconds_to_next_offer() == 0 && session.unsent() == 0 && may_seat.get();
        let is_stuck = |&(_, holder): &(_, Holder)| holder == Holder::Open || (holder == Holder::Person && is_overdue);
        game.awaited().filter(is_stuck).filter(|_| session.outage().is_none())
    });
    move || {
        let (team, holder) = awaited.get()?;
        let (text, button) = if holder == Holder::Open {
            let players = view! { <Button label=tr!(table.title) on_press=move || players_open.set(true) /> };
            (tr!(live.seat_empty, team = words::team(team)), players.into_any())
        } else {
            (tr!(live.overdue).into(), view! { <SeatButton seating team change=SeatChange::Free /> }.into_any())
        };
        let bot = may_seat.get().then(|| view! { <SeatButton seating team change=SeatChange::SeatBot /> });
        Some(view! { <div class="banner"><Emblem team /> <p>{text}</p> {button} {bot}</div> })
    }
}

/// In a rematch, until everyone has come.
#[component]
pub fn Latecomers(game: OnlineGame) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let late = Memo::new(move |_| game.late());
    move || {
        let asker = game.peek().view().asked_by?;
        let late = late.get();
        let text = tr!(live.late, who = shown.player(asker), others = shown.players.read().list(late.iter().copied()));
        (!late.is_empty()).then(|| view! { <div class="banner"><Art name="i-again" /> <p>{text}</p></div> })
    }
}
