//! The line that says whose turn it is and what they can do.

use super::advice;
use super::bonus::Bonus;
use super::orders::OrderSwitches;
use super::question::stuck_full;
use crate::rules::{Due, Phase};
use crate::table::Holder;
use crate::ui::board::gestures::{Gestures, Selection};
use crate::ui::board::playback::Moment;
use crate::ui::board::{Message, Shown};
use crate::ui::parts::Emblem;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Prompt(message: Signal<Option<Message>>) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let said = Memo::new(move |_| {
        // A verdict waits for the steps that led to it.
        let is_early = shown.is_practice && shown.is_busy();
        let message = message.get().filter(|_| !is_early && gestures.selection.get() == Selection::Nothing);
        let notice = gestures.notice().filter(|_| message.is_none() || !shown.controls.read().is_closed);
        notice.or(message).unwrap_or_else(|| Message::remark(text(shown, gestures)))
    });
    let team = Memo::new(move |_| {
        let own = Some(shown.desk.read().team).filter(|&team| shown.plays(team));
        own.or(shown.position().to_act()).unwrap_or(shown.position().turn())
    });
    let is_mine = move || shown.desk.with(|desk| desk.is_live && !desk.is_ready);
    // Silent while steps are being shown: the announcer reads those.
    let is_silent = move || (shown.is_busy() && !shown.desk.read().is_live).then_some("true");
    view! {
        <div class="prompt" class:mine=is_mine class:refused=move || said.read().is_refusal>
            {move || view! { <Emblem team=team.get() /> }}
            <p data-prompt tabindex="-1" role="status"><span aria-hidden=is_silent>{move || said.get().text}</span></p>
            <Bonus />
            {(!shown.is_practice).then(|| view! { <OrderSwitches /> })}
        </div>
    }
}

fn text(shown: Shown, gestures: Gestures) -> String {
    let (position, desk, selection) = (shown.position(), shown.desk.get(), gestures.selection.get());
    if let Some(winner) = position.winner() {
        return tr!(end.wins, who = shown.player(winner));
    }
    if let Some(news) = beat_in_words(&shown.moment.read()).filter(|_| !desk.is_live) {
        return news;
    }
    let Some(team) = position.to_act() else { return tr!(prompt.drawing).into() };
    if let Some(steps) = gestures.advised.get().filter(|steps| !steps.is_empty() || selection == Selection::Nothing) {
        return advice::sentence(&steps, gestures.reason(), &desk.position, shown);
    }
    let controls = shown.controls.read();
    if desk.is_live && !(desk.is_ready && selection == Selection::Nothing) {
        let who = match controls.mine.len() {
            // A name matters only where several teams share the device.
            2.. => shown.player(desk.team),
            _ if desk.is_ahead() => tr!(prompt.meanwhile).into(),
            _ => tr!(prompt.you).into(),
        };
        return tr!(prompt.to, who = who, task = task(shown, gestures));
    }
    let who = shown.player(team);
    match () {
        () if shown.is_busy() || shown.plays(team) => tr!(prompt.playing, who = who),
        () if shown.seat(team).is_some_and(|seat| seat.holder == Holder::Open) => tr!(prompt.seat_open, team = who),
        () if controls.mine.is_empty() => tr!(prompt.watching, who = who),
        () if controls.has_plan(desk.team, &position) => tr!(prompt.ready, who = who),
        () => tr!(prompt.waiting, who = who),
    }
}

/// What is on screen, when that is a theft's outcome or the doing of several teams.
fn beat_in_words(moment: &Moment) -> Option<String> {
    let (first, last) = moment.beat().first().zip(moment.beat().last()).filter(|_| moment.is_busy)?;
    Some(match (moment.duel, moment.position.phase()) {
        (Some(duel), _) => words::outcome(duel.theft, duel.shown?),
        _ if last.is_draw() => tr!(prompt.drawing).into(),
        _ if first.chooser() == last.chooser() => return None,
        (_, Phase::Supply) => tr!(prompt.all_give).into(),
        _ => tr!(prompt.all_move).into(),
    })
}

fn task(shown: Shown, gestures: Gestures) -> String {
    let desk = shown.desk.get();
    let position = &desk.position;
    if let Some(theft) = gestures.theft.get() {
        let (odds, all) = (theft.odds(position.bag()), position.bag().len());
        let [win, lose] = [odds.thief, odds.victim].map(|chances| words::percent(chances.into(), all.into()));
        let (thief, victim) = (words::the(theft.thief.kind), words::runner(theft.victim));
        return tr!(prompt.theft, thief = thief, victim = victim, win = win, lose = lose);
    }
    match (position.due(), gestures.selection.get()) {
        (_, Selection::Paying { giver, to, .. }) => {
            tr!(prompt.paying, fee = words::mana_count(position.fee(giver, to).unwrap_or_default()))
        }
        (Due::Discard(_), Selection::Holding(_)) => tr!(prompt.to_the_bag).into(),
        (Due::Discard(_), _) => {
            let full = desk.team.runners().into_iter().find(|&runner| position.overflows(runner));
            tr!(prompt.overflow, runner = full.map_or("", |runner| words::the(runner.kind)))
        }
        (Due::Receive(_), Selection::Nothing) if position.bonus_owed() > 0 => {
            tr!(prompt.choose_bonus, n = position.bonus_owed())
        }
        (Due::Receive(_), _) => tr!(prompt.bonus).into(),
        (Due::Call(_), _) => {
            tr!(prompt.call, thief = position.theft().map(|theft| words::runner(theft.thief)).unwrap_or_default())
        }
        (Due::Take { loser, .. }, _) => match shown.moment.read().duel.and_then(|duel| duel.third_colour()) {
            Some(colour) => tr!(prompt.take_third, colour = words::colour(colour)),
            None => tr!(prompt.take, loser = words::runner(loser)),
        },
        (_, Selection::Holding(held)) => tr!(prompt.holding, manas = words::manas(held.manas())),
        _ if let Some(runner) = stuck_full(position) => tr!(prompt.no_room, runner = words::the(runner.kind)),
        _ => match position.phase() {
            Phase::Supply if desk.is_ahead() => tr!(prompt.planning),
            Phase::Supply => tr!(prompt.supply),
            _ => tr!(prompt.movement),
        }
        .into(),
    }
}
