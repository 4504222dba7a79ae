//! `fairy-race backup`

use super::Outcome;
use crate::server::{DatabaseSetting, Store};
use std::{io, io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The new SQLite file to write
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseSetting,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(arguments: &Arguments) -> Outcome {
    let (location, file) = (arguments.database.location()?, arguments.file.display());
    let store = Store::open_existing(&location).await?;
    let written = store.back_up(&arguments.file).await;
    store.close().await;
    written.map_err(|error| format!("cannot write {file}: {error}"))?;
    Ok(writeln!(io::stdout(), "Backed up {location} to {file}")?)
}
