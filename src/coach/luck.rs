//! What a run of draws was worth: the chances after it, less their average over all that could have been drawn.

use super::dice::Dice;
use crate::bot::forecast::{self, Forecast};
use crate::bot::pace::PaceNet;
use crate::bot::race::Chances;
use crate::rules::{Colour, Due, Phase, Position, Runner, Step, Team};

/// How the average over a team's supply draws is taken. Neither way leans towards good or bad luck.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// Over every result.
    Full,
    /// Over three results, spread evenly through the bag.
    Sample,
}

impl Care {
    /// How many results that is, at most.
    pub const fn searches(self) -> usize {
        match self {
            Self::Full => Colour::ALL.len().pow(3),
            Self::Sample => 3,
        }
    }
}

/// The luck of `draws`, which lead from `before` to `after`.
pub fn of(net: &PaceNet, before: &Position, draws: &[Step], after: &Position, care: Care) -> Chances {
    if !matches!(before.due(), Due::Draw(_)) {
        return difference(forecast::chances(net, after), forecast::chances(net, before));
    }
    // All teams' draws together have too many results. Each team's are varied in turn, with the others' as they fell.
    let forecast = Forecast::new(net, after, None);
    forecast::mean(after.teams().iter().map(|&team| (of_team(&forecast, before, draws, after, team, care), 1.0)))
}

fn difference(one: Chances, other: Chances) -> Chances {
    forecast::mean([(one, 1.0), (other, -1.0)])
}

/// The luck of those of `draws` that went to `team`.
fn of_team(
    forecast: &Forecast,
    before: &Position,
    draws: &[Step],
    after: &Position,
    team: Team,
    care: Care,
) -> Chances {
    let drawn = |step: &Step| match *step {
        Step::Draw { runner, .. } if runner.team == team => Some(runner),
        _ => None,
    };
    let drawers: Vec<Runner> = draws.iter().filter_map(drawn).collect();
    let undo = |position: Position, &runner: &Runner| position.with_fiole(runner, before.fiole(runner));
    let undrawn = drawers.iter().fold(after.with_turn(team, Phase::Supply), undo);
    let results = match care {
        Care::Full => every_result(undrawn, &drawers),
        Care::Sample => some_results(undrawn, &drawers),
    };
    let judge = |(turn, share)| (forecast.chances_with(team, &forecast.likely_ends(&turn)), share);
    let expected = forecast::mean(results.into_iter().map(judge));
    difference(forecast.chances(), expected)
}

/// Each way in which `drawers` can draw, with its chance.
fn every_result(undrawn: Position, drawers: &[Runner]) -> Vec<(Position, f32)> {
    drawers.iter().fold(vec![(undrawn, 1.0)], |results, &runner| {
        let branch = |(position, share): (Position, f32)| {
            let bag = position.bag();
            let odds = move |colour: Colour| f32::from(bag.count(colour)) / f32::from(bag.len());
            bag.colours().map(move |colour| (draw(position, runner, colour), share * odds(colour)))
        };
        results.into_iter().flat_map(branch).collect()
    })
}

/// Three ways in which `drawers` can draw. All use the same dice, each shifted by a third of the bag.
fn some_results(undrawn: Position, drawers: &[Runner]) -> Vec<(Position, f32)> {
    let count = Care::Sample.searches();
    let result = |sample: usize| {
        let mut dice = Dice::new(u64::from(undrawn.round()) << 8 | undrawn.turn() as u64);
        let drawn = drawers.iter().fold(undrawn, |position, &runner| {
            let size = position.bag().len();
            let index = usize::from(dice.below(size)) + sample * usize::from(size) / count;
            let colour = position.bag().iter().nth(index % usize::from(size));
            colour.map_or(position, |colour| draw(position, runner, colour))
        });
        (drawn, 1.0 / count as f32)
    };
    (0..count).map(result).collect()
}

fn draw(position: Position, runner: Runner, colour: Colour) -> Position {
    position.with_fiole(runner, position.fiole(runner) + colour.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bot::pace, record::Record};

    /// The mean and the mean size of the luck of brown's draws, over all that it could still draw.
    fn luck_of_brown(record: &Record) -> [f32; 2] {
        let position = record.position();
        let bag = position.bag();
        let of_draw = |colour| {
            let mut next = record.clone();
            next.push(position.draw_of(colour)?).unwrap();
            Some(luck_of_brown(&next).map(|part| part * f32::from(bag.count(colour)) / f32::from(bag.len())))
        };
        bag.colours().filter_map(of_draw).reduce(|a, b| [a[0] + b[0], a[1] + b[1]]).unwrap_or_else(|| {
            let forecast = Forecast::new(pace::learned(), position, None);
            let before = record.position_at(0);
            let luck = of_team(&forecast, &before, record.steps(), position, Team::Brown, Care::Full);
            [luck[Team::Brown as usize], luck[Team::Brown as usize].abs()]
        })
    }

    #[test]
    fn luck_averages_to_zero_even_with_an_uneven_bag() {
        let text = "fairy-race 1\nteams: pink brown\nstart pink lutin: 4 red red\nstart pink ogre: 8 red red\n\
            start brown lutin: 4\nstart brown ogre: 7 red\n\
            pink gnome draws red\npink lutin draws red\npink ogre draws red";
        let [mean, size] = luck_of_brown(&text.parse().unwrap());
        assert!(mean.abs() < 1e-4 && size > 0.01, "{mean} on average, {size} in size");
    }
}
