//! The HTML document around a page.

use super::board::Screen;
use super::pages::{self, App};
use super::words::{self, tr};
use crate::named::named;
use crate::page::{Linked, Page};
use crate::table::ProblemCode;
use leptos::prelude::*;
use std::sync::LazyLock;

/// In the page itself, so that the board is drawn with no further request.
static SPRITES: LazyLock<String> = LazyLock::new(|| compact(include_str!("../../public/art.svg")));
static ADVENTURE_SPRITES: LazyLock<String> = LazyLock::new(|| compact(include_str!("../../public/adventure.svg")));

fn compact(svg: &str) -> String {
    let pieces = svg.split("<!--");
    let without_comments = pieces.map(|piece| piece.split_once("-->").map_or(piece, |(_, rest)| rest));
    without_comments.flat_map(str::lines).map(str::trim).collect::<Vec<_>>().join(" ")
}

fn shows_the_adventure(page: &Page) -> bool {
    page.stage().is_some() || matches!(page, Page::Adventure { .. } | Page::Learn { .. } | Page::Me { .. })
}

/// What the server knows of a request for a page.
#[derive(Default)]
pub struct Visit<'a> {
    /// The `Cookie` header. The page reads only its own preferences from it.
    pub cookies: &'a str,
    pub accept_language: &'a str,
    pub user_agent: &'a str,
    /// This site's scheme and host, for the link preview.
    pub origin: &'a str,
    /// The `Host` header. Where the browser's address is neither this nor `origin`, a proxy has rewritten it.
    pub host: &'a str,
    /// The hash of the site's files, which are served under `/site/RELEASE/`.
    pub release: &'a str,
}

impl Visit<'_> {
    fn cookie(&self, name: &str) -> Option<&str> {
        self.cookies.split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
    }

    /// Has every text that follows be in the visitor's language.
    pub(super) fn speak(&self) {
        words::speak(self.cookie("lang").unwrap_or(self.accept_language));
    }

    /// WebKit fetches a preloaded file a second time, and every browser on iOS is WebKit under another name.
    fn reuses_preloads(&self) -> bool {
        ["Chrome/", "Firefox/"].iter().any(|engine| self.user_agent.contains(engine))
    }

    /// The room that the dungeon had last time, or a guess, so that it seldom moves when the WASM measures it.
    fn screen(&self) -> Screen {
        let guess = if self.user_agent.contains("Mobi") { Screen::PHONE } else { Screen::DESKTOP };
        self.cookie(Screen::COOKIE).and_then(Screen::read).unwrap_or(guess)
    }
}

named! {
    /// The documents that a browser keeps for when it has no network. `App` is empty, for any page that the WASM draws.
    OfflinePage { App = "app", Rules = "rules", NeedsNetwork = "needs-network" }
}

/// The style sheets that `page` needs, among the site's files.
pub fn style_sheets(page: &Page) -> &'static [&'static str] {
    const BOTH: [&str; 2] = ["pkg/fairy-race.css", "pkg/site.css"];
    // `scripts/dev` makes one sheet of the two.
    if page.is_ordinary_game() || cfg!(debug_assertions) { &BOTH[..1] } else { &BOTH }
}

/// The whole HTML of `page`.
pub fn render(page: Page, visit: &Visit<'_>) -> String {
    document(Some(page), visit, "")
}

pub fn render_offline(page: OfflinePage, visit: &Visit<'_>) -> String {
    let page = match page {
        OfflinePage::App => None,
        OfflinePage::Rules => Some(Page::Rules { linked: Linked::default() }),
        OfflinePage::NeedsNetwork => Some(Page::Trouble { code: ProblemCode::NeedsNetwork }),
    };
    document(page, visit, " data-offline-ready")
}

/// With no `page`, its data is `null`, which the service worker fills in.
fn document(page: Option<Page>, visit: &Visit<'_>, body_attributes: &str) -> String {
    visit.speak();
    let language = tr!(site.language);
    let screen = visit.screen();
    let release = visit.release;
    let has_program = !matches!(page, Some(Page::Rules { .. } | Page::Trouble { .. } | Page::Privacy(_)));
    let owner = Owner::new_root(None);
    let program = if has_program { owner.with(|| program(page.as_ref(), screen, visit)) } else { String::new() };
    // A translator would swap the text nodes that the program keeps up to date.
    let translate = if has_program { "no" } else { "yes" };
    let home = Page::Home {
        games: Vec::new(),
        tournaments: Vec::new(),
        progress: Box::default(),
        linked: Linked::default(),
        is_offline: true,
    };
    let head = owner.with(|| head(page.as_ref().unwrap_or(&home), visit, has_program));
    let more_sprites = if page.as_ref().is_none_or(shows_the_adventure) { ADVENTURE_SPRITES.as_str() } else { "" };
    let body = page.map(|page| owner.with(|| view! { <App page screen /> }.to_html())).unwrap_or_default();
    owner.unset_with_forced_cleanup();
    format!(
        "<!DOCTYPE html><html lang=\"{language}\" data-release=\"{release}\"><head>{head}</head><body{body_attributes}>\
         <div id=\"app\" translate=\"{translate}\">{body}</div>{}{more_sprites}{program}</body></html>",
        *SPRITES
    )
}

/// What the WASM starts from, and what `public/boot.js` shows when it cannot.
fn program(page: Option<&Page>, screen: Screen, visit: &Visit<'_>) -> String {
    // No `<` is left, so that a player's name cannot end the script element.
    let data = serde_json::to_string(&(page, screen)).unwrap_or_default().replace('<', "\\u003c");
    let texts = words::page_texts(page.is_some_and(Page::is_ordinary_game));
    let failure = view! {
        <div class="failure" role="alert" data-host=visit.host.to_owned() data-origin=visit.origin.to_owned()>
            <p data-cause="load">{tr!(site.no_program)}</p>
            <p data-cause="crash">{tr!(site.stopped)}</p>
            <p data-cause="proxy">{tr!(problem.foreign_origin)}</p>
            <a class="btn" href="">{tr!(site.reload)}</a>
        </div>
    };
    format!(
        "{}{}<script type=\"application/json\" id=\"page\">{data}</script>\
         <script type=\"text/plain\" id=\"texts\">{texts}</script>",
        failure.to_html(),
        unsupported().to_html()
    )
}

/// The notices for a browser that cannot run the game, of which `public/requirements.js` shows one. They carry their
/// own style, as such a browser drops the site's.
fn unsupported() -> impl IntoView {
    const STYLE: &str = "position:fixed;z-index:99;top:0;right:0;bottom:0;left:0;margin:0;padding:8%;overflow:auto;\
                         background:#171226;color:#fff;font:calc(16px + 2vmin)/1.4 sans-serif";
    view! {
        <p id="too-old" role="alert" hidden style=STYLE>{tr!(unsupported.too_old)}</p>
        <p id="no-wasm" role="alert" hidden style=STYLE>{tr!(unsupported.no_wasm)}</p>
        <noscript><p role="alert" style=STYLE>{tr!(unsupported.no_script)}</p></noscript>
    }
}

fn head(page: &Page, visit: &Visit<'_>, has_program: bool) -> String {
    let site = format!("/site/{}", visit.release);
    let title = pages::title(page);
    let description = pages::description(page);
    let picture = format!("{}{site}/preview.png", visit.origin);
    let url = format!("{}{}", visit.origin, pages::path(page));
    let properties =
        [("type", "website"), ("url", &url), ("title", &title), ("description", &description), ("image", &picture)];
    let preview = properties
        .map(|(name, content)| leptos::html::meta().attr("property", format!("og:{name}")).content(content.to_owned()));
    let is_private = matches!(
        page,
        Page::Game { .. }
            | Page::Replay { .. }
            | Page::Heat { .. }
            | Page::Tournament { .. }
            | Page::Puzzle { tournament: Some(_), .. }
    );
    let wasm = format!("{site}/pkg/fairy-race.wasm");
    let preload = view! { <link rel="preload" r#as="fetch" crossorigin="" fetchpriority="low" href=wasm.clone() /> };
    let program = view! {
        <meta id="wasm" name="wasm" content=wasm />
        <link rel="modulepreload" href=format!("{site}/pkg/fairy-race.js") />
        {visit.reuses_preloads().then_some(preload)}
    };
    // The page is not shown without it, or a quick tap would post the form before it is filled in. It comes
    // first, so that it waits for no other script.
    let bot_form = matches!(page, Page::Home { is_offline: false, .. })
        .then(|| view! { <script type="module" blocking="render" src=format!("{site}/bot-form.js")></script> });
    // `cargo leptos watch` finds the first style sheet by its id.
    let sheet = |(index, name)| view! { <link rel="stylesheet" id=(index == 0).then_some("leptos") href=format!("{site}/{name}") /> };
    let head = view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        // Not as a child: Leptos would follow it with a marker, which in a title is text.
        <title inner_html=title.replace('&', "&amp;").replace('<', "&lt;")></title>
        {style_sheets(page).iter().enumerate().map(sheet).collect_view()}
        {bot_form}
        {has_program.then(|| view! { <script defer src=format!("{site}/requirements.js")></script> })}
        <script type="module" src=format!("{site}/boot.js")></script>
        {has_program.then_some(program)}
        <link rel="icon" type="image/svg+xml" href=format!("{site}/icon.svg") />
        <link rel="apple-touch-icon" href=format!("{site}/icon-192.png") />
        <link rel="manifest" href="/manifest.webmanifest" />
        <meta name="theme-color" content="#171226" />
        <meta name="format-detection" content="telephone=no" />
        <meta name="description" content=description.clone() />
        <meta name="application-name" content=tr!(site.name) />
        <meta name="twitter:card" content="summary_large_image" />
        {preview}
        {is_private.then(|| view! { <meta name="robots" content="noindex" /> })}
        {auto_reload()}
    };
    head.to_html()
}

/// Under `cargo leptos watch`, reloads the page when the code changes.
fn auto_reload() -> Option<AnyView> {
    let port = std::env::var("LEPTOS_RELOAD_PORT").ok().filter(|_| cfg!(debug_assertions))?.parse().ok()?;
    let options = LeptosOptions::builder().output_name("fairy-race").reload_port(port).build();
    Some(view! { <AutoReload options /> }.into_any())
}
