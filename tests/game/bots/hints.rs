//! A hint's reason fits its plan, and the hints of one turn fit each other.

use super::after;
use super::hindsight::game_by_hints;
use super::reasons::choices;
use crate::scene::sample_text;
use fairy_race::advice::{Hint, ReasonCode::*};
use fairy_race::coach::hint;
use fairy_race::record::Record;
use fairy_race::rules::{Colour, Due, Position, Step};

fn whole(hint: &Hint) -> Vec<Step> {
    [hint.steps.clone(), hint.then.clone().unwrap_or_default()].concat()
}

fn last_position(record: &str) -> Position {
    *record.parse::<Record>().unwrap().position()
}

/// Whether the reason of `hint` speaks of the runner and the mana that `step` is about.
fn is_about(hint: &Hint, step: Step) -> bool {
    let reason = hint.reason;
    let names = |runner| reason.runner == Some(runner);
    match (reason.code, step) {
        (Close | Subtle | Forced, _) => reason.runner.is_none(),
        (MakesRoom, Step::Give { giver: runner, .. } | Step::Discard { runner, .. }) => names(runner),
        (Wins | Finishes | Frees | Gets | KeepsForMate, Step::Give { giver, to, gift, .. }) => {
            names(giver.team.runner(to)) && reason.colour.is_none_or(|colour| gift.has(colour))
        }
        (Wins | Finishes | Frees | Gets | KeepsForMate, Step::Receive { runner, colour })
        | (Spare, Step::Discard { runner, colour }) => {
            names(runner) && reason.colour.is_none_or(|named| named == colour)
        }
        (Wins | Finishes | CatchesUp | Lags | Leads, Step::Advance { runner }) => names(runner),
        (Runs, Step::Advance { .. }) => true,
        (Loot | SecondLoot | Blocks | Odds, Step::Rob { thief, victim, .. }) => names(thief) && reason.cites(victim),
        (Loot | SecondLoot | Blocks, Step::Take { colour, .. }) | (Commoner | Either, Step::Call { colour, .. }) => {
            reason.colour == Some(colour)
        }
        _ => false,
    }
}

#[test]
fn a_reason_is_about_the_step_that_it_explains_and_a_gift_is_never_passed_over_for_a_mana_that_stays() {
    let mut gifts = 0;
    for position in
        [choices("", 1500), choices("full-fioles-wait chosen-bonus", 1000), choices("no-theft", 300)].concat()
    {
        let hint = hint(&position).unwrap();
        let steps = whole(&hint);
        if let Some(step) = hint.explains {
            assert!(steps.contains(&step) && is_about(&hint, step), "{hint:?}");
        }
        if steps.iter().any(|step| matches!(step, Step::Give { .. })) {
            let is_hold = matches!(hint.reason.code, IsFed | Feeds | Cheaper | Ogre | FullForBonus | Subtle);
            assert!(hint.explains.is_some() || is_hold, "{hint:?}");
            gifts += usize::from(matches!(hint.explains, Some(Step::Give { .. })));
        }
    }
    assert!(gifts >= 200, "{gifts}");
}

#[test]
fn a_runner_that_advances_is_not_told_to_wait() {
    let hint = hint(&last_position(&sample_text("hints/hint-says-wait-and-runs.fairy"))).unwrap();
    let lutin_advances: Step = "pink lutin advances".parse().unwrap();
    assert!(whole(&hint).contains(&lutin_advances), "{hint:?}");
    assert_eq!((hint.reason.code, hint.reason.count, hint.explains), (DearTwice, Some(1), None));
}

#[test]
fn a_colour_for_a_later_corridor_is_said_to_be_one() {
    let position = last_position(&sample_text("hints/hint-names-a-later-colour.fairy"));
    let reason = hint(&position).unwrap().reason;
    assert_eq!((reason.code, reason.colour, reason.count), (Blocks, Some(Colour::Blue), Some(2)));
}

#[test]
fn the_colour_that_a_theft_is_for_is_the_one_that_the_next_hint_takes() {
    let mut takes = 0;
    for position in choices("", 1500) {
        let attempt = hint(&position).unwrap();
        let (Step::Rob { thief, call, .. }, Some(colour)) = (attempt.steps[0], attempt.reason.colour) else { continue };
        let robbing = after(position, &attempt.steps);
        for answer in robbing.legal() {
            let won = after(robbing, &[answer, Step::Show { colour: call }]);
            let next = hint(&won).unwrap();
            assert_eq!(next.steps[0], Step::Take { team: thief.team, colour });
            assert_eq!(next.reason, attempt.reason);
            takes += 1;
        }
    }
    assert!(takes >= 100, "{takes}");
}

/// The fewest discards with which the acting team can end its movement at `places`, by trying every legal step.
fn fewest_discards(position: Position, places: [u8; 3]) -> Option<usize> {
    let runners = position.turn().runners();
    if matches!(position.due(), Due::Turn(_)) && runners.map(|runner| position.place(runner)) == places {
        return Some(0);
    }
    let steps = position.legal().into_iter().filter(|step| !matches!(step, Step::Pass { .. }));
    let discards = |step| {
        let later = fewest_discards(after(position, &[step]), places)?;
        Some(later + usize::from(matches!(step, Step::Discard { .. })))
    };
    steps.filter_map(discards).min()
}

#[test]
fn the_hint_that_ends_the_game_says_so_and_discards_no_more_than_it_must() {
    let (mut wins, mut handouts) = (0, 0);
    for seed in 0..20 {
        let record = game_by_hints(["", "chosen-bonus"][seed as usize % 2], 2, 0.0, seed);
        let last_round = record.positions().filter(|position| position.round() == record.position().round());
        for position in last_round.filter(|position| position.to_act().is_some()) {
            let team = position.turn();
            let hint = hint(&position).unwrap();
            let steps = whole(&hint);
            let advances = |runner| steps.iter().filter(|&&step| step == Step::Advance { runner }).count() as u8;
            let places = team.runners().map(|runner| position.place(runner) + advances(runner));
            let home = places.iter().filter(|&&place| place == position.dungeon().length()).count();
            if home < 2 || home == usize::from(position.home_count(team)) {
                continue;
            }
            assert!(matches!(hint.reason.code, Wins | Finishes), "{hint:?}");
            if hint.reason.code == Wins {
                assert_eq!(record.position().winner(), Some(team));
                wins += 1;
            }
            if position.bonus_left() > 0 {
                let discards = steps.iter().filter(|step| matches!(step, Step::Discard { .. })).count();
                assert_eq!(Some(discards), fewest_discards(position, places), "{hint:?}");
                handouts += 1;
            }
        }
    }
    assert!(wins >= 20 && handouts >= 10, "{wins} and {handouts}");
}
