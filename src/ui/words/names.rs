//! What the things of the game are called.

use super::{Noun, Word, list, texts, tr};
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
pub fn the(kind: Kind) -> Noun {
    use texts::runner::{gnome, lutin, ogre};
    [gnome, lutin, ogre][kind as usize]
}

/// "the pink gnome"
pub fn runner(runner: Runner) -> Noun {
    use texts::runner::*;
    let by_team = [
        [pink_gnome, pink_lutin, pink_ogre],
        [brown_gnome, brown_lutin, brown_ogre],
        [black_gnome, black_lutin, black_ogre],
        [white_gnome, white_lutin, white_ogre],
    ];
    by_team[runner.team as usize][runner.kind as usize]
}

/// "red"
pub fn colour(colour: Colour) -> Noun {
    use texts::colour::{blue, red, yellow};
    [red, blue, yellow][colour as usize]
}

/// "orange"
pub fn corridor(corridor: Corridor) -> Noun {
    use texts::colour::{blue, green, orange, purple, red, yellow};
    [red, blue, yellow, orange, green, purple][corridor as usize]
}

/// "1 red and 2 blue", or "nothing".
pub fn manas(manas: Manas) -> ManaList {
    ManaList(manas)
}

#[derive(Clone, Copy)]
pub struct ManaList(Manas);

impl Word for ManaList {
    fn in_case(&self, case: &str) -> String {
        use texts::amount::{blue, nothing, red, yellow};
        let Self(manas) = self;
        if manas.is_empty() {
            return nothing.in_case(case);
        }
        let part = |colour: Colour| [red, blue, yellow][colour as usize].times(manas.count(colour)).in_case(case);
        list(&manas.colours().map(part).collect::<Vec<_>>())
    }
}

/// "2 corridors"
pub fn corridors(count: u8) -> Noun {
    texts::amount::corridors.times(count)
}

/// "2 manas"
pub fn mana_count(count: u8) -> Noun {
    texts::amount::manas.times(count)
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
    Some(if day == 1 { tr!(count.first_of, month = month) } else { tr!(count.date, n = day, month = month) })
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
pub fn the_level(level: Level) -> Noun {
    use texts::bot::{adept, apprentice, archmage, mage};
    [apprentice, adept, mage, archmage][level as usize]
}

/// "You played like the adept." `who` is a player's name, or `None` for the reader.
pub fn played_like(skill: Skill, who: Option<&str>) -> String {
    let level = skill.like().map_or(texts::bot::learner, the_level);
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
    fn zero_is_singular_in_french_and_plural_in_english() {
        speak("fr");
        assert_eq!([0, 1, 2].map(|count| corridors(count).plain()), ["0 corridor", "1 corridor", "2 corridors"]);
        speak("en");
        assert_eq!([0, 1, 2].map(|count| corridors(count).plain()), ["0 corridors", "1 corridor", "2 corridors"]);
    }

    #[test]
    fn a_list_is_joined_as_its_language_does() {
        let names = ["Zoé", "Tom", "Iris"].map(String::from);
        for (language, joined) in [("en", "Zoé, Tom and Iris"), ("es", "Zoé, Tom e Iris"), ("de", "Zoé, Tom und Iris")]
        {
            speak(language);
            assert_eq!(list(&names), joined);
        }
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
