//! The HTML document around a page.

use super::Page;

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

/// The whole HTML of `page`.
pub fn render(page: Page, _visit: &Visit<'_>) -> String {
    let data = serde_json::to_string(&page).unwrap_or_default().replace('<', "\\u003c");
    format!("<!DOCTYPE html><script type=\"application/json\">{data}</script>")
}
