//! The line that says whose turn it is and what they can do, under the latest event.

use super::selection::{Selection, Source};
use super::{Stage, advice, fiole, journal, rivals};
use crate::rules::{Due, Phase, Position, Team};
use crate::table::Holder;
use crate::ui::parts::emblem;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn prompt(stage: Stage, beside: Option<AnyView>) -> AnyView {
    let notice = move || stage.caption.get().or_else(|| stage.notice.get());
    let text = Memo::new(move |_| notice().map_or_else(|| text(stage), |notice| notice.text));
    let is_refusal = move || notice().is_some_and(|notice| notice.is_refusal);
    let has_bonus = Memo::new(move |_| {
        let position = stage.position.get();
        !position.bonus().is_empty() && position.turn() == stage.hand.get()
    });
    let bonus = move || view! { <div class="bonus" data-bonus>{fiole::live_manas(stage, Source::Bonus)}</div> };
    view! {
        {journal::headline(stage)}
        <div class="prompt" class:mine=move || stage.acting.get().is_some() class:refused=is_refusal>
            <div class="whose" aria-hidden="true">
                {move || emblem(stage.hand.get())} {rivals::score(stage, move || stage.hand.get())}
            </div>
            // Silent while steps are being shown: the announcer reads those.
            <p data-prompt tabindex="-1" role="status">
                <span aria-hidden=move || stage.busy.get().then_some("true")>{text}</span>
            </p>
            {move || has_bonus.get().then(bonus)}
            {beside}
        </div>
    }
    .into_any()
}

fn text(stage: Stage) -> String {
    let position = stage.position.get();
    if let Some(victory) = position.leader().filter(|_| position.phase() == Phase::Over) {
        return words::victory(victory, &stage.seats.read());
    }
    let Some(team) = position.to_act() else { return tr!(prompt.drawing).into() };
    let who = stage.player(team);
    if stage.acting.get().is_some() {
        let (who, task) = match advice::sentence(stage) {
            Some(sentence) => (tr!(board.hint), sentence),
            // A name matters only where several teams share the device.
            None if stage.mine.read().len() == 1 => (tr!(prompt.you), task(&position, stage.selection.get(), team)),
            None => (who.as_str(), task(&position, stage.selection.get(), team)),
        };
        return tr!(prompt.to, who = who, task = task);
    }
    let is_open = stage.seats.read().iter().any(|seat| seat.team == team && seat.holder == Holder::Open);
    match () {
        () if stage.busy.get() || stage.mine.read().contains(&team) => tr!(prompt.playing, who = who),
        () if is_open => tr!(prompt.seat_open, team = who),
        () if stage.mine.read().is_empty() => tr!(prompt.watching, who = who),
        () => tr!(prompt.waiting, who = who),
    }
}

fn task(position: &Position, selection: Selection, team: Team) -> String {
    match (position.due(), selection) {
        (_, Selection::Paying { giver, to, .. }) => {
            tr!(prompt.paying, fee = words::mana_count(position.fee(giver, to).unwrap_or_default()))
        }
        (Due::Discard(_), Selection::Holding(_)) => tr!(prompt.to_the_bag).into(),
        (Due::Discard(_), _) => {
            let full = team.runners().into_iter().find(|&runner| position.overflows(runner));
            tr!(prompt.overflow, runner = full.map_or("", |runner| words::the(runner.kind)))
        }
        (Due::Receive(_), _) => tr!(prompt.bonus).into(),
        (Due::Call(_), _) => {
            tr!(prompt.call, thief = position.theft().map(|theft| words::runner(theft.thief)).unwrap_or_default())
        }
        (Due::Take { loser, .. }, _) => tr!(prompt.take, loser = words::runner(loser)),
        (_, Selection::Holding(held)) => tr!(prompt.holding, manas = words::manas(held.manas())),
        _ => match position.phase() {
            Phase::Supply => tr!(prompt.supply),
            Phase::Movement => tr!(prompt.movement),
            Phase::Theft | Phase::Over => tr!(prompt.theft),
        }
        .into(),
    }
}
