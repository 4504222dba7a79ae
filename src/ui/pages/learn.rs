//! The tutorial.

use crate::table::Player;
use crate::ui::board::{Extras, Notice, Screen, board};
use crate::ui::browser;
use crate::ui::parts::{NewGame, icon_button, start_game};
use crate::ui::practice::{LESSONS, Practice, lesson};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn learn(screen: Screen) -> AnyView {
    let (index, practice, refusal) =
        (RwSignal::new(0), Practice::new(lesson(0).exercise), RwSignal::new(None::<String>));
    let stage = practice.stage;
    let go_to = move |wanted: usize| {
        index.set(wanted.min(LESSONS - 1));
        practice.start(lesson(wanted).exercise);
        // In the address, so that a reload or a change of language keeps the place.
        browser::show_address(&format!("#{}", index.get() + 1));
    };
    browser::on_mount(move || {
        browser::fragment()
            .trim_start_matches('#')
            .parse::<usize>()
            .map_or((), |number| go_to(number.saturating_sub(1)))
    });
    browser::watch(move || refusal.get().map_or((), |text| stage.caption.set(Some(Notice { text, is_refusal: true }))));
    let onward = move || {
        if index.get() + 1 < LESSONS {
            stage.main_button("i-next", tr!(learn.next), move || go_to(index.get() + 1))
        } else {
            stage.main_button("i-play", tr!(learn.play), move || {
                start_game(NewGame::against(Player::Apprentice, None), refusal)
            })
        }
    };
    let words = move || {
        let lesson = lesson(index.get());
        view! {
            <h2><span class="progress">{format!("{}/{LESSONS}", index.get() + 1)}</span> {lesson.title}</h2>
            <p>{lesson.task}</p>
        }
    };
    let task = view! {
        <div class="task">
            <div aria-live="polite">{words}</div>
            <div class="task-buttons">
                {icon_button("i-prev", tr!(learn.previous), move || go_to(index.get().saturating_sub(1)))}
                {icon_button("i-next", tr!(learn.skip), move || go_to(index.get() + 1))}
            </div>
        </div>
    };
    let extras = Extras { task: Some(task.into_any()), actions: Some(practice.buttons(onward)), ..Extras::default() };
    board(stage, screen, tr!(home.learn).into(), extras)
}
