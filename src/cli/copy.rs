//! `fairy-race copy`

use super::Outcome;
use crate::server::{Location, Store};
use std::{io, io::Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The database to read, which is left as it is: sqlite:PATH or postgres://…
    from: String,
    /// The database to add the games to
    to: String,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(arguments: &Arguments) -> Outcome {
    let (from, to) = (Location::of(Some(&arguments.from))?, Location::of(Some(&arguments.to))?);
    let (source, target) = (Store::open_existing(&from).await?, Store::open(&to).await?);
    let copied = source.copy_into(&target).await;
    source.close().await;
    target.close().await;
    let games = copied?;
    Ok(writeln!(io::stdout(), "Copied {games} game{} from {from} to {to}", if games == 1 { "" } else { "s" })?)
}
