//! What the adventure's rivals say, held against whole games.

use super::dice;
use fairy_race::adventure::{Cue, Line, PLAYER, STAGES, Stage, line};
use fairy_race::advice::Level;
use fairy_race::bot;
use fairy_race::record::Record;
use fairy_race::rules::{Kind, Position, Step, Team};

fn game(stage: &Stage) -> Record {
    let mut record = Record::new(stage.setup(0)).unwrap();
    let player = |_: Team, position: &Position, rng: &mut _| bot::plan(Level::Adept, position, rng);
    for (step, _) in bot::play_out(*record.position(), &mut dice(stage.number.into()), player) {
        record.push(step).unwrap();
    }
    record
}

/// Whether the steps of this round and the last bear `line` out, in `now`.
fn is_true(Line { rival, cue }: Line, recent: &[Step], now: &Position) -> bool {
    let did = |is_it: &dyn Fn(Step) -> bool| recent.iter().copied().filter(|&step| is_it(step)).count();
    let took = |taker: Team, loser: Team| {
        let is_duel =
            |thief: Team, victim: Team| [thief, victim] == [taker, loser] || [victim, thief] == [taker, loser];
        recent.windows(4).any(|steps| match *steps {
            [Step::Rob { thief, victim, .. }, _, _, Step::Take { team, .. }] => {
                team == taker && is_duel(thief.team, victim.team)
            }
            _ => false,
        })
    };
    match cue {
        Cue::Start => now.round() == 1,
        Cue::YourGift => did(&|step| matches!(step, Step::Give { giver, .. } if giver.team == PLAYER)) > 0,
        Cue::YourDash => did(&|step| step == Step::Advance { runner: PLAYER.runner(Kind::Lutin) }) >= 2,
        Cue::YourLead => now.ahead() == Some(PLAYER),
        Cue::MyLead => now.ahead() == Some(rival.team()) && now.way_to_go(rival.team()) < now.way_to_go(PLAYER),
        Cue::YouTook => took(PLAYER, rival.team()),
        Cue::ITook => took(rival.team(), PLAYER),
        Cue::YourHome => now.home_count(PLAYER) == 1 && !now.is_last_round(),
        Cue::MyHome => now.home_count(rival.team()) == 1,
        Cue::YourWin => now.winner() == Some(PLAYER),
        Cue::MyWin => now.winner() == Some(rival.team()),
    }
}

#[test]
fn every_line_answers_what_has_just_happened_and_is_said_once() {
    let mut cues = Vec::new();
    for stage in &STAGES {
        let record = game(stage);
        let rivals: Vec<_> = stage.rivals().collect();
        let positions: Vec<Position> = record.positions().collect();
        let mut said = Vec::new();
        for (count, now) in positions.iter().enumerate() {
            let Some(line) = line(&record, count, &rivals) else { continue };
            let recent = positions.partition_point(|earlier| earlier.round() + 1 < now.round());
            assert!(is_true(line, &record.steps()[recent..count], now), "{line:?} after {count} steps of\n{record}");
            if said.last() != Some(&line) {
                assert!(!said.contains(&line), "{line:?} again, in\n{record}");
                said.push(line);
            }
        }
        assert!(matches!(said[..], [Line { cue: Cue::Start, .. }, .., Line { cue: Cue::YourWin | Cue::MyWin, .. }]));
        cues.extend(said.iter().map(|line| format!("{:?}", line.cue)));
    }
    cues.sort();
    cues.dedup();
    assert_eq!(cues.len(), 11, "{cues:?}");
}

#[test]
fn a_rival_whose_seat_is_anothers_says_nothing() {
    assert_eq!(line(&game(&STAGES[0]), 0, &[]), None);
}
