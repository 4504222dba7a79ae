//! The last round's warning, the confetti and the winner.

use super::Stage;
use crate::rules::{Colour, Phase};
use crate::ui::parts::{art, figure, mana};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn last_round(stage: Stage) -> AnyView {
    let text = Memo::new(move |_| {
        let position = stage.position.get();
        let leader = position.leader().filter(|_| position.phase() != Phase::Over)?.team;
        let (who, place) = (stage.player(leader), position.rear(leader));
        let is_open = position.teams().last() != Some(&leader) && place < position.dungeon().length();
        Some(if is_open { tr!(end.last_round_open, who = who, place = place) } else { tr!(end.last_round, who = who) })
    });
    view! {
        <div role="status">
            {move || text.get().map(|text| view! { <p class="banner urgent">{art("flag")} {text}</p> })}
        </div>
    }
    .into_any()
}

/// A shower of manas for each runner that comes home, and a longer one for the winner.
pub fn confetti(stage: Stage) -> impl IntoView {
    let occasion = Memo::new(move |_| {
        let position = stage.position.get();
        (position.teams().iter().map(|&team| position.home_count(team)).sum::<u8>(), position.phase() == Phase::Over)
    });
    // Each occasion needs elements of its own, for their animation to start.
    let cheered = Memo::new(move |known: Option<&(Vec<_>, _)>| {
        let now = occasion.get();
        (if known.map_or(now.1, |known| now > known.1) { vec![now] } else { Vec::new() }, now)
    });
    let shower = |(_, is_over): (u8, bool)| {
        let piece = |nth: usize| {
            view! {
                <span style=format!("--nth:{nth};--across:{}%", nth * 37 % 100)>{mana(Colour::ALL[nth % 3])}</span>
            }
        };
        view! {
            <div class="confetti" aria-hidden="true">
                {(0..if is_over { 30 } else { 10 }).map(piece).collect_view()}
            </div>
        }
    };
    view! { <For each=move || cheered.get().0 key=|occasion| *occasion children=shower /> }
}

pub fn winner(stage: Stage) -> AnyView {
    let podium = move || {
        stage.position.get().winner().map(|team| {
            view! {
                <div class="podium happy" aria-hidden="true">
                    {team.runners().into_iter().map(figure).collect_view()} {art("trophy")}
                </div>
                <h2>{tr!(end.wins, who = stage.player(team))}</h2>
            }
        })
    };
    view! { <div class="cover winner">{podium}</div> }.into_any()
}
