//! The small components that pages share.

mod art;
mod buttons;
mod fields;
mod join_form;
mod look;
mod scenery;
mod shareable;
mod sheet;
mod shell;

pub use art::{Art, Emblem, Face, Figure, Mana, ManaRow, Shower};
pub use buttons::{Button, IconButton, Link, MainButton, aria};
pub use fields::{Alert, NameField, PreferenceSwitch, Select, Switch};
pub use join_form::JoinForm;
pub use look::{Outfit, Worn};
pub use scenery::{land, portrait, scenery};
pub use shareable::Shareable;
pub use sheet::Sheet;
pub use shell::{LanguageChoice, Shell};
