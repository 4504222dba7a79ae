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
    let id = id_in(&arguments.id).ok_or("give an id, which is the 20 letters and digits after /g/ or /t/ in a link")?;
    let location = arguments.database.location()?;
    let Some(kind) = erase(&location, id).await? else {
        return Err(format!("{location} has no game {id}, and no such tournament").into());
    };
    Ok(writeln!(io::stdout(), "Erased the {kind} {id} from {location}")?)
}

/// The id in `text`, which is a link or the id alone.
fn id_in(text: &str) -> Option<GameId> {
    let text = text.to_ascii_lowercase();
    let link = text.rsplit_once("/g/").or(text.rsplit_once("/t/"));
    let end = link.map_or(text.as_str(), |(_, end)| end);
    let mut words = end.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.find_map(GameId::parse)
}
