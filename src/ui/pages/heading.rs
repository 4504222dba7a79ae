//! What a page is called, in a tab and in the preview of a link.

use super::game;
use crate::page::Page;
use crate::table::ProblemCode;
use crate::ui::words::tr;
#[cfg(feature = "ssr")]
use crate::{page::Route, table::Holder};

pub fn title(page: &Page) -> String {
    let subject = match page {
        Page::Home { .. } => return tr!(site.name).into(),
        Page::Game { view, .. } | Page::Heat { view, .. } => return game::title(&view.seats),
        Page::Tournament { view, .. } => view.name.as_deref().unwrap_or(tr!(tournament.title)),
        Page::Adventure { .. } => tr!(adventure.title),
        Page::Replay { .. } => tr!(menu.replay),
        Page::Rules { .. } => tr!(menu.rules),
        Page::Learn { .. } => tr!(home.learn),
        Page::Puzzle { .. } => tr!(puzzle.title),
        Page::Editor { .. } => tr!(editor.title),
        Page::Open => tr!(open.title),
        Page::Me { .. } => tr!(me.title),
        Page::Privacy(_) => tr!(home.privacy),
        Page::Trouble { code: ProblemCode::NeedsNetwork } => tr!(site.waiting),
        Page::Trouble { .. } => tr!(site.trouble),
    };
    format!("{subject} · {}", tr!(site.name))
}

/// Its address, without whatever a chat app has added.
#[cfg(feature = "ssr")]
pub fn path(page: &Page) -> String {
    let (route, subject) = match page {
        Page::Home { .. } | Page::Trouble { .. } => (Route::Home, ""),
        Page::Editor { .. } => (Route::Editor, ""),
        Page::Game { view, .. } | Page::Heat { view, .. } => (Route::Game, view.id.as_str()),
        Page::Tournament { view, .. } => (Route::Tournament, view.id.as_str()),
        Page::Replay { view, .. } => (Route::Replay, view.id.as_str()),
        Page::Learn { .. } => (Route::Learn, ""),
        Page::Puzzle { name, .. } => (Route::Puzzle, name.as_str()),
        Page::Rules { .. } => (Route::Rules, ""),
        Page::Adventure { .. } => (Route::Adventure, ""),
        Page::Open => (Route::Open, ""),
        Page::Me { .. } => (Route::Me, ""),
        Page::Privacy(_) => (Route::Privacy, ""),
    };
    let query = match page {
        Page::Home { linked, .. } | Page::Editor { linked } | Page::Rules { linked } => {
            linked.variant.map(|variant| variant.query())
        }
        Page::Replay { step, .. } => step.map(|step| format!("?step={step}")),
        Page::Learn { lesson } => lesson.map(|lesson| format!("?lesson={lesson}")),
        _ => None,
    };
    route.path(subject) + &query.unwrap_or_default()
}

/// For search engines, and for the preview of a link in a chat.
#[cfg(feature = "ssr")]
pub fn description(page: &Page) -> String {
    match page {
        Page::Game { view, .. } if view.seats.iter().any(|seat| seat.holder == Holder::Open) => {
            tr!(site.invitation)
        }
        Page::Puzzle { .. } => tr!(puzzle.task),
        _ => tr!(site.pitch),
    }
    .into()
}
