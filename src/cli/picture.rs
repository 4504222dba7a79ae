//! A position drawn in text.

use crate::record::Record;
use crate::rules::{Colour, Due, Margin, Phase, Position, Runner};
use std::io::{self, Write};

pub fn write(out: &mut impl Write, record: &Record, position: &Position) -> io::Result<()> {
    let phase =
        if position.phase() == Phase::Over { "game over".into() } else { format!("{} phase", position.phase()) };
    writeln!(out, "Round {}, {phase}. The rune is with {}.", position.round(), position.rune())?;
    writeln!(out, "Dungeon: {}", position.dungeon())?;
    if !position.rules().is_empty() {
        writeln!(out, "House rules: {}", position.rules())?;
    }
    let bag = position.bag();
    let counts = Colour::ALL.map(|colour| format!("{} {colour}", bag.count(colour)));
    writeln!(out, "Bag: {}", counts.join(", "))?;
    if !position.bonus().is_empty() {
        writeln!(out, "Bonus to hand out: {}", position.bonus())?;
    }
    if position.bonus_owed() > 0 {
        writeln!(out, "Bonus manas to take from the bag: {}", position.bonus_owed())?;
    }
    for &team in &record.setup().teams {
        match record.name(team) {
            Some(name) => writeln!(out, "\n{team} ({name})")?,
            None => writeln!(out, "\n{team}")?,
        }
        for runner in team.runners() {
            writeln!(out, "  {:<5}  {}  {}", runner.kind, track(position, runner), state(position, runner))?;
        }
    }
    writeln!(out, "\n{}", next(position))
}

fn track(position: &Position, runner: Runner) -> String {
    let place = position.place(runner);
    let behind = "=".repeat(place.into());
    let ahead = ".".repeat((position.dungeon().length() - place).into());
    format!("|{behind}@{ahead}|")
}

fn state(position: &Position, runner: Runner) -> String {
    let place = position.place(runner);
    let fiole = position.fiole(runner);
    match position.dungeon().after(place) {
        Some(corridor) => format!("place {place:<2}  next {corridor:<6}  fiole [{fiole}]"),
        None => "home".into(),
    }
}

fn next(position: &Position) -> String {
    match position.due() {
        Due::Draw(runner) => format!("Next: the {runner} draws."),
        Due::Earn(team) => format!("Next: {team} earns a bonus mana."),
        Due::Show => "Next: the bag shows a mana.".into(),
        Due::Discard(team) => format!("Next: {team} discards from an overflowing fiole."),
        Due::Receive(team) => format!("Next: {team} hands out a bonus mana."),
        Due::Call(team) => format!("Next: {team} calls a colour."),
        Due::Take { taker, loser } => format!("Next: the {taker} takes a mana from the {loser}."),
        Due::Turn(team) => format!("Next: {team} plays its {} turn.", position.phase()),
        Due::Nothing => position.leader().map_or_else(String::new, |victory| {
            let why = match victory.margin {
                Margin::Alone => "it alone has two runners home".into(),
                Margin::ThirdRunner(other) => format!("its third runner is ahead of {other}'s"),
                Margin::FirstHome(other) => format!("its third runner is level with {other}'s, and it crossed first"),
            };
            format!("The {} team wins: {why}.", victory.team)
        }),
    }
}
