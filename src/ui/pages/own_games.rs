//! The home page's list of this browser's games.

use super::summary_link::SummaryLink;
use crate::api;
use crate::table::Summary;
use crate::ui::browser::{self, push};
use crate::ui::parts::{Alert, Button, IconButton};
use crate::ui::request::{call, delete, refusal_of};
use crate::ui::words::{Players, tr};
use leptos::prelude::*;

/// More would push the ways to start a game off a phone's screen.
const IN_VIEW: usize = 3;
/// How often the list is read again while others may be playing, and otherwise.
const BUSY_MILLISECONDS: u32 = 5000;
const QUIET_MILLISECONDS: u32 = 30_000;

/// Whether a game is listed without a tap. One that is over is folded away, as are stages and heats, to which other
/// buttons lead.
fn is_in_view(game: &Summary) -> bool {
    game.winner.is_none() && game.stage.is_none() && game.tournament.is_none()
}

/// The list, which keeps itself up to date.
#[derive(Clone, Copy)]
pub struct GameList {
    /// The games in their order. That changes only when the player comes back to the page, and not under a finger.
    rows: RwSignal<Vec<Summary>>,
    /// The games as they were last read.
    pub fresh: RwSignal<Vec<Summary>>,
}

impl GameList {
    pub fn new(games: Vec<Summary>) -> Self {
        let have_company = games.iter().any(|game| !game.own && game.to_act.is_some());
        let list = Self { rows: RwSignal::new(games.clone()), fresh: RwSignal::new(games) };
        browser::on_return(move || browser::spawn(list.refresh(true)));
        browser::every(if have_company { BUSY_MILLISECONDS } else { QUIET_MILLISECONDS }, move || {
            if !document().hidden() {
                browser::spawn(list.refresh(false));
            }
        });
        browser::watch(move || {
            for game in list.fresh.read().iter().filter(|game| !game.own && !game.awaits_viewer()) {
                push::dismiss(&game.id);
            }
        });
        list
    }

    async fn refresh(self, may_reorder: bool) {
        let Ok(games) = call(api::Games {}).send().await else { return };
        let order =
            |games: &[Summary]| games.iter().map(|game| (game.id.clone(), game.awaits_viewer())).collect::<Vec<_>>();
        if may_reorder && order(&games) != order(&self.rows.read_untracked()) {
            self.rows.set(games.clone());
        }
        self.fresh.set(games);
    }

    /// Whether anything in it matters more than starting a game.
    pub fn is_urgent(self) -> bool {
        self.rows.read().iter().any(|game| game.awaits_viewer() && is_in_view(game))
    }
}

#[component]
pub fn OwnGames(list: GameList) -> impl IntoView {
    let (mut latest, mut older): (Vec<_>, Vec<_>) = list.rows.get_untracked().into_iter().partition(is_in_view);
    let too_many = latest.split_off(IN_VIEW.min(latest.len()));
    older.splice(..0, too_many);

    let rows = |games: &[Summary]| {
        let row = |game: &Summary| view! { <GameRow game=game.clone() fresh=list.fresh /> };
        view! { <ul>{games.iter().map(row).collect_view()}</ul> }.into_any()
    };
    let label =
        if latest.is_empty() { tr!(home.folded_games, n = older.len()) } else { tr!(home.older, n = older.len()) };
    let more = || view! { <details><summary class="row">{label}</summary> {rows(&older)}</details> };
    let in_view = || view! { <h2>{tr!(home.games)}</h2> {rows(&latest)} };
    let games = view! { {(!latest.is_empty()).then(in_view)} {(!older.is_empty()).then(more)} };
    (latest.len() + older.len() > 0).then(|| view! { <section class="games">{games}</section> })
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Listed,
    /// The player is being asked whether to delete it.
    Asking,
    Removed,
    Deleted,
    /// Deleted with no network, so the server may still have it.
    DeletedHere,
}

#[component]
fn GameRow(game: Summary, fresh: RwSignal<Vec<Summary>>) -> impl IntoView {
    let id = StoredValue::new(game.id.clone());
    let row = RwSignal::new(Row::Listed);
    let is_own = game.own;
    let is_host = game.host;
    let game = Memo::new(move |_| fresh.read().iter().find(|other| other.id == game.id).cloned());
    let change = Action::new_local(move |&wanted: &Row| async move {
        let id = id.get_value();
        if wanted == Row::Deleted {
            row.try_set(if delete(id).await? { Row::DeletedHere } else { Row::Deleted });
        } else {
            let line = call(api::List { id, on: wanted == Row::Listed }).send().await?;
            fresh.write().push(line);
            row.try_set(wanted);
        }
        Ok(())
    });
    let button = move |class, label: &'static str, wanted| {
        view! { <Button class label is_pending=Some(change.pending()) on_press=move || _ = change.dispatch_local(wanted) /> }
    };
    let question = move || {
        let players = game.get_untracked().map(|game| Players::at(&game.seats)).unwrap_or_default();
        let text = if is_own {
            tr!(home.really_delete, players = players)
        } else {
            tr!(home.delete_hosted, players = players)
        };
        browser::on_mount(|| _ = browser::focus(".question > button:last-child"));
        view! {
            <div class="question" role="group" aria-label=text.clone()>
                <p>{text.clone()}</p>
                {button("btn danger", tr!(home.delete), Row::Deleted)}
                {(!is_own).then(|| button("btn", tr!(home.remove), Row::Removed))}
                <Button label=tr!(home.keep) on_press=move || row.set(Row::Listed) />
            </div>
        }
    };
    let link = move || {
        let may_delete = is_own || is_host;
        let label = if may_delete { tr!(home.delete_game) } else { tr!(home.remove) };
        let close = move || if may_delete { row.set(Row::Asking) } else { _ = change.dispatch_local(Row::Removed) };
        view! {
            {move || game.get().map(|game| view! { <SummaryLink game /> })}
            <IconButton picture="i-close" label on_press=close />
        }
    };
    let is_gone = Memo::new(move |_| game.read().is_none());
    let content = move || match row.get() {
        Row::Removed => view! {
            <p class="row" role="status">{tr!(home.removed)}</p>
            {button("btn", tr!(home.put_back), Row::Listed)}
        }
        .into_any(),
        Row::Deleted => view! { <p class="row" role="status">{tr!(home.deleted)}</p> }.into_any(),
        Row::DeletedHere => view! { <p class="row" role="status">{tr!(home.deleted_here)}</p> }.into_any(),
        _ if is_gone.get() => view! { <p class="row">{tr!(home.gone)}</p> }.into_any(),
        Row::Asking => question().into_any(),
        Row::Listed => link().into_any(),
    };
    view! { <li>{content} <Alert text=refusal_of(change) /></li> }
}
