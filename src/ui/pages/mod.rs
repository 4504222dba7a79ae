//! One file for each page.

mod editor;
mod game;
mod home;
mod learn;
mod open;
mod puzzle;
mod replay;
mod review;
#[cfg(feature = "ssr")]
mod rules;
#[cfg(feature = "ssr")]
mod trouble;

use super::Page;
use super::board::Screen;
use leptos::prelude::*;

pub fn show(page: Page, screen: Screen) -> AnyView {
    match page {
        Page::Home { games, dungeon } => home::home(games, dungeon),
        Page::Game { view, site } => game::game(*view, site, screen),
        Page::Replay { view, step } => replay::stored(*view, step, screen),
        Page::Learn => learn::learn(screen),
        Page::Puzzle { name, puzzle } => puzzle::puzzle(&name, *puzzle, screen),
        Page::Editor { dungeon } => editor::editor(dungeon),
        Page::Open => open::open(screen),
        #[cfg(feature = "ssr")]
        Page::Rules => rules::rules(),
        #[cfg(feature = "ssr")]
        Page::Trouble { code } => trouble::trouble(code),
        // These two are whole without the WASM, which never loads on them.
        #[cfg(not(feature = "ssr"))]
        Page::Rules | Page::Trouble { .. } => ().into_any(),
    }
}

#[cfg(feature = "ssr")]
pub fn title(page: &Page) -> String {
    use super::words::tr;
    let subject = match page {
        Page::Home { .. } => return tr!(site.name).into(),
        Page::Game { view, .. } => return game::title(&view.seats),
        Page::Replay { .. } => tr!(replay.title),
        Page::Rules => tr!(menu.rules),
        Page::Learn => tr!(home.learn),
        Page::Puzzle { .. } => tr!(puzzle.title),
        Page::Editor { .. } => tr!(editor.title),
        Page::Open => tr!(open.title),
        Page::Trouble { .. } => tr!(site.trouble),
    };
    format!("{subject} · {}", tr!(site.name))
}

/// For search engines, and for the preview of a link in a chat.
#[cfg(feature = "ssr")]
pub fn description(page: &Page) -> String {
    use super::words::tr;
    match page {
        Page::Game { view, .. } if view.seats.iter().any(|seat| seat.holder == crate::table::Holder::Open) => {
            tr!(site.invitation)
        }
        Page::Puzzle { .. } => tr!(puzzle.task),
        _ => tr!(site.pitch),
    }
    .into()
}
