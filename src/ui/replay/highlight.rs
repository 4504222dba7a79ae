//! What the review has to say of the moment on screen.

use crate::advice::{Mistake, Reason, Review};
use crate::rules::{Position, Step};
use crate::session::Advice;
use crate::ui::board::StepChips;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// A costly turn, or a team's best.
#[derive(Clone, PartialEq)]
pub struct Highlight {
    position: Position,
    /// What was played, if that was not the best. In supply it goes on into the movement, as the better plan does.
    mistake: Option<Vec<Step>>,
    steps: Vec<Step>,
    then: Option<Vec<Step>>,
    reason: Reason,
}

impl Highlight {
    /// The highlight of the turn that begins in `position`, after `count` steps.
    pub fn at(review: &Review, count: usize, position: Position) -> Option<Self> {
        let team = review.teams.iter().find(|team| Some(team.team) == position.to_act())?;
        if let Some(mistake) = team.mistakes.iter().find(|mistake| mistake.at as usize == count).cloned() {
            let Mistake { played, played_then, better, then, reason, .. } = mistake;
            // If the game never got to that movement, the better one is left out too.
            let then = then.filter(|_| played_then.is_some());
            let played = [played, played_then.unwrap_or_default()].concat();
            return Some(Self { position, mistake: Some(played), steps: better, then, reason });
        }
        let best = team.best.as_ref().filter(|best| best.at as usize == count)?;
        let (then, steps) = best.played.iter().partition(|step| matches!(step, Step::Advance { .. }));
        Some(Self { position, mistake: None, steps, then: Some(then), reason: best.reason })
    }

    pub fn is_mistake(&self) -> bool {
        self.mistake.is_some()
    }

    pub fn advice(self) -> Advice {
        Advice::new(self.position, self.steps, self.then, Some(self.reason))
    }
}

/// The turn as it was played, beside the better plan and its reason.
#[component]
pub fn Comparison(highlight: Memo<Option<Highlight>>) -> impl IntoView {
    let both = move || {
        let Highlight { position, mistake, steps, then, reason } = highlight.get()?;
        let verdict = if mistake.is_some() { tr!(review.better) } else { tr!(review.well_played) };
        let played = |steps| view! { <div class="banner"><strong>{tr!(review.played)}</strong> <StepChips steps position /></div> };
        let steps = [steps, then.unwrap_or_default()].concat();
        Some(view! {
            <div class="comparison" tabindex="0" data-comparison>
                {mistake.map(played)}
                <div class="banner better"><strong>{verdict}</strong> <StepChips steps position /></div>
                <p>{tr!(review.why, reason = words::reason(reason, position.dungeon()))}</p>
            </div>
        })
    };
    view! { <div role="status">{both}</div> }
}
