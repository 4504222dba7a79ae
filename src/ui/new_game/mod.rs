//! Starting a game: the request, and the form that sets a table.

mod bot_form;
mod choices;
mod form;
mod in_force;
mod options;
mod seat;
mod start;
mod variant;

pub use bot_form::BotForm;
pub use form::TableForm;
pub use in_force::handicaps;
pub use start::{NewGame, start_game};
pub use variant::{
    DungeonChoice, HouseRuleSwitches, has_own_dungeons, page_variant, presets, recall_variant, variant_name,
};
