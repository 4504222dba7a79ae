//! What the things of the game are called.

use super::{counted, fill, list, tr};
use crate::advice::{Grade, Level};
use crate::record::Name;
use crate::rules::{Colour, Corridor, Kind, Manas, Phase, Runner, Team};
use crate::table::{Reaction, SeatView};

/// "Pink"
pub fn team(team: Team) -> &'static str {
    [tr!(team.pink), tr!(team.brown), tr!(team.black), tr!(team.white)][team as usize]
}

/// The player's name, the bot's level, or else the team's colour, which also tells namesakes apart.
pub fn player(seats: &[SeatView], of: Team) -> String {
    let name =
        |seat: &SeatView| seat.level.map(|bot| level(bot).to_owned()).or(seat.name.as_ref().map(Name::to_string));
    match seats.iter().find(|seat| seat.team == of).and_then(name) {
        None => team(of).to_owned(),
        Some(own) if seats.iter().any(|seat| seat.team != of && name(seat).as_ref() == Some(&own)) => {
            format!("{own} ({})", team(of))
        }
        Some(own) => own,
    }
}

/// "Zoé, Adept and Black"
pub fn players(seats: &[SeatView]) -> String {
    list(&seats.iter().map(|seat| player(seats, seat.team)).collect::<Vec<_>>())
}

/// "Gnome"
pub fn kind(kind: Kind) -> &'static str {
    [tr!(kind.gnome), tr!(kind.lutin), tr!(kind.ogre)][kind as usize]
}

/// "the gnome"
pub fn the(kind: Kind) -> &'static str {
    [tr!(kind.the_gnome), tr!(kind.the_lutin), tr!(kind.the_ogre)][kind as usize]
}

/// "to the gnome", which French contracts.
pub fn to(kind: Kind) -> &'static str {
    [tr!(kind.to_gnome), tr!(kind.to_lutin), tr!(kind.to_ogre)][kind as usize]
}

pub fn power(kind: Kind) -> &'static str {
    [tr!(kind.gnome_power), tr!(kind.lutin_power), tr!(kind.ogre_power)][kind as usize]
}

/// "the pink gnome"
pub fn runner(runner: Runner) -> String {
    let text = [tr!(kind.team_gnome), tr!(kind.team_lutin), tr!(kind.team_ogre)][runner.kind as usize];
    fill(text, &[("team", &team(runner.team).to_ascii_lowercase())])
}

/// "red"
pub fn colour(colour: Colour) -> &'static str {
    [tr!(colour.red), tr!(colour.blue), tr!(colour.yellow)][colour as usize]
}

pub fn corridor(corridor: Corridor) -> &'static str {
    let primary = Colour::ALL.map(colour);
    [primary[0], primary[1], primary[2], tr!(colour.orange), tr!(colour.green), tr!(colour.purple)][corridor as usize]
}

/// "1 red and 2 blue", or "nothing".
pub fn manas(manas: Manas) -> String {
    let several = [tr!(colour.reds), tr!(colour.blues), tr!(colour.yellows)];
    let part = |of: Colour| match manas.count(of) {
        1 => format!("1 {}", colour(of)),
        count => format!("{count} {}", several[of as usize]),
    };
    if manas.is_empty() { tr!(count.nothing).to_owned() } else { list(&manas.colours().map(part).collect::<Vec<_>>()) }
}

pub fn corridors(count: u8) -> String {
    counted(count, tr!(count.corridor), tr!(count.corridors))
}

pub fn mana_count(count: u8) -> String {
    counted(count, tr!(count.mana), tr!(count.manas))
}

/// `part` of `whole`, to the nearest per cent. A half goes to the even side, so that two parts never make 101.
pub fn percent(part: i32, whole: i32) -> String {
    tr!(count.percent, n = (f64::from(100 * part) / f64::from(whole.max(1))).round_ties_even() as i32)
}

/// "25 December" for `2026-12-25`.
pub fn day(date: &str) -> Option<String> {
    let mut numbers = date.split('-').skip(1).map(|number| number.parse::<usize>().ok());
    let (month, day) = (numbers.next()??, numbers.next()??);
    let month = tr!(count.months).split(' ').nth(month.checked_sub(1)?)?;
    Some(if day == 1 { tr!(count.first_of, month = month) } else { format!("{day}\u{a0}{month}") })
}

pub fn phase(phase: Phase) -> &'static str {
    [tr!(phase.supply), tr!(phase.movement), tr!(phase.theft), tr!(phase.over)][phase as usize]
}

pub fn level(level: Level) -> &'static str {
    [tr!(level.apprentice), tr!(level.adept), tr!(level.archmage)][level as usize]
}

pub fn grade(grade: Grade) -> &'static str {
    [tr!(puzzle.easy), tr!(puzzle.medium), tr!(puzzle.hard)][grade as usize]
}

pub fn reaction(reaction: Reaction) -> &'static str {
    [tr!(react.hello), tr!(react.bravo), tr!(react.wow), tr!(react.oops), tr!(react.thinking), tr!(react.thanks)]
        [reaction as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Holder;

    #[test]
    fn a_puzzles_name_gives_its_day_or_none() {
        crate::ui::words::speak(crate::ui::words::Locale::fr);
        let days = ["2026-12-25", "2027-01-01", "easy-7", "2026-13-01"].map(day);
        assert_eq!(days, [Some("25\u{a0}décembre".into()), Some("1er janvier".into()), None, None]);
    }

    #[test]
    fn two_parts_of_a_whole_make_a_hundred_per_cent() {
        crate::ui::words::speak(crate::ui::words::Locale::en);
        assert_eq!([percent(27, 40), percent(13, 40), percent(2, 3)], ["68%", "32%", "67%"]);
    }

    #[test]
    fn namesakes_are_told_apart_by_their_teams() {
        let bot =
            |team, level| SeatView { team, name: None, holder: Holder::Bot, level: Some(level), connected: false };
        let seats = [bot(Team::Pink, Level::Adept), bot(Team::Brown, Level::Archmage), bot(Team::Black, Level::Adept)];
        assert_eq!(players(&seats), "Adept (Pink), Archmage and Adept (Black)");
    }
}
