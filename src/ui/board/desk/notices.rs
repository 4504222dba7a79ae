//! The one place for a message beside the prompt. The most pressing comes first, and the style hides the others.

use super::last_round::LastRound;
use super::tips::Tips;
use crate::rules::Team;
use crate::ui::board::Shown;
use crate::ui::board::details::Detail;
use crate::ui::parts::Emblem;
use crate::ui::words::tr;
use leptos::prelude::*;

/// `banners` are the page's own.
#[component]
pub fn Notices(banners: ViewFn, is_beginner: Signal<bool>, is_played: bool) -> impl IntoView {
    let is_game = is_played && !expect_context::<Shown>().is_practice;
    view! {
        <div class="notices">
            {is_played.then(|| view! { <Detail part=|it| it.advice_banner /> })}
            {banners.run()}
            {is_game.then(|| view! { <Tips is_beginner /> <LastRound /> <RecapLines /> }.into_any())}
        </div>
    }
}

#[component]
fn RecapLines() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let lines = Memo::new(move |_| {
        let (recap, own) = (shown.recap.get(), shown.late.read().1.team);
        let is_own = |team| team == own && shown.plays(team);
        let line = |team: Team| Some((team, recap.phrase(team, is_own(team), &shown.players.read())?));
        // A phone may have to scroll for the last lines, so the player's own duels come first.
        let (mine, others): (Vec<_>, Vec<_>) =
            shown.teams().into_iter().partition(|&team| team == own || recap.has_robbed(team, own));
        mine.into_iter().chain(others).filter_map(line).collect::<Vec<_>>()
    });
    let items = move || {
        let item = |(team, text)| view! { <span><Emblem team /> {text} ". "</span> }.into_any();
        let items: Vec<_> = lines.get().into_iter().map(item).collect();
        if items.is_empty() { vec![tr!(board.goal).into_any()] } else { items }
    };
    view! { <div class="recap" data-headline tabindex="0" role="group" aria-label=tr!(recap.title)><p>{items}</p></div> }
}
