//! The two orders that stand beside the prompt: "defend for me" while it is on, and "no theft this round".

use crate::rules::Phase;
use crate::session::Command;
use crate::ui::board::Shown;
use crate::ui::board::gestures::Gestures;
use crate::ui::parts::{Art, aria};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn OrderSwitches() -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    // Each is `None` where it is not offered.
    let orders = Memo::new(move |_| {
        let (desk, controls, moment) = (shown.desk.read(), shown.controls.read(), shown.moment.read());
        let (team, latest) = (desk.team, moment.record.position());
        let is_in_time = latest.phase() < Phase::Theft && latest.round() == moment.position.round();
        let has_room = desk.position.bonus_left() == 0;
        let is_offered = is_in_time && has_room && controls.mine.contains(&team) && !latest.is_last_round();
        (
            team,
            (has_room && controls.defends(team)).then_some(true),
            is_offered.then(|| controls.forgoes_theft(team, latest)),
        )
    });
    move || {
        let (team, defends, forgoes) = orders.get();
        let switch =
            |picture: &'static str, caption: &'static str, label: &'static str, is_on: bool, command: Command| {
                view! {
                <button type="button" class="order" aria-label=label title=label aria-pressed=aria(is_on)
                    data-meaning=format!("{label} {team} {is_on}") on:click=move |_| gestures.order(command.clone())>
                    <Art name=picture />
                    <small>{caption}</small>
                </button>
            }
            .into_any()
            };
        let defence = defends.map(|on| {
            switch("i-shield", tr!(act.defending), tr!(act.defending_in_full), on, Command::Defend { team, on: !on })
        });
        let theft = forgoes.map(|on| {
            switch("i-no-theft", tr!(act.no_theft), tr!(act.forgo_theft), on, Command::ForgoTheft { team, on: !on })
        });
        vec![defence, theft]
    }
}
