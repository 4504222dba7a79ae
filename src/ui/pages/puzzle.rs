//! A puzzle: the day's, one of a grade, or one for the wait between two heats.

use crate::advice::{Grade, Puzzle};
use crate::progress::Progress;
use crate::tournament::TournamentView;
use crate::ui::board::Screen;
use crate::ui::browser;
use crate::ui::parts::{IconButton, Link, MainButton, Shareable, Sheet};
use crate::ui::practice::{Attempt, PracticeBoard, Verdict};
use crate::ui::progress;
use crate::ui::tournament::{Following, Line};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn PuzzlePage(
    name: String,
    puzzle: Puzzle,
    tournament: Option<Box<TournamentView>>,
    screen: Screen,
) -> impl IntoView {
    let title = words::day(&name).map_or_else(|| tr!(puzzle.title).into(), |date| tr!(puzzle.of_day, date = date));
    let best = puzzle.best;
    let grade = puzzle.grade;
    let team = puzzle.record.position().turn();
    let attempt = RwSignal::new(Attempt::new(puzzle.into()));
    let more_open = RwSignal::new(false);
    let reached = Memo::new(move |known: Option<&usize>| match attempt.read().verdict {
        Verdict::Open => attempt.read().record.position().progress(team).into(),
        Verdict::Wrong(_) => known.copied().unwrap_or(0),
        Verdict::Solved => best.into(),
    });
    let day = title.clone();
    let name = StoredValue::new(name);
    let earned = progress::follow(Progress::default());
    let today = progress::follow_today();
    let solved_day = Memo::new(move |_| {
        let is_solved = attempt.read().verdict == Verdict::Solved;
        if is_solved { progress::day_of(&name.read_value()) } else { None }
    });
    browser::watch(move || {
        if let Some(day) = solved_day.get() {
            progress::change(|earned| earned.solve_puzzle(day));
        }
    });
    let streak = move || solved_day.get().and(today.get()).map_or(0, |today| earned.read().streak(today));
    let task =
        Memo::new(move |_| format!("{} {}", tr!(puzzle.task), tr!(puzzle.reached, n = reached.get(), best = best)));
    let badge = move || match streak() {
        ..=1 => words::grade(grade).to_owned(),
        days => tr!(puzzle.streak, n = days),
    };
    // The way to more puzzles would lead away from the tournament, which must be able to call its player back.
    let following = tournament.map(|view| Following::new(*view, Line::News.into()));
    if let Some(following) = following {
        following.lead_to_own_game(None);
    }
    let aside = move || {
        if let Some(following) = following {
            let on_press = move || following.go_back();
            view! { <IconButton picture="i-leave" label=tr!(heat.back) on_press /> }.into_any()
        } else {
            let on_press = move || more_open.set(true);
            view! { <IconButton picture="i-puzzle" label=tr!(puzzle.more) on_press /> }.into_any()
        }
    };
    let another = move || if following.is_some() { browser::reload() } else { more_open.set(true) };

    let heading = move || {
        view! {
            <h2 class="task"><span class="progress">{badge}</span> {day.clone()}</h2>
            {aside()}
            <Sheet is_open=more_open title=tr!(puzzle.more)><MorePuzzles name=name.get_value() /></Sheet>
        }
    };
    let onward = move || view! { <MainButton picture="i-puzzle" label=tr!(puzzle.another) on_press=another /> };
    view! { <PracticeBoard title screen attempt heading task onward /> }
}

#[component]
fn MorePuzzles(name: String) -> impl IntoView {
    let graded = |grade| view! { <Link label=words::grade(grade) href=format!("/puzzle/{grade}") /> };
    view! {
        <div class="stack">
            <div class="buttons">
                {Grade::ALL.into_iter().map(graded).collect_view()}
                <Link label=tr!(home.puzzle) href=progress::todays_puzzle() />
            </div>
            <h3>{tr!(puzzle.share)}</h3>
            <Shareable address=format!("{}/puzzle/{name}", browser::origin()) />
        </div>
    }
}
