//! What was remarkable in a race, read from its record.

use crate::record::Record;
use crate::rules::{Position, Runner, Step, Team};
use crate::ui::words::{self, Players, tr};

/// As many as the end's screen has room for.
const TOLD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// The winner was this far behind another team as that round ended.
    Comeback {
        team: Team,
        corridors: u8,
        round: u32,
    },
    /// The longest run of any team in one round.
    Sprint {
        team: Team,
        corridors: u8,
        round: u32,
    },
    Thefts {
        team: Team,
        count: u32,
    },
    Gifts {
        team: Team,
        count: u32,
    },
    FirstHome {
        runner: Runner,
        round: u32,
    },
    Length {
        round: u32,
    },
}

impl Fact {
    fn team(self) -> Option<Team> {
        match self {
            Self::Comeback { team, .. } | Self::Sprint { team, .. } => Some(team),
            Self::Thefts { team, .. } | Self::Gifts { team, .. } => Some(team),
            Self::FirstHome { runner, .. } => Some(runner.team),
            Self::Length { .. } => None,
        }
    }

    /// With its picture.
    pub fn sentence(self, players: &Players) -> (&'static str, String) {
        let who = self.team().map_or("", |team| players.name(team));
        match self {
            Self::Comeback { corridors, round, .. } => {
                ("torch", tr!(fact.comeback, who = who, n = corridors, round = round))
            }
            Self::Sprint { corridors, round, .. } => {
                ("phase-movement", tr!(fact.sprint, who = who, n = corridors, round = round))
            }
            Self::Thefts { count, .. } => ("phase-theft", tr!(fact.thefts, who = who, n = count)),
            Self::Gifts { count, .. } => ("phase-supply", tr!(fact.gifts, who = who, n = count)),
            Self::FirstHome { runner, round } => {
                ("flag", tr!(fact.first_home, runner = words::runner(runner), round = round))
            }
            Self::Length { round } => ("rune", tr!(fact.length, round = round)),
        }
    }
}

/// The best facts of a finished game. One of them is to the credit of `consoled`, if any can be.
pub fn facts(record: &Record, consoled: Option<Team>) -> Vec<Fact> {
    let mut all = notable(record, None);
    let own = consoled.and_then(|team| notable(record, Some(team)).into_iter().find(|it| it.team() == consoled));
    all.retain(|&fact| Some(fact) != own);
    all.truncate(TOLD - usize::from(own.is_some()));
    all.extend(own);
    all
}

/// The most striking first. With `only`, the other teams' sprints, thefts and gifts are left out.
fn notable(record: &Record, only: Option<Team>) -> Vec<Fact> {
    let (end, teams) = (record.position(), &record.setup().teams);
    let counts = |team: Team| only.is_none_or(|only| only == team);
    let (mut comeback, mut sprint, mut first_home) = (None, None, None);
    // Less than these is not worth a word.
    let (mut deficit, mut longest, mut most_thefts, mut most_gifts) = (2, 2, 1, 1);
    let (mut thefts, mut gifts) = ([0; Team::ALL.len()], [0; Team::ALL.len()]);
    let (mut best_thief, mut best_giver) = (None, None);
    let mut now: Position = record.position_at(0);
    let mut round_start = now;
    for &step in record.steps() {
        let round = now.round();
        now.apply(step);
        match step {
            Step::Give { giver: Runner { team, .. }, .. } if counts(team) => {
                gifts[team as usize] += 1;
                if gifts[team as usize] > most_gifts {
                    most_gifts += 1;
                    best_giver = Some(Fact::Gifts { team, count: most_gifts });
                }
            }
            Step::Take { team, .. } if counts(team) => {
                thefts[team as usize] += 1;
                if thefts[team as usize] > most_thefts {
                    most_thefts += 1;
                    best_thief = Some(Fact::Thefts { team, count: most_thefts });
                }
            }
            Step::Advance { runner } => {
                let (team, corridors) = (runner.team, now.travelled(runner.team) - round_start.travelled(runner.team));
                if corridors > longest && counts(team) {
                    (longest, sprint) = (corridors, Some(Fact::Sprint { team, corridors, round }));
                }
                first_home = first_home.or(now.is_home(runner).then_some(Fact::FirstHome { runner, round }));
            }
            _ => {}
        }
        if let Some(team) = end.winner().filter(|_| now.round() > round) {
            round_start = now;
            let corridors = teams.iter().map(|&it| now.travelled(it)).max().unwrap_or(0) - now.travelled(team);
            if corridors > deficit {
                (deficit, comeback) = (corridors, Some(Fact::Comeback { team, corridors, round }));
            }
        }
    }
    let length = Some(Fact::Length { round: end.round() });
    [comeback, sprint, best_thief, first_home, best_giver, length].into_iter().flatten().collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::rules::Setup;
    use crate::{advice::Level, bot};
    use rand::{SeedableRng, rngs::SmallRng};

    pub fn random_game(seed: u64) -> Record {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut record = Record::new(Setup::new(&Team::ALL[..2 + seed as usize % 3])).unwrap();
        while record.position().winner().is_none() {
            let position = *record.position();
            record
                .push(position.draw(rng).or_else(|| bot::choose(Level::Apprentice, &position, rng)).unwrap())
                .unwrap();
        }
        record
    }

    #[test]
    fn every_fact_can_be_counted_again_in_the_records_text() {
        let mut kinds = std::collections::HashSet::new();
        for seed in 0..60 {
            let record = random_game(seed);
            let lines: Vec<_> =
                record.positions().zip(record.steps()).map(|(at, step)| (at.round(), step.to_string())).collect();
            let count = |team: Team, verb: &str, rounds: std::ops::RangeInclusive<u32>| {
                let is_it = |line: &str| line.starts_with(team.name()) && line.contains(verb);
                lines.iter().filter(|(round, line)| rounds.contains(round) && is_it(line)).count() as u32
            };
            let loser = Team::ALL[usize::from(record.position().winner() == Some(Team::Pink))];
            let told = facts(&record, Some(loser));
            let has_shone = ["takes", "gives"].iter().any(|verb| count(loser, verb, 1..=999) > 1)
                || (1..=record.position().round()).any(|round| count(loser, "advances", round..=round) > 2);
            let is_consoled = told.iter().any(|fact| fact.team() == Some(loser));
            assert!(told.len() == TOLD && (is_consoled || !has_shone), "seed {seed}: {told:?}");
            for fact in told {
                kinds.insert(std::mem::discriminant(&fact));
                let is_true = match fact {
                    Fact::Comeback { team, corridors, round } => Team::ALL.into_iter().any(|rival| {
                        count(rival, "advances", 1..=round) == count(team, "advances", 1..=round) + u32::from(corridors)
                    }),
                    Fact::Sprint { team, corridors, round } => {
                        count(team, "advances", round..=round) == u32::from(corridors)
                    }
                    Fact::Thefts { team, count: n } => count(team, "takes", 1..=999) == n,
                    Fact::Gifts { team, count: n } => count(team, "gives", 1..=999) == n,
                    Fact::FirstHome { runner, round } => {
                        let earns = lines.iter().position(|(_, line)| line.contains("earns")).unwrap();
                        lines[earns - 1] == (round, format!("{runner} advances"))
                    }
                    Fact::Length { round } => lines.last().unwrap().0 == round,
                };
                assert!(is_true, "seed {seed}: {fact:?}");
            }
        }
        assert!(kinds.len() >= 5, "too few kinds were tried");
    }
}
