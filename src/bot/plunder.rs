//! What the thefts still to come in this round should do to each team's pace.

use super::best_by;
use super::pace::{self, PaceNet};
use crate::rules::{Colour, FIOLE_CAPACITY, Manas, Phase, Position, Runner, Step, Team, Theft};

/// Rounds added for each team, by `Team as usize`.
type Shifts = [f32; 4];

/// The effect of each team's best attempt, every one reckoned as if it were the only one.
pub fn shifts(net: &PaceNet, position: &Position, rounds: &[f32; 4]) -> Shifts {
    let mut total = Shifts::default();
    if position.phase() != Phase::Theft {
        return total;
    }
    let mut stakes = Stakes { net, position, rounds, known: [[[None; 3]; 2]; 12] };
    let yet_to_rob = &position.teams()[position.done().len()..];
    for &team in yet_to_rob {
        let attempts = position.with_turn(team, Phase::Theft).legal().into_iter().map(|step| match step {
            Step::Rob { thief, victim, call } => stakes.attempt(Theft { thief, victim, call, answer: None }),
            _ => Shifts::default(),
        });
        let best = best_by(attempts, |shifts| profit(position, shifts, team)).unwrap_or_default();
        total = std::array::from_fn(|index| total[index] + best[index]);
    }
    total
}

/// The rounds that `team` gains on its average rival.
fn profit(position: &Position, shifts: &Shifts, team: Team) -> f32 {
    let own = shifts[team as usize];
    let rivals = shifts.iter().sum::<f32>() - own;
    let rival_count = (position.teams().len() - 1) as f32;
    rivals / rival_count - own
}

#[derive(Clone, Copy)]
enum Change {
    Gain,
    Loss,
}

/// What one mana more or less means to each runner's team, worked out when first asked.
struct Stakes<'a> {
    net: &'a PaceNet,
    position: &'a Position,
    rounds: &'a [f32; 4],
    /// By runner, change and colour.
    known: [[[Option<f32>; 3]; 2]; 12],
}

impl Stakes<'_> {
    /// What `theft` does to each team's rounds, on average.
    fn attempt(&mut self, theft: Theft) -> Shifts {
        let bag = self.position.bag();
        let odds = theft.odds(bag);
        let won = self.pick(theft.thief, theft.victim);
        let lost = self.pick(theft.victim, theft.thief);
        let share = |count: u8| f32::from(count) / f32::from(bag.len().max(1));
        std::array::from_fn(|index| share(odds.thief) * won[index] + share(odds.victim) * lost[index])
    }

    /// What the mana that `taker` does best to take from `loser` does to each team's rounds.
    fn pick(&mut self, taker: Runner, loser: Runner) -> Shifts {
        let position = self.position;
        let picks = position.fiole(loser).colours().map(|colour| {
            let mut shifts = Shifts::default();
            shifts[taker.team as usize] = self.shift(taker, Change::Gain, colour);
            shifts[loser.team as usize] = self.shift(loser, Change::Loss, colour);
            shifts
        });
        best_by(picks, |shifts| profit(position, shifts, taker.team)).unwrap_or_default()
    }

    /// The rounds that its team needs more, once `runner` gains or loses a `colour`. A full fiole makes its best discard.
    fn shift(&mut self, runner: Runner, change: Change, colour: Colour) -> f32 {
        let fiole = self.position.fiole(runner);
        let mana = Manas::from(colour);
        let with = |fiole: Manas| pace::rounds(self.net, &self.position.with_fiole(runner, fiole), runner.team);
        let known = &mut self.known[runner.index()][change as usize][colour as usize];
        *known.get_or_insert_with(|| {
            let now = self.rounds[runner.team as usize];
            let then = match change {
                Change::Loss => with(fiole - mana),
                Change::Gain if fiole.len() < FIOLE_CAPACITY => with(fiole + mana),
                Change::Gain => {
                    let others = fiole.colours().filter(|&other| other != colour);
                    others.map(|other| with(fiole + mana - other.into())).fold(now, f32::min)
                }
            };
            then - now
        })
    }
}
