//! A puzzle: the day's, or one of a grade.

use crate::advice::{Grade, Puzzle};
use crate::ui::board::{Extras, Screen, board};
use crate::ui::browser;
use crate::ui::parts::{icon_button, link, shareable, sheet};
use crate::ui::practice::{Practice, Verdict};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn puzzle(name: &str, puzzle: Puzzle, screen: Screen) -> AnyView {
    let title = words::day(name).map_or_else(|| tr!(puzzle.title).into(), |date| tr!(puzzle.of_day, date = date));
    let (best, grade, team, path) =
        (puzzle.best, puzzle.grade, puzzle.record.position().turn(), format!("/puzzle/{name}"));
    let (practice, more) = (Practice::new(puzzle.into()), RwSignal::new(false));
    let stage = practice.stage;
    let reached = Memo::new(move |known: Option<&u8>| match practice.verdict.get() {
        Verdict::Solved => best,
        _ if stage.frozen.get() => known.copied().unwrap_or(0),
        _ => stage.position.get().progress(team),
    });
    let others = move || {
        let graded = |grade| link("btn", "", words::grade(grade), &format!("/puzzle/{grade}"));
        view! {
            <div class="stack">
                <div class="buttons">
                    {Grade::ALL.into_iter().map(graded).collect_view()} {link("btn", "", tr!(home.puzzle), "/puzzle")}
                </div>
                <h3>{tr!(puzzle.share)}</h3>
                {shareable(format!("{}{path}", browser::origin()), None)}
            </div>
        }
        .into_any()
    };
    let task = view! {
        <div class="task">
            <div>
                <h2><span class="progress">{words::grade(grade)}</span> {title.clone()}</h2>
                <p>
                    {tr!(puzzle.task)}
                    " "
                    <strong role="status">{move || tr!(puzzle.reached, n = reached.get(), best = best)}</strong>
                </p>
            </div>
            {icon_button("i-puzzle", tr!(puzzle.more), move || more.set(true))}
            {sheet(more, tr!(puzzle.more), others)}
        </div>
    };
    let onward = move || stage.main_button("i-puzzle", tr!(puzzle.another), move || more.set(true));
    let extras = Extras { task: Some(task.into_any()), actions: Some(practice.buttons(onward)), ..Extras::default() };
    board(stage, screen, title, extras)
}
