//! The game of a stage of the adventure.

use super::game::GameBoard;
use crate::adventure::{Lesson, PLAYER, STAGES, Stage};
use crate::progress::Progress;
use crate::table::View;
use crate::ui::adventure::{Journey, MAP, Speech, StageEnding, lesson_address};
use crate::ui::board::{Guidance, Screen};
use crate::ui::ending::Ending;
use crate::ui::live::{OnlineGame, Seating, credit};
use crate::ui::parts::Link;
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn StagePage(stage: &'static Stage, view: View, site: Option<String>, screen: Screen) -> impl IntoView {
    let game = OnlineGame::new(view);
    let seating = Seating::new(game);
    let journey = Journey::new(Progress::default(), Signal::default());
    // The game is counted as soon as it ends, so that closing the page while its last steps are shown loses no stars.
    let answer = credit(game);
    let is_mine = Memo::new(move |_| game.session().view().mine == [PLAYER]);
    // Whoever only watches, as a TV does, has no stars at stake.
    let ending = move || {
        move || {
            if is_mine.get() {
                view! { <StageEnding stage game journey answer /> }.into_any()
            } else {
                view! { <Ending game seating /> }.into_any()
            }
        }
    };
    let lesson = |lesson| {
        view! { <Link class="row" picture="i-learn" label=tr!(adventure.see_lesson) href=lesson_address(lesson) /> }
    };
    let menu = move || {
        view! {
            <Link class="row" picture="map" label=tr!(adventure.to_the_map) href=MAP />
            {stage.lesson.map(lesson)}
        }
    };
    // No stage speaks of gifts or of holding back before their lesson. None asks before a costly turn, which would be
    // a hint.
    let is_taught = |lesson| STAGES.iter().any(|other| other.lesson == Some(lesson) && other.number <= stage.number);
    let at_first = match (is_taught(Lesson::Give), is_taught(Lesson::Wait)) {
        (false, _) => Guidance::FirstRace,
        (true, false) => Guidance::Tips,
        (true, true) => Guidance::None,
    };
    view! { <GameBoard game seating site screen ending menu at_first by_the_teams=move || view! { <Speech stage /> } /> }
}
