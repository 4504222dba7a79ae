//! The board as a whole.

use super::desk::{Actions, Hand, MessageBox, Tray};
use super::dungeon::{Confetti, Floor, Layout, Numbers, Screen, Tokens, measured};
use super::gestures::{Carried, Gestures, listen_to_keys, listen_to_pointer};
use super::model::DeskModel;
use super::panels::{Announcer, Bag, Menu, Outline, RecentLog, Standings, Teams};
use super::playback::{Playback, forget_bounds};
use super::wiring::{part, provide_model};
use super::{Referee, Shown, Slots, sides};
use crate::rules::Team;
use crate::ui::browser::memory::{self, Preference};
use crate::ui::browser::{self, sound, sound::Sound};
use crate::ui::parts::{Outfit, aria, land};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};

#[component]
pub fn Board(#[prop(into)] title: Signal<String>, screen: Screen, referee: Referee, slots: Slots) -> impl IntoView {
    let Referee { timeline, controls, advice, remark, guidance, exercise, on_command, .. } = referee;
    let Slots { banners, prompt, in_status, ending, actions, side, by_the_teams, menu } = slots;
    let is_played = on_command.is_some();
    let is_practice = exercise.is_some();
    let playback = Playback::new(timeline, controls);
    let shown = Shown::new(playback, referee);
    let gestures = Gestures::new(shown, playback, on_command);
    listen_to_pointer(gestures);
    listen_to_keys(gestures);
    if is_played && !is_practice {
        shown.open();
    }
    provide_context(shown);
    provide_context(gestures);
    // On a shared device, no team is the player's own.
    let own_team = Memo::new(move |_| if let [team] = shown.mine.read()[..] { Some(team) } else { None });
    provide_context(Outfit::remembered(own_team.into()));
    provide_model(shown, gestures, remark, exercise);
    if !is_practice {
        browser::watch(move || shown.recall_topics(guidance.get()));
        shown.announce_milestones();
    }

    // Someone who only watches a live game has no fioles to hold.
    let has_hand = Memo::new(move |_| !is_played || !shown.mine.read().is_empty());
    let is_shared = Memo::new(move |_| shown.mine.read().len() > 1);
    let has_ending = ending.is_some();
    let has_side = side.is_some();
    let root = part(|model| model.handles);
    let has_ended = Memo::new(move |_| has_ending && root.read().has_ended);
    let is_flat = RwSignal::new(false);
    browser::on_mount(move || is_flat.set(Preference::FLAT.is_on()));
    let class = Memo::new(move |_| {
        if has_ended.get() {
            "game ended"
        } else if is_practice {
            "game practice"
        } else if has_side {
            "game reviewed"
        } else if !has_hand.get() {
            "game watched"
        } else if !is_shared.get() {
            "game"
        } else if is_flat.get() {
            "game shared flat"
        } else {
            "game shared"
        }
    });
    let team = part(|model| model.team);
    let mut last_team = team.get_untracked();
    browser::watch(move || {
        // With another class, the fioles are somewhere else on screen.
        class.track();
        forget_bounds();
        if team.get() != last_team && is_shared.get_untracked() {
            Sound::TURN.play();
        }
        last_team = team.get();
    });
    // In a replay, advice comes with what was played instead, which needs the room too.
    let is_long = part(DeskModel::has_long_message);
    let is_long = move || is_long.get() || (!is_played && advice.read().is_some());
    let held = move || if has_hand.get() { view! { <Hand /> }.into_any() } else { view! { <RecentLog /> }.into_any() };
    let message = match prompt {
        Some(prompt) => {
            view! { <div class="message yields"><div class="notices">{banners.run()}</div></div> {prompt.run()} }
                .into_any()
        }
        None => view! { <MessageBox banners /> }.into_any(),
    };
    view! {
        <main class=move || class.get() on:pointerdown=|_| sound::wake() on:pointerup=|_| sound::wake()
            data-land=land().map(|land| land.name())
            data-teams=shown.teams().len().to_string()
            data-version=move || playback.version().map(|version| version.to_string())
            data-pending=move || timeline.read().is_pending.then_some("")
            data-round=move || root.read().round.to_string()
            data-phase=move || root.read().phase.name()
            data-last-round=move || root.read().is_last_round.then_some("")
            data-long=move || is_long().then_some("")
            data-opening=move || root.read().is_opening.then_some("")
            data-acting=move || root.read().acting.map(Team::name)
            data-planning=move || root.read().planning.map(Team::name)
            data-busy=move || aria(root.read().is_busy)>
            <h1 class="sr-only">{title}</h1>
            <div class="status">
                <Menu first_rows=menu is_flat />
                {in_status.run()}
                {(!is_practice).then(|| view! { <Standings /> })}
                <Bag />
            </div>
            {move || ending.as_ref().filter(|_| has_ended.get()).map(|ending| untrack(|| ending.run()))}
            <DungeonView screen playback />
            <section class="desk" aria-label=tr!(board.desk) data-team=move || team.get().name()
                data-side=move || sides::side_of(team.get(), &shown.teams(), &shown.mine.read())>
                {message}
                <Tray>{held}</Tray>
                <div class="actions">
                    {is_played.then(|| view! { <Actions /> })}
                    {actions.run()}
                </div>
            </section>
            <div class="column">
                {by_the_teams.run()}
                <Teams shows_absence=is_played has_hand />
                {side.map(|side| view! { <div class="side">{side.run()}</div> })}
            </div>
            <Outline />
            <Announcer />
            <Carried />
            <div class="flights" aria-hidden="true"></div>
        </main>
    }
}

/// The floor and the runners. A tap on it skips an animation.
#[component]
fn DungeonView(screen: Screen, playback: Playback) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let (node, screen) = measured(screen);
    if !shown.is_practice {
        browser::watch(move || memory::set_cookie(Screen::COOKIE, &screen.get().to_string()));
    }
    let dungeon = shown.late_parts.part(|late| *late.moment.position.dungeon());
    let plan = Memo::new(move |_| {
        let dungeon = dungeon.get();
        (dungeon, Layout::new(dungeon.length(), screen.get()))
    });
    browser::watch(move || {
        plan.track();
        forget_bounds();
    });
    for event in ["resize", "scroll"] {
        browser::listen(event, |_: ev::Event| forget_bounds());
    }
    let floor = move || {
        let (dungeon, layout) = plan.get();
        view! { <Floor dungeon layout /> }
    };
    let numbers = move || {
        let (dungeon, layout) = plan.get();
        view! { <Numbers dungeon layout /> }
    };
    view! {
        <div class="dungeon" data-dungeon node_ref=node on:click=move |_| playback.skip()>
            {floor}
            <Tokens plan />
            {numbers}
            <Confetti />
        </div>
    }
}
