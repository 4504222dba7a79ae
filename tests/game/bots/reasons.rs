//! Every reason's claim, checked against the rules.

use super::{after, game_under, most_progress, progress};
use crate::scene::sample_text;
use fairy_race::advice::{Level, Mistake, Reason, ReasonCode, ReasonCode::*};
use fairy_race::coach::{CLOSE, alternative, caution, hint, review};
use fairy_race::record::Record;
use fairy_race::rules::{Colour, Due, Dungeon, Kind, Manas, Phase, Position, Runner, Step, Theft, gift_fee};
use std::collections::{BTreeMap, HashSet};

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

    /// How many manas of `colour` `runner` holds, or has paid for corridors since `start`.
    fn owned(&self, start: &Self, runner: Runner, colour: Colour) -> u8 {
        let passed = 0..self.place(runner) - start.place(runner);
        passed.map(|ahead| start.price(runner, ahead).count(colour)).sum::<u8>() + self.fiole(runner).count(colour)
    }

    /// Whether it is for its corridor number `corridor`, counted from 1, that `runner` first runs out of `colour`.
    fn runs_out_at(&self, runner: Runner, colour: Colour, corridor: u8, after_losing: i8) -> bool {
        let is_short = |corridors| self.short_of(runner, colour, corridors) + after_losing > 0;
        is_short(corridor) && !is_short(corridor - 1)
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

/// The fewest manas lost to fees and discards with which `runner` can pass `corridors`, by trying every legal step.
fn least_lost_to_pass(start: &Position, runner: Runner, corridors: u8) -> Option<u8> {
    let mut seen = HashSet::from([*start]);
    let mut open = vec![*start];
    while let Some(position) = open.pop() {
        let steps = position.legal().into_iter().filter(|step| !matches!(step, Step::Pass { .. }));
        open.extend(steps.map(|step| after(position, &[step])).filter(|&next| seen.insert(next)));
    }
    let moving =
        seen.iter().filter(|position| position.due() == Due::Turn(runner.team) && position.stride(runner) >= corridors);
    moving.map(|position| position.bag().len() - start.bag().len()).min()
}

/// Whether the team of `own` has two runners home at `end`, with a third that no finishing rival could draw level with.
fn cannot_be_matched(start: &Position, own: Runner, end: End) -> bool {
    let home = start.dungeon().length();
    let third_if_finished = |mut places: [u8; 3]| {
        places.sort_unstable();
        (places[1] == home).then_some(places[0])
    };
    let furthest = |runner: Runner| home.min(start.place(runner) + if runner.kind == Kind::Lutin { 2 } else { 1 });
    let mut rivals = start.teams().iter().filter(|&&team| team != own.team);
    rivals.all(|rival| third_if_finished(rival.runners().map(furthest)) < third_if_finished(end.places))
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
    let is_left = |runner| good.place(runner) == start.place(runner) && bad.place(runner) > start.place(runner);
    let is_swapped = || goes() && is_left(other());
    let owned = |end: End| end.owned(&now(own), runner(), colour());
    let is_kept = || good.fiole(runner()).has(colour()) && owned(good) > owned(bad);
    let is_gained = || owned(good) > owned(now(own));
    let is_for_place = || {
        let ahead = count() - good.place(runner());
        let would_lack = good.runs_out_at(runner(), colour(), ahead, 1) || bad.short_of(runner(), colour(), ahead) > 0;
        good.price(runner(), ahead - 1).has(colour()) && good.short_of(runner(), colour(), ahead) <= 0 && would_lack
    };
    let is_taken_from = || match better[0] {
        Step::Rob { thief, victim, .. } => (thief, victim) == (runner(), other()) && start.fiole(victim).has(colour()),
        step => {
            step == Step::Take { team: own.team, colour: colour() }
                && start.due() == Due::Take { taker: runner(), loser: other() }
        }
    };
    let is_needed = |by| start.fiole(by).has(colour()) && now(by).short_of(by, colour(), 2) >= 0;
    match reason.code {
        Wins => {
            let goes_home = reason.runner.is_none_or(|runner| good.place(runner) == start.dungeon().length());
            goes_home && cannot_be_matched(start, own, good)
        }
        Finishes => goes() && good.place(runner()) == start.dungeon().length(),
        Frees => {
            let gets_there = good.place(runner()) >= start.place(runner()) + count();
            goes() && gets_there && now(own).runs_out_at(runner(), colour(), count(), 0)
        }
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
        Dear | DearTwice => {
            let passed = u8::from(reason.code == DearTwice);
            let stops =
                good.place(runner()) == start.place(runner()) + passed && good.place(runner()) < bad.place(runner());
            let is_cheapest = least_lost_to_pass(start, runner(), passed + 1) == Some(bad.lost);
            stops && bad.lost == good.lost + count() && is_cheapest
        }
        Saves => bad.lost == good.lost + count(),
        Keeps if goes() => count() == bad.place(runner()) + 1 && bad.short_of(runner(), colour(), 1) > 0,
        Keeps => is_kept() && !is_gained() && is_for_place(),
        Gets => is_kept() && is_gained() && is_for_place(),
        Spare => {
            let corridors = reason.count.unwrap_or(start.dungeon().length() - start.place(runner()));
            let price: u8 = (0..corridors).map(|ahead| now(own).price(runner(), ahead).count(colour())).sum();
            let is_discarded = better.contains(&Step::Discard { runner: runner(), colour: colour() });
            is_discarded && reason.count != Some(1) && owned(good) >= price
        }
        KeepsForBoth => is_kept() && !is_gained() && (0..2).all(|ahead| now(own).price(runner(), ahead).has(colour())),
        KeepsForMate => {
            let lacks = !good.fiole(other()).has(colour()) && good.short_of(other(), colour(), 2) > 0;
            let holds_more = good.fiole(runner()).count(colour()) > bad.fiole(runner()).count(colour());
            (is_kept() || holds_more) && lacks && fees(runner())[0].is_some()
        }
        MakesRoom => good.fiole(runner()).len() < 3 && bad.fiole(runner()).len() >= 3,
        Ready => good.travelled() == now(own).travelled() + count() && most_progress(*start).0 == count(),
        Lacks => most_progress(*start).0 == 0 && now(own).short_of(runner(), colour(), 1) > 0,
        Loot | SecondLoot => {
            let held = u8::from(reason.code == SecondLoot);
            let is_soon = count() <= 2 && now(runner()).runs_out_at(runner(), colour(), count(), 0);
            is_taken_from() && start.fiole(runner()).count(colour()) == held && is_soon
        }
        Blocks => is_taken_from() && count() <= 2 && now(other()).runs_out_at(other(), colour(), count(), 1),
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
        Forced => (0..better.len()).all(|played| after(*start, &better[..played]).legal().len() == 1),
        Subtle => reason.runner.is_none() || stays(),
        Close => true,
    }
}

/// What a reason for the plan `steps` holds it against: running on, the way that tempts a learner, or doing nothing.
fn other_way(reason: Reason, is_about_a_step: bool, start: &Position, steps: &[Step]) -> Vec<Step> {
    let is_duel = start.phase() == Phase::Theft && !matches!(start.due(), Due::Discard(_));
    match (reason.code, reason.runner) {
        (IsFed | Feeds | Cheaper | Ogre | FullForBonus | Subtle, Some(held)) => running_on(start, held, steps),
        (Lags | Leads | CatchesUp, _) => alternative(start, steps).unwrap(),
        _ if is_duel || is_about_a_step => Vec::new(),
        _ => alternative(start, steps).unwrap_or_default(),
    }
}

/// `steps`, then every advance that the team of `own` can still pay for.
fn running_on(start: &Position, own: Runner, steps: &[Step]) -> Vec<Step> {
    let mut steps = steps.to_vec();
    for runner in own.team.runners() {
        let allowed = start.place(runner) + start.advances_left(runner);
        let can_advance = |end: End| {
            end.place(runner) < allowed.min(end.dungeon.length()) && end.fiole(runner).contains(end.price(runner, 0))
        };
        while can_advance(End::of(start, own, &steps)) {
            steps.push(Step::Advance { runner });
        }
    }
    steps
}

fn is_specific(code: ReasonCode) -> bool {
    !matches!(code, Close | Subtle)
}

/// The first choice of each turn and of each bonus, in games between adepts.
pub fn choices(rules: &str, count: usize) -> Vec<Position> {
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
        let worse = other_way(hint.reason, hint.explains.is_some(), position, &better);
        assert!(
            holds(hint.reason, position, &better, &worse),
            "{hint:?} against {worse:?} in {}",
            serde_json::json!(position)
        );
        *counts.entry(hint.reason.code).or_default() += 1;
    }
    counts
}

#[track_caller]
fn check_mistake(record: &Record, mistake: &Mistake) {
    let start = record.position_at(mistake.at as usize);
    assert_eq!(mistake.then.is_some(), start.phase() == Phase::Supply);
    assert!(mistake.then.is_none() || mistake.played_then.is_some(), "{mistake:?}");
    let better = [mistake.better.clone(), mistake.then.clone().unwrap_or_default()].concat();
    let played = [mistake.played.clone(), mistake.played_then.clone().unwrap_or_default()].concat();
    assert!(holds(mistake.reason, &start, &better, &played), "{mistake:?}");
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
    // Its positions include forced ones, and its last has a reason that is rare.
    let record: Record = sample_text("hints/hint-says-wait-and-runs.fairy").parse().unwrap();
    let recorded = record.positions().filter(|position| position.to_act().is_some()).collect();
    let house_rules = choices("safe-start full-fioles-wait chosen-bonus", 2000);
    let mut counts = checked_hints(&[house_rules, choices("", 2000), recorded].concat());
    // Some reasons need a rival plan to speak of, which a mistake gives.
    for seed in 0..8 {
        let record =
            game_under("full-fioles-wait chosen-bonus", "red blue yellow green red orange", &[Level::Adept; 4], seed);
        for mistake in review(&record, &[]).teams.into_iter().flat_map(|team| team.mistakes) {
            check_mistake(&record, &mistake);
            *counts.entry(mistake.reason.code).or_default() += 1;
        }
    }
    let unmet: Vec<_> =
        ReasonCode::ALL.into_iter().filter(|code| is_specific(*code) && !counts.contains_key(code)).collect();
    assert_eq!(unmet, []);
}

#[test]
fn a_review_gives_true_reasons_and_lists_no_turn_twice() {
    let (mut specific, mut all, mut savings) = (0, 0, 0);
    for seed in 0..12 {
        let record = game_under("", "red blue yellow green red orange", &[Level::Apprentice, Level::Adept], seed);
        for team in review(&record, &[]).teams {
            let mut turns = Vec::new();
            for mistake in &team.mistakes {
                let start = record.position_at(mistake.at as usize);
                assert!(!turns.contains(&(start.round(), start.phase())), "{:?}", team.mistakes);
                turns.push((start.round(), start.phase()));
                assert!(mistake.cost >= CLOSE && mistake.reason.code != Close, "{mistake:?}");
                (specific, all) = (specific + usize::from(is_specific(mistake.reason.code)), all + 1);
                savings += usize::from(mistake.reason.code == Saves);
                check_mistake(&record, mistake);
            }
            let best = team.best.expect("every team has run");
            let start = record.position_at(best.at as usize);
            let others =
                [true, false].map(|is_about_a_step| other_way(best.reason, is_about_a_step, &start, &best.played));
            assert!(others.iter().any(|other| holds(best.reason, &start, &best.played, other)), "{best:?}");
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
    for seed in 0..20 {
        let record = game_under("", &Dungeon::STANDARD.to_string(), &[Level::Adept; 2], seed);
        for mistake in review(&record, &[]).teams.into_iter().flat_map(|team| team.mistakes) {
            let start = record.position_at(mistake.at as usize);
            // The review may find a lower cost at an earlier moment, but never a higher one.
            if start.phase() == Phase::Movement && matches!(start.due(), Due::Turn(_)) && mistake.cost > 45 {
                assert!(caution(&start).is_some(), "{mistake:?}");
                costly += 1;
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

#[test]
fn a_caution_names_the_runner_that_the_archmage_holds_back() {
    let mut cautions = 0;
    for start in choices("", 1500).iter().filter(|start| start.phase() == Phase::Movement) {
        let Some(reason) = caution(start) else { continue };
        let better = hint(start).unwrap().steps;
        let running = running_on(start, reason.runner.expect("a runner to hold"), &better);
        assert!(holds(reason, start, &better, &running), "{reason:?} in {}", serde_json::json!(start));
        cautions += 1;
    }
    assert!(cautions >= 20, "{cautions}");
}
