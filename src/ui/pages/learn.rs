//! A lesson: the short opening of a stage of the adventure.

use crate::adventure::{Lesson, Stage};
use crate::api;
use crate::progress::Progress;
use crate::ui::adventure::{Journey, MAP, lesson_address, words};
use crate::ui::board::Screen;
use crate::ui::parts::{Art, IconButton, Link, MainButton, Sheet};
use crate::ui::practice::{Attempt, PracticeBoard, Script, Verdict, script};
use crate::ui::request::call;
use crate::ui::words::tr;
use crate::ui::{browser, progress};
use leptos::prelude::*;

/// With no `number`, or one that no lesson has, it is the first.
#[component]
pub fn LearnPage(number: Option<u8>, screen: Screen) -> impl IntoView {
    let asked = Lesson::all().find(|(lesson, _)| Some(lesson.number()) == number);
    asked.or_else(|| Lesson::all().next()).map(|(lesson, stage)| view! { <LessonBoard lesson stage screen /> })
}

#[component]
fn LessonBoard(lesson: Lesson, stage: &'static Stage, screen: Screen) -> impl IntoView {
    provide_context(stage.land);
    // A stage's menu leads here too. The list of games lets the player go back to that race, and not start another.
    let games = RwSignal::new(Vec::new());
    browser::on_show(move || {
        browser::spawn(async move { _ = games.try_set(call(api::Games {}).send().await.unwrap_or_default()) })
    });
    let journey = Journey::new(Progress::default(), games.into());
    let Script { title, task, exercise } = script(lesson);
    let attempt = RwSignal::new(Attempt::new(exercise));
    let finish = move || progress::change(move |progress| progress.finish_lesson(lesson.number()));
    browser::watch(move || {
        if attempt.read().verdict == Verdict::Solved {
            untrack(finish);
        }
    });
    // A link can lead to the lesson of a stage that is not open yet.
    let is_open = Memo::new(move |_| journey.is_open(stage));
    let go_on = move || if is_open.get() { journey.race(stage) } else { browser::go_to(MAP) };
    let onward = move || {
        move || {
            let label = if is_open.get() { tr!(learn.race) } else { tr!(adventure.to_the_map) };
            view! { <MainButton picture="i-play" label is_pending=journey.is_leaving() on_press=go_on /> }
        }
    };
    let list_open = RwSignal::new(false);
    let heading = move || {
        view! {
            <IconButton picture="i-learn" label=tr!(learn.all) on_press=move || list_open.set(true) />
            <h2 class="task"><span class="progress">{tr!(adventure.stage, n = stage.number)}</span> " " {title}</h2>
            <IconButton picture="i-next" label=tr!(learn.skip) on_press=go_on />
            <Sheet is_open=list_open title=tr!(learn.all)><Lessons progress=journey.progress /></Sheet>
        }
    };
    let refusal = journey.refusal;
    view! { <PracticeBoard title=words::name(stage) screen attempt heading task=task.to_owned() onward refusal /> }
}

#[component]
fn Lessons(progress: RwSignal<Progress>) -> impl IntoView {
    let row = move |(lesson, stage): (Lesson, &Stage)| {
        let is_done = progress.read_untracked().has_lesson(lesson.number());
        let tick = || view! { <span class="done" role="img" aria-label=tr!(learn.done)><Art name="i-check" /></span> };
        view! {
            <a class="row" href=lesson_address(lesson)>
                <span class="progress">{stage.number.to_string()}</span>
                <span>{script(lesson).title}</span>
                {is_done.then(tick)}
            </a>
        }
    };
    view! {
        <div class="rows">
            <Link class="row" picture="map" label=tr!(adventure.to_the_map) href=MAP />
            {Lesson::all().map(row).collect_view()}
        </div>
    }
}
