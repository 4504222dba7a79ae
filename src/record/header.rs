//! The lines before the first step, which may come in any order.

use super::words::Words;
use super::{Cause, Expected, Name, ReadError, Record};
use crate::named::named;
use crate::rules::{Corridor, Dungeon, HouseRule, HouseRules, Setup, SetupError, Start, Team};
use std::str::FromStr;

named! {
    /// The first word of a header line.
    Key { Format = "fairy-race", Dungeon = "dungeon", Rules = "rules", Teams = "teams", Name = "name", Start = "start" }
}

/// What has been read so far, with the line of whatever can only be judged once the header is whole.
#[derive(Default)]
pub(super) struct Header {
    has_format: bool,
    dungeon: Option<(usize, Vec<Corridor>)>,
    rules: Option<HouseRules>,
    teams: Option<(usize, Vec<Team>)>,
    names: Vec<(usize, Team, Option<Name>)>,
    starts: Vec<(usize, Start)>,
}

impl Header {
    /// Reads the `words` that follow `key` on one line.
    pub fn read(&mut self, line: usize, key: Key, mut words: Words<'_>) -> Result<(), Cause> {
        let is_repeated = match key {
            Key::Format => {
                let positive = |word: &str| word.parse::<u32>().ok().filter(|&version| version > 0);
                let version = words.required(Expected::Version, positive)?;
                if version > super::LATEST_FORMAT_VERSION {
                    return Err(Cause::LaterVersion { version });
                }
                words.end(Expected::End)?;
                std::mem::replace(&mut self.has_format, true)
            }
            Key::Dungeon => self.dungeon.replace((line, corridors(words)?)).is_some(),
            Key::Rules => self.rules.replace(house_rules(words)?).is_some(),
            Key::Teams => self.teams.replace((line, words.list(Expected::Team, Team::from_name)?)).is_some(),
            Key::Name => {
                let team = words.team()?;
                let text = words.rest().trim_start();
                let text = text.strip_prefix(':').or_else(|| text.strip_prefix('：')).unwrap_or(text).trim();
                let name =
                    if text.is_empty() { None } else { Some(text.parse().map_err(|error| Cause::Name { error })?) };
                let is_repeated = self.names.iter().any(|&(_, named, _)| named == team);
                self.names.push((line, team, name));
                is_repeated
            }
            Key::Start => {
                let runner = words.runner()?;
                let place = words.required(Expected::Place, |word| word.parse::<u32>().ok())?;
                let start = Start { runner, place: place.try_into().unwrap_or(u8::MAX), fiole: words.manas() };
                words.end(Expected::Colour)?;
                if self.starts.iter().any(|(_, earlier)| earlier.runner == runner) {
                    return Err(Cause::Setup { error: SetupError::StartTwice { runner } });
                }
                self.starts.push((line, start));
                false
            }
        };
        if is_repeated { Err(Cause::HeaderTwice) } else { Ok(()) }
    }

    /// Reads more corridors, where mail has wrapped a long `dungeon:` line.
    pub fn continue_dungeon(&mut self, words: Words<'_>) -> Result<(), Cause> {
        let more = corridors(words)?;
        if let Some((_, corridors)) = &mut self.dungeon {
            corridors.extend(more);
        }
        Ok(())
    }

    /// The game with no step yet. `line` is where the header was found to end.
    pub fn finish(self, line: usize) -> Result<Record, ReadError> {
        let at = |line: usize| move |error: SetupError| ReadError { line, cause: Cause::Setup { error } };
        let dungeon = match self.dungeon {
            Some((line, corridors)) => dungeon(&corridors).map_err(|cause| ReadError { line, cause })?,
            None => Dungeon::STANDARD,
        };
        let (teams_line, teams) = self.teams.ok_or(ReadError { line, cause: Cause::NoTeams })?;
        let mut setup = Setup::new(&teams);
        setup.dungeon = dungeon;
        setup.rules = self.rules.unwrap_or_default();
        let mut record = Record::new(setup.clone()).map_err(at(teams_line))?;
        // One start at a time, so that a refusal names the line that made the position impossible.
        for (line, start) in self.starts {
            setup.starts.push(start);
            record = Record::new(setup.clone()).map_err(at(line))?;
        }
        for (line, team, name) in self.names {
            if !teams.contains(&team) {
                return Err(at(line)(SetupError::TeamAbsent { team }));
            }
            record.set_name(team, name);
        }
        Ok(record)
    }
}

/// Reads corridors as they follow `dungeon:`.
impl FromStr for Dungeon {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        dungeon(&corridors(Words::new(text))?)
    }
}

/// Reads house rules as they follow `rules:`.
impl FromStr for HouseRules {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        house_rules(Words::new(text))
    }
}

pub(super) fn house_rules(words: Words<'_>) -> Result<HouseRules, Cause> {
    words.list(Expected::HouseRule, HouseRule::from_name).map(HouseRules::from_iter)
}

fn corridors(words: Words<'_>) -> Result<Vec<Corridor>, Cause> {
    words.list(Expected::Corridor, Corridor::from_name)
}

fn dungeon(corridors: &[Corridor]) -> Result<Dungeon, Cause> {
    Dungeon::new(corridors).map_err(|error| Cause::Dungeon { error })
}
