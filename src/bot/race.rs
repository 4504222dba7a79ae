//! Each team's chance of winning once every team has moved: a rough score from the paces, corrected by a network.

use super::brain::Brain;
use super::net::{Inputs, Net, offset};
use super::pace::Pace;
use super::plunder;
use crate::rules::{Phase, Position, Runner, Team};

/// Scores one team. Chances are in proportion to the exponentials of the scores.
pub type RaceNet = Net<32, 1>;
/// By `Team as usize`; they add up to one.
pub type Chances = [f32; 4];
/// By `Team as usize`.
pub type Paces = [Pace; 4];
/// For each team: the network's inputs, and the rough score that it corrects.
pub type Standings = Vec<(Team, Inputs, f32)>;

/// For a position between theft attempts, before a round's draws, or at the end of the last movement phase.
pub fn chances(brain: &Brain, position: &Position) -> Chances {
    match position.leader() {
        Some(victory) => Team::ALL.map(|team| f32::from(team == victory.team)),
        None => {
            let standings = describe(brain, position);
            shares(standings.iter().map(|(team, inputs, rough)| (*team, rough + brain.race.run(inputs).outputs[0])))
        }
    }
}

/// Turns scores into chances.
pub fn shares(scores: impl IntoIterator<Item = (Team, f32)>) -> Chances {
    let mut weights = Chances::default();
    scores.into_iter().for_each(|(team, score)| weights[team as usize] = score.clamp(-40.0, 40.0).exp());
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

pub fn describe(brain: &Brain, position: &Position) -> Standings {
    let teams = position.teams();
    let mut paces = Paces::default();
    teams.iter().for_each(|&team| paces[team as usize] = Pace::of(&brain.pace, position, team));
    let shifts = plunder::shifts(&brain.pace, position, &paces.map(|pace| pace.rounds));
    let rounds = |team: Team| paces[team as usize].rounds + shifts[team as usize];
    let quickest = |teams: &mut dyn Iterator<Item = Team>| teams.min_by(|&a, &b| rounds(a).total_cmp(&rounds(b)));
    let least = teams.iter().map(|&team| rounds(team)).fold(f32::MAX, f32::min).max(0.0);
    // Luck evens out as the square root of the rounds left, so a round's lead is worth less early on.
    let worth = 1.0 / (least + 1.0).sqrt();

    let standing = |&team: &Team| {
        let rival = quickest(&mut rivals(position, team)).unwrap_or(team);
        let lead = rounds(rival) - rounds(team);
        let mut inputs = Inputs::default();
        for amount in [worth, least / 10.0, (lead * worth).clamp(-3.0, 3.0), lead.clamp(-1.0, 1.0)] {
            inputs.amount(amount);
        }
        for side in [team, rival] {
            let Pace { lag, within, .. } = paces[side as usize];
            within.into_iter().for_each(|chance| inputs.amount(chance));
            inputs.amount(lag * worth);
            inputs.amount(4.0 * shifts[side as usize] * worth);
        }
        describe_order(position, team, rival, &mut inputs);
        describe_runners(position, team, &mut inputs);
        (team, inputs, -2.2 * (rounds(team) - least) * worth)
    };
    teams.iter().map(standing).collect()
}

fn rivals(position: &Position, team: Team) -> impl Iterator<Item = Team> + '_ {
    position.teams().iter().copied().filter(move |&rival| rival != team)
}

/// Who moves first next round, and who came home first: both can settle a tie.
fn describe_order(position: &Position, team: Team, rival: Team, inputs: &mut Inputs) {
    let count = position.teams().len() as u8;
    let rank = |order: &[Team], team: Team| order.iter().position(|&other| other == team).map(|index| index as u8);
    let rune_passes = u8::from(position.phase() == Phase::Theft);
    let seat = |team: Team| (rank(position.teams(), team).unwrap_or(0) + count - rune_passes) % count;
    let [own, other] = [team, rival].map(|team| rank(position.arrivals(), team).unwrap_or(count));
    inputs.case([(count - 2, 3), (seat(team), 4), (rune_passes, 2)]);
    inputs.case([offset(own, other, 1), (u8::from(own < count), 2), (u8::from(other < count), 2)]);
    inputs.case([(u8::from(seat(team) < seat(rival)), 2)]);
}

/// What the runners carry, whether the bag favours them, and which rivals they may soon meet.
fn describe_runners(position: &Position, team: Team, inputs: &mut Inputs) {
    let bag = position.bag();
    let wanted = position.racing(team).flat_map(|runner| position.missing(runner).colours());
    let favour: f32 = wanted.map(|colour| f32::from(3 * bag.count(colour)) / f32::from(bag.len().max(1)) - 1.0).sum();
    inputs.amount(favour);

    let ready = |runner: Runner| u8::from(position.missing(runner).is_empty());
    let mut places = team.runners().map(|runner| position.place(runner));
    places.sort_unstable();
    for runner in team.runners() {
        let racing = !position.is_home(runner);
        let (from_middle, offsets) = offset(position.place(runner), places[1], 3);
        inputs.cases([offsets, 4], racing.then_some([from_middle, position.fiole(runner).len()]));
        let others = rivals(position, team).flat_map(|rival| position.racing(rival));
        let near = others.filter(|&other| racing && position.distance(runner, other) <= 2).map(|other| {
            [other.kind as u8, offset(position.place(runner), position.place(other), 2).0, ready(runner), ready(other)]
        });
        inputs.cases([3, 5, 2, 2], near);
    }
}
