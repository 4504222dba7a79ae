//! The screen that takes the board's place.

use super::facts::facts;
use super::onward::{Onward, Tally};
use super::ranking::{places, shortfall};
use crate::rules::{Position, Team};
use crate::ui::board::Shown;
use crate::ui::live::{LinkBanners, OnlineGame, Seating};
use crate::ui::parts::{Alert, Art, Emblem, Figure, Shower};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// No further than this from the win is "close".
const CLOSE: u8 = 3;

#[component]
pub fn Ending(game: OnlineGame, seating: Seating) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let mine = Memo::new(move |_| shown.controls.read().mine.clone());
    let story = move || {
        let (record, players, mine) = (shown.moment.read_untracked().record.clone(), shown.players.get(), mine.get());
        let end = *record.position();
        let winner = end.winner()?;
        let has_lost = !mine.is_empty() && !mine.contains(&winner);
        let title = if mine == [winner] { tr!(end.you_win).into() } else { tr!(end.wins, who = players.name(winner)) };
        let loser = mine.iter().copied().find(|&team| team != winner);
        let kind_word = loser.map(|team| match shortfall(&end, team) {
            _ if !has_lost => tr!(end.well_run),
            ..=CLOSE => tr!(end.so_close),
            _ => tr!(end.next_time),
        });
        let fact =
            |(picture, text): (&'static str, String)| view! { <li><Art name=picture /> <span>{text}</span></li> };
        let facts = facts(&record, loser).into_iter().map(|it| fact(it.sentence(&players))).collect_view();
        let step = |(team, place)| view! { <PodiumStep team place end has_trophy=place == 1 && !has_lost /> };
        Some(view! {
            {(!has_lost).then(|| view! { <Shower pieces=30 /> })}
            <h2 data-result>{title}</h2>
            <ol class="podium">{podium(&end).into_iter().map(step).collect_view()}</ol>
            <div class="story" tabindex="0" role="group" aria-label=tr!(end.story)>
                <div role="status"><LinkBanners game /></div>
                <p class="reason">{words::victory(&end, &players)} " " <strong>{kind_word}</strong></p>
                <ul class="facts">{facts}</ul>
                <Tally game winner />
            </div>
        })
    };
    view! { <section class="ending">{story} <Alert text=seating.refusal /> <Onward game seating /></section> }
}

/// Best first.
fn podium(end: &Position) -> Vec<(Team, usize)> {
    let places = places(end);
    (1..=places.len()).flat_map(|wanted| places.iter().copied().filter(move |&(_, place)| place == wanted)).collect()
}

#[component]
fn PodiumStep(team: Team, place: usize, end: Position, has_trophy: bool) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let home = end.home_count(team);
    view! {
        <li data-team=team.name() style=format!("--place:{place}")>
            <span class=if place == 1 { "trio happy" } else { "trio" }>
                {team.runners().into_iter().map(|runner| view! { <Figure runner /> }).collect_view()}
            </span>
            <span class="block">
                <strong>{has_trophy.then(|| view! { <Art name="trophy" /> })} {place.to_string()}</strong>
                <span class="name"><Emblem team /> {shown.player(team)}</span>
                <small>{if home < 2 { tr!(end.home_one, n = home) } else { tr!(end.home, n = home) }}</small>
            </span>
        </li>
    }
}
