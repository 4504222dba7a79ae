//! The pages, rendered on the server and hydrated in the browser.

#[cfg(feature = "ssr")]
mod document;
mod page;

#[cfg(feature = "ssr")]
pub use document::{Visit, render};
pub use page::Page;
