//! What the table has to say over the dungeon: an outage, a seat lost or overdue, the step limit, a reaction.

use super::Live;
use super::table::{Move, seat_button};
use crate::record::MAX_STEPS;
use crate::table::{Code, Holder};
use crate::ui::browser;
use crate::ui::parts::{art, button, emblem, icon_button, link};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

fn banner(class: &'static str, picture: AnyView, text: String, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class=format!("banner {class}")>{picture} <p>{text}</p> {buttons}</div> }.into_any()
}

pub fn banners(live: Live, table_open: RwSignal<bool>) -> AnyView {
    let (stage, refusal, is_told) = (live.stage, RwSignal::new(None), RwSignal::new(false));
    browser::watch(move || refusal.get().map_or((), |text| stage.refuse(text)));
    let holder = move |team| stage.seats.read().iter().find(|seat| seat.team == team).map(|seat| seat.holder);
    let is_on = move || stage.position.get().winner().is_none();
    let outage = Memo::new(move |_| live.outage.get());
    let lost = Memo::new(move |_| {
        live.lost.read().first().filter(|_| is_on()).map(|&team| (team, holder(team) == Some(Holder::Person)))
    });
    let awaited = Memo::new(move |_| {
        let team = stage.latest().to_act().filter(|team| !stage.mine.read().contains(team))?;
        let is_overdue = live.waited.get() >= live.patience && !stage.mine.read().is_empty();
        holder(team)
            .filter(|&holder| holder == Holder::Open || (holder == Holder::Person && is_overdue))
            .map(|holder| (team, holder))
    });
    let is_full = Memo::new(move |_| stage.step_count() >= MAX_STEPS && is_on());

    let outage = move || {
        let text = |code| if code == Code::Network { tr!(live.offline).into() } else { words::problem(code) };
        outage.get().map(|code| banner("urgent", art("i-again"), text(code), Vec::new()))
    };
    let lost = move || {
        lost.get().filter(|&(_, is_taken)| !(is_taken && is_told.get())).map(|(team, is_taken)| {
            let text = words::fill(
                if is_taken { tr!(live.seat_gone) } else { tr!(live.seat_freed) },
                &[("team", &words::team(team))],
            );
            banner(
                "",
                emblem(team),
                text,
                vec![if is_taken {
                    icon_button("i-close", tr!(site.close), move || is_told.set(true))
                } else {
                    seat_button(live, team, Move::TakeBack, refusal)
                }],
            )
        })
    };
    let awaited = move || {
        awaited.get().map(|(team, holder)| {
            let (text, first) = match holder {
                Holder::Open => {
                    (tr!(live.seat_empty), button("btn", "", tr!(table.title), move || table_open.set(true)))
                }
                _ => (tr!(live.overdue), seat_button(live, team, Move::Free, refusal)),
            };
            let bot = (!stage.mine.read().is_empty()).then(|| seat_button(live, team, Move::SeatBot, refusal));
            banner(
                "",
                emblem(team),
                words::fill(text, &[("who", &stage.player(team))]),
                [first].into_iter().chain(bot).collect(),
            )
        })
    };
    let full = move || {
        let download = || link("btn", "i-download", tr!(menu.download), &format!("/g/{}/record", live.id.read_value()));
        is_full.get().then(|| banner("urgent", art("flag"), words::problem(Code::StepLimit), vec![download()]))
    };
    let reaction = move || {
        live.reaction.get().map(|(team, reaction)| {
            let text = tr!(prompt.to, who = stage.player(team), task = words::reaction(reaction));
            banner("reaction", art(&format!("react-{reaction}")), text, Vec::new())
        })
    };
    view! { <div role="status">{reaction} {outage} {lost} {awaited} {full}</div> }.into_any()
}
