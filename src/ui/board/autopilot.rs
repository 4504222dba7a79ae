//! Steps that a player has ordered ahead, which saves most of a shared device's changes of hands.

use super::Stage;
use crate::rules::{Due, Phase, Position, Step, Team};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// By team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Autopilot {
    /// "Done and advance": the round in which to advance all, or 0.
    advancing: [u32; 4],
    /// "Defend for me".
    defending: [bool; 4],
}

impl Autopilot {
    pub fn advance(&mut self, team: Team, round: u32) {
        self.advancing[team as usize] = round;
    }

    pub fn cancel_advance(&mut self, team: Team) {
        self.advance(team, 0);
    }

    pub fn defends(&self, team: Team) -> bool {
        self.defending[team as usize]
    }

    pub fn defend(&mut self, team: Team, on: bool) {
        self.defending[team as usize] = on;
    }

    /// The step that was ordered for this position. An order to advance ends with its turn, or at the bonus.
    fn next(&mut self, position: &Position) -> Option<Step> {
        match position.due() {
            Due::Call(team) if self.defends(team) => {
                Some(Step::Call { team, colour: position.theft()?.best_answer(position.bag()) })
            }
            Due::Turn(team)
                if position.phase() == Phase::Movement && self.advancing[team as usize] == position.round() =>
            {
                let moves = advance_all(position);
                if moves.len() <= 1 {
                    self.cancel_advance(team);
                }
                moves.first().copied()
            }
            _ => None,
        }
    }

    /// Whether `steps`, with all that follows by itself, lead to a draw or to the end: neither can be undone.
    pub fn is_final(mut self, mut position: Position, steps: &[Step]) -> bool {
        let mut chosen = steps.iter().copied();
        while let Some(step) = chosen.next().or_else(|| position.forced()).or_else(|| self.next(&position)) {
            if position.play(step).is_err() {
                break;
            }
        }
        position.to_act().is_none()
    }
}

/// Every advance that the acting team can pay for, finishers last, as far as the bonus.
pub fn advance_all(position: &Position) -> Vec<Step> {
    let (mut position, mut moves) = (*position, Vec::new());
    loop {
        let runners = position.legal().into_iter().filter_map(|step| match step {
            Step::Advance { runner } => Some(runner),
            _ => None,
        });
        let last_room = position.dungeon().length() - 1;
        let Some(runner) = runners.min_by_key(|&runner| position.place(runner) == last_room) else { return moves };
        moves.push(Step::Advance { runner });
        position = position.after(Step::Advance { runner }).unwrap_or(position);
    }
}

impl Stage {
    /// Plays what was ordered ahead, then shows what is new.
    pub fn fly_by_itself(self) {
        while !self.frozen.get() && self.latest().to_act().is_some_and(|team| self.mine.read().contains(&team)) {
            let mut autopilot = self.autopilot.get();
            let Some(step) = autopilot.next(&self.latest()) else { break };
            self.autopilot.set(autopilot);
            if !self.commit(step) {
                break;
            }
        }
        self.resume();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;

    fn pink_to_move() -> Position {
        let text = "fairy-race 1\ndungeon: red blue red\nteams: pink brown\n\
            start pink gnome: 2\nstart pink lutin: 0 blue\n\
            pink gnome draws red\npink lutin draws red\npink ogre draws blue\n\
            brown gnome draws blue\nbrown lutin draws blue\nbrown ogre draws blue\npink passes\nbrown passes";
        *text.parse::<Record>().unwrap().position()
    }

    #[test]
    fn advance_all_moves_the_finisher_last_and_stops_for_the_bonus() {
        let moves: Vec<_> = advance_all(&pink_to_move()).iter().map(Step::to_string).collect();
        assert_eq!(moves, ["pink lutin advances", "pink lutin advances", "pink gnome advances"]);
    }

    #[test]
    fn only_steps_that_lead_to_a_draw_are_final() {
        let (position, moves) = (pink_to_move(), advance_all(&pink_to_move()));
        assert!(!Autopilot::default().is_final(position, &moves[..2]));
        assert!(Autopilot::default().is_final(position, &moves));
    }
}
