//! The pages, rendered on the server and hydrated in the browser.
//!
//! Each address is a document of its own: the server puts a [`Page`] in the HTML, and the WASM starts from it.

mod board;
mod browser;
#[cfg(feature = "ssr")]
mod document;
mod live;
mod page;
mod pages;
mod parts;
mod practice;
mod words;

#[cfg(feature = "ssr")]
pub use document::{Visit, render};
pub use page::Page;

/// Called by `public/boot.js` once the WASM has arrived.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    use wasm_bindgen::JsCast;

    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let data = browser::find("#page").and_then(|script| script.text_content()).unwrap_or_default();
    let (Ok((page, screen)), Some(root)) = (serde_json::from_str(&data), browser::find("#app")) else {
        return leptos::logging::error!("the page's data cannot be read");
    };
    words::speak(words::choose(&browser::root_attribute("lang")));
    leptos::mount::hydrate_from(root.unchecked_into(), move || {
        let view = pages::show(page, screen);
        // A timer comes after the page's effects, which attach its listeners.
        browser::after(0, || browser::set_attribute("body", "data-hydrated", ""));
        view
    })
    .forget();
}
