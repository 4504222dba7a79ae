//! The requests that are not moves: who sits where, the private link, and the rematch.

use super::OnlineGame;
use crate::advice::Level;
use crate::api;
use crate::record::Name;
use crate::rules::Team;
use crate::session::Session;
use crate::table::{ProblemCode, SeatLink, View};
use crate::ui::browser::{self, memory};
use crate::ui::parts::Button;
use crate::ui::progress;
use crate::ui::request::{ServerCall, call, refusal_of};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum SeatChange {
    Join,
    PlayHere,
    TakeBack,
    Leave,
    GiveUp,
    Free,
    SeatBot,
    /// The host takes the player off the table, and frees the seat or gives it to a bot.
    Remove,
    Replace,
    Rename,
    ClearName,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TableRequest {
    Seat(Team, SeatChange),
    /// The private link for one team, or for all of this browser's.
    SeatLink(Option<Team>),
    /// Such a link, which makes the earlier ones stop working.
    NewSeatLink(Option<Team>),
    LinkedSeats,
    Claim,
    Rematch,
}

#[derive(Clone, Copy)]
pub struct Seating {
    action: Action<TableRequest, Result<(), ProblemCode>>,
    pub refusal: Signal<Option<String>>,
    /// The private link that this page has asked for.
    pub link: RwSignal<Option<(Option<Team>, SeatLink)>>,
    /// The key of the private link by which this page was opened, and the seats that it would bring.
    pub key: RwSignal<Option<String>>,
    pub linked: RwSignal<Option<Vec<Team>>>,
    /// The name that is being typed for a seat.
    pub name: StoredValue<String>,
}

impl Seating {
    pub fn new(game: OnlineGame) -> Self {
        let link = RwSignal::new(None);
        let key = RwSignal::new(None::<String>);
        let linked = RwSignal::new(None);
        let name = StoredValue::new(String::new());
        let action = Action::new_local(move |&wanted: &TableRequest| async move {
            let id = game.id();
            let secret = key.get_untracked().unwrap_or_default();
            match wanted {
                TableRequest::Seat(team, change) => {
                    take_seats(game, seat_call(id, team, change, name.get_value())).await?;
                    if matches!(change, SeatChange::Rename | SeatChange::ClearName) {
                        keep_name(game.peek().view(), team);
                    }
                }
                TableRequest::Claim => {
                    take_seats(game, call(api::Claim { id, key: secret, needs_cookie: Some(true) })).await?;
                    browser::show_address(&format!("/g/{}", game.id()));
                    key.set(None);
                }
                TableRequest::LinkedSeats => linked.set(Some(call(api::LinkedSeats { id, key: secret }).send().await?)),
                TableRequest::SeatLink(team) | TableRequest::NewSeatLink(team) => {
                    let renew = Some(wanted == TableRequest::NewSeatLink(team));
                    let made = call(api::AskSeatLink { id, team, renew }).send().await?;
                    link.set(Some((team, made)));
                }
                TableRequest::Rematch => {
                    let next = call(api::Rematch { id }).send().await?;
                    browser::go_to(&format!("/g/{}", next.id));
                }
            }
            Ok(())
        });
        // A refusal was about the game as it stood, so it ends with the next step.
        let steps = Memo::new(move |_| game.session().record().steps().len());
        browser::watch(move || {
            // Read, as a memo that is only tracked is never worked out, and so never changes.
            steps.get();
            // The refusal of a private link stays, whatever is played.
            if key.read_untracked().is_none() {
                action.clear();
            }
        });
        Self { action, refusal: refusal_of(action), link, key, linked, name }
    }

    pub fn ask(self, wanted: TableRequest) {
        self.action.dispatch_local(wanted);
    }

    pub fn is_pending(self, wanted: TableRequest) -> Memo<bool> {
        let input = self.action.input();
        Memo::new(move |_| input.get() == Some(wanted))
    }

    pub fn forget_refusal(self) {
        self.action.clear();
    }
}

/// The name of someone who has this device alone is for their next games against bots too, until they clear it.
fn keep_name(view: &View, team: Team) {
    if let Some(seat) = view.seats.iter().find(|seat| seat.team == team && view.mine == [team]) {
        progress::keep_own_name(seat.name.as_ref().map_or("", Name::as_str));
    }
}

async fn take_seats(game: OnlineGame, call: ServerCall<View>) -> Result<(), ProblemCode> {
    let view = call.send().await.inspect_err(|_| game.update(Session::refresh))?;
    game.update(|session| session.take_view(view));
    Ok(())
}

fn seat_call(id: String, team: Team, change: SeatChange, typed: String) -> ServerCall<View> {
    match change {
        SeatChange::Join | SeatChange::PlayHere | SeatChange::TakeBack => {
            let name = memory::recall("name").filter(|_| change == SeatChange::Join);
            call(api::Join { id, team, name, needs_cookie: Some(true) })
        }
        SeatChange::Leave => call(api::Leave { id, team }),
        SeatChange::Free | SeatChange::SeatBot | SeatChange::GiveUp | SeatChange::Remove | SeatChange::Replace => {
            let bot = (!matches!(change, SeatChange::Free | SeatChange::Remove)).then_some(Level::Adept);
            let remove = Some(matches!(change, SeatChange::Remove | SeatChange::Replace));
            call(api::Free { id, team, bot, remove })
        }
        SeatChange::Rename | SeatChange::ClearName => {
            call(api::Rename { id, team, name: (change == SeatChange::Rename).then_some(typed) })
        }
    }
}

#[component]
pub fn SeatButton(seating: Seating, team: Team, change: SeatChange) -> impl IntoView {
    let (class, label) = match change {
        SeatChange::Join => ("btn main", tr!(table.join, team = words::team(team))),
        SeatChange::PlayHere => ("btn", tr!(table.play_here).into()),
        SeatChange::TakeBack => ("btn main", tr!(table.take_back).into()),
        SeatChange::Leave => ("btn", tr!(table.leave_for_good).into()),
        SeatChange::GiveUp => ("btn", tr!(table.give_up).into()),
        SeatChange::Rename => ("btn", tr!(table.save).into()),
        SeatChange::ClearName => ("btn", tr!(table.clear_name).into()),
        SeatChange::Free => ("btn", tr!(table.free).into()),
        SeatChange::Remove => ("btn danger", tr!(table.free).into()),
        SeatChange::Replace => ("btn danger", tr!(table.seat_bot).into()),
        SeatChange::SeatBot => ("btn", tr!(table.seat_bot).into()),
    };
    let wanted = TableRequest::Seat(team, change);
    view! { <Button class label is_pending=Some(seating.is_pending(wanted)) on_press=move || seating.ask(wanted) /> }
}
