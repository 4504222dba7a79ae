//! What a finished game earns. The server and the device both work it out from the table.

use super::trend::Played;
use super::{Progress, StageVerdict, Verdict};
use crate::advice::{Level, Skill};
use crate::rules::Team;
use crate::table::{Checksum, Digest, Table};
use crate::{adventure, coach};

/// One browser's part in a finished game.
#[derive(Clone, Debug)]
pub struct Finish {
    /// The checksum of its steps.
    game: u32,
    /// In seconds since 1970.
    ended: u32,
    skills: Vec<(Team, Skill)>,
    has_won: bool,
    has_hints: bool,
    /// Whether the browser has one team, and so is one player.
    is_alone: bool,
    challenge: Option<Challenge>,
}

#[derive(Clone, Copy, Debug)]
enum Challenge {
    /// The adventure's stage of this number.
    Stage(u8),
    /// A whole race against bots alone, of which this is the strongest.
    Level(Level),
}

impl Finish {
    /// `None` until there is a winner, and for a browser that has played no team from start to end.
    pub fn of(table: &Table, browser: Digest) -> Option<Self> {
        let winner = table.position().winner()?;
        let teams = table.played_throughout(browser);
        let &first = teams.first()?;
        let record = table.record();
        let hints = table.hints_given();
        let Checksum(game) = table.checksum();
        // A race with a head start does not count in the score against a level.
        let is_level_race = record.setup().starts.is_empty();
        let challenge = table.only_bots_against(first).and_then(|level| match table.stage() {
            Some(number) => Some(Challenge::Stage(number)),
            None => is_level_race.then_some(Challenge::Level(level)),
        });
        Some(Self {
            game,
            ended: u32::try_from(table.played_at() / 1000).unwrap_or(u32::MAX),
            skills: teams.iter().map(|&team| (team, coach::skill(&record, &hints, team))).collect(),
            has_won: teams.contains(&winner),
            has_hints: hints.iter().any(|(_, asker)| teams.contains(asker)),
            is_alone: table.teams_of(browser).count() == 1,
            challenge,
        })
    }
}

impl Progress {
    /// Counts a game, unless that has been done.
    pub fn credit(&mut self, finish: &Finish) -> Verdict {
        let mut verdict =
            Verdict { skills: finish.skills.clone(), has_hints: finish.has_hints, record: None, stage: None };
        // Several players at one browser share its progress, so their game counts for none of them.
        if !finish.is_alone {
            return verdict;
        }
        let Some(&(_, skill)) = finish.skills.first() else { return verdict };
        let is_fresh = self.trend.games().iter().all(|known| known.game != finish.game);
        if is_fresh {
            let accuracy = skill.is_telling().then_some(skill.accuracy);
            self.trend.add(Played { ended: finish.ended, game: finish.game, accuracy });
        }
        match finish.challenge {
            Some(Challenge::Stage(number)) => verdict.stage = self.credit_stage(number, finish, skill, is_fresh),
            Some(Challenge::Level(level)) => {
                if is_fresh && !self.counted_earlier.has(finish.game) {
                    self.count_race(level, finish);
                }
                verdict.record = Some((level, self.record(level)));
            }
            None => {}
        }
        verdict
    }

    fn count_race(&mut self, level: Level, finish: &Finish) {
        let against = self.scores.against_mut(level);
        let games = match (finish.has_won, finish.has_hints) {
            (true, false) => &mut against.won,
            (true, true) => &mut against.won_with_hints,
            (false, _) => &mut against.lost,
        };
        games.add(finish.game);
    }

    fn credit_stage(&mut self, number: u8, finish: &Finish, skill: Skill, is_fresh: bool) -> Option<StageVerdict> {
        let stars = adventure::stars(finish.has_won, finish.has_hints, skill);
        let stars_before = self.stars(number);
        let all_stars_before = self.all_stars();
        let stage = self.stage_mut(number)?;
        stage.stars = stars.max(stars_before);
        if is_fresh && !finish.has_won {
            stage.lost.add(finish.game);
        }
        let losses = stage.lost.count();
        Some(StageVerdict { stars, stars_before, all_stars_before, all_stars: self.all_stars(), losses })
    }
}
