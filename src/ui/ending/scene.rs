//! The screen that takes the board's place.

use super::facts::facts;
use super::naming::NameOffer;
use super::onward::Onward;
use super::tally::Tally;
use crate::rules::{Position, Team};
use crate::ui::board::Shown;
use crate::ui::live::{LinkBanners, OnlineGame, Seating, credit};
use crate::ui::parts::{Alert, Art, Emblem, Figure, Shower};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// A team that needed no more manas than this to bring two runners home is told that it was close.
const CLOSE: u8 = 4;

#[component]
pub fn Ending(game: OnlineGame, seating: Seating) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let merit = credit(game);
    let story = move || {
        let record = shown.moment.read_untracked().record.clone();
        let players = shown.players.get();
        let mine = shown.mine.get();
        let end = *record.position();
        let winner = end.winner()?;
        let reader = if let [only] = mine[..] { Some(only) } else { None };
        let has_lost = !mine.is_empty() && !mine.contains(&winner);
        let title =
            if reader == Some(winner) { tr!(end.you_win).into() } else { tr!(end.wins, who = players.name(winner)) };
        let podium = podium(&end);
        let celebrated: Vec<_> = podium.iter().copied().filter(|team| mine.is_empty() || mine.contains(team)).collect();
        let kind_word = match celebrated[..] {
            [best, ..] if has_lost && end.way_to_go(best) <= CLOSE => Some(tr!(end.so_close)),
            _ if has_lost => Some(tr!(end.next_time)),
            _ => (mine.len() > 1).then(|| tr!(end.well_run)),
        };
        let fact =
            |(picture, text): (&'static str, String)| view! { <li><Art name=picture /> <span>{text}</span></li> };
        let facts =
            facts(&record, &celebrated).into_iter().map(|told| fact(told.sentence(&players, reader))).collect_view();
        let step = |team| {
            let name = if reader == Some(team) { players.own_name(team) } else { players.name(team) };
            let note = tr!(end.home, n = end.home_count(team));
            view! { <PodiumStep team name=name.to_owned() rank=end.rank(team) note has_trophy=team == winner && !has_lost /> }
        };
        Some(view! {
            {(!has_lost).then(|| view! { <Shower pieces=30 /> })}
            <h2 data-result>{title}</h2>
            <ol class="podium">{podium.into_iter().map(step).collect_view()}</ol>
            <div class="story" tabindex="0" role="group" aria-label=tr!(end.story)>
                <div role="status"><LinkBanners game /></div>
                <p class="reason">{words::victory(&end, &players, reader)} " " <strong>{kind_word}</strong></p>
                <Tally game winner merit />
                <ul class="facts">{facts}</ul>
            </div>
        })
    };
    view! {
        <section class="ending">
            {story}
            <NameOffer game seating />
            <Alert text=seating.refusal />
            <Onward game seating />
        </section>
    }
}

/// Best first.
fn podium(end: &Position) -> Vec<Team> {
    let ranked = |rank| end.teams().iter().copied().filter(move |&team| end.rank(team) == rank);
    (1..=Team::ALL.len() as u8).flat_map(ranked).collect()
}

#[component]
pub fn PodiumStep(team: Team, name: String, rank: u8, note: String, has_trophy: bool) -> impl IntoView {
    view! {
        <li data-team=team.name() style=format!("--place:{rank}")>
            <span class=if rank == 1 { "trio happy" } else { "trio" }>
                {team.runners().into_iter().map(|runner| view! { <Figure runner /> }).collect_view()}
            </span>
            <span class="block">
                <strong>{has_trophy.then(|| view! { <Art name="trophy" /> })} {rank.to_string()}</strong>
                <span class="name"><Emblem team /> {name}</span>
                <small>{note}</small>
            </span>
        </li>
    }
}
