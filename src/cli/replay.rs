//! `fairy-race replay`

use super::{Outcome, input, picture};
use crate::rules::{Position, Step};
use std::{io, io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .fairy record, or - for standard input
    file: PathBuf,
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
    /// Print the position before the first step, then after each
    #[arg(long)]
    every: bool,
}

#[derive(serde::Serialize)]
struct WithLegal<'a> {
    #[serde(flatten)]
    position: &'a Position,
    legal: &'a [Step],
}

pub fn run(arguments: &Arguments) -> Outcome {
    let record = input::record(&arguments.file)?;
    let skipped = if arguments.every { 0 } else { record.steps().len() };
    let mut out = io::BufWriter::new(io::stdout().lock());
    for (count, position) in record.positions().enumerate().skip(skipped) {
        if arguments.json {
            let line = serde_json::to_string(&WithLegal { position: &position, legal: &position.legal() })?;
            writeln!(out, "{line}")?;
        } else {
            if count > skipped {
                writeln!(out, "\n> {}\n", record.steps()[count - 1])?;
            }
            picture::write(&mut out, &record, &position)?;
        }
    }
    Ok(out.flush()?)
}
