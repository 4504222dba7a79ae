//! `fairy-race copy`

use super::Outcome;
use crate::server::{Location, copy};
use std::{io, io::Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The database to read, which is left as it is: sqlite:PATH or postgres://…
    from: String,
    /// The database to add the games to
    #[arg(env = "FAIRY_RACE_DATABASE", hide_env_values = true)]
    to: String,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(arguments: &Arguments) -> Outcome {
    let from = Location::of(Some(&arguments.from))?;
    let to = Location::of(Some(&arguments.to))?;
    let copied = copy(&from, &to).await?;
    if !copied.is_whole() {
        return Err(format!("{from} is damaged. Copied to {to} {copied}").into());
    }
    Ok(writeln!(io::stdout(), "Copied {copied} from {from} to {to}")?)
}
