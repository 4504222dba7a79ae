//! One-time tips for a first game, each when its occasion first arises.

use crate::rules::{Due, Kind, Phase};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Pile};
use crate::ui::board::playback::Desk;
use crate::ui::browser::{self, memory};
use crate::ui::parts::{Art, IconButton};
use crate::ui::words::tr;
use leptos::prelude::*;

/// The tips that fit, with the name under which each is remembered, the most pressing first.
fn fitting(&Desk { team, position, .. }: &Desk, held: Option<Pile>) -> Vec<(&'static str, &'static str)> {
    let is_turn_in = |phase| matches!(position.due(), Due::Turn(_)) && position.phase() == phase;
    let has_fee = matches!(held, Some(Pile::Fiole(giver))
        if Kind::ALL.into_iter().any(|mate| position.fee(giver, mate).is_ok_and(|fee| fee > 0)));
    [
        (matches!(position.due(), Due::Discard(_)), "overflow", tr!(tip.overflow)),
        (matches!(position.due(), Due::Receive(_)), "bonus", tr!(tip.bonus)),
        (matches!(position.due(), Due::Call(_)), "call", tr!(tip.call)),
        (is_turn_in(Phase::Theft), "theft", tr!(tip.theft)),
        (is_turn_in(Phase::Movement), "movement", tr!(tip.movement)),
        (is_turn_in(Phase::Supply), "supply", tr!(tip.supply)),
        (is_turn_in(Phase::Supply) && position.progress(team) > 0, "ghosts", tr!(tip.ghosts)),
        (is_turn_in(Phase::Supply) && has_fee, "fee", tr!(tip.fee)),
        (is_turn_in(Phase::Supply) && position.stride(team.runner(Kind::Lutin)) > 1, "lutin", tr!(tip.lutin)),
    ]
    .into_iter()
    .filter_map(|(arises, name, text)| arises.then_some((name, text)))
    .collect()
}

/// A tip stays until the player's next step, or until it is closed.
#[component]
pub fn Tips(is_beginner: Signal<bool>) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let tip = RwSignal::new(String::new());
    let mut given_in = None;
    browser::watch(move || {
        let desk = shown.late.read().1;
        let situation = desk.situation().filter(|_| is_beginner.get());
        let held = gestures.held().map(|held| held.pile);
        if situation.is_some() && situation == given_in && !tip.read_untracked().is_empty() {
            return;
        }
        let seen = situation.and_then(|_| memory::recall("tips")).unwrap_or_default();
        let is_new = |(name, _): &(&str, &str)| situation.is_some() && !seen.split(' ').any(|known| known == *name);
        // One that was closed is not followed by the next until something happens.
        let is_closed = situation == given_in && held.is_none();
        let unseen = fitting(&desk, held).into_iter().find(is_new).filter(|_| !is_closed);
        if let Some((name, _)) = unseen {
            memory::remember("tips", &format!("{seen} {name}"));
            given_in = situation;
        }
        tip.set(unseen.map(|(_, text)| text.to_owned()).unwrap_or_default());
    });
    let banner = move || {
        let text = Some(tip.get()).filter(|text| !text.is_empty())?;
        Some(view! {
            <div class="banner tip" data-tip>
                <Art name="i-learn" />
                <p>{text}</p>
                <IconButton picture="i-close" label=tr!(tip.close) on_press=move || tip.set(String::new()) />
            </div>
        })
    };
    view! { <div role="status">{banner}</div> }
}
