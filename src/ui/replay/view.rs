//! The board, with a cursor as its referee.

use super::highlight::{Comparison, Highlight};
use super::review::{ReviewPanel, ask_for_review};
use super::{Cursor, Subject};
use crate::rules::Team;
use crate::table::{Note, SeatView};
use crate::ui::board::{Board, Bonus, Referee, Screen, Shown, Slots, Timeline};
use crate::ui::browser::{self, Timer};
use crate::ui::new_game::{NewGame, TableForm};
use crate::ui::parts::{Button, IconButton, Sheet};
use crate::ui::words::tr;
use leptos::prelude::*;

const AUTOPLAY_MILLISECONDS: u32 = 800;
/// Safari throws past 100 changes of address in 30 s, which scrubbing would reach.
const ADDRESS_MILLISECONDS: u32 = 100;

#[component]
pub fn ReplayBoard(
    screen: Screen,
    cursor: RwSignal<Cursor>,
    /// Reviewed if the game is over.
    subject: Subject,
    seats: Vec<SeatView>,
    #[prop(optional)] mine: Vec<Team>,
    /// The teams whose steps were not all one player's.
    #[prop(optional)]
    handed_over: Vec<Team>,
    #[prop(optional)] notes: Vec<Note>,
    /// Gets the count of steps once the cursor has come to rest, to keep it for a reload.
    on_rest: Callback<usize>,
    #[prop(optional, into)] beside_slider: ViewFn,
    #[prop(into)] menu: ViewFn,
) -> impl IntoView {
    let timeline = Memo::new(move |_| cursor.with(|cursor| Timeline::local(cursor.record(), cursor.settled)));
    let timer = Timer::new();
    browser::watch(move || {
        let count = cursor.read().count;
        timer.start(ADDRESS_MILLISECONDS, move || on_rest.run(count));
    });

    let winner = cursor.read_untracked().game.position().winner();
    let answer = winner.map(|_| ask_for_review(subject));
    let review_open = RwSignal::new(false);
    browser::on_mount(move || {
        let has_side_column = browser::find(".side").is_some_and(|side| side.client_width() > 0);
        review_open.set(answer.is_some() && browser::fragment() == "#review" && !has_side_column);
    });
    let highlight = Memo::new(move |_| {
        let answer = answer?.read();
        let timeline = timeline.read();
        let Some(Ok(review)) = &*answer else { return None };
        Highlight::at(review, timeline.record.steps().len(), *timeline.record.position())
    });
    let on_pick = Callback::new(move |count| {
        cursor.write().jump(count);
        review_open.set(false);
    });
    let mine = StoredValue::new(mine);
    let handed_over = StoredValue::new(handed_over);
    let panel = move || {
        answer.map(|answer| view! { <ReviewPanel answer cursor mine=mine.get_value() handed_over=handed_over.get_value() on_pick /> })
    };
    let side = move || view! { <h2>{tr!(end.review)}</h2> <div class="scrolls">{panel()}</div> };
    let review_button = move |_| {
        view! {
            <div class="narrow-only">
                <IconButton picture="i-chart" label=tr!(end.review) on_press=move || review_open.set(true) />
            </div>
            <Sheet is_open=review_open title=tr!(end.review)>{panel()}</Sheet>
        }
    };

    let prompt = move || {
        let beside = beside_slider.run();
        view! { <div class="scrubber"><Slider cursor /> <Bonus /> {answer.map(review_button)} {beside}</div> }
    };
    let slots = Slots {
        banners: ViewFn::from(move || view! { <Comparison highlight /> <LastStep /> }),
        prompt: Some(prompt.into()),
        actions: ViewFn::from(move || view! { <Transport cursor /> <PlayOn cursor highlight /> }),
        side: answer.map(|_| side.into()),
        menu,
        ..Slots::default()
    };
    let referee = Referee {
        seats: seats.into(),
        notes: notes.into(),
        advice: Signal::derive(move || highlight.get().map(Highlight::advice)),
        ..Referee::showing(timeline.into())
    };
    view! { <Board title=tr!(menu.replay) screen referee slots /> }
}

#[component]
fn LastStep() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let sentence = move || shown.journal.read().last_sentence();
    view! { <div class="headline" data-headline aria-hidden="true"><p>{sentence}</p></div> }
}

#[component]
fn Slider(cursor: RwSignal<Cursor>) -> impl IntoView {
    let length = cursor.read_untracked().length();
    let count = move || cursor.read().count.to_string();
    let scrub = move |event| cursor.write().jump(event_target_value(&event).parse().unwrap_or_default());
    view! {
        <input type="range" aria-label=tr!(replay.slider) min="0" max=length.to_string()
            aria-valuetext=move || tr!(replay.moment, n = count(), all = length)
            value=count() prop:value=count on:input=scrub />
    }
}

/// The buttons that move through the game.
#[component]
fn Transport(cursor: RwSignal<Cursor>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let is_playing = Memo::new(move |_| cursor.read().is_playing);
    let timer = Timer::new();
    browser::watch(move || if is_playing.get() { autoplay(cursor, shown, timer) } else { timer.cancel() });
    let play_or_pause = move || {
        let is_playing = is_playing.get();
        let (picture, label) = if is_playing { ("i-pause", tr!(replay.pause)) } else { ("i-play", tr!(replay.play)) };
        let on_press = move || if is_playing { cursor.write().is_playing = false } else { cursor.write().play() };
        view! { <IconButton picture label on_press /> }
    };
    view! {
        <IconButton picture="i-first" label=tr!(replay.first) on_press=move || cursor.write().jump(0) />
        <IconButton picture="i-prev" label=tr!(replay.back) on_press=move || cursor.write().back() />
        {play_or_pause}
        <IconButton picture="i-next" label=tr!(replay.forward) on_press=move || cursor.write().forward() />
        <IconButton picture="i-last" label=tr!(replay.last) on_press=move || cursor.write().jump(usize::MAX) />
    }
}

#[component]
fn PlayOn(cursor: RwSignal<Cursor>, highlight: Memo<Option<Highlight>>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let form_open = RwSignal::new(false);
    let play_on = move || {
        let people: Vec<_> =
            shown.seats.read().iter().filter(|seat| seat.level.is_none()).map(|seat| seat.team).collect();
        cursor.write().stop_at_a_choice(&people);
        form_open.set(true);
    };
    let game = move || NewGame {
        opens_with_hint: highlight.read().as_ref().is_some_and(Highlight::is_mistake),
        ..NewGame::going_on(cursor.read().record(), &shown.seats.read())
    };
    view! {
        <Button class="btn choice main" label=tr!(replay.play_on) on_press=play_on />
        <Sheet is_open=form_open title=tr!(replay.play_on)><TableForm game=game() memory_key="table-record" /></Sheet>
    }
}

fn autoplay(cursor: RwSignal<Cursor>, shown: Shown, timer: Timer) {
    timer.start(AUTOPLAY_MILLISECONDS, move || {
        if !shown.is_busy() {
            cursor.write().forward();
        }
        autoplay(cursor, shown, timer);
    });
}
