//! The board as a whole.

use super::desk::{Actions, Hand, Notices, Prompt, Tray};
use super::dungeon::{Confetti, Floor, Layout, Numbers, Screen, Tokens, measured};
use super::gestures::{Carried, Gestures};
use super::panels::{Announcer, Menu, Outline, RecentLog, Status, Teams};
use super::playback::{Playback, Shown};
use super::{Details, Message, Timeline, sides};
use crate::advice::Reason;
use crate::session::{Advice, Command, Controls, Situation};
use crate::table::{Note, SeatView};
use crate::ui::browser::memory::{self, Preference};
use crate::ui::browser::{self, sound, sound::Sound};
use crate::ui::parts::aria;
use crate::ui::words::tr;
use leptos::prelude::*;

/// The views that a page adds can read [`Shown`] from their context.
#[component]
pub fn Board(
    #[prop(into)] title: Signal<String>,
    screen: Screen,
    #[prop(into)] timeline: Signal<Timeline>,
    #[prop(optional, into)] seats: Signal<Vec<SeatView>>,
    #[prop(optional, into)] notes: Signal<Vec<Note>>,
    #[prop(optional, into)] controls: Signal<Controls>,
    #[prop(optional, into)] advice: Signal<Option<Advice>>,
    #[prop(into)] details: Signal<Option<Details>>,
    /// What the referee has to say.
    #[prop(optional, into)]
    message: Signal<Option<Message>>,
    /// Whether to show tips, and to ask before a turn that wastes a gift.
    #[prop(optional, into)]
    is_beginner: Signal<bool>,
    /// Why not to run, and in which situation.
    #[prop(optional, into)]
    caution: Signal<Option<(Situation, Reason)>>,
    /// Whether this is a lesson or a puzzle, where a theft is the task and anything can be tried again.
    #[prop(optional)]
    is_practice: bool,
    /// Without it, the board is only looked at.
    #[prop(optional)]
    on_command: Option<Callback<Command>>,
    /// For the place of messages, where the first that has something to say is shown.
    #[prop(optional, into)]
    banners: ViewFn,
    /// In place of the line that says what to do.
    #[prop(optional, into)]
    prompt: Option<ViewFn>,
    /// In the top bar, beside the menu.
    #[prop(optional, into)]
    in_status: ViewFn,
    /// In place of the whole board, once the game is over.
    #[prop(optional, into)]
    ending: Option<ViewFn>,
    /// In the row of buttons, after the board's own.
    #[prop(optional, into)]
    actions: ViewFn,
    /// In the wide screen's side column, in place of the log.
    #[prop(optional_no_strip)]
    side: Option<ViewFn>,
    /// The first rows of the menu.
    #[prop(optional, into)]
    menu: ViewFn,
) -> impl IntoView {
    let playback = Playback::new(timeline, controls);
    let shown = Shown::new(playback, seats, notes, advice, details, is_practice);
    provide_context(shown);
    provide_context(Gestures::new(shown, playback, on_command));

    let is_played = on_command.is_some();
    // Someone who only watches a live game has no fioles to hold.
    let has_hand = Memo::new(move |_| !is_played || !shown.controls.read().mine.is_empty());
    let is_shared = Memo::new(move |_| shown.controls.read().mine.len() > 1);
    let has_ending = ending.is_some();
    let has_ended = Memo::new(move |_| has_ending && shown.position().winner().is_some());
    let is_flat = RwSignal::new(false);
    browser::on_mount(move || is_flat.set(Preference::FLAT.is_on()));
    let class = move || match () {
        () if has_ended.get() => "game ended",
        () if is_practice => "game practice",
        () if !has_hand.get() => "game watched",
        () if is_shared.get() && is_flat.get() => "game shared flat",
        () if is_shared.get() => "game shared",
        () => "game",
    };
    let team = Memo::new(move |_| shown.desk.read().team);
    let mut last_team = team.get_untracked();
    browser::watch(move || {
        if std::mem::replace(&mut last_team, team.get()) != last_team && is_shared.get_untracked() {
            Sound::TURN.play();
        }
    });
    let version = Memo::new(move |_| shown.moment.read().version.map(|version| version.to_string()));
    let held = move || if has_hand.get() { view! { <Hand /> }.into_any() } else { view! { <RecentLog /> }.into_any() };
    let side =
        move || has_hand.get().then(|| side.as_ref().map_or_else(|| view! { <RecentLog /> }.into_any(), ViewFn::run));
    view! {
        <main class=class on:pointerdown=|_| sound::wake() on:pointerup=|_| sound::wake()
            data-teams=shown.teams().len().to_string()
            data-version=move || version.get()
            data-pending=move || timeline.read().is_pending.then_some("")
            data-phase=move || shown.position().phase().name()
            data-acting=move || shown.desk.read().is_acting.then(|| team.get().name())
            data-planning=move || shown.desk.read().is_ahead().then(|| team.get().name())
            data-busy=move || aria(shown.is_busy())>
            <h1 class="sr-only">{title}</h1>
            <Status><Menu first_rows=menu is_flat /> {in_status.run()}</Status>
            {move || ending.as_ref().filter(|_| has_ended.get()).map(|ending| untrack(|| ending.run()))}
            <DungeonView screen playback />
            <section class="desk" aria-label=tr!(board.desk) data-team=move || team.get().name()
                data-side=move || sides::side_of(team.get(), &shown.teams(), &shown.controls.read().mine)>
                <Notices banners is_beginner is_played />
                {match prompt {
                    Some(prompt) => prompt.run(),
                    None => view! { <Prompt message /> }.into_any(),
                }}
                <Tray>{held}</Tray>
                <div class="actions">
                    {is_played.then(|| view! { <Actions is_beginner caution /> })}
                    {actions.run()}
                </div>
            </section>
            <div class="column">
                <Teams shows_absence=is_played has_hand />
                <div class="side">{side}</div>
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
    let plan = Memo::new(move |_| {
        let dungeon = *shown.position().dungeon();
        (dungeon, Layout::new(dungeon.length(), screen.get()))
    });
    let floor = move || {
        let (dungeon, layout) = plan.get();
        view! { <Floor dungeon layout /> }
    };
    let numbers = move || view! { <Numbers dungeon=plan.get().0 layout=plan.get().1 /> };
    view! {
        <div class="dungeon" node_ref=node on:click=move |_| playback.skip()>
            {floor}
            <Tokens plan />
            {numbers}
            <Confetti />
        </div>
    }
}
