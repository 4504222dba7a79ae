//! The HTML document around a page.

use super::board::Screen;
use super::words::{self, tr};
use super::{Page, pages};
use leptos::prelude::*;

/// In the page itself, so that the board is drawn with no further request.
const SPRITES: &str = include_str!("../../public/art.svg");

/// What the server knows of a request for a page.
pub struct Visit<'a> {
    /// The `Cookie` header. The page reads only its own preferences from it.
    pub cookies: &'a str,
    pub accept_language: &'a str,
    pub user_agent: &'a str,
    /// This site's scheme and host, for the link preview.
    pub origin: &'a str,
    /// The hash of the site's files, which are served under `/site/RELEASE/`.
    pub release: &'a str,
}

impl Visit<'_> {
    fn cookie(&self, name: &str) -> Option<&str> {
        self.cookies.split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
    }

    /// The room that the dungeon had last time, or a guess, so that it seldom moves when the WASM measures it.
    fn screen(&self) -> Screen {
        let guess = if self.user_agent.contains("Mobi") { Screen::PHONE } else { Screen::DESKTOP };
        self.cookie(Screen::COOKIE).and_then(Screen::read).unwrap_or(guess)
    }
}

/// The whole HTML of `page`.
pub fn render(page: Page, visit: &Visit<'_>) -> String {
    words::speak(words::choose(visit.cookie("lang").unwrap_or(visit.accept_language)));
    let (language, screen, release) = (words::language(), visit.screen(), visit.release);
    // No `<` is left, so that a player's name cannot end the script element.
    let data = serde_json::to_string(&(&page, screen)).unwrap_or_default().replace('<', "\\u003c");
    let owner = Owner::new_root(None);
    let (head, body) = owner.with(|| (head(&page, visit).to_html(), pages::show(page, screen).to_html()));
    owner.unset_with_forced_cleanup();
    format!(
        "<!DOCTYPE html><html lang=\"{language}\" data-release=\"{release}\"><head>{head}</head><body>\
         <div id=\"app\">{body}</div>{SPRITES}\
         <script type=\"application/json\" id=\"page\">{data}</script></body></html>"
    )
}

fn head(page: &Page, visit: &Visit<'_>) -> AnyView {
    let site = format!("/site/{}", visit.release);
    let (title, description) = (pages::title(page), pages::description(page));
    let picture = format!("{}{site}/preview.png", visit.origin);
    let preview = [("type", "website"), ("title", &title), ("description", &description), ("image", &picture)]
        .map(|(name, content)| leptos::html::meta().attr("property", format!("og:{name}")).content(content.to_owned()));
    let is_static = matches!(page, Page::Rules | Page::Trouble { .. });
    let is_private = matches!(page, Page::Game { .. } | Page::Replay { .. });
    let wasm = (!is_static).then(|| {
        view! {
            <link rel="modulepreload" href=format!("{site}/pkg/fairy-race.js") />
            <link rel="preload" id="wasm" r#as="fetch" crossorigin="" fetchpriority="low"
                href=format!("{site}/pkg/fairy-race.wasm") />
        }
    });
    view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <title>{title.clone()}</title>
        <link rel="stylesheet" id="leptos" href=format!("{site}/pkg/fairy-race.css") />
        <script type="module" src=format!("{site}/boot.js")></script>
        {wasm}
        <link rel="icon" type="image/svg+xml" href=format!("{site}/icon.svg") />
        <link rel="apple-touch-icon" href=format!("{site}/icon-192.png") />
        <link rel="manifest" href="/manifest.webmanifest" />
        <meta name="theme-color" content="#171226" />
        <meta name="description" content=description.clone() />
        <meta name="application-name" content=tr!(site.name) />
        <meta name="twitter:card" content="summary_large_image" />
        {preview}
        {is_private.then(|| view! { <meta name="robots" content="noindex" /> })}
        {auto_reload()}
    }
    .into_any()
}

/// Under `cargo leptos watch`, reloads the page when the code changes.
fn auto_reload() -> Option<AnyView> {
    let port = std::env::var("LEPTOS_RELOAD_PORT").ok().filter(|_| cfg!(debug_assertions))?.parse().ok()?;
    let options = LeptosOptions::builder().output_name("fairy-race").reload_port(port).build();
    Some(view! { <AutoReload options /> }.into_any())
}
