//! The runners in the dungeon, with their moods, and the ghosts that show how far they would get.

use super::crowd::{Figurine, crowd};
use super::floor::{label, placed};
use super::layout::{Area, Layout};
use crate::rules::{Dungeon, Kind, Phase, Runner};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Target};
use crate::ui::board::parts::Parts;
use crate::ui::browser::Timer;
use crate::ui::parts::Worn;
use leptos::{ev, prelude::*};

/// How long a runner can still be tapped where it stood. It is longer than a double tap takes.
const FOOTPRINT_MILLISECONDS: u32 = 700;

#[component]
pub fn Tokens(plan: Memo<(Dungeon, Layout)>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let gestures = expect_context::<Gestures>();
    // Someone who plays alone stands in front of every crowd.
    let teams = Memo::new(move |_| {
        let mine = shown.mine.read();
        let (own, rivals): (Vec<_>, Vec<_>) = shown.teams().into_iter().partition(|&team| *mine == [team]);
        [rivals, own].concat()
    });
    let crowd = Parts::new(move || {
        let late = shown.late.read();
        let (_, layout) = plan.get();
        let layout = Layout::new(late.moment.position.dungeon().length(), layout.screen);
        crowd(&late, &teams.read(), &shown.mine.read(), gestures.advised.read().as_ref(), gestures.theft.get(), layout)
    });
    let find = move |is_wanted: Box<dyn Fn(&Figurine) -> bool + Send + Sync>| {
        crowd.part(move |all| all.iter().copied().find(&is_wanted))
    };
    let ghost = move |kind: Kind| {
        let ghost = find(Box::new(move |figurine| figurine.is_ghost && figurine.runner.kind == kind));
        move || ghost.get().map(|ghost| view! { <g class="ghost" style=ghost.style()><Body runner=ghost.runner /></g> })
    };

    // A runner that has just advanced can be tapped again where it stood, whoever has slid there since.
    let footprint = RwSignal::new(None::<Figurine>);
    let fading = Timer::new();
    let tap = move |figurine: Option<Figurine>, click: ev::MouseEvent| {
        let Some(Figurine { runner, .. }) = figurine.filter(|_| !gestures.drag.swallows(&click)) else { return };
        // If the click reached the dungeon, that would skip the animation which this tap starts.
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
        let figurine = find(Box::new(move |figurine| !figurine.is_ghost && figurine.runner == runner));
        let meaning = shown.late_parts.part(move |late| late.desk.meaning(runner));
        let class = move || {
            let Figurine { mood, is_lit, is_cited, is_own, .. } = figurine.get()?;
            let is_over = is_lit && gestures.drag.is_over(Target::Runner(runner));
            let states = [(is_lit, " lit"), (is_over, " over"), (is_cited, " cited"), (is_own, " own")];
            let states: String = states.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
            Some(format!("token {mood}{states}"))
        };
        view! {
            <g class=class style=move || figurine.get().map(Figurine::style).unwrap_or_default()
                data-runner=runner.to_string() data-team=runner.team.name()
                data-meaning=move || meaning.get() on:click=move |click| tap(figurine.get(), click)>
                <circle class="halo" cy="4" r="54" />
                <ellipse class="footing" cy="50" rx="40" ry="13" />
                <Body runner />
                <Touch />
            </g>
        }
        .into_any()
    };
    let view_box = move || {
        let (_, layout) = plan.get();
        layout.view_box()
    };
    let runners = move || teams.get().into_iter().flat_map(|team| team.runners()).collect::<Vec<_>>();
    view! {
        <svg class="runners" viewBox=view_box aria-hidden="true">
            <g>{Kind::ALL.into_iter().map(ghost).collect_view()}</g>
            <For each=runners key=|runner| *runner children=token />
            {footprint}
            <g class="prizes"><Prize plan /></g>
        </svg>
    }
}

/// A figure 100 wide around the origin. The ogre's club is apart, so that it can swing.
#[component]
pub fn Body(runner: Runner) -> impl IntoView {
    let area = Area { x: 0, y: 0, width: 100, height: 120 };
    let is_ogre = runner.kind == Kind::Ogre;
    let without_club = if is_ogre { "-bare" } else { "" };
    view! {
        <g class="body">
            {placed(&format!("{}-{}{without_club}", runner.team, runner.kind), area)}
            {is_ogre.then(|| view! { <g class="club">{placed("club", area)}</g> })}
            <Worn runner area=[-50, -60, 100, 120] />
        </g>
    }
}

/// The unseen part of a figure that takes taps.
#[component]
fn Touch() -> impl IntoView {
    view! { <rect class="touch" x="-38" y="-42" width="76" height="84" /> }
}

/// The next bonus, on the finish room's wall.
#[component]
fn Prize(plan: Memo<(Dungeon, Layout)>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let bonus = shown.late_parts.part(|late| {
        let position = &late.moment.position;
        let is_open = position.arrivals().len() < position.teams().len() && position.phase() != Phase::Over;
        // It is hidden while a bonus is handed out, or the player would take the one for the other.
        if is_open && position.bonus_left() == 0 { usize::from(position.next_bonus()) } else { 0 }
    });
    move || {
        let bonus = bonus.get();
        if bonus == 0 {
            return None;
        }
        let (dungeon, layout) = plan.get();
        let room = layout.room(dungeon.length());
        let size = (layout.gap / 2).clamp(11, 40);
        let y = room.y + room.height / 2 - size / 2;
        Some(view! {
            <path class="plaque" d=format!("M{} {y}h{}", room.x - size, 2 * size) stroke-width=3 * size / 2 />
            {placed("bag", Area::square(room.x - 4 * size / 5, y, 6 * size / 5))}
            {label("prize", format!("+{bonus}"), Area::square(room.x + 3 * size / 5, y, size))}
        })
    }
}
