//! Writing a record.

use super::{FORMAT_VERSION, LATEST_FORMAT_VERSION, Record};
use crate::rules::Start;
use std::fmt;

// The longest step has 52 bytes with its line break, so 20,000 of them stay under 1 MiB.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.setup().rules;
        let version = if rules.is_empty() { FORMAT_VERSION } else { LATEST_FORMAT_VERSION };
        writeln!(f, "fairy-race {version}\ndungeon: {}", self.setup().dungeon)?;
        if !rules.is_empty() {
            writeln!(f, "rules: {rules}")?;
        }
        f.write_str("teams:")?;
        for team in &self.setup().teams {
            write!(f, " {team}")?;
        }
        writeln!(f)?;
        for &team in &self.setup().teams {
            if let Some(name) = self.name(team) {
                writeln!(f, "name {team}: {name}")?;
            }
        }
        for Start { runner, place, fiole } in &self.setup().starts {
            let gap = if fiole.is_empty() { "" } else { " " };
            writeln!(f, "start {runner}: {place}{gap}{fiole}")?;
        }
        let mut round = 0;
        for (step, before) in self.steps().iter().zip(self.positions()) {
            // A blank line comes before each round.
            if before.round() != round {
                round = before.round();
                writeln!(f)?;
            }
            writeln!(f, "{step}")?;
        }
        Ok(())
    }
}
