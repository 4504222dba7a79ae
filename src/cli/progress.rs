//! The progress bar of the long commands.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, style::TemplateError};

/// A bar that counts `total` `things`. It shows only when standard error is a terminal, and goes when dropped.
pub fn bar(total: u32, things: &str) -> Result<ProgressBar, TemplateError> {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left"))?;
    Ok(ProgressBar::new(total.into()).with_style(style).with_finish(ProgressFinish::AndClear))
}
