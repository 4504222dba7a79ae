//! What the people and bots at a table are called.

use super::{list, team, tr};
use crate::advice::Level;
use crate::record::Name;
use crate::rules::Team;
use crate::table::{Note, SeatView, Version, is_invisible, looks};

/// A name for each team: as its player typed it, or its bot's, or else its colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Players {
    names: [String; Team::ALL.len()],
    /// The notes in which those who have given a name sat down.
    joined: Vec<(Team, Version, String)>,
}

impl Default for Players {
    fn default() -> Self {
        Self::of(&[])
    }
}

impl Players {
    pub fn of(seats: &[SeatView]) -> Self {
        let given = |seat: &SeatView| match (seat.level, &seat.kept_for) {
            // A bot that stands in plays under the person's name, as the log and the record have it.
            (Some(_), Some(name)) => Some(name.to_string()),
            (Some(level), None) => Some(bot_name(level, seat.team).to_owned()),
            (None, _) => seat.name.as_ref().map(Name::to_string),
        };
        let name = |of: Team| {
            let Some(own) = seats.iter().find(|seat| seat.team == of).and_then(given) else { return team(of).into() };
            let is_like = |other: &str| looks(other).eq(looks(&own));
            let mut others = seats.iter().filter(|seat| seat.team != of);
            let is_shared = others.any(|seat| is_like(team(seat.team)) || given(seat).is_some_and(|it| is_like(&it)));
            if is_shared { format!("{} ({})", isolated(&own), team(of)) } else { isolated(&own) }
        };
        let mut joined = Vec::new();
        for seat in seats {
            let Some(own) = seat.name.as_ref().or(seat.kept_for.as_ref()) else { continue };
            joined.extend(seat.joined.iter().map(|&version| (seat.team, version, isolated(own.as_str()))));
        }
        Self { names: Team::ALL.map(name), joined }
    }

    /// The name of whoever took a seat in `note`, unless they gave none, or another has the seat now.
    pub fn joiner(&self, note: Note) -> Option<&str> {
        let joined = self.joined.iter().find(|(team, version, _)| (*team, *version) == (note.team, note.version));
        joined.map(|(.., name)| name.as_str())
    }

    pub fn name(&self, team: Team) -> &str {
        &self.names[team as usize]
    }

    /// What the one person at this screen is called there: by the name that they gave, or else "You".
    pub fn own_name(&self, of: Team) -> &str {
        if self.name(of) == team(of) { tr!(race.you) } else { self.name(of) }
    }

    /// "Zoé (Pink)"
    pub fn with_team(&self, of: Team) -> String {
        let name = self.name(of);
        if name.contains(team(of)) { name.to_owned() } else { format!("{name} ({})", team(of)) }
    }

    /// "Zoé, Mira and Black"
    pub fn list(&self, teams: impl Iterator<Item = Team>) -> String {
        list(&teams.map(|team| self.name(team).to_owned()).collect::<Vec<_>>())
    }

    /// The same for a whole table.
    pub fn at(seats: &[SeatView]) -> String {
        Self::of(seats).list(seats.iter().map(|seat| seat.team))
    }
}

pub fn bot_name(level: Level, team: Team) -> &'static str {
    let names = [tr!(level.apprentices), tr!(level.adepts), tr!(level.mages), tr!(level.archmages)][level as usize];
    names.split(' ').nth(team as usize).unwrap_or_default()
}

/// A name that runs right to left would otherwise swap places with what stands beside it.
pub fn isolated(name: &str) -> String {
    let runs_backwards = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    if name.chars().any(runs_backwards) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// Why `text` would be refused as a name. A blank one is no name, and so no fault.
pub fn name_fault(text: &str) -> Option<&'static str> {
    let text = text.trim();
    if text.is_empty() {
        return None;
    }
    let is_visible = looks(text).next().is_some();
    let length = text.chars().filter(|&letter| !is_stray_mark(letter)).count();
    match text.parse::<Name>() {
        Ok(_) if is_visible => None,
        _ if is_visible && length > Name::MAX_CHARS => Some(tr!(table.too_long)),
        _ => Some(tr!(table.invisible)),
    }
}

/// Joiners, variation selectors and tags are invisible too, but belong to the emoji or the letter that they follow.
fn is_stray_mark(letter: char) -> bool {
    is_invisible(letter) && !matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Holder;
    use crate::ui::words::speak;

    /// The table of these players: a name, a level, or nothing.
    fn table(players: &[&str]) -> String {
        speak("en");
        let seat = |(team, &text): (Team, &&str)| {
            let (name, level) = (text.parse().ok(), Level::from_name(text));
            SeatView {
                team,
                name,
                kept_for: None,
                holder: Holder::Person,
                level,
                connected: false,
                ready: false,
                joined: Vec::new(),
            }
        };
        Players::at(&Team::ALL.into_iter().zip(players).map(seat).collect::<Vec<_>>())
    }

    #[test]
    fn bots_of_one_level_have_names_of_their_own() {
        assert_eq!(table(&["de Vries", "adept", "adept", "adept"]), "de Vries, Mira, Otto and Suki");
    }

    #[test]
    fn names_that_look_alike_are_told_apart_by_their_teams() {
        assert_eq!(table(&["Brown", ""]), "Brown (Pink) and Brown");
        assert_eq!(table(&["Zoé", "ZOÉ\u{200b}", "Zoe"]), "Zoé (Pink), ZOÉ\u{200b} (Brown) and Zoe");
    }

    #[test]
    fn a_name_in_hebrew_keeps_its_direction_to_itself() {
        assert_eq!(table(&["נועה", "Tom"]), "\u{2068}נועה\u{2069} and Tom");
    }

    #[test]
    fn a_refused_name_is_given_its_true_cause() {
        speak("en");
        let (long, padded) = ("n".repeat(25), format!("{}\u{200e}", "n".repeat(24)));
        let faults = ["Zoé", " ", &long, &padded, "\u{202a}Zoé\u{202c}", "\u{2800} \u{ad}"].map(name_fault);
        let (too_long, invisible) = (Some(tr!(table.too_long)), Some(tr!(table.invisible)));
        assert_eq!(faults, [None, None, too_long, invisible, invisible, invisible]);
    }

    #[test]
    fn too_many_emoji_are_too_long_and_not_invisible() {
        speak("en");
        let heart = "❤\u{fe0f}";
        let family = "👩\u{200d}👩\u{200d}👧";
        let welsh_flag = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
        for (emoji, most) in [(heart, 12), (family, 4), (welsh_flag, 3)] {
            assert_eq!(name_fault(&emoji.repeat(most)), None);
            assert_eq!(name_fault(&emoji.repeat(most + 1)), Some(tr!(table.too_long)));
        }
        assert_eq!(name_fault(&"\u{fe0f}".repeat(25)), Some(tr!(table.invisible)));
    }
}
