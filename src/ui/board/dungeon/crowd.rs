//! Who stands where in the dungeon, and how each looks.

use super::layout::{Area, Layout};
use crate::rules::{Due, Phase, Runner, Step, Team, Theft};
use crate::ui::board::model::Advised;
use crate::ui::board::playback::Desk;
use crate::ui::board::shown::Late;
use crate::ui::board::thefts;

/// A runner or its ghost.
#[derive(Clone, Copy, PartialEq)]
pub struct Figurine {
    pub runner: Runner,
    pub is_ghost: bool,
    pub area: Area,
    pub mood: &'static str,
    /// Whether the player's next step can be about it.
    pub is_lit: bool,
    /// Whether a hint speaks of it, or it is in the theft that is being chosen.
    pub is_cited: bool,
    /// Whether its fiole is on the player's desk.
    pub is_own: bool,
}

/// A runner or its ghost, and the room that it stands in.
#[derive(Clone, Copy)]
struct Occupant {
    runner: Runner,
    is_ghost: bool,
    place: u8,
}

impl Figurine {
    pub fn style(self) -> String {
        let Area { x, y, width, .. } = self.area;
        format!("transform:translate({x}px,{y}px) scale({width}e-2)")
    }
}

/// `teams` are in the order in which they fill a room, from the back. Ghosts follow the advised moves.
pub fn crowd(
    late: &Late,
    teams: &[Team],
    mine: &[Team],
    advised: Option<&Advised>,
    theft: Option<Theft>,
    layout: Layout,
) -> Vec<Figurine> {
    let Late { moment, desk } = late;
    let position = &moment.position;
    let stride = |runner| match advised.and_then(|advised| advised.then.as_ref()) {
        Some(steps) => steps.iter().filter(|&&step| step == Step::Advance { runner }).count() as u8,
        None => desk.position.stride(runner),
    };
    let has_ghosts = position.phase() == Phase::Supply && position.to_act().is_some();
    let ghosts = desk.team.runners().into_iter().filter(|&runner| has_ghosts && stride(runner) > 0);
    let ghost = |runner| Occupant { runner, is_ghost: true, place: desk.position.place(runner) + stride(runner) };
    let ghosts = ghosts.map(ghost);
    let runners = teams.iter().flat_map(|team| team.runners());
    let runners = runners.map(|runner| Occupant { runner, is_ghost: false, place: position.place(runner) });
    let all: Vec<_> = ghosts.chain(runners).collect();
    let victims = if theft.is_some() { thefts::pairs(&desk.position) } else { Vec::new() };
    let figurine = |(index, &Occupant { runner, is_ghost, place }): (usize, &Occupant)| {
        let in_room = |some: &[Occupant]| some.iter().filter(|other| other.place == place).count();
        Figurine {
            runner,
            is_ghost,
            area: layout.spot(place, in_room(&all[..index]), in_room(&all)),
            mood: if is_ghost { "" } else { moment.mood(runner) },
            is_lit: victims.iter().any(|theft| theft.victim == runner) || can_be_played(desk, runner),
            is_own: runner.team == desk.team && mine.contains(&desk.team),
            is_cited: match theft {
                Some(theft) => runner == theft.thief || runner == theft.victim,
                None => advised.is_some_and(|advised| advised.cites(runner)),
            },
        }
    };
    all.iter().enumerate().map(figurine).collect()
}

fn can_be_played(desk: &Desk, runner: Runner) -> bool {
    match (desk.position.phase(), desk.position.due()) {
        (Phase::Theft, _) => false,
        (Phase::Movement, Due::Turn(_)) => desk.can_advance(runner),
        _ => desk.is_live && !desk.is_ready && desk.team == runner.team && !desk.position.is_home(runner),
    }
}
