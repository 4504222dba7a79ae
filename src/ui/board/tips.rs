//! One-time tips for a first game, each when its situation first arises.

use super::Stage;
use super::selection::Source;
use crate::rules::{Due, Kind, Phase};
use crate::ui::browser::{self, memory};
use crate::ui::parts::{art, icon_button};
use crate::ui::words::tr;
use leptos::prelude::*;

/// The situations on screen, by the name under which each is remembered, the most pressing first.
fn situations(stage: Stage) -> Vec<(&'static str, &'static str)> {
    let (Some(team), position) = (stage.acting.get(), stage.position.get()) else { return Vec::new() };
    let is_turn_in = |phase| matches!(position.due(), Due::Turn(_)) && position.phase() == phase;
    let has_fee = stage.held().is_some_and(|held| match held.source {
        Source::Fiole(giver) => Kind::ALL.into_iter().any(|mate| position.fee(giver, mate).is_ok_and(|fee| fee > 0)),
        Source::Bonus => false,
    });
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

/// A tip stays until the next step, or until it is closed.
pub fn tips(stage: Stage) -> AnyView {
    let tip = RwSignal::new(None::<(usize, &'static str)>);
    browser::watch(move || {
        let (shown, situations) = (stage.shown.get(), situations(stage));
        if !stage.is_beginner.get() || tip.get_untracked().is_some_and(|(at, _)| at == shown) {
            return;
        }
        let seen = memory::recall("tips").unwrap_or_default();
        let unseen = situations.into_iter().find(|(name, _)| !seen.split(' ').any(|known| known == *name));
        if let Some((name, _)) = unseen {
            memory::remember("tips", &format!("{seen} {name}"));
        }
        tip.set(unseen.map(|(_, text)| (shown, text)));
    });
    let text = Memo::new(move |_| tip.get().map(|(_, text)| text));
    let banner = move |text| {
        view! {
            <div class="banner tip" data-tip>
                {art("i-learn")} <p>{text}</p> {icon_button("i-close", tr!(tip.close), move || tip.set(None))}
            </div>
        }
    };
    view! { <div role="status">{move || text.get().map(banner)}</div> }.into_any()
}
