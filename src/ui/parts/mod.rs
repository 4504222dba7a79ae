//! The small components that pages share.

mod art;
mod buttons;
mod fields;
mod join_form;
mod shareable;
mod sheet;
mod shell;

pub use art::{Art, Emblem, Face, Figure, Mana, ManaRow, Shower};
pub use buttons::{Button, IconButton, Link, MainButton};
pub use fields::{Alert, NameField, PreferenceSwitch, Select, Switch, aria};
pub use join_form::JoinForm;
pub use shareable::Shareable;
pub use sheet::Sheet;
pub use shell::{LanguageSwitch, Shell};
