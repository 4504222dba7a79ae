//! The runners in the dungeon, with their moods, and the ghosts that show how far they would get.

use super::Stage;
use super::drag::Target;
use super::floor::{label, placed};
use super::layout::{Area, Layout};
use super::theft;
use crate::rules::{Due, Kind, Phase, Position, Runner, Step, Team};
use leptos::prelude::*;

/// A runner or its ghost, and the place where it stands.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    runner: Runner,
    is_ghost: bool,
    place: u8,
}

pub fn tokens(stage: Stage, layout: Memo<Layout>) -> AnyView {
    // Drawn in the order in which they fill a room, so that those in front cover those behind.
    let runners: Vec<Runner> =
        stage.record.read_untracked().setup().teams.iter().flat_map(|team| team.runners()).collect();
    let crowd = stage.later({
        let runners = runners.clone();
        move |_| crowd(&stage.position.get(), &runners, stage.hand.get())
    });
    let spot = move |runner: Runner, is_ghost: bool| {
        let crowd = crowd.read();
        let is_it = |other: &&Standing| (other.runner, other.is_ghost) == (runner, is_ghost);
        let place = crowd.iter().find(is_it)?.place;
        let room = || crowd.iter().filter(|other| other.place == place);
        let Area { x, y, width, .. } =
            layout.get().spot(place, room().position(|other| is_it(&other))?, room().count());
        Some(format!("transform:translate({x}px,{y}px) scale({width}e-2)"))
    };
    let ghost = move |kind: Kind| {
        let runner = Memo::new(move |_| {
            crowd.read().iter().find(|one| one.is_ghost && one.runner.kind == kind).map(|one| one.runner)
        });
        let figure = move |runner| view! { <g class="ghost" style=move || spot(runner, true)>{body(runner)}</g> };
        move || runner.get().map(figure)
    };
    let token = move |runner: Runner| {
        let style = Memo::new(move |_| spot(runner, false).unwrap_or_default());
        let class = stage.later(move |_| format!("token {} {}", mood(stage, runner), light(stage, runner)));
        view! {
            <g class=class style=style data-runner=runner.to_string() on:click=move |_| stage.tap_runner(runner)>
                <ellipse class="footing" cy="50" rx="40" ry="13" />
                {body(runner)}
                <rect class="touch" x="-38" y="-42" width="76" height="84" />
            </g>
        }
        .into_any()
    };
    view! {
        <svg class="runners" viewBox=move || layout.get().view_box() aria-hidden="true">
            <g>{Kind::ALL.into_iter().map(ghost).collect_view()}</g>
            {runners.into_iter().map(token).collect_view()}
            <g class="prizes">{bonus(stage, layout)}</g>
        </svg>
    }
    .into_any()
}

fn crowd(position: &Position, runners: &[Runner], hand: Team) -> Vec<Standing> {
    let has_ghosts = position.phase() == Phase::Supply && position.to_act().is_some();
    let ghosts = hand.runners().into_iter().filter(|&runner| has_ghosts && position.stride(runner) > 0);
    let ghosts = ghosts.map(|runner| Standing {
        runner,
        is_ghost: true,
        place: position.place(runner) + position.stride(runner),
    });
    ghosts
        .chain(runners.iter().map(|&runner| Standing { runner, is_ghost: false, place: position.place(runner) }))
        .collect()
}

/// A figure 100 wide around the origin. The ogre's club is apart, so that it can swing.
pub fn body(runner: Runner) -> AnyView {
    let (area, is_ogre) = (Area { x: 0, y: 0, width: 100, height: 120 }, runner.kind == Kind::Ogre);
    view! {
        <g class="body">
            {placed(&format!("{}-{}{}", runner.team, runner.kind, if is_ogre { "-bare" } else { "" }), area)}
            {is_ogre.then(|| view! { <g class="club">{placed("club", area)}</g> })}
        </g>
    }
    .into_any()
}

/// The next bonus, on the finish room's wall.
fn bonus(stage: Stage, layout: Memo<Layout>) -> impl IntoView {
    let prize = Memo::new(move |_| {
        let position = stage.position.get();
        let is_open = position.arrivals().len() < position.teams().len() && position.phase() != Phase::Over;
        (is_open && position.next_bonus() > 0).then(|| (position.dungeon().length(), position.next_bonus()))
    });
    move || {
        prize.get().map(|(home, bonus)| {
            let (room, size) = (layout.get().room(home), (layout.get().gap / 2).clamp(11, 24));
            let y = room.y + room.height / 2 - size / 2;
            view! {
                <path class="plaque" d=format!("M{} {y}h{}", room.x - size, 2 * size) stroke-width=3 * size / 2 />
                {placed("bag", Area::square(room.x - 4 * size / 5, y, 6 * size / 5))}
                {label("prize", format!("+{bonus}"), Area::square(room.x + 3 * size / 5, y, size))}
            }
        })
    }
}

/// How `runner` takes what has just happened, as a class for its face.
pub fn mood(stage: Stage, runner: Runner) -> &'static str {
    let position = stage.position.get();
    let last = stage.shown.get().checked_sub(1).and_then(|index| stage.record.read().steps().get(index).copied());
    if let Some(winner) = position.winner() {
        return if winner == runner.team { "happy cheering" } else { "sad" };
    }
    match (last, stage.duel.get().and_then(|duel| duel.mood(runner))) {
        (_, Some(mood)) => mood,
        (Some(Step::Advance { runner: mover }), _) if mover == runner && position.is_home(runner) => "happy cheering",
        (Some(Step::Advance { runner: mover } | Step::Receive { runner: mover, .. }), _) if mover == runner => {
            "happy hopping"
        }
        (Some(Step::Give { giver, to, .. }), _) if giver.team.runner(to) == runner => "happy hopping",
        _ if position.is_home(runner) => "happy",
        _ => "",
    }
}

/// Lights the runners that the player's next step can be about.
fn light(stage: Stage, runner: Runner) -> &'static str {
    let position = stage.position.get();
    let is_lit = stage.acting.get().is_some_and(|team| match position.phase() {
        Phase::Theft if matches!(position.due(), Due::Turn(_)) => {
            theft::chosen(&position, stage.selection.get()).is_some_and(|it| [it.thief, it.victim].contains(&runner))
        }
        Phase::Movement if matches!(position.due(), Due::Turn(_)) => position.check(Step::Advance { runner }).is_ok(),
        _ => team == runner.team && !position.is_home(runner),
    });
    match is_lit {
        true if stage.is_over(Target::Runner(runner)) => "lit over",
        true => "lit",
        false => "",
    }
}
