//! Why one way through a round's gifts and advances is better than another, from the positions that they end in.

use super::needs::{FORESIGHT, lacking, price_ahead};
use super::step_reasons::Course;
use super::way;
use crate::advice::{Reason, ReasonCode::*};
use crate::bot::gifts::{Gifts, Keep};
use crate::rules::{FIOLE_CAPACITY, Kind, Phase, Position, Runner, Step, Team};

/// The reason to play `better` from `start`, and not `worse`, if there is a simple one.
pub fn between(start: &Position, better: &[Step], worse: &[Step]) -> Option<Reason> {
    let ways = Ways::new(start, better, worse)?;
    // In order of weight: the first that finds a reason gives it.
    let finds = [
        Ways::finish,
        Ways::room_to_draw,
        Ways::held_back,
        Ways::gain,
        Ways::fees,
        Ways::other_runner,
        Ways::savings,
        Ways::own_need,
        Ways::mates_need,
        Ways::room,
    ];
    // After the last round, only places count.
    let finds = if ways.better.is_last_round() { &[Ways::finish, Ways::gain][..] } else { &finds };
    finds.iter().find_map(|find| find(&ways))
}

/// Why `better` holds back a runner that `worse` advances, if it does.
pub fn for_holding(start: &Position, better: &[Step], worse: &[Step]) -> Option<Reason> {
    let ways = Ways::new(start, better, worse)?;
    if ways.leaves_bonus || ways.better.is_last_round() {
        return None;
    }
    ways.held_back().or_else(|| subtle(start, better, worse))
}

/// Where there is no simple reason, it can still be said which runner to hold back.
pub fn subtle(start: &Position, better: &[Step], worse: &[Step]) -> Option<Reason> {
    let ways = Ways::new(start, better, worse)?;
    let runner = ways.staying().next()?;
    Some(ways.with_stop(Reason::about(Subtle, runner), runner))
}

/// The reason to give nothing, where no gift takes the team further.
pub fn no_gift(start: &Position, steps: &[Step]) -> Option<Reason> {
    let team = start.turn();
    let corridors = way::corridors(steps) as u8;
    if corridors > 0 {
        return Some(Reason::new(Ready).count(corridors));
    }
    let runner = start.racing(team).min_by_key(|&runner| (start.missing(runner).len(), start.place(runner)))?;
    let colour = start.missing(runner).colours().next()?;
    Some(Reason::about(Lacks, runner).colour(colour))
}

/// Two ways to play from `start`, and the positions that they end in.
struct Ways<'a> {
    team: Team,
    start: Position,
    better: Position,
    worse: Position,
    /// The better way, step by step.
    course: Course<'a>,
    /// Whether it stops at a bonus, so that a runner which it leaves may yet advance, and a fiole may yet fill.
    leaves_bonus: bool,
}

impl<'a> Ways<'a> {
    fn new(start: &'a Position, better: &'a [Step], worse: &[Step]) -> Option<Self> {
        Some(Self {
            team: start.to_act()?,
            start: *start,
            better: way::end(start, better),
            worse: way::end(start, worse),
            course: Course::new(start, better),
            leaves_bonus: way::leaves_bonus(start, better),
        })
    }

    fn runners(&self) -> impl Iterator<Item = Runner> + '_ {
        self.better.racing(self.team)
    }

    fn mates(&self, runner: Runner) -> impl Iterator<Item = Runner> + '_ {
        self.runners().filter(move |&mate| mate != runner)
    }

    /// How many more corridors `runner` passes the better way.
    fn lead(&self, runner: Runner) -> i8 {
        self.better.place(runner) as i8 - self.worse.place(runner) as i8
    }

    fn team_lead(&self) -> i8 {
        self.team.runners().into_iter().map(|runner| self.lead(runner)).sum()
    }

    /// How many fewer manas the better way loses to fees and discards.
    fn saved(&self) -> Option<u8> {
        // A finisher empties its fiole, which would look like a loss.
        let has_finisher = |end: &Position| end.home_count(self.team) != self.start.home_count(self.team);
        if has_finisher(&self.better) || has_finisher(&self.worse) {
            return None;
        }
        // The manas that the team holds, and those that it has paid for corridors.
        let wealth = |end: &Position| -> u8 {
            let of_runner = |runner| {
                let passed = &end.dungeon().corridors()[..usize::from(end.place(runner))];
                let paid: u8 = passed.iter().map(|corridor| corridor.price().len()).sum();
                end.fiole(runner).len() + paid
            };
            self.team.runners().into_iter().map(of_runner).sum()
        };
        wealth(&self.better).checked_sub(wealth(&self.worse)).filter(|&saved| saved > 0)
    }

    /// The better way brings one more runner home.
    fn finish(&self) -> Option<Reason> {
        if self.better.home_count(self.team) <= self.worse.home_count(self.team) {
            return None;
        }
        let finishes = |&runner: &Runner| self.better.is_home(runner) && !self.worse.is_home(runner);
        self.team.runners().into_iter().find(finishes).map(|runner| Reason::about(Finishes, runner))
    }

    /// The better way lets a runner draw that would be stuck with a full fiole.
    fn room_to_draw(&self) -> Option<Reason> {
        if self.leaves_bonus {
            return None;
        }
        let draws = |&runner: &Runner| {
            self.lead(runner) == 0 && self.worse.needs_room(runner) && !self.better.misses_draw(runner)
        };
        self.runners().find(draws).map(|runner| Reason::about(MakesRoom, runner))
    }

    /// The runners that could pay for one more corridor, and stay.
    fn staying(&self) -> impl Iterator<Item = Runner> + '_ {
        self.runners().filter(|&runner| self.lead(runner) < 0 && self.better.missing(runner).is_empty())
    }

    /// Adds the place at which `runner` stops, if it moves at all: a lutin may be held back after its first corridor.
    fn with_stop(&self, reason: Reason, runner: Runner) -> Reason {
        let place = self.better.place(runner);
        let has_moved = place > self.start.place(runner);
        Reason { count: has_moved.then_some(place), ..reason }
    }

    /// The better way holds back a runner that could advance.
    fn held_back(&self) -> Option<Reason> {
        if self.leaves_bonus {
            return None;
        }
        self.staying().find_map(|runner| Some(self.with_stop(self.why_stay(runner)?, runner)))
    }

    /// What `runner` would lose by going as far as the worse way takes it.
    fn why_stay(&self, runner: Runner) -> Option<Reason> {
        let further = self.better.with_place(runner, self.worse.place(runner));
        let fees = |giver, to: Runner| [self.better, further].map(|end| end.fee(giver, to.kind).ok());
        let loses_reach = |giver, to| matches!(fees(giver, to), [Some(_), None]);
        let is_dearer = |giver, to| matches!(fees(giver, to), [Some(near), Some(far)] if near < far);
        let with_mate = |code, holds: &dyn Fn(Runner) -> bool| {
            self.mates(runner).find(|&mate| holds(mate)).map(|mate| Reason::about(code, runner).and(mate))
        };
        if further.is_home(runner) {
            return with_mate(Feeds, &|mate| loses_reach(runner, mate)).or_else(|| self.bonus_spills(runner));
        }
        with_mate(IsFed, &|mate| loses_reach(mate, runner))
            .or_else(|| with_mate(Feeds, &|mate| loses_reach(runner, mate)))
            .or_else(|| self.ogre_awaiting(runner).map(|ogre| Reason::about(Ogre, runner).and(ogre)))
            .or_else(|| with_mate(Cheaper, &|mate| is_dearer(runner, mate) || is_dearer(mate, runner)))
    }

    /// The team-mates of `finisher` lack room for the bonus that it would earn.
    fn bonus_spills(&self, finisher: Runner) -> Option<Reason> {
        let room_of = |mate| FIOLE_CAPACITY.saturating_sub(self.worse.fiole(mate).len());
        let room: u8 = self.mates(finisher).map(room_of).sum();
        let earns_bonus = self.start.home_count(self.team) == 0;
        (earns_bonus && room < self.start.next_bonus()).then(|| Reason::about(FullForBonus, finisher))
    }

    /// A rival's ogre that has made its move, and could rob `runner` where the worse way takes it.
    fn ogre_awaiting(&self, runner: Runner) -> Option<Runner> {
        if self.start.phase() != Phase::Movement || !self.start.has_theft() {
            return None;
        }
        let has_mana = |runner| !self.worse.fiole(runner).is_empty();
        let awaits = |&ogre: &Runner| self.worse.distance(ogre, runner) == 0 && has_mana(ogre) && has_mana(runner);
        self.start.done().iter().map(|rival| rival.runner(Kind::Ogre)).find(awaits)
    }

    /// The better way passes more corridors: by a gift, by a mana that is kept, to catch a team-mate up, or simply so.
    fn gain(&self) -> Option<Reason> {
        let corridors = u8::try_from(self.team_lead()).ok().filter(|&corridors| corridors > 0)?;
        let gainers = || self.runners().filter(|&runner| self.lead(runner) > 0);
        let freed = gainers().find_map(|runner| {
            let [next, after_next, _] = lacking(&self.start, runner);
            self.course.freed(runner, next + after_next)
        });
        let kept = || {
            gainers().find_map(|runner| {
                let colour = self.worse.missing(runner).colours().next()?;
                Some(Reason::about(Keeps, runner).colour(colour).count(self.worse.place(runner) + 1))
            })
        };
        let caught_up = || {
            gainers().find_map(|runner| {
                let behind = self.better.with_place(runner, self.worse.place(runner));
                let joins = |&mate: &Runner| {
                    behind.fee(mate, runner.kind).is_err() && self.better.fee(mate, runner.kind).is_ok()
                };
                self.mates(runner).find(joins).map(|mate| Reason::about(CatchesUp, runner).and(mate))
            })
        };
        freed.or_else(kept).or_else(caught_up).or(Some(Reason::new(Runs).count(corridors)))
    }

    /// The worse way goes further, and pays for it.
    fn fees(&self) -> Option<Reason> {
        if self.team_lead() >= 0 || self.start.phase() != Phase::Supply {
            return None;
        }
        let saved = self.saved()?;
        let gifts = Gifts::search(&self.start, Keep::Fullest);
        let held =
            |position: &Position| self.team.runners().map(|runner| position.fiole(runner).len()).iter().sum::<u8>();
        let supply_length = self.course.steps.len() - way::corridors(self.course.steps);
        let kept = held(&way::end(&self.start, &self.course.steps[..supply_length]));
        // The waste is only the runner's fault if no cheaper gifts would take it further.
        let is_dear = |&runner: &Runner| {
            let passed = self.course.passed(runner);
            let moving = gifts.arrangements().filter(|arrangement| arrangement.position.stride(runner) > passed);
            moving.map(|arrangement| held(arrangement.position)).max() == kept.checked_sub(saved)
        };
        let runner = self.runners().filter(|&runner| self.lead(runner) < 0).find(is_dear)?;
        let code = if self.course.passed(runner) == 0 { Dear } else { DearTwice };
        Some(Reason::about(code, runner).count(saved))
    }

    /// The runners that only the worse way moves at all.
    fn left_behind(&self) -> impl Iterator<Item = Runner> + '_ {
        self.runners().filter(|&runner| self.lead(runner) < 0 && self.course.passed(runner) == 0 && !self.leaves_bonus)
    }

    /// Each way moves a runner that the other leaves.
    fn other_runner(&self) -> Option<Reason> {
        let runner = self.runners().find(|&runner| self.lead(runner) > 0)?;
        let other = self.left_behind().next()?;
        let is_last = self.mates(runner).all(|mate| self.start.place(mate) > self.start.place(other) || mate == other);
        match self.start.place(runner).cmp(&self.start.place(other)) {
            std::cmp::Ordering::Less => Some(Reason::about(Lags, runner).and(other)),
            std::cmp::Ordering::Greater if is_last => Some(Reason::about(Leads, runner).and(other)),
            _ => None,
        }
    }

    /// The better way loses fewer manas.
    fn savings(&self) -> Option<Reason> {
        self.saved().map(|count| Reason::new(Saves).count(count))
    }

    /// Only the better way leaves a runner with a mana that it will pay with soon.
    fn own_need(&self) -> Option<Reason> {
        let need = |ahead: usize, runner: Runner| {
            let gained = lacking(&self.worse, runner)[ahead] - lacking(&self.better, runner)[ahead];
            let colour = gained.colours().next()?;
            let place = self.better.place(runner) + ahead as u8 + 1;
            if self.course.gains(runner, colour) {
                return Some(Reason::about(Gets, runner).colour(colour).count(place));
            }
            let is_for_both = self.better.place(runner) == self.start.place(runner)
                && ahead < 2
                && (0..2).all(|ahead| price_ahead(&self.better, runner, ahead).has(colour));
            if is_for_both {
                Some(Reason::about(KeepsForBoth, runner).colour(colour))
            } else {
                Some(Reason::about(Keeps, runner).colour(colour).count(place))
            }
        };
        let level = || self.runners().filter(|&runner| self.lead(runner) == 0);
        (0..FORESIGHT).find_map(|ahead| level().find_map(|runner| need(ahead, runner)))
    }

    /// Only the better way leaves a runner with a mana that a team-mate within its reach will need soon.
    fn mates_need(&self) -> Option<Reason> {
        let gained = |runner| self.better.fiole(runner) - self.worse.fiole(runner);
        self.runners().find_map(|runner| self.course.carried(runner, gained(runner)))
    }

    /// Only the worse way leaves a fiole full.
    fn room(&self) -> Option<Reason> {
        let is_full = |end: &Position, runner| end.fiole(runner).len() == FIOLE_CAPACITY;
        let runner = self.runners().find(|&runner| is_full(&self.worse, runner) && !is_full(&self.better, runner))?;
        (!self.leaves_bonus).then(|| Reason::about(MakesRoom, runner))
    }
}
