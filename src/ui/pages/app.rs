//! Which component draws a page.

use super::adventure::AdventurePage;
use super::editor::EditorPage;
use super::game::GamePage;
use super::heat::HeatPage;
use super::home::HomePage;
use super::learn::LearnPage;
use super::me::MePage;
use super::open::OpenPage;
use super::puzzle::PuzzlePage;
use super::replay::ReplayPage;
use super::stage::StagePage;
use super::tournament::TournamentPage;
#[cfg(feature = "ssr")]
use super::{privacy::PrivacyPage, rules::RulesPage, trouble::TroublePage};
use crate::page::Page;
use crate::ui::board::Screen;
use leptos::prelude::*;

#[component]
pub fn App(page: Page, screen: Screen) -> impl IntoView {
    let stage = page.stage();
    if let Some(stage) = stage {
        provide_context(stage.land);
    }
    match page {
        Page::Home { games, tournaments, progress, linked, is_offline } => {
            view! { <HomePage games tournaments progress=*progress linked is_offline /> }.into_any()
        }
        Page::Adventure { games, progress } => view! { <AdventurePage games progress=*progress /> }.into_any(),
        Page::Game { view, site } if let Some(stage) = stage => {
            view! { <StagePage stage view=*view site screen /> }.into_any()
        }
        Page::Game { view, site } => view! { <GamePage view=*view site screen /> }.into_any(),
        Page::Heat { view, tournament } => view! { <HeatPage view=*view tournament=*tournament screen /> }.into_any(),
        Page::Tournament { view, site, is_screen } => view! { <TournamentPage view=*view site is_screen /> }.into_any(),
        Page::Replay { view, step } => view! { <ReplayPage view=*view step screen /> }.into_any(),
        Page::Learn { lesson } => view! { <LearnPage number=lesson screen /> }.into_any(),
        Page::Puzzle { name, puzzle, tournament } => {
            view! { <PuzzlePage name puzzle=*puzzle tournament screen /> }.into_any()
        }
        Page::Editor { linked } => view! { <EditorPage linked /> }.into_any(),
        Page::Me { progress } => view! { <MePage from_server=*progress /> }.into_any(),
        Page::Open => view! { <OpenPage screen /> }.into_any(),
        #[cfg(feature = "ssr")]
        Page::Rules { linked } => view! { <RulesPage linked /> }.into_any(),
        #[cfg(feature = "ssr")]
        Page::Trouble { code } => view! { <TroublePage code /> }.into_any(),
        #[cfg(feature = "ssr")]
        Page::Privacy(keeping) => view! { <PrivacyPage keeping /> }.into_any(),
        // These are whole without the WASM, which never loads on them.
        #[cfg(not(feature = "ssr"))]
        Page::Rules { .. } | Page::Trouble { .. } | Page::Privacy(_) => ().into_any(),
    }
}
