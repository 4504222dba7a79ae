//! Every word that a player reads, from `locales/`. Codes with parameters become sentences here and nowhere else.

mod errors;
mod fill;
mod intl;
mod journal;
mod language;
mod names;
mod players;
mod reasons;
pub mod texts;

pub use errors::{problem, read_error, refusal};
pub use fill::{Noun, Word};
pub use intl::list;
pub use journal::{Sentence, note, outcome, sentence, victory};
#[cfg(feature = "hydrate")]
pub use language::read_texts;
pub use language::{LANGUAGE_NAMES, LANGUAGES, text};
#[cfg(feature = "ssr")]
pub use language::{in_every_language, page_texts, speak};
pub use names::*;
pub use players::{Players, bot_name, isolated, name_fault};
pub use reasons::reason;
pub(crate) use texts::tr;
