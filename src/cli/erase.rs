//! `fairy-race erase`

use super::Outcome;
use crate::server::{DatabaseSetting, erase};
use crate::table::GameId;
use std::{io, io::Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id, or its link
    id: String,
    #[command(flatten)]
    database: DatabaseSetting,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(arguments: &Arguments) -> Outcome {
    let given = arguments.id.to_ascii_lowercase();
    let mut words =
        given.rsplit("/g/").next().unwrap_or_default().split(|letter: char| !letter.is_ascii_alphanumeric());
    let id = words
        .find_map(GameId::parse)
        .ok_or("give a game's id, which is the 20 letters and digits after /g/ in its link")?;
    let location = arguments.database.location()?;
    if !erase(&location, id).await? {
        return Err(format!("{location} has no game {id}").into());
    }
    Ok(writeln!(io::stdout(), "Erased the game {id} from {location}")?)
}
