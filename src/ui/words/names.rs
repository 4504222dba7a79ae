//! What the things of the game are called.

use super::tr;
use crate::advice::{Grade, Level, Skill};
use crate::rules::{Colour, Corridor, Kind, Manas, Phase, Runner, Team};
use crate::table::{JoinCode, Reaction};

/// "Pink"
pub fn team(team: Team) -> &'static str {
    [tr!(team.pink), tr!(team.brown), tr!(team.black), tr!(team.white)][team as usize]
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
    let team = team(runner.team).to_ascii_lowercase();
    match runner.kind {
        Kind::Gnome => tr!(kind.team_gnome, team = team),
        Kind::Lutin => tr!(kind.team_lutin, team = team),
        Kind::Ogre => tr!(kind.team_ogre, team = team),
    }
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

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => tr!(count.and, first = first.join(", "), last = last),
    }
}

fn is_singular(count: u8) -> bool {
    count == 1 || (count == 0 && tr!(site.language) == "fr")
}

pub fn corridors(count: u8) -> String {
    if is_singular(count) { tr!(count.corridor, n = count) } else { tr!(count.corridors, n = count) }
}

pub fn mana_count(count: u8) -> String {
    if is_singular(count) { tr!(count.mana, n = count) } else { tr!(count.manas, n = count) }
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

/// "2nd" for 2.
pub fn rank(rank: u8) -> &'static str {
    tr!(race.ranks).split(' ').nth(usize::from(rank) - 1).unwrap_or_default()
}

/// "3 hours ago"
pub fn ago(seconds: u32) -> String {
    match seconds / 60 {
        0 => tr!(count.just_now).into(),
        minutes @ ..60 => tr!(count.minutes_ago, n = minutes),
        minutes @ ..2880 => tr!(count.hours_ago, n = minutes / 60),
        minutes => tr!(count.days_ago, n = minutes / 1440),
    }
}

/// In two halves, to be read aloud.
pub fn code(code: JoinCode) -> String {
    let mut text = code.to_string();
    text.insert(text.len() / 2, ' ');
    text
}

pub fn phase(phase: Phase) -> &'static str {
    [tr!(phase.supply), tr!(phase.movement), tr!(phase.theft), tr!(phase.over)][phase as usize]
}

pub fn level(level: Level) -> &'static str {
    [tr!(level.apprentice), tr!(level.adept), tr!(level.mage), tr!(level.archmage)][level as usize]
}

/// "the adept"
pub fn the_level(level: Level) -> &'static str {
    [tr!(level.the_apprentice), tr!(level.the_adept), tr!(level.the_mage), tr!(level.the_archmage)][level as usize]
}

/// "You played like the adept." `who` is a player's name, or `None` for the reader.
pub fn played_like(skill: Skill, who: Option<&str>) -> String {
    let level = skill.like().map_or(tr!(skill.learner), the_level);
    match (who, skill.is_telling()) {
        (None, true) => tr!(skill.you, level = level),
        (None, false) => tr!(skill.you_too_few).into(),
        (Some(who), true) => tr!(skill.they, who = who, level = level),
        (Some(who), false) => tr!(skill.they_too_few, who = who),
    }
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
    use crate::ui::words::speak;

    #[test]
    fn zero_is_singular_in_french_alone() {
        speak("fr");
        assert_eq!([0, 1, 2].map(corridors), ["0 corridor", "1 corridor", "2 corridors"]);
        speak("en");
        assert_eq!([0, 1, 2].map(corridors), ["0 corridors", "1 corridor", "2 corridors"]);
    }

    #[test]
    fn a_puzzles_name_gives_its_day_or_none() {
        speak("fr");
        let days = ["2026-12-25", "2027-01-01", "easy-7", "2026-13-01"].map(day);
        assert_eq!(days, [Some("25\u{a0}décembre".into()), Some("1er janvier".into()), None, None]);
    }

    #[test]
    fn two_parts_of_a_whole_make_a_hundred_per_cent() {
        speak("en");
        assert_eq!([percent(27, 40), percent(13, 40), percent(2, 3)], ["68%", "32%", "67%"]);
    }
}
