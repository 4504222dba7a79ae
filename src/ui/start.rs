//! Brings a page to life in the browser.

use super::board::Screen;
use super::browser::{self, json};
use super::pages::{App, GamePage, title};
use super::words;
use crate::page::Page;
use crate::table::View;
use leptos::prelude::*;
use serde::{Deserialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, UnwrapThrowExt};

/// The one [`Page`] that the first WASM file can read.
#[derive(Deserialize)]
enum FirstPage {
    Game { view: Box<View>, site: Option<String> },
}

/// Hydrates the server's HTML, or draws the page where there is none. It returns once the page takes input.
pub async fn start() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    words::read_texts(text_of("#texts"));
    mount(match page_data() {
        Some((FirstPage::Game { view, site }, screen)) if view.stage.is_none() => {
            Box::new(move || view! { <GamePage view=*view site screen /> }.into_any())
        }
        _ => other_pages().await,
    });
    // The page's effects, which attach its listeners, run before any timer.
    browser::sleep(0).await;
}

/// Every page but an ordinary game's. A release has them in a second WASM file, so that a friend who follows a link to
/// a game does not wait for them.
#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn other_pages() -> Children {
    let (page, screen) = page_data::<Page>().expect_throw("the page's data cannot be read");
    // One document serves every page offline.
    document().set_title(&title(&page));
    Box::new(move || view! { <App page screen /> }.into_any()) as Children
}

fn text_of(selector: &str) -> String {
    browser::find(selector).and_then(|script| script.text_content()).unwrap_or_default()
}

fn page_data<P: DeserializeOwned>() -> Option<(P, Screen)> {
    json::read(json::parse(&text_of("#page")))
}

fn mount(app: Children) {
    let Some(root) = browser::find("#app") else { return };
    // A translator swaps text for `font` elements, and hydration would not find its way among them.
    if root.first_element_child().is_none() || browser::find("#app font").is_some() {
        root.set_text_content(None);
        leptos::mount::mount_to(root.unchecked_into(), app).forget();
    } else {
        leptos::mount::hydrate_from(root.unchecked_into(), app).forget();
    }
}
