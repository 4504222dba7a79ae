//! The request that makes a game.

use crate::api;
use crate::page::Variant;
use crate::record::Record;
use crate::rules::Team;
use crate::table::{Pace, Player, ProblemCode, SeatRequest, SeatView};
use crate::ui::browser;
use crate::ui::request::call;
use leptos::{ev, prelude::*};

/// The button stays pending for this long after the answer, while the game's page loads.
const LEAVING_MILLISECONDS: u32 = 2000;

/// A game to be made: the arguments of [`api::create`].
#[derive(Clone, Default, PartialEq)]
pub struct NewGame {
    pub seats: Vec<SeatRequest>,
    pub first: Option<String>,
    pub variant: Variant,
    pub hints: Option<bool>,
    pub pace: Option<Pace>,
    pub record: Option<Record>,
    pub stage: Option<u8>,
    /// Whether its page opens with a hint, as for a turn that is tried again.
    pub opens_with_hint: bool,
}

impl NewGame {
    /// Pink on this device, and brown played by `rival`.
    pub fn against(rival: Player) -> Self {
        let seat = |team, player| SeatRequest { team, player, name: None, head_start: 0 };
        Self { seats: vec![seat(Team::Pink, Player::Here), seat(Team::Brown, rival)], ..Self::default() }
    }

    /// The game of `record`, to be played on from its last step by the same sorts of player.
    pub fn going_on(mut record: Record, seats: &[SeatView]) -> Self {
        let seat = |seat: &SeatView| {
            let same = seat.on_one_device();
            SeatRequest { name: same.name.filter(|_| seat.level.is_none()), ..same }
        };
        // A seat that is sent with no name would take the record's.
        record.clear_names();
        Self { seats: seats.iter().map(seat).collect(), record: Some(record), ..Self::default() }
    }
}

/// Makes a game and goes to its page. Asking again for the same game repeats its secret, so it is made once.
pub fn start_game() -> Action<NewGame, Result<(), ProblemCode>> {
    let asked = StoredValue::new(None::<(NewGame, Option<String>)>);
    // After a return by the Back button, the same request must make a new game.
    browser::listen("pageshow", move |_: ev::Event| asked.set_value(None));
    Action::new_local(move |game: &NewGame| {
        let known = asked.get_value().filter(|(earlier, _)| earlier == game);
        let secret = known.map_or_else(browser::secret, |(_, secret)| secret);
        asked.set_value(Some((game.clone(), secret.clone())));
        create(game.clone(), secret)
    })
}

async fn create(game: NewGame, secret: Option<String>) -> Result<(), ProblemCode> {
    let NewGame { seats, first, variant, hints, pace, record, stage, opens_with_hint } = game;
    // A record or a stage has its own dungeon and house rules.
    let variant = (record.is_none() && stage.is_none()).then_some(variant);
    let create = api::Create {
        seats: Some(seats),
        first,
        dungeon: variant.map(|variant| variant.dungeon.to_string()),
        rules: variant.map(|variant| variant.rules),
        hints,
        pace,
        needs_choice: Some(true),
        record: record.map(|record| record.to_string()),
        stage,
        key: None,
        secret,
        replaces: None,
        needs_cookie: Some(true),
    };
    let view = call(create).send().await?;
    let fragment = if opens_with_hint { "#hint" } else { "" };
    browser::go_to(&format!("/g/{}{fragment}", view.id));
    browser::sleep(LEAVING_MILLISECONDS).await;
    Ok(())
}
