//! Preset reactions, which stand in for chat.

use super::{Live, socket};
use crate::rules::Team;
use crate::table::{Reaction, Signal};
use crate::ui::browser;
use crate::ui::parts::{button, icon_button, sheet};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

const SHOWN_MILLISECONDS: u32 = 3500;

impl Live {
    pub(super) fn show_reaction(self, team: Team, reaction: Reaction) {
        self.reaction.set(Some((team, reaction)));
        browser::after(SHOWN_MILLISECONDS, move || {
            self.reaction.update(|shown| _ = shown.take_if(|shown| *shown == (team, reaction)))
        });
    }
}

/// The button and its choice of reactions, for a player with someone to send them to.
pub fn reactions(live: Live) -> AnyView {
    let (stage, open) = (live.stage, RwSignal::new(false));
    let has_company = Memo::new(move |_| live.has_company());
    let choice = move |reaction: Reaction| {
        button("btn tile", &format!("react-{reaction}"), words::reaction(reaction), move || {
            open.set(false);
            if !socket::signal(Signal::React(reaction)) {
                stage.tell(tr!(react.unsent).into());
            }
        })
    };
    view! {
        {move || has_company.get().then(|| icon_button("i-smile", tr!(react.title), move || open.set(true)))}
        {sheet(open, tr!(react.title), move || view! {
            <div class="tiles">{Reaction::ALL.into_iter().map(choice).collect_view()}</div>
        }.into_any())}
    }
    .into_any()
}
