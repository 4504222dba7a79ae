//! The tutorial.

use crate::table::Player;
use crate::ui::board::Screen;
use crate::ui::browser;
use crate::ui::new_game::{NewGame, start_game};
use crate::ui::parts::{IconButton, MainButton};
use crate::ui::practice::{Attempt, LESSONS, PracticeBoard, Verdict, lesson};
use crate::ui::progress;
use crate::ui::request::refusal_of;
use crate::ui::words::tr;
use leptos::prelude::*;

/// `number` counts from 1.
#[component]
pub fn LearnPage(number: Option<u8>, screen: Screen) -> impl IntoView {
    let first = usize::from(number.unwrap_or(1)).clamp(1, LESSONS) - 1;
    let (index, attempt) = (RwSignal::new(first), RwSignal::new(Attempt::new(lesson(first).exercise)));
    let go_to = move |wanted: usize| {
        index.set(wanted);
        attempt.set(Attempt::new(lesson(wanted).exercise));
        // In the address, so that a reload or a change of language keeps the place.
        browser::show_address(&format!("?lesson={}", index.get() + 1));
    };
    let finish = move || progress::change(|earned| earned.finish_lesson(index.get_untracked() as u8 + 1));
    browser::watch(move || {
        if attempt.read().verdict == Verdict::Solved {
            finish();
        }
    });
    let start = start_game();
    let play = move || _ = start.dispatch_local(NewGame::against(Player::Apprentice));
    let next = move || {
        finish();
        if index.get() + 1 < LESSONS {
            return go_to(index.get() + 1);
        }
        play();
    };
    let previous = move || index.get().checked_sub(1).map_or_else(|| browser::go_to("/"), go_to);
    let onward = move || {
        if index.get() + 1 < LESSONS {
            view! { <MainButton picture="i-next" label=tr!(learn.next) on_press=next /> }.into_any()
        } else {
            view! { <MainButton picture="i-play" label=tr!(learn.play) is_pending=start.pending() on_press=play /> }
                .into_any()
        }
    };
    let name = move || view! { <span class="progress">{format!("{}/{LESSONS}", index.get() + 1)}</span> {lesson(index.get()).title} };
    let heading = move || {
        view! {
            <IconButton picture="i-prev" label=tr!(learn.previous) on_press=previous />
            <h2 class="task" aria-live="polite">{name}</h2>
            <IconButton picture="i-next" label=tr!(learn.skip) on_press=next />
        }
    };
    let task = Memo::new(move |_| lesson(index.get()).task.to_owned());
    view! { <PracticeBoard title=tr!(home.learn) screen attempt heading task onward refusal=refusal_of(start) /> }
}
