//! Winning chances at any point of a round: the rest of the round is played out, then the race is judged.

use super::pace::{self, PaceNet};
use super::race::{self, Chances};
use super::solo::{self, Courses, Ending};
use super::{after, best_by, moves};
use crate::rules::{Due, Phase, Position, Team};

/// Each team's chance of winning.
pub fn chances(net: &PaceNet, position: &Position) -> Chances {
    match (position.due(), position.phase()) {
        (Due::Nothing | Due::Draw(_), _) | (Due::Turn(_), Phase::Theft) => race::chances(net, position),
        (Due::Show, _) => mean(moves::draws(position).map(|(next, share)| (chances(net, &next), share))),
        (Due::Earn(_), _) => {
            mean(moves::bonuses(position).into_iter().map(|(next, share)| (chances(net, &next), share)))
        }
        (_, Phase::Theft) => {
            let team = position.to_act().unwrap_or(position.turn());
            let replies = position.legal().into_iter().map(|step| chances(net, &after(position, &[step])));
            best_by(replies, |chances| chances[team as usize]).unwrap_or_default()
        }
        _ => Forecast::new(net, position, None).chances(),
    }
}

/// The sum of chances, each times its share.
pub fn mean(parts: impl IntoIterator<Item = (Chances, f32)>) -> Chances {
    let add = |sum: Chances, (part, share): (Chances, f32)| std::array::from_fn(|team| sum[team] + share * part[team]);
    parts.into_iter().fold(Chances::default(), add)
}

/// A way in which a team's movement turn may end, and its chance.
pub type End = (Position, f32);

/// Where the teams should stand at the end of this round's movement, if each minds only its own pace.
pub struct Forecast<'a> {
    pub net: &'a PaceNet,
    start: Position,
    /// By `Team as usize`; none for a team that has moved.
    ends: [Vec<End>; 4],
}

impl<'a> Forecast<'a> {
    /// From the supply or the movement phase, for all teams but the one `left_out`.
    pub fn new(net: &'a PaceNet, position: &Position, left_out: Option<Team>) -> Self {
        let mut forecast = Self { net, start: *position, ends: Default::default() };
        for &team in position.teams().iter().filter(|&&team| Some(team) != left_out) {
            if let Some(turn) = next_turn(position, team) {
                forecast.ends[team as usize] = forecast.likely_ends(&turn);
            }
        }
        forecast
    }

    /// `position` once the teams that play before `team` have moved. That matters, as they may take the larger bonus.
    pub fn before(&self, position: &Position, team: Team) -> Position {
        let earlier = self.start.teams().iter().take_while(|&&other| other != team);
        earlier.fold(*position, |position, &other| {
            self.ends[other as usize].first().map_or(position, |(end, _)| position.with_team_of(end, other))
        })
    }

    /// The acting team's movement turn, as it should stand when it comes. That team has ended its supply or is moving.
    pub fn movement_turn(&self, position: &Position) -> Position {
        let team = position.turn();
        let in_supply = position.phase() == Phase::Supply;
        let turn = if in_supply { position.with_turn(team, Phase::Movement) } else { *position };
        self.before(&turn, team)
    }

    /// The ends of the quickest course from `turn`. To keep them few, they are grouped by how the team would rank if the
    /// game ended now, and the one nearest its group's mean rounds stands for the group.
    pub fn likely_ends(&self, turn: &Position) -> Vec<End> {
        let team = turn.turn();
        let courses = Courses::search(self.net, &self.before(turn, team));
        let mut endings = courses.ranked.first().map_or_else(Vec::new, |best| solo::endings(self.net, &best.stop));
        let rank = |ending: &Ending| pace::has_finished(&ending.position, team).then(|| ending.position.rear(team));
        endings.sort_by_key(rank);
        let typical = |alike: &[Ending]| {
            let chance: f32 = alike.iter().map(|ending| ending.chance).sum();
            let rounds = alike.iter().map(|ending| ending.chance * ending.rounds).sum::<f32>() / chance;
            best_by(alike, |ending| -(ending.rounds - rounds).abs()).map(|ending| (ending.position, chance))
        };
        endings.chunk_by(|one, other| rank(one) == rank(other)).filter_map(typical).collect()
    }

    /// The chances if all goes as forecast.
    pub fn chances(&self) -> Chances {
        self.judge(self.start, self.start.teams(), self.ends.each_ref().map(Vec::as_slice))
    }

    /// The chances if `team` has these ends instead.
    pub fn chances_with(&self, team: Team, own: &[End]) -> Chances {
        let mut ends = self.ends.each_ref().map(Vec::as_slice);
        ends[team as usize] = own;
        self.judge(self.start, self.start.teams(), ends)
    }

    /// The chances once `teams` have moved too, over all their ends.
    fn judge(&self, position: Position, teams: &[Team], ends: [&[End]; 4]) -> Chances {
        let Some((&team, later)) = teams.split_first() else {
            return race::chances(self.net, &position.with_turn(position.rune(), Phase::Theft));
        };
        let own = ends[team as usize];
        if own.is_empty() {
            return self.judge(position, later, ends);
        }
        let after_end = |end: &Position| self.judge(position.with_team_of(end, team), later, ends);
        mean(own.iter().map(|(end, share)| (after_end(end), *share)))
    }
}

/// The supply or movement turn that `team` is playing or plays next in this round, if it has one left.
pub fn next_turn(position: &Position, team: Team) -> Option<Position> {
    let has_played = position.done().contains(&team);
    match (position.phase(), has_played) {
        (Phase::Theft | Phase::Over, _) | (Phase::Movement, true) => None,
        _ if position.turn() == team => Some(*position),
        (Phase::Supply, true) => Some(position.with_turn(team, Phase::Movement)),
        (phase, false) => Some(position.with_turn(team, phase)),
    }
}
