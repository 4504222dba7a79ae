//! `fairy-race backup`

use super::Outcome;
use crate::server::{DatabaseSetting, back_up, stop_signal};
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
    let location = arguments.database.location()?;
    let file = arguments.file.display();
    let told_to_stop = stop_signal()?;
    // A signal drops the backup halfway, and it then removes what it has written.
    let copied = tokio::select! {
        biased;
        () = told_to_stop => return Err("interrupted; no backup was made".into()),
        copied = back_up(&location, &arguments.file) => copied?,
    };
    if !copied.is_whole() {
        return Err(format!("{location} is damaged. Saved to {file} {copied}").into());
    }
    Ok(writeln!(io::stdout(), "Backed up {location} to {file}: {copied}")?)
}
