//! Reads the arguments, and runs the command that they name.

#[cfg(feature = "ssr")]
use super::{backup, copy, erase, serve};
use super::{engine, hint, replay, simulate, train};
use clap::{Parser, Subcommand};
use std::{env, error::Error, io, process::ExitCode};

/// An unofficial edition of Fairy Race, Lionel Borg's team race through a coloured dungeon.
#[derive(Parser)]
#[command(name = "fairy-race", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site
    #[cfg(feature = "ssr")]
    Serve(crate::server::Settings),
    /// Check a record and show its last position
    Replay(replay::Arguments),
    /// Print the step that a bot would make next
    Hint(hint::Arguments),
    /// Let another program play the bots: a record a line in, a step a line out
    Engine(engine::Arguments),
    /// Play bots against each other
    Simulate(simulate::Arguments),
    /// Copy every game and tournament to a new SQLite file, while the site runs
    #[cfg(feature = "ssr")]
    Backup(backup::Arguments),
    /// Copy every game and tournament from one database to another, such as from SQLite to PostgreSQL
    #[cfg(feature = "ssr")]
    Copy(copy::Arguments),
    /// Delete one game or tournament, with its players' names, also while the site runs
    #[cfg(feature = "ssr")]
    Erase(erase::Arguments),
    /// Rebuild what the archmage has learned
    Train(train::Arguments),
}

fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn run(#[cfg(feature = "ssr")] files: super::Files) -> ExitCode {
    // `cargo leptos watch` sets this variable, and starts the program with no argument.
    let is_under_cargo_leptos = env::args_os().len() == 1 && env::var_os("LEPTOS_SITE_ADDR").is_some();
    let implied_command = is_under_cargo_leptos.then(|| "serve".into());
    let arguments = Arguments::parse_from(env::args_os().chain(implied_command));
    let outcome = match arguments.command {
        #[cfg(feature = "ssr")]
        Command::Serve(settings) => serve::run(settings, files),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Hint(arguments) => hint::run(&arguments),
        Command::Engine(arguments) => engine::run(&arguments),
        Command::Simulate(arguments) => simulate::run(&arguments),
        #[cfg(feature = "ssr")]
        Command::Backup(arguments) => backup::run(&arguments),
        #[cfg(feature = "ssr")]
        Command::Copy(arguments) => copy::run(&arguments),
        #[cfg(feature = "ssr")]
        Command::Erase(arguments) => erase::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has closed the pipe because it needs no more, which is no failure.
        Err(error) if is_broken_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
