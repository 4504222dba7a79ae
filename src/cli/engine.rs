//! `fairy-race engine`

use super::{Outcome, hint::Bot};
use crate::record::{MAX_BYTES, Record};
use crate::rules::Step;
use std::io::{self, BufRead, Read, Write};

/// JSON may spell a byte with six characters, and adds its quotes and the line's end.
const LONGEST_LINE: usize = 6 * MAX_BYTES + 16;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    bot: Bot,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        let cut_short = line.len() == LONGEST_LINE && !line.ends_with(b"\n");
        let answer = if cut_short {
            Err(format!("the line is too long: a record has at most {MAX_BYTES} bytes"))
        } else {
            answer(&arguments.bot, &line)
        };
        match answer {
            Ok(step) => writeln!(out, "{step}")?,
            Err(cause) => writeln!(out, "error: {cause}")?,
        }
        out.flush()?;
        if cut_short {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(bot: &Bot, line: &[u8]) -> Result<Step, String> {
    let byte_order_mark = "\u{feff}".as_bytes();
    let line = line.strip_prefix(byte_order_mark).unwrap_or(line);
    let text: String =
        serde_json::from_slice(line).map_err(|error| format!("expected a record as one JSON string: {error}"))?;
    let record = text.parse::<Record>().map_err(|error| error.to_string())?;
    Ok(bot.step(record.position())?)
}
