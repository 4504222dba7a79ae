//! Which steps are shown together, and for how long. What teams do apart from each other takes one beat.

use crate::rules::{Phase, Position, Runner, Step, Team};

/// How long after a team's gift its next one sets off.
pub const GIFT_MILLISECONDS: u32 = 140;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    /// How many steps it takes, at least one.
    pub length: usize,
    /// How long it stays alone on screen, at the usual speed.
    pub milliseconds: u32,
    /// Whether the next step to be played could still join it.
    pub may_grow: bool,
}

/// What the steps of one beat have in common.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Draws,
    Gifts,
    Moves,
    Bonus,
    /// A duel between teams that are not played here.
    Skirmish,
    /// A step that has a beat to itself.
    Alone,
}

fn subject(step: Step, before: &Position, mine: &[Team]) -> Subject {
    let duellists = match (step, before.theft()) {
        (Step::Rob { thief, victim, .. }, _) => Some([thief, victim]),
        (_, theft) => theft.map(|theft| [theft.thief, theft.victim]),
    };
    let is_mine = |runner: &Runner| mine.contains(&runner.team);
    let is_others = !mine.is_empty() && duellists.is_some_and(|both| !both.iter().any(is_mine));
    match (step, before.phase()) {
        (Step::Draw { .. }, _) => Subject::Draws,
        (Step::Earn { .. }, _) => Subject::Bonus,
        (_, Phase::Supply) => Subject::Gifts,
        (_, Phase::Movement) => Subject::Moves,
        (Step::Discard { .. }, _) => Subject::Alone,
        _ if is_others => Subject::Skirmish,
        _ => Subject::Alone,
    }
}

/// Whether the board showed `step` when the player made it, however far behind the playback was.
pub fn was_shown_ahead(step: Step, before: &Position, mine: &[Team]) -> bool {
    before.phase() == Phase::Supply && step.chooser().is_some_and(|team| mine.contains(&team))
}

impl Beat {
    /// The first beat of the `upcoming` steps, which are played from `position`.
    pub fn first(position: &Position, upcoming: &[Step], mine: &[Team]) -> Option<Self> {
        let first = *upcoming.first()?;
        if matches!(first, Step::Pass { .. }) || was_shown_ahead(first, position, mine) {
            return Some(Self { length: 1, milliseconds: 0, may_grow: false });
        }
        let about = subject(first, position, mine);
        let mut now = *position;
        let mut beat = Self { length: 0, milliseconds: 0, may_grow: false };
        let mut gifts = [0; Team::ALL.len()];
        for (index, &step) in upcoming.iter().enumerate() {
            let before = now;
            if subject(step, &before, mine) != about {
                return Some(Self { may_grow: false, ..beat });
            }
            now.apply(step);
            let has_finished = matches!(step, Step::Advance { runner } if now.is_home(runner));
            let is_seen_already = was_shown_ahead(step, &before, mine);
            let milliseconds = match step {
                _ if is_seen_already => 0,
                Step::Pass { .. } => 0,
                Step::Give { giver, .. } => {
                    gifts[giver.team as usize] += 1;
                    260 + GIFT_MILLISECONDS * gifts[giver.team as usize]
                }
                Step::Advance { .. } if has_finished => 750,
                Step::Discard { .. } => 200,
                Step::Show { .. } => 900,
                _ => 350,
            };
            if milliseconds > 0 {
                beat.length = index + 1;
                beat.milliseconds = beat.milliseconds.max(milliseconds);
            }
            let has_ended = match about {
                Subject::Alone => true,
                Subject::Skirmish => matches!(step, Step::Take { .. }) || now.theft().is_none(),
                _ => has_finished || now.phase() != position.phase(),
            };
            beat.may_grow = !has_ended && !matches!(about, Subject::Draws | Subject::Bonus);
            if has_ended {
                break;
            }
        }
        Some(beat)
    }
}

#[cfg(test)]
mod tests {
    use super::super::moment::tests::timeline;
    use super::*;
    use crate::record::Record;

    /// The beats that take time, each as its steps, when `lines` follow three teams' draws.
    fn beats(lines: &str, mine: &[Team]) -> Vec<Vec<String>> {
        let runners = Team::ALL[..3].iter().flat_map(|team| team.runners());
        let draws: String = runners.map(|runner| format!("{runner} draws red\n")).collect();
        let header = "fairy-race 1\ndungeon: red red red\nteams: pink brown black\n";
        let record: Record = format!("{header}{draws}{lines}").parse().unwrap();
        let mut at = 0;
        let mut all = Vec::new();
        while let Some(beat) = Beat::first(&record.position_at(at), &record.steps()[at..], mine) {
            let steps = record.steps()[at..at + beat.length].iter().map(Step::to_string).collect();
            all.extend((beat.milliseconds > 0).then_some(steps));
            at += beat.length;
        }
        all
    }

    const PASSES: &str = "pink passes\nbrown passes\nblack passes\n";

    #[test]
    fn all_teams_draw_together_then_give_together_then_move_together() {
        let round = "pink gnome gives ogre red\npink passes\nbrown gnome gives ogre red\nbrown passes\n\
            black lutin gives ogre red\nblack passes\npink ogre advances\npink passes\nbrown ogre advances\n\
            brown passes\nblack ogre advances\nblack passes";
        let beats = beats(round, &[Team::Pink]);
        assert_eq!(beats.iter().map(Vec::len).collect::<Vec<_>>(), [9, 3, 5]);
        assert_eq!(beats[1], ["brown gnome gives ogre red", "brown passes", "black lutin gives ogre red"]);
    }

    #[test]
    fn a_duel_between_others_is_one_beat_and_mine_has_one_for_each_step() {
        let duel = format!(
            "{PASSES}{PASSES}pink passes\nbrown ogre robs black ogre calling red\nblack calls blue\nbag shows red\nbrown takes red"
        );
        assert_eq!([Team::Pink, Team::Black].map(|team| beats(&duel, &[team]).len() - 1), [1, 4]);
    }

    #[test]
    fn a_beat_can_grow_only_while_its_phase_lasts() {
        let may_grow = |lines| {
            let record = timeline(lines).record;
            Beat::first(&record.position_at(6), &record.steps()[6..], &[]).unwrap().may_grow
        };
        assert!(may_grow("pink gnome gives ogre red\npink passes"));
        assert!(!may_grow("pink gnome gives ogre red\npink passes\nbrown passes"));
    }
}
