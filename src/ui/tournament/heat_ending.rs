//! The end of a table's game in a heat: the places and their points, and the way back.

use super::heat::is_time_up;
use super::{Following, words};
use crate::rules::Team;
use crate::tournament::{Score, scores};
use crate::ui::board::Shown;
use crate::ui::browser::{self, Timer};
use crate::ui::ending::PodiumStep;
use crate::ui::live::{OnlineGame, credit};
use crate::ui::parts::{Link, MainButton, Shower};
use crate::ui::words::{list, tr, victory};
use leptos::prelude::*;
use serde::de::IgnoredAny;

/// Long enough to read one's points.
const STAY_MILLISECONDS: u32 = 10_000;

/// With `leads_back`, a player of the tournament is taken back to its page after a while.
#[component]
pub fn HeatEnding(game: OnlineGame, following: Following, leads_back: bool) -> impl IntoView {
    let shown = expect_context::<Shown>();
    credit::<IgnoredAny>(game);

    let is_a_player = following.part(|view| view.me.is_some());
    let stay = Timer::new();
    browser::on_mount(move || {
        if leads_back && is_a_player.get() {
            stay.start(STAY_MILLISECONDS, move || following.go_back());
        }
    });

    let facts = Memo::new(move |_| {
        let session = game.session();
        let view = session.view();
        let absent = view.heat.as_ref().map(|heat| heat.absent.clone()).unwrap_or_default();
        let reader = view.mine.first().or(view.lost.first()).copied();
        (*session.record().position(), reader, absent)
    });
    let story = move || {
        let (end, reader, absent) = facts.get();
        let players = shown.players.get();
        let teams = shown.teams();
        // Its points then depend on the other tables: a heat in which nobody has moved does not count.
        let has_begun = teams.iter().any(|&team| end.percent_run(team) > 0);
        let absent = if has_begun { absent } else { Vec::new() };
        let mut results: Vec<(Team, Score)> = teams.iter().copied().zip(scores(&end, &teams, &absent)).collect();
        results.sort_by_key(|(_, score)| score.place);

        let winner = results.iter().find(|(_, score)| score.has_won).map(|&(team, _)| team);
        let title = match winner {
            Some(team) if reader == Some(team) => tr!(end.you_win).into(),
            Some(team) => tr!(end.wins, who = players.name(team)),
            None if !has_begun => tr!(heat.not_begun).into(),
            None if absent.len() == teams.len() => tr!(heat.nobody).into(),
            None => tr!(heat.no_winner).into(),
        };
        let reason = if end.winner().is_none() {
            let why = if untrack(|| is_time_up(game)) { tr!(heat.out_of_time) } else { tr!(heat.stopped) };
            Some(why.to_owned())
        } else if end.winner() == winner {
            victory(&end, &players, reader)
        } else {
            None
        };
        // The seat of someone who has left the tournament goes by its bot's name.
        let is_named =
            |&&team: &&Team| shown.seat(team).is_some_and(|seat| seat.level.is_none() || seat.kept_for.is_some());
        let absentees: Vec<_> = absent.iter().filter(is_named).map(|&team| players.name(team).to_owned()).collect();
        let absence = (!absentees.is_empty()).then(|| tr!(heat.absent, who = list(&absentees)));
        let own = results.iter().find(|&&(team, _)| has_begun && reader == Some(team));
        let own = own.map(|(_, score)| tr!(heat.earned, points = words::points(score.points)));

        let step = |(team, score): (Team, Score)| {
            let note = if has_begun { words::points(score.points) } else { String::new() };
            view! { <PodiumStep team name=players.name(team).to_owned() rank=score.place note has_trophy=score.has_won /> }
        };
        view! {
            {(winner.is_some() && winner == reader).then(|| view! { <Shower pieces=30 /> })}
            <h2 data-result>{title}</h2>
            <ol class="podium">{results.into_iter().map(step).collect_view()}</ol>
            <div class="story" tabindex="0" role="group" aria-label=tr!(end.story)>
                <p class="reason">{reason}</p>
                {absence.map(|text| view! { <p>{text}</p> })}
                {own.map(|text| view! { <p class="tally">{text}</p> })}
            </div>
        }
    };
    // The replay's page does not follow the tournament, so it is offered only once that is over.
    let is_finished = following.part(|view| view.finished);
    let replay =
        move || view! { <Link class="btn choice" label=tr!(menu.replay) href=format!("/g/{}/replay", game.id()) /> };
    view! {
        <section class="ending">
            {story}
            <div class="onward">
                <div class="actions">
                    {move || is_finished.get().then(replay)}
                    <MainButton picture="i-leave" label=tr!(heat.back) on_press=move || following.go_back() />
                </div>
            </div>
        </section>
    }
}
