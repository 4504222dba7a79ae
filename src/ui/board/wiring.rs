//! From the board's signals to its model, and from the model to each component.

use super::gestures::Gestures;
use super::model::{DeskModel, Scene};
use super::parts::Parts;
use super::{Remark, Shown};
use crate::ui::browser;
use leptos::prelude::*;

/// Makes the model, for [`part`]. `verdict` is what the referee has to say, and `exercise` what it asks for.
pub fn provide_model(
    shown: Shown,
    gestures: Gestures,
    verdict: Signal<Option<Remark>>,
    exercise: Option<Signal<String>>,
) {
    let model = Parts::new(move || {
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
    provide_context(model);

    // A topic counts as met once the player has played on from a desk that showed it.
    let on_the_desk = model.part(move |model| (model.situation, model.topics()));
    let mut last_situation = None;
    let mut met = Vec::new();
    browser::watch(move || {
        let (situation, topics) = on_the_desk.get();
        if situation != last_situation {
            last_situation = situation;
            met.drain(..).for_each(|topic| shown.learn(topic));
        }
        met.extend(topics.into_iter().flatten());
    });
}

/// One component's part of the model.
pub fn part<T: PartialEq + Send + Sync + 'static>(
    pick: impl Fn(&DeskModel) -> T + Send + Sync + 'static,
) -> RwSignal<T> {
    expect_context::<Parts<DeskModel>>().part(pick)
}
