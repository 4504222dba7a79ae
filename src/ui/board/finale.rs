//! The last round's warning, the confetti and the winner.

use super::Stage;
use crate::rules::{Colour, Phase, Position, Team};
use crate::ui::parts::{art, figure, mana};
use crate::ui::words::tr;
use leptos::prelude::*;

pub fn last_round(stage: Stage) -> AnyView {
    let text = Memo::new(move |_| {
        let position = stage.position.get();
        let leader = position.leader().filter(|_| position.phase() != Phase::Over && !stage.is_practice.get())?.team;
        let (who, home) = (stage.player(leader), position.dungeon().length());
        Some(match challenge(&position, leader) {
            None => tr!(end.last_round, who = who),
            Some((rival, place)) if place == home => tr!(end.needs_all, who = who, rival = stage.player(rival)),
            Some((rival, place)) => tr!(end.needs_place, who = who, rival = stage.player(rival), place = place),
        })
    });
    view! {
        <div role="status">
            {move || text.get().map(|text| view! { <p class="banner urgent">{art("flag")} {text}</p> })}
        </div>
    }
    .into_any()
}

/// The next rival that has yet to move, and the place that its third runner must reach for it to win.
fn challenge(position: &Position, leader: Team) -> Option<(Team, u8)> {
    let wins_a_tie = |rival| position.arrivals().iter().take_while(|&&team| team != leader).any(|&team| team == rival);
    let rivals = position.teams()[position.done().len()..].iter().filter(|&&team| team != leader);
    let mut targets = rivals.map(|&rival| (rival, position.rear(leader) + u8::from(!wins_a_tie(rival))));
    targets.find(|&(_, place)| place <= position.dungeon().length())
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
            let title = if *stage.mine.read() == [team] {
                tr!(end.you_win).into()
            } else {
                tr!(end.wins, who = stage.player(team))
            };
            view! {
                <div class="podium happy" aria-hidden="true">
                    {team.runners().into_iter().map(figure).collect_view()} {art("trophy")}
                </div>
                <h2>{title}</h2>
            }
        })
    };
    view! { <div class="cover winner">{podium}</div> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;

    /// Pink has just brought its second runner home, with its ogre at 1, and brown is to move.
    fn last_round(browns_first_round: &str) -> Position {
        let draws = |runners: &[&str]| runners.iter().map(|runner| format!("{runner} draws red\n")).collect::<String>();
        let brown = ["brown gnome", "brown lutin", "brown ogre"];
        let brown_racing = if browns_first_round.is_empty() { &brown[..] } else { &brown[1..] };
        let pink = draws(&["pink gnome", "pink lutin", "pink ogre"]);
        let text = format!(
            "fairy-race 1\ndungeon: red red red\nteams: brown pink\nstart brown gnome: 2\n\
             start pink gnome: 2\nstart pink lutin: 2\nstart pink ogre: 1\n{}{pink}brown passes\npink passes\n\
             {browns_first_round}brown passes\npink passes\nbrown passes\npink passes\n{pink}{}",
            draws(&brown),
            draws(brown_racing),
        );
        let mut record: Record = text.parse().unwrap();
        while !record.position().is_last_round() {
            let position = *record.position();
            let finishers = Team::Pink.runners().map(|runner| crate::rules::Step::Advance { runner });
            let advance = finishers[..2].iter().find(|&&step| position.check(step).is_ok());
            record.push(*advance.or(position.legal().first()).unwrap()).unwrap();
        }
        *record.position()
    }

    #[test]
    fn a_rival_must_get_further_unless_it_came_home_first() {
        assert_eq!(challenge(&last_round(""), Team::Pink), Some((Team::Brown, 2)));
        let home_first = "brown gnome advances\nbrown earns blue\nbrown earns blue\nbrown earns blue\n\
            brown lutin receives blue\nbrown lutin receives blue\nbrown ogre receives blue\n";
        assert_eq!(challenge(&last_round(home_first), Team::Pink), Some((Team::Brown, 1)));
    }
}
