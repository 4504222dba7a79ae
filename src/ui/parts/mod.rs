//! The small parts that pages share.

mod art;
mod controls;
mod link;
mod sheet;
mod shell;
mod table_form;

pub use art::{art, emblem, figure, mana, mana_row};
pub use controls::{alert, button, icon_button, link, preference, select, switch};
pub use link::shareable;
pub use sheet::sheet;
pub use shell::{language_switch, shell};
pub use table_form::{NewGame, start_game, table_form};

/// ARIA wants the words, where Leptos would leave a false attribute out.
pub fn aria(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}
