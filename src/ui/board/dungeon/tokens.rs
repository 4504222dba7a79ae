//! The runners in the dungeon, with their moods, and the ghosts that show how far they would get.

use super::floor::{label, placed};
use super::layout::{Area, Layout};
use crate::rules::{Due, Dungeon, Kind, Phase, Runner, Step, Theft};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Target};
use crate::ui::board::playback::{Desk, Moment};
use crate::ui::browser::Timer;
use leptos::{ev, prelude::*};

/// Longer than the second tap of a pair takes to come.
const FOOTPRINT_MILLISECONDS: u32 = 700;

/// A runner or its ghost, and where it is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Figurine {
    runner: Runner,
    is_ghost: bool,
    area: Area,
}

impl Figurine {
    fn style(self) -> String {
        let Area { x, y, width, .. } = self.area;
        format!("transform:translate({x}px,{y}px) scale({width}e-2)")
    }
}

/// In the order in which they fill a room, so that those in front cover those behind. Ghosts follow the `advised` moves.
fn crowd(moment: &Moment, desk: &Desk, advised: Option<Vec<Step>>, layout: Layout) -> Vec<Figurine> {
    let (position, own) = (&moment.position, &desk.position);
    let has_ghosts = position.phase() == Phase::Supply && position.to_act().is_some();
    let stride = |runner| match &advised {
        Some(steps) => steps.iter().filter(|&&step| step == Step::Advance { runner }).count() as u8,
        None => own.stride(runner),
    };
    let ghosts = desk.team.runners().into_iter().filter(|&runner| has_ghosts && stride(runner) > 0);
    let ghosts = ghosts.map(|runner| (runner, true, own.place(runner) + stride(runner)));
    let runners = moment.record.setup().teams.iter().flat_map(|team| team.runners());
    let all: Vec<_> = ghosts.chain(runners.map(|runner| (runner, false, position.place(runner)))).collect();
    let figurine = |(index, &(runner, is_ghost, place)): (usize, &(Runner, bool, u8))| {
        let in_room = |some: &[(Runner, bool, u8)]| some.iter().filter(|other| other.2 == place).count();
        Figurine { runner, is_ghost, area: layout.spot(place, in_room(&all[..index]), in_room(&all)) }
    };
    all.iter().enumerate().map(figurine).collect()
}

#[component]
pub fn Tokens(plan: Memo<(Dungeon, Layout)>) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let crowd = Memo::new(move |_| {
        let late = shown.late.read();
        crowd(
            &late.0,
            &late.1,
            gestures.advised_movement(),
            Layout::new(late.0.position.dungeon().length(), plan.get().1.screen),
        )
    });
    let ghost = move |kind: Kind| {
        move || {
            let ghost = *crowd.read().iter().find(|one| one.is_ghost && one.runner.kind == kind)?;
            Some(view! { <g class="ghost" style=ghost.style()><Body runner=ghost.runner /></g> })
        }
    };

    // A runner that has just advanced can be tapped again where it stood, whoever has slid there since.
    let (footprint, fading) = (RwSignal::new(None::<Figurine>), Timer::new());
    let tap = move |figurine: Option<Figurine>, click: ev::MouseEvent| {
        let Some(Figurine { runner, .. }) = figurine else { return };
        // Or the dungeon would skip the animation that this tap starts.
        if shown.desk.read().is_live {
            click.stop_propagation();
        }
        footprint.set(figurine.filter(|_| shown.desk.read().can_advance(runner)));
        fading.start(FOOTPRINT_MILLISECONDS, move || footprint.set(None));
        gestures.tap_runner(runner);
    };
    let footprint = move || {
        let left = footprint.get().filter(|left| shown.desk.read().can_advance(left.runner))?;
        let meaning = shown.desk.read().meaning(left.runner);
        Some(
            view! { <g style=left.style() data-meaning=meaning on:click=move |click| tap(Some(left), click)><Touch /></g> },
        )
    };

    let token = move |runner: Runner| {
        let figurine = move || crowd.read().iter().copied().find(|one| !one.is_ghost && one.runner == runner);
        let class = move || {
            let (late, is_over) = (shown.late.read(), gestures.drag.is_over(Target::Runner(runner)));
            let light = match is_lit(&late.1, gestures.theft.get(), runner) {
                true if is_over => "lit over",
                true => "lit",
                false => "",
            };
            format!("token {} {light} {}", late.0.mood(runner), gestures.citation(runner))
        };
        view! {
            <g class=class style=move || figurine().map(Figurine::style).unwrap_or_default() data-runner=runner.to_string()
                data-meaning=move || shown.late.read().1.meaning(runner) on:click=move |click| tap(figurine(), click)>
                <ellipse class="footing" cy="50" rx="40" ry="13" />
                <Body runner />
                <Touch />
            </g>
        }
        .into_any()
    };
    view! {
        <svg class="runners" viewBox=move || plan.get().1.view_box() aria-hidden="true">
            <g>{Kind::ALL.into_iter().map(ghost).collect_view()}</g>
            {shown.teams().into_iter().flat_map(|team| team.runners()).map(token).collect_view()}
            {footprint}
            <g class="prizes"><Prize plan /></g>
        </svg>
    }
}

/// Whether the player's next step can be about `runner`.
fn is_lit(desk: &Desk, theft: Option<Theft>, runner: Runner) -> bool {
    match (theft, desk.position.phase(), desk.position.due()) {
        (Some(theft), ..) => [theft.thief, theft.victim].contains(&runner),
        (_, Phase::Movement, Due::Turn(_)) => desk.can_advance(runner),
        _ => desk.is_live && !desk.is_ready && desk.team == runner.team && !desk.position.is_home(runner),
    }
}

/// A figure 100 wide around the origin. The ogre's club is apart, so that it can swing.
#[component]
pub fn Body(runner: Runner) -> impl IntoView {
    let (area, is_ogre) = (Area { x: 0, y: 0, width: 100, height: 120 }, runner.kind == Kind::Ogre);
    view! {
        <g class="body">
            {placed(&format!("{}-{}{}", runner.team, runner.kind, if is_ogre { "-bare" } else { "" }), area)}
            {is_ogre.then(|| view! { <g class="club">{placed("club", area)}</g> })}
        </g>
    }
}

#[component]
fn Touch() -> impl IntoView {
    view! { <rect class="touch" x="-38" y="-42" width="76" height="84" /> }
}

/// The next bonus, on the finish room's wall.
#[component]
fn Prize(plan: Memo<(Dungeon, Layout)>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let bonus = Memo::new(move |_| {
        let position = shown.late.read().0.position;
        let is_open = position.arrivals().len() < position.teams().len() && position.phase() != Phase::Over;
        if is_open { usize::from(position.next_bonus()) } else { 0 }
    });
    move || {
        let (bonus, (dungeon, layout)) = (Some(bonus.get()).filter(|&bonus| bonus > 0)?, plan.get());
        let (room, size) = (layout.room(dungeon.length()), (layout.gap / 2).clamp(11, 40));
        let y = room.y + room.height / 2 - size / 2;
        Some(view! {
            <path class="plaque" d=format!("M{} {y}h{}", room.x - size, 2 * size) stroke-width=3 * size / 2 />
            {placed("bag", Area::square(room.x - 4 * size / 5, y, 6 * size / 5))}
            {label("prize", format!("+{bonus}"), Area::square(room.x + 3 * size / 5, y, size))}
        })
    }
}
