//! A rival's face, and what it says. It has a place of its own, so it covers nothing and waits for no one.

use super::words;
use crate::adventure::{self, Cue, Line, Rival, Stage};
use crate::ui::board::Shown;
use crate::ui::parts::Art;
use crate::ui::words::{bot_name, tr};
use leptos::prelude::*;

/// What is being said of the moment on screen. Only a rival that still has its seat speaks.
pub(super) fn line_on_screen(stage: &'static Stage) -> Memo<Option<Line>> {
    let shown = expect_context::<Shown>();
    Memo::new(move |_| {
        let is_seated = |rival: &Rival| shown.seat(rival.team()).is_some_and(|seat| seat.level == Some(rival.level()));
        let rivals: Vec<Rival> = stage.rivals().filter(is_seated).collect();
        let late = shown.late.read();
        adventure::line(&late.moment.record, late.moment.count, &rivals)
    })
}

/// The rival's line, or the stage's name while nobody has anything to say.
#[component]
pub fn Speech(stage: &'static Stage) -> impl IntoView {
    let line = line_on_screen(stage);
    let content = move || match line.get() {
        Some(line) => view! { <Saying stage line /> }.into_any(),
        None => view! {
            <Art name=stage.host().sprite() />
            <p class="caption"><small>{tr!(adventure.stage, n = stage.number)}</small> " " {words::name(stage)}</p>
        }
        .into_any(),
    };
    view! { <div class="speech">{content}</div> }
}

#[component]
pub(super) fn Saying(stage: &'static Stage, line: Line) -> impl IntoView {
    let Line { rival, cue } = line;
    let mood = match cue {
        Cue::YourLead | Cue::YouTook | Cue::YourDash | Cue::YourHome => "sad",
        Cue::Start => "",
        Cue::YourGift | Cue::MyLead | Cue::ITook | Cue::MyHome | Cue::YourWin | Cue::MyWin => "happy",
    };
    let speaker = tr!(prompt.to, who = bot_name(rival.level(), rival.team()), task = "");
    view! {
        <span class=mood><Art name=rival.sprite() /></span>
        <p class="saying" data-line><span class="sr-only">{speaker}</span>{words::line(stage, line)}</p>
    }
}
