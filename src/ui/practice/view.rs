//! The board, with an attempt as its referee.

use super::{Attempt, Verdict};
use crate::ui::board::{Board, Referee, Remark, Screen, Shown, Slots, Timeline};
use crate::ui::browser::{self, sound::Sound};
use crate::ui::parts::MainButton;
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn PracticeBoard(
    #[prop(into)] title: String,
    screen: Screen,
    attempt: RwSignal<Attempt>,
    /// For the top bar.
    #[prop(into)]
    heading: ViewFn,
    #[prop(into)] task: Signal<String>,
    /// The button for after a right try.
    #[prop(into)]
    onward: ViewFn,
    /// Why that button did not work.
    #[prop(optional, into)]
    refusal: Signal<Option<String>>,
) -> impl IntoView {
    let timeline =
        Signal::derive(move || attempt.with(|attempt| Timeline::local(attempt.record.clone(), attempt.settled)));
    let controls = Signal::derive(move || attempt.read().controls());
    let advice = Signal::derive(move || attempt.read().advice.clone());
    let remark = Signal::derive(move || match attempt.read().verdict {
        Verdict::Open => None,
        Verdict::Wrong(why) => Some(Remark::refusal(why.into())),
        Verdict::Solved => Some(match refusal.get() {
            Some(cause) => Remark::refusal(cause),
            None => Remark::plain(attempt.read().exercise.praise.into()),
        }),
    });
    let on_command = Some(Callback::new(move |command| attempt.write().command(command)));
    let referee = Referee { controls, advice, remark, exercise: Some(task), on_command, ..Referee::showing(timeline) };
    let actions = ViewFn::from(move || view! { <VerdictButton attempt onward=onward.clone() /> });
    let slots = Slots { in_status: heading, actions, ..Slots::default() };
    view! { <Board title screen referee slots /> }
}

/// "Try again" after a wrong try, and `onward` after a right one, once the steps that led there have been shown.
#[component]
fn VerdictButton(attempt: RwSignal<Attempt>, onward: ViewFn) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let verdict = Memo::new(move |_| {
        let is_due = shown.controls.read().is_closed && !shown.is_busy();
        if is_due { attempt.read().verdict } else { Verdict::Open }
    });
    browser::watch(move || {
        if verdict.get() == Verdict::Solved {
            Sound::HOME.play();
        }
    });
    let again = move || attempt.write().restart();
    move || match verdict.get() {
        Verdict::Open => None,
        Verdict::Wrong(_) => {
            Some(view! { <MainButton picture="i-again" label=tr!(learn.again) on_press=again /> }.into_any())
        }
        Verdict::Solved => Some(untrack(|| onward.run())),
    }
}
