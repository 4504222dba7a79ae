//! From the board's signals to its model, and from the model to each component.

use super::Remark;
use super::gestures::Gestures;
use super::model::{DeskModel, Scene};
use super::playback::Shown;
use crate::ui::browser;
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Model(Memo<DeskModel>);

/// Makes the model, for [`part`]. `verdict` is what the referee has to say, and `exercise` what it asks for.
pub fn provide_model(
    shown: Shown,
    gestures: Gestures,
    verdict: Signal<Option<Remark>>,
    exercise: Option<Signal<String>>,
) {
    let model = Memo::new(move |_| {
        DeskModel::new(&Scene {
            moment: &shown.moment.read(),
            desk: &shown.desk.get(),
            controls: &shown.controls.read(),
            seats: &shown.seats.read(),
            players: &shown.players.read(),
            selection: gestures.selection.get(),
            theft: gestures.theft.get(),
            advised: gestures.advised.get().as_ref(),
            reply: gestures.notice().as_ref(),
            verdict: verdict.get().as_ref(),
            exercise: exercise.map(|text| text.get()).as_deref(),
            is_opening: shown.is_opening.get(),
            milestone: shown.milestone.get(),
            unseen: shown.unseen.get(),
            known: shown.known.get(),
            is_cautioned: shown.caution().is_some(),
            asked: gestures.asked(),
        })
    });
    provide_context(Model(model));

    // What was on the desk when the player played on has been met.
    let mut before = (None, [None; 2]);
    browser::watch(move || {
        let topics = model.read().topics();
        let situation = shown.desk.read_untracked().situation();
        let (earlier, met) = std::mem::replace(&mut before, (situation, topics));
        if earlier != situation {
            met.into_iter().flatten().for_each(|topic| shown.learn(topic));
        }
    });
}

/// One component's part of the model. Its readers wake only when that part changes.
pub fn part<T: PartialEq + Send + Sync + 'static>(pick: impl Fn(&DeskModel) -> T + Send + Sync + 'static) -> Memo<T> {
    let Model(model) = expect_context();
    Memo::new(move |_| pick(&model.read()))
}
