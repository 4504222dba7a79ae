//! The board, with an attempt as its referee.

use super::{Attempt, Verdict};
use crate::ui::board::{Board, Remark, Screen, Shown, Timeline};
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
    let timeline = Signal::derive(move || attempt.with(|it| Timeline::local(it.record.clone(), it.settled)));
    let controls = Signal::derive(move || attempt.read().controls());
    let advice = Signal::derive(move || attempt.read().advice.clone());
    let remark = Signal::derive(move || match attempt.read().verdict {
        Verdict::Open => None,
        Verdict::Wrong(why) => Some(Remark::refusal(why.into())),
        Verdict::Solved => {
            Some(refusal.get().map_or_else(|| Remark::plain(attempt.read().exercise.praise.into()), Remark::refusal))
        }
    });
    let on_command = Callback::new(move |command| attempt.write().command(command));
    let actions = move || view! { <VerdictButton attempt onward=onward.clone() /> };
    view! { <Board title screen timeline controls advice remark exercise=task on_command in_status=heading actions /> }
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
