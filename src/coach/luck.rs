//! What a run of draws was worth: the chances after it, less their average over all that could have been drawn.

use crate::bot::brain::Brain;
use crate::bot::forecast::{self, Forecast};
use crate::bot::race::Chances;
use crate::rules::{Due, Manas, Phase, Position, Runner, Step, Team};

/// The luck of `draws`, which lead from `before` to `after`.
pub fn of(brain: &Brain, before: &Position, draws: &[Step], after: &Position) -> Chances {
    if !matches!(before.due(), Due::Draw(_)) {
        return forecast::mean([(forecast::chances(brain, after), 1.0), (forecast::chances(brain, before), -1.0)]);
    }
    // All teams' draws together have too many results. Each team's are varied in turn, with the others' as they fell.
    let forecast = Forecast::new(brain, after, None);
    let actual = forecast.chances();
    let of_team = |&team: &Team| {
        let drawn = |step: &Step| match *step {
            Step::Draw { runner, .. } if runner.team == team => Some(runner),
            _ => None,
        };
        let drawers: Vec<Runner> = draws.iter().filter_map(drawn).collect();
        let undrawn =
            drawers.iter().fold(*after, |position, &runner| position.with_fiole(runner, before.fiole(runner)));
        let average = average(&undrawn.with_turn(team, Phase::Supply), &drawers, &forecast);
        [(actual, 1.0), (average, -1.0)]
    };
    forecast::mean(after.teams().iter().flat_map(of_team))
}

fn average(turn: &Position, drawers: &[Runner], forecast: &Forecast) -> Chances {
    let Some((&runner, rest)) = drawers.split_first() else {
        return forecast.chances_with(turn.turn(), &forecast::likely_end(forecast.brain, turn));
    };
    let bag = turn.bag();
    forecast::mean(bag.colours().map(|colour| {
        let next = turn.with_fiole(runner, turn.fiole(runner) + Manas::from(colour));
        (average(&next, rest, forecast), f32::from(bag.count(colour)) / f32::from(bag.len()))
    }))
}
