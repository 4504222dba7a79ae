//! A theft's little scene: the two calls, the draw, the outcome.

use super::{Stage, tokens};
use crate::rules::{Colour, Position, Runner, Step, Theft};
use crate::ui::parts::{art, mana, mana_row};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Duel {
    theft: Theft,
    shown: Option<Colour>,
}

impl Duel {
    /// The scene once `step` is played; any step that is not a theft's ends it.
    pub fn after(duel: Option<Self>, step: Step, before: &Position, after: &Position) -> Option<Self> {
        match step {
            Step::Rob { .. } | Step::Call { .. } => Some(Self { theft: after.theft()?, shown: None }),
            Step::Show { colour } => Some(Self { theft: before.theft()?, shown: Some(colour) }),
            Step::Take { .. } => duel,
            _ => None,
        }
    }

    pub fn mood(self, runner: Runner) -> Option<&'static str> {
        let Theft { thief, victim, .. } = self.theft;
        [thief, victim].contains(&runner).then(|| match self.shown.map(|colour| self.theft.taker(colour)) {
            None if runner == thief => "swinging",
            Some(Some(taker)) if taker == runner => "happy hopping",
            Some(None) if runner == victim => "happy",
            _ => "sad",
        })
    }
}

pub fn duel(stage: Stage) -> AnyView {
    let duel = Memo::new(move |_| stage.duel.get());
    let side = move |pick: fn(Theft) -> (Runner, Option<Colour>)| {
        let party = Memo::new(move |_| duel.get().map(|duel| pick(duel.theft)));
        move || party.get().map(|(runner, call)| duellist(stage, runner, call))
    };
    // The announcer and the prompt tell the same in words.
    view! {
        <div class="cover duel" aria-hidden="true">
            {side(|theft| (theft.thief, Some(theft.call)))}
            <div class="duel-bag">{move || duel.get().and_then(|duel| duel.shown).map(mana)} {art("bag")}</div>
            {side(|theft| (theft.victim, theft.answer))}
        </div>
    }
    .into_any()
}

fn duellist(stage: Stage, runner: Runner, call: Option<Colour>) -> AnyView {
    let class = move || {
        let is_choosing = stage.position.get().to_act() == Some(runner.team) && stage.position.get().theft().is_some();
        format!("duellist {} {}", tokens::mood(stage, runner), if is_choosing { "choosing" } else { "" })
    };
    view! {
        <div class=class data-duellist=runner.to_string()>
            <span class="name">{stage.player(runner.team)}</span>
            <svg class="figure" viewBox="-50 -60 100 120">{tokens::body(runner)}</svg>
            <span class="bubble">{call.map_or_else(|| "?".into_any(), mana)}</span>
            {move || mana_row(stage.position.get().fiole(runner))}
        </div>
    }
    .into_any()
}
