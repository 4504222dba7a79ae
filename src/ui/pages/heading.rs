//! What a page is called, in a tab and in the preview of a link.

use super::game;
use crate::page::Page;
use crate::table::ProblemCode;
use crate::ui::words::tr;
#[cfg(feature = "ssr")]
use crate::{page::Linked, table::Holder};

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
    let with =
        |path: &str, linked: Linked| format!("{path}{}", linked.variant.map(|it| it.query()).unwrap_or_default());
    match *page {
        Page::Home { linked, .. } => with("/", linked),
        Page::Editor { linked } => with("/dungeon", linked),
        Page::Game { ref view, .. } | Page::Heat { ref view, .. } => format!("/g/{}", view.id),
        Page::Tournament { ref view, .. } => format!("/t/{}", view.id),
        Page::Replay { ref view, step: None } => format!("/g/{}/replay", view.id),
        Page::Replay { ref view, step: Some(step) } => format!("/g/{}/replay?step={step}", view.id),
        Page::Learn { lesson: Some(lesson) } => format!("/learn?lesson={lesson}"),
        Page::Learn { lesson: None } => "/learn".into(),
        Page::Puzzle { ref name, .. } => format!("/puzzle/{name}"),
        Page::Rules { linked } => with("/rules", linked),
        Page::Adventure { .. } => "/adventure".into(),
        Page::Open => "/open".into(),
        Page::Me { .. } => "/me".into(),
        Page::Privacy(_) => "/privacy".into(),
        Page::Trouble { .. } => "/".into(),
    }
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
