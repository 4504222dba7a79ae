//! Every reason's claim, checked against the rules.

use super::{after, game_under, most_progress, progress};
use fairy_race::advice::{Level, Reason, ReasonCode, ReasonCode::*};
use fairy_race::coach::{CLOSE, alternative, caution, hint, review};
use fairy_race::rules::{Colour, Due, Dungeon, Kind, Manas, Phase, Position, Runner, Step, Theft, gift_fee};
use std::collections::BTreeMap;

/// Where a team's runners end after its steps of one round, worked out step by step.
#[derive(Clone, Copy)]
struct End {
    dungeon: Dungeon,
    places: [u8; 3],
    fioles: [Manas; 3],
    /// To fees and discards.
    lost: u8,
}

impl End {
    fn of(start: &Position, team_of: Runner, steps: &[Step]) -> Self {
        let runners = team_of.team.runners();
        let (places, fioles) = (runners.map(|it| start.place(it)), runners.map(|it| start.fiole(it)));
        let mut end = Self { dungeon: *start.dungeon(), places, fioles, lost: 0 };
        for &step in steps {
            match step {
                Step::Give { giver, to, gift, fee } => {
                    end.fioles[giver.kind as usize] -= gift + fee;
                    end.fioles[to as usize] += gift;
                    end.lost += fee.len();
                }
                Step::Discard { runner, colour } => {
                    end.fioles[runner.kind as usize] -= colour.into();
                    end.lost += 1;
                }
                Step::Receive { runner, colour } => end.fioles[runner.kind as usize] += colour.into(),
                Step::Advance { runner } => {
                    let price = end.price(runner, 0);
                    assert!(end.fiole(runner).contains(price), "{step} cannot be paid for");
                    end.fioles[runner.kind as usize] -= price;
                    end.places[runner.kind as usize] += 1;
                    if end.place(runner) == end.dungeon.length() {
                        end.fioles[runner.kind as usize] = Manas::NONE;
                    }
                }
                _ => {}
            }
        }
        end
    }

    fn place(&self, runner: Runner) -> u8 {
        self.places[runner.kind as usize]
    }

    fn fiole(&self, runner: Runner) -> Manas {
        self.fioles[runner.kind as usize]
    }

    fn price(&self, runner: Runner, ahead: u8) -> Manas {
        self.dungeon.after(self.place(runner) + ahead).map_or(Manas::NONE, |corridor| corridor.price())
    }

    /// How many more manas of `colour` the next `corridors` cost than `runner` holds.
    fn short_of(&self, runner: Runner, colour: Colour, corridors: u8) -> i8 {
        (0..corridors).map(|ahead| self.price(runner, ahead).count(colour)).sum::<u8>() as i8
            - self.fiole(runner).count(colour) as i8
    }

    fn travelled(&self) -> u8 {
        self.places.iter().sum()
    }
}

fn percent(count: u8, position: &Position) -> u8 {
    (100.0 * f64::from(count) / f64::from(position.bag().len())).round_ties_even() as u8
}

fn attempts(position: &Position) -> Vec<Theft> {
    let attempt = |step| match step {
        Step::Rob { thief, victim, call } => Some(Theft { thief, victim, call, answer: None }),
        _ => None,
    };
    position.legal().into_iter().filter_map(attempt).collect()
}

/// Whether what `reason` says of playing `better` from `start`, and not `worse`, is true.
fn holds(reason: Reason, start: &Position, better: &[Step], worse: &[Step]) -> bool {
    let own = start.to_act().unwrap().runner(Kind::Gnome);
    let (runner, other, colour, count) =
        (|| reason.runner.unwrap(), || reason.other.unwrap(), || reason.colour.unwrap(), || reason.count.unwrap());
    let now = |runner| End::of(start, runner, &[]);
    let (good, bad) = (End::of(start, own, better), End::of(start, own, worse));
    // The fee with `runner` where each way takes it.
    let fees =
        |giver: Runner| [good, bad].map(|end| gift_fee(giver.kind, end.place(runner()).abs_diff(good.place(other()))));
    let stays = || {
        good.place(runner()) < bad.place(runner())
            && good.fiole(runner()).contains(good.price(runner(), 0))
            && reason.count.unwrap_or(start.place(runner())) == good.place(runner())
    };
    let goes = || good.place(runner()) > bad.place(runner());
    let is_swapped = || goes() && good.place(other()) < bad.place(other());
    let is_kept = || good.fiole(runner()).count(colour()) > bad.fiole(runner()).count(colour());
    let is_taken_from = || match better[0] {
        Step::Rob { thief, victim, .. } => (thief, victim) == (runner(), other()) && start.fiole(victim).has(colour()),
        step => {
            step == Step::Take { team: own.team, colour: colour() }
                && start.due() == Due::Take { taker: runner(), loser: other() }
        }
    };
    let is_needed = |by| start.fiole(by).has(colour()) && now(by).short_of(by, colour(), 2) >= 0;
    match reason.code {
        Finishes => goes() && good.place(runner()) == start.dungeon().length(),
        Frees => goes() && now(own).short_of(runner(), colour(), good.place(runner()) - start.place(runner())) > 0,
        Runs => good.travelled() == bad.travelled() + count(),
        CatchesUp => goes() && matches!(fees(other()), [Some(_), None]),
        Lags => is_swapped() && start.place(runner()) < start.place(other()),
        Leads => is_swapped() && now(own).places.iter().filter(|&&place| place <= start.place(other())).count() == 1,
        Feeds => {
            let [near, far] = fees(runner());
            stays() && near.is_some() && (far.is_none() || bad.place(runner()) == start.dungeon().length())
        }
        FullForBonus => {
            let held: u8 = bad.fioles.iter().map(|fiole| fiole.len()).sum();
            stays() && bad.place(runner()) == start.dungeon().length() && held + start.next_bonus() > 6
        }
        IsFed => stays() && matches!(fees(other()), [Some(_), None]),
        Cheaper => {
            stays()
                && [runner(), other()]
                    .into_iter()
                    .any(|giver| matches!(fees(giver), [Some(near), Some(far)] if near < far))
        }
        Ogre => {
            let has_moved = start.phase() == Phase::Movement && start.done().contains(&other().team);
            let can_rob = start.place(other()) == bad.place(runner()) && !start.fiole(other()).is_empty();
            stays() && other().kind == Kind::Ogre && has_moved && can_rob && !bad.fiole(runner()).is_empty()
        }
        Dear => good.place(runner()) < bad.place(runner()) && bad.lost == good.lost + count(),
        Saves => bad.lost == good.lost + count(),
        Keeps if goes() => count() == bad.place(runner()) + 1 && bad.short_of(runner(), colour(), 1) > 0,
        Keeps => {
            let ahead = count() - good.place(runner());
            is_kept() && good.price(runner(), ahead - 1).has(colour()) && bad.short_of(runner(), colour(), ahead) > 0
        }
        KeepsForBoth => is_kept() && (0..2).all(|ahead| now(own).price(runner(), ahead).has(colour())),
        KeepsForMate => is_kept() && good.short_of(other(), colour(), 2) > 0 && fees(runner())[0].is_some(),
        MakesRoom => good.fiole(runner()).len() < 3 && bad.fiole(runner()).len() == 3,
        Ready => good.travelled() == now(own).travelled() + count() && most_progress(*start).0 == count(),
        Lacks => most_progress(*start).0 == 0 && now(own).short_of(runner(), colour(), 1) > 0,
        Loot => is_taken_from() && now(runner()).short_of(runner(), colour(), 2) > 0,
        Blocks => is_taken_from() && is_needed(other()),
        Odds => {
            let odds = after(*start, &better[..1]).theft().unwrap().odds(start.bag());
            odds.thief > odds.victim && percent(odds.thief, start) == count()
        }
        Risk => {
            let risks = |it: &Theft| it.thief == runner() && percent(it.odds(start.bag()).victim, start) == count();
            is_needed(runner()) && attempts(start).iter().any(risks)
        }
        EvenOdds => attempts(start).iter().any(|it| {
            let odds = it.odds(start.bag());
            it.thief == runner() && percent(odds.victim, start) == count() && percent(odds.thief, start) <= count() + 10
        }),
        NoLoot => attempts(start).iter().all(|&Theft { thief, victim, .. }| {
            start.fiole(victim).colours().all(|colour| now(thief).short_of(thief, colour, 2) <= 0)
        }),
        Commoner => {
            let is_rarer =
                |step: &Step| matches!(*step, Step::Call { colour, .. } if start.bag().count(colour) < count());
            better[0] == Step::Call { team: own.team, colour: colour() }
                && start.bag().count(colour()) == count()
                && start.legal().iter().any(is_rarer)
        }
        Either => start
            .legal()
            .iter()
            .all(|step| matches!(*step, Step::Call { colour, .. } if start.bag().count(colour) == count())),
        Close | Subtle => true,
    }
}

fn is_specific(code: ReasonCode) -> bool {
    !matches!(code, Close | Subtle)
}

/// The first choice of each turn and of each bonus, in games between adepts.
fn choices(rules: &str, count: usize) -> Vec<Position> {
    let turn = |it: &Position| (it.round(), it.phase(), it.turn(), it.to_act(), it.arrivals().len());
    let of_game = |seed: u64| {
        let record =
            game_under(rules, &Dungeon::STANDARD.to_string(), &[Level::Adept; 4][..2 + seed as usize % 3], seed);
        let mut positions: Vec<_> =
            record.positions().filter(|it| it.to_act().is_some() && it.forced().is_none()).collect();
        positions.dedup_by_key(|it| turn(it));
        positions
    };
    (0..).flat_map(of_game).take(count).collect()
}

fn checked_hints(positions: &[Position]) -> BTreeMap<ReasonCode, usize> {
    let mut counts = BTreeMap::new();
    for position in positions {
        let hint = hint(position).unwrap();
        assert_eq!(hint.then.is_some(), position.phase() == Phase::Supply);
        let better = [hint.steps.clone(), hint.then.clone().unwrap_or_default()].concat();
        let is_duel = position.phase() == Phase::Theft && !matches!(position.due(), Due::Discard(_));
        let worse = if is_duel { None } else { alternative(position, &better) }.unwrap_or_default();
        assert!(
            holds(hint.reason, position, &better, &worse),
            "{hint:?} against {worse:?} in {}",
            serde_json::json!(position)
        );
        *counts.entry(hint.reason.code).or_default() += 1;
    }
    counts
}

#[test]
fn nine_hints_in_ten_have_a_specific_reason_and_each_is_true() {
    let counts = checked_hints(&choices("", 1000));
    println!("{counts:?}");
    let specific: usize = counts.iter().filter(|(code, _)| is_specific(**code)).map(|(_, count)| count).sum();
    assert!(specific >= 900 && counts.values().all(|&count| count < 500), "{counts:?}");
}

#[test]
fn every_kind_of_reason_is_met_and_true_under_house_rules_too() {
    let counts =
        checked_hints(&[choices("safe-start full-fioles-wait chosen-bonus", 2000), choices("", 2000)].concat());
    let unmet: Vec<_> =
        ReasonCode::ALL.into_iter().filter(|code| is_specific(*code) && !counts.contains_key(code)).collect();
    assert_eq!(unmet, []);
}

#[test]
fn a_review_gives_true_reasons_and_lists_no_turn_twice() {
    let (mut specific, mut all, mut savings) = (0, 0, 0);
    for seed in 0..12 {
        let record = game_under("", "red blue yellow green red orange", &[Level::Apprentice, Level::Adept], seed);
        for team in review(&record).teams {
            let mut turns = Vec::new();
            for mistake in &team.mistakes {
                let start = record.position_at(mistake.at as usize);
                assert!(!turns.contains(&(start.round(), start.phase())), "{:?}", team.mistakes);
                turns.push((start.round(), start.phase()));
                assert_eq!(mistake.reason.code == Close, !is_specific(mistake.reason.code) && mistake.cost < CLOSE);
                (specific, all) = (specific + usize::from(is_specific(mistake.reason.code)), all + 1);
                // A supply turn is held against the best movement that was left, which the review does not give.
                savings += usize::from(mistake.reason.code == Saves);
                if start.phase() != Phase::Supply || mistake.reason.code == Saves {
                    assert!(holds(mistake.reason, &start, &mistake.better, &mistake.played), "{mistake:?}");
                }
            }
            let best = team.best.expect("every team has run");
            let start = record.position_at(best.at as usize);
            assert!(
                holds(best.reason, &start, &best.played, &alternative(&start, &best.played).unwrap_or_default()),
                "{best:?}"
            );
            assert!(
                !turns.contains(&(start.round(), Phase::Supply)) && !turns.contains(&(start.round(), Phase::Movement))
            );
        }
    }
    assert!(10 * specific >= 9 * all && savings > 0, "{specific} of {all}, and {savings}");
}

#[test]
fn a_beginner_is_cautioned_against_the_running_that_a_review_would_call_costly_and_no_other() {
    let (mut costly, mut others) = (0, 0);
    for seed in 0..6 {
        let record = game_under("", &Dungeon::STANDARD.to_string(), &[Level::Adept; 2], seed);
        for mistake in review(&record).teams.into_iter().flat_map(|team| team.mistakes) {
            let start = record.position_at(mistake.at as usize);
            if start.phase() == Phase::Movement && matches!(start.due(), Due::Turn(_)) && mistake.cost.abs_diff(40) > 5
            {
                assert_eq!(caution(&start).is_some(), mistake.cost > 40, "{mistake:?}");
                costly += usize::from(mistake.cost > 40);
            }
        }
        for start in record.positions().filter(|it| it.phase() == Phase::Movement && matches!(it.due(), Due::Turn(_))) {
            let advances =
                hint(&start).unwrap().steps.iter().filter(|step| matches!(step, Step::Advance { .. })).count();
            if advances == usize::from(progress(&start, start.turn())) {
                assert_eq!(caution(&start), None);
                others += 1;
            }
        }
    }
    assert!(costly >= 10 && others >= 100, "{costly} and {others}");
}
