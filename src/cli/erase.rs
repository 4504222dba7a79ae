//! `fairy-race erase`

use super::Outcome;
use crate::server::{DatabaseSetting, erase};
use crate::table::GameId;
use std::{io, io::Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The id of the game or the tournament, or its link
    id: String,
    #[command(flatten)]
    database: DatabaseSetting,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(arguments: &Arguments) -> Outcome {
    let given = arguments.id.to_ascii_lowercase();
    let end = given.rsplit_once("/g/").or(given.rsplit_once("/t/")).map_or(given.as_str(), |(_, end)| end);
    let mut words = end.split(|letter: char| !letter.is_ascii_alphanumeric());
    let id = words
        .find_map(GameId::parse)
        .ok_or("give an id, which is the 20 letters and digits after /g/ or /t/ in a link")?;
    let location = arguments.database.location()?;
    let kind =
        erase(&location, id).await?.ok_or_else(|| format!("{location} has no game {id}, and no such tournament"))?;
    Ok(writeln!(io::stdout(), "Erased the {kind} {id} from {location}")?)
}
