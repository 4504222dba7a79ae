//! Winning chances at any point of a round: the rest of the round is played out, then the race is judged.

use super::pace::PaceNet;
use super::race::{self, Chances};
use super::solo::{self, Courses};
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

/// Where the teams should stand at the end of this round's movement, if each minds only its own pace.
pub struct Forecast<'a> {
    pub net: &'a PaceNet,
    start: Position,
    /// By `Team as usize`, for those that have yet to move.
    ends: [Option<Position>; 4],
}

impl<'a> Forecast<'a> {
    /// From the supply or the movement phase, for all teams but the one `left_out`.
    pub fn new(net: &'a PaceNet, position: &Position, left_out: Option<Team>) -> Self {
        let mut ends = [None; 4];
        for &team in position.teams().iter().filter(|&&team| Some(team) != left_out) {
            ends[team as usize] = next_turn(position, team).map(|turn| likely_end(net, &turn));
        }
        Self { net, start: *position, ends }
    }

    /// `position` with the teams that move before `team` moved: they may take the larger bonus.
    pub fn before(&self, position: &Position, team: Team) -> Position {
        let earlier = self.start.teams().iter().take_while(|&&other| other != team);
        earlier.fold(*position, |position, &other| adopt(position, self.ends[other as usize].as_ref(), other))
    }

    /// The chances if all goes as forecast.
    pub fn chances(&self) -> Chances {
        self.chances_of(|team| self.ends[team as usize].as_ref())
    }

    /// The chances if `team` ends as in `end` instead.
    pub fn chances_with(&self, team: Team, end: &Position) -> Chances {
        self.chances_of(|other| if other == team { Some(end) } else { self.ends[other as usize].as_ref() })
    }

    fn chances_of<'b>(&self, end: impl Fn(Team) -> Option<&'b Position>) -> Chances {
        let moved = self.start.teams().iter().fold(self.start, |position, &team| adopt(position, end(team), team));
        race::chances(self.net, &moved.with_turn(moved.rune(), Phase::Theft))
    }
}

/// The supply or movement turn that `team` is playing or plays next in this round, if it has one left.
pub fn next_turn(position: &Position, team: Team) -> Option<Position> {
    match (position.phase(), position.done().contains(&team)) {
        (Phase::Theft | Phase::Over, _) | (Phase::Movement, true) => None,
        _ if position.turn() == team => Some(*position),
        (Phase::Supply, true) => Some(position.with_turn(team, Phase::Movement)),
        (phase, false) => Some(position.with_turn(team, phase)),
    }
}

/// The end of the quickest course from `turn`, with a bonus of middling luck if it earns one.
pub fn likely_end(net: &PaceNet, turn: &Position) -> Position {
    let courses = Courses::search(net, turn);
    let Some(best) = courses.ranked.first() else { return *turn };
    let typical = best_by(solo::endings(net, &best.stop), |ending| -(ending.rounds - best.rounds).abs());
    typical.map_or(best.stop, |ending| ending.position)
}

fn adopt(position: Position, end: Option<&Position>, team: Team) -> Position {
    end.map_or(position, |end| position.with_team_of(end, team))
}
