//! What the table has to say: a reaction, an undo, a rematch, the step limit.

use super::connection::Connection;
use super::device::DeviceBanner;
use super::next_game::NextGame;
use super::seat_banners::{AwaitedSeat, FormerSeat, Latecomers, Warning};
use super::{OnlineGame, Seating};
use crate::record::MAX_STEPS;
use crate::rules::Team;
use crate::table::{NoteKind, ProblemCode, Reaction};
use crate::ui::board::Shown;
use crate::ui::parts::{Art, Link};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Banners(game: OnlineGame, seating: Seating, players_open: RwSignal<bool>) -> impl IntoView {
    let is_full = Memo::new(move |_| game.session().record().steps().len() >= MAX_STEPS && !game.is_over());
    let full = move || {
        view! {
            <div class="banner urgent">
                <Art name="flag" />
                <p>{words::problem(ProblemCode::StepLimit)}</p>
                <Link picture="i-download" label=tr!(menu.download) href=game.download_address() />
            </div>
        }
    };
    let seats =
        move || view! { <FormerSeat game seating /> <Warning game /> <AwaitedSeat game seating players_open /> };
    view! {
        <div role="status">
            <LinkBanners game urgent=seats />
            <Latecomers game />
            <NextGame game />
            {move || is_full.get().then(full)}
        </div>
    }
}

/// The banners of an online game that still matter after its end: the connection, reactions and a rematch. `urgent` is
/// shown before the news of a rematch or an undo.
#[component]
pub fn LinkBanners(game: OnlineGame, #[prop(optional, into)] urgent: ViewFn) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let reactions = move || {
        let said = |(team, reaction): (Team, Reaction)| {
            let text = tr!(prompt.to, who = shown.player(team), task = words::reaction(reaction));
            view! { <Art name=format!("react-{reaction}") /> <p>{text}</p> }
        };
        let all = game.reactions();
        if all.is_empty() {
            return None;
        }
        Some(view! { <div class="banner reaction">{all.into_iter().map(said).collect_view()}</div> })
    };
    let news = Memo::new(move |_| {
        let session = game.session();
        let rematch = session.view().notes.iter().find(|note| note.kind == NoteKind::Rematch);
        match rematch.map(|note| note.team).filter(|team| !session.view().mine.contains(team)) {
            Some(team) => Some(("i-again", tr!(live.rematch, who = shown.player(team)))),
            None => session.undone_by().map(|team| ("i-undo", tr!(live.undone, who = shown.player(team)))),
        }
    });
    let news = move || news.get().map(|(name, text)| view! { <div class="banner"><Art name /> <p>{text}</p></div> });
    view! { <Connection game /> <DeviceBanner game /> {reactions} {urgent.run()} {news} }.into_any()
}
