//! Which buttons the board offers now, and what each does.

use crate::rules::{Due, Manas, Phase, Step, Theft};
use crate::session::Command;
use crate::ui::board::gestures::{Selection, gifts};
use crate::ui::board::playback::Desk;
use crate::ui::words::{self, tr};

#[derive(Clone, PartialEq)]
pub struct BoardButton {
    pub label: String,
    pub manas: Manas,
    pub rank: Rank,
    pub press: Press,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    Main,
    Second,
    /// One of several equals, counted from 0.
    Peer(usize),
    /// One that no key presses.
    Aside,
}

#[derive(Clone, PartialEq)]
pub enum Press {
    Command(Command),
    /// Ends a turn, after one question if that costs something.
    EndTurn(Command),
    LetGo,
    DeclineAdvice,
    Skip,
}

/// What the buttons depend on.
pub struct Occasion {
    pub desk: Desk,
    pub selection: Selection,
    pub advised: Option<Vec<Step>>,
    /// The advances that go with an advised supply.
    pub then: Option<Vec<Step>>,
    pub theft: Option<Theft>,
    /// Whether a theft is the task, whatever its odds.
    pub is_practice: bool,
    pub can_replan: bool,
    pub can_skip: bool,
}

fn button(rank: Rank, label: &str, press: Press) -> BoardButton {
    BoardButton { label: label.to_owned(), manas: Manas::NONE, rank, press }
}

fn play(steps: &[Step]) -> Press {
    Press::Command(Command::Play(steps.to_vec()))
}

fn pair(second: (&str, Press), main: (&str, Press)) -> Vec<BoardButton> {
    vec![button(Rank::Second, second.0, second.1), button(Rank::Main, main.0, main.1)]
}

/// One button for each way to pay, to call or to take.
fn peers(steps: Vec<Step>) -> Vec<BoardButton> {
    let peer = |(index, step)| {
        let (label, manas) = match step {
            Step::Give { fee, .. } => (tr!(act.pay, manas = words::manas(fee)), fee),
            Step::Call { colour, .. } => (tr!(act.call, colour = words::colour(colour)), colour.into()),
            Step::Take { colour, .. } => (tr!(act.take, colour = words::colour(colour)), colour.into()),
            _ => return None,
        };
        Some(BoardButton { label, manas, rank: Rank::Peer(index), press: play(&[step]) })
    };
    steps.into_iter().enumerate().filter_map(peer).collect()
}

pub fn buttons(occasion: &Occasion) -> Vec<BoardButton> {
    let Desk { team, position, is_live, is_ready, .. } = occasion.desk;
    if let Selection::Paying { giver, to, gift } = occasion.selection {
        return [vec![button(Rank::Second, tr!(act.cancel), Press::LetGo)], peers(gifts(&position, giver, to, gift))]
            .concat();
    }
    let advised = match (occasion.advised.as_deref(), occasion.then.as_deref()) {
        (Some(steps), Some(then)) => Some(Press::Command(Command::Follow(team, [steps, then].concat()))),
        // A hint's advances are the whole turn; a lesson's is one step.
        (Some(steps @ [_, ..]), _) if position.phase() == Phase::Movement && !occasion.is_practice => {
            Some(play(&[steps, &[Step::Pass { team }]].concat()))
        }
        (Some(steps @ [_, ..]), _) => Some(play(steps)),
        _ => None,
    };
    if let Some(press) = advised {
        return pair((tr!(act.no_thanks), Press::DeclineAdvice), (tr!(act.play_it), press));
    }
    if !is_live || is_ready {
        let replan = occasion.can_replan.then(|| button(Rank::Second, tr!(act.replan), Press::Command(Command::Undo)));
        let skip = occasion.can_skip.then(|| button(Rank::Aside, tr!(act.skip), Press::Skip));
        return replan.into_iter().chain(skip).collect();
    }
    let pass = Press::EndTurn(Command::Play(vec![Step::Pass { team }]));
    match (position.due(), position.phase()) {
        (Due::Call(_), _) => {
            let defend = button(Rank::Main, tr!(act.defend), Press::Command(Command::Defend { team, on: true }));
            [peers(position.legal().to_vec()), vec![defend]].concat()
        }
        (Due::Take { .. }, _) => peers(position.legal().to_vec()),
        (Due::Turn(_), Phase::Supply) if position.progress(team) > 0 => {
            pair((tr!(act.later), pass), (tr!(act.done_and_advance), Press::EndTurn(Command::Advance(team))))
        }
        (Due::Turn(_), Phase::Supply) => vec![button(Rank::Main, tr!(act.done), pass)],
        (Due::Turn(_), Phase::Movement) => {
            let (stay, go) = ((tr!(act.stay), pass), (tr!(act.advance_all), Press::EndTurn(Command::Advance(team))));
            // Advice with no step in it is advice to stay.
            if occasion.advised.is_some() { pair(go, stay) } else { pair(stay, go) }
        }
        (Due::Turn(_), _) => {
            let rob = occasion.theft.map(|Theft { thief, victim, call, .. }| Step::Rob { thief, victim, call });
            let (rob, leave) = ((tr!(act.rob), play(rob.as_slice())), (tr!(act.no_theft), pass));
            let odds = occasion.theft.map(|theft| theft.odds(position.bag())).unwrap_or_default();
            let is_tempting = occasion.is_practice || odds.thief > odds.victim;
            if is_tempting && occasion.advised.is_none() { pair(leave, rob) } else { pair(rob, leave) }
        }
        _ => Vec::new(),
    }
}
