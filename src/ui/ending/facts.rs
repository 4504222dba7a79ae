//! What was remarkable in a race, read from its record.

use crate::record::Record;
use crate::rules::{Runner, Step, Team};
use crate::ui::words::{self, Players, tr};

/// As many as the end's screen has room for.
const TOLD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact {
    team: Team,
    feat: Feat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Feat {
    /// The winner was this far behind another team as that round ended.
    Comeback {
        corridors: u8,
        round: u32,
    },
    /// Its longest run in one round.
    Sprint {
        corridors: u8,
        round: u32,
    },
    Duels(u32),
    FirstHome {
        runner: Runner,
        round: u32,
    },
    Gifts(u32),
    Distance(u8),
}

impl Fact {
    /// Its picture and its words, which say "you" to the player of `reader`.
    pub fn sentence(self, players: &Players, reader: Option<Team>) -> (&'static str, String) {
        let who = players.name(self.team);
        let either = |own: String, other: String| if reader == Some(self.team) { own } else { other };
        match self.feat {
            Feat::Comeback { corridors: n, round } => (
                "torch",
                either(
                    tr!(fact.your_comeback, n = n, round = round),
                    tr!(fact.comeback, who = who, n = n, round = round),
                ),
            ),
            Feat::Sprint { corridors: n, round } => (
                "phase-movement",
                either(tr!(fact.your_sprint, n = n, round = round), tr!(fact.sprint, who = who, n = n, round = round)),
            ),
            Feat::Duels(n) => ("phase-theft", either(tr!(fact.your_thefts, n = n), tr!(fact.thefts, who = who, n = n))),
            Feat::Gifts(n) => ("phase-supply", either(tr!(fact.your_gifts, n = n), tr!(fact.gifts, who = who, n = n))),
            Feat::Distance(n) => ("rune", either(tr!(fact.your_distance, n = n), tr!(fact.distance, who = who, n = n))),
            Feat::FirstHome { runner, round } => {
                ("flag", tr!(fact.first_home, runner = words::runner(runner), round = round))
            }
        }
    }
}

/// The best facts about the `celebrated` teams in a finished game: each one's best, then each one's second, and so on.
pub fn facts(record: &Record, celebrated: &[Team]) -> Vec<Fact> {
    let all: Vec<_> = celebrated.iter().map(|&team| (team, feats(record, team))).collect();
    let nth =
        |nth: usize| all.iter().filter_map(move |(team, feats)| Some(Fact { team: *team, feat: *feats.get(nth)? }));
    (0..TOLD).flat_map(nth).take(TOLD).collect()
}

/// The most striking first.
fn feats(record: &Record, team: Team) -> Vec<Feat> {
    let end = record.position();
    let mut comeback = None;
    let mut sprint = None;
    let mut first_home = None;
    // In corridors. A comeback or a sprint of no more than this is not worth a word.
    let mut deficit = 2;
    let mut longest = 2;
    let mut duels = 0;
    let mut gifts = 0;
    let mut now = record.position_at(0);
    let start = now.travelled(team);
    let mut round_start = start;
    for &step in record.steps() {
        let round = now.round();
        now.apply(step);
        match step {
            Step::Give { giver, .. } if giver.team == team => gifts += 1,
            Step::Take { team: taker, .. } if taker == team => duels += 1,
            Step::Advance { runner } => {
                let corridors = now.travelled(team) - round_start;
                if corridors > longest {
                    longest = corridors;
                    sprint = Some(Feat::Sprint { corridors, round });
                }
                first_home = first_home.or(now.is_home(runner).then_some(Feat::FirstHome { runner, round }));
            }
            _ => {}
        }
        if now.round() > round {
            round_start = now.travelled(team);
            let furthest = now.teams().iter().map(|&rival| now.travelled(rival)).max().unwrap_or(0);
            let corridors = furthest - round_start;
            if corridors > deficit && end.winner() == Some(team) {
                deficit = corridors;
                comeback = Some(Feat::Comeback { corridors, round });
            }
        }
    }
    let distance = end.travelled(team) - start;
    let feats = [
        comeback,
        sprint,
        (duels > 1).then_some(Feat::Duels(duels)),
        first_home.filter(|_| end.arrivals().first() == Some(&team)),
        (gifts > 1).then_some(Feat::Gifts(gifts)),
        (distance > 1).then_some(Feat::Distance(distance)),
    ];
    feats.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Setup;
    use crate::{advice::Level, bot};
    use rand::{SeedableRng, rngs::SmallRng};

    fn random_game(seed: u64) -> Record {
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
                let is_counted = |line: &str| line.starts_with(team.name()) && line.contains(verb);
                lines.iter().filter(|(round, line)| rounds.contains(round) && is_counted(line)).count() as u32
            };
            let team = record.setup().teams[seed as usize % 2];
            let told = facts(&record, &[team]);
            assert!(!told.is_empty() && told.iter().all(|fact| fact.team == team), "seed {seed}: {told:?}");
            for fact in told {
                kinds.insert(std::mem::discriminant(&fact.feat));
                let is_true = match fact.feat {
                    Feat::Comeback { corridors, round } => Team::ALL.into_iter().any(|rival| {
                        count(rival, "advances", 1..=round) == count(team, "advances", 1..=round) + u32::from(corridors)
                    }),
                    Feat::Sprint { corridors, round } => count(team, "advances", round..=round) == u32::from(corridors),
                    Feat::Duels(n) => count(team, "takes", 1..=999) == n,
                    Feat::Gifts(n) => count(team, "gives", 1..=999) == n,
                    Feat::Distance(n) => count(team, "advances", 1..=999) == u32::from(n),
                    Feat::FirstHome { runner, round } => {
                        let earns = lines.iter().position(|(_, line)| line.contains("earns")).unwrap();
                        runner.team == team && lines[earns - 1] == (round, format!("{runner} advances"))
                    }
                };
                assert!(is_true, "seed {seed}: {fact:?}");
                words::speak("en");
                let (_, own) = fact.sentence(&Players::default(), Some(team));
                assert!(!own.contains(words::team(team)), "{own}");
            }
        }
        assert!(kinds.len() >= 5, "too few kinds were tried");
    }
}
