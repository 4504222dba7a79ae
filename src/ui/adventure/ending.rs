//! The end of a stage: its stars, the rival's last word, and the way on.

use super::speech::{Saying, line_on_screen};
use super::wardrobe::Dressed;
use super::{Journey, MAP, words};
use crate::adventure::{LOSSES_BEFORE_HELP, Look, PLAYER, STARS_A_STAGE, Stage, accuracy_for};
use crate::advice::Skill;
use crate::progress::{StageVerdict, Verdict};
use crate::ui::board::Shown;
use crate::ui::browser;
use crate::ui::live::{LinkBanners, OnlineGame};
use crate::ui::parts::{Alert, Art, Button, Link, MainButton, Outfit, Shower};
use crate::ui::words::{played_like, tr, victory};
use leptos::prelude::*;

#[component]
pub fn StageEnding(
    stage: &'static Stage,
    game: OnlineGame,
    journey: Journey,
    /// `None` until the referee has answered. It gives no verdict on a race that was not the player's alone.
    answer: Signal<Option<Option<Verdict>>>,
) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let end = untrack(|| shown.position());
    let has_won = end.winner() == Some(PLAYER);
    let earned = Memo::new(move |_| answer.get().flatten()?.stage);

    let title = move || match end.winner().filter(|_| !has_won) {
        Some(winner) => tr!(end.wins, who = shown.player(winner)),
        None => tr!(end.you_win).into(),
    };
    let last_word = line_on_screen(stage);
    let merit = move || {
        let verdict = answer.get()?.and_then(|verdict| {
            let &(_, skill) = verdict.skills.first()?;
            Some((verdict.stage?, verdict.has_hints, skill))
        });
        let (like, more) = match verdict {
            Some((earned, has_hints, skill)) => {
                (skill.is_telling().then(|| played_like(skill, None)), next_star(earned.stars, has_hints, skill))
            }
            None => (None, Some(tr!(adventure.not_yours).into())),
        };
        Some(view! { <p class="tally" data-skill>{like}</p> <p>{more}</p> })
    };
    let new_look = move || {
        let StageVerdict { all_stars_before, all_stars, .. } = earned.get()?;
        let just_reached = all_stars_before + 1..=all_stars;
        let look = Look::ALL.into_iter().rfind(|look| just_reached.contains(&look.stars()))?;
        Some(view! { <NewLook look /> })
    };
    let help = move || {
        let is_stuck =
            earned.get().is_some_and(|earned| earned.stars_before == 0 && earned.losses >= LOSSES_BEFORE_HELP);
        let on_press = move || journey.race_with_help(stage);
        (is_stuck && !has_won)
            .then(|| view! { <Button class="btn learn" picture="i-plus" label=tr!(adventure.help) on_press /> })
    };
    view! {
        <section class="ending of-stage">
            {has_won.then(|| view! { <Shower pieces=30 /> })}
            <h2 data-result>{title}</h2>
            <div class="prize-giving">
                <Stars earned=Signal::derive(move || earned.get().map_or(0, |earned| earned.stars)) />
                <div class="speech">{move || last_word.get().map(|line| view! { <Saying stage line /> })}</div>
            </div>
            <div class="story" tabindex="0" role="group" aria-label=tr!(end.story)>
                <div role="status"><LinkBanners game /></div>
                {new_look}
                <p class="reason">{move || victory(&end, &shown.players.read(), Some(PLAYER))}</p>
                {merit}
            </div>
            <Alert text=journey.refusal />
            <div class="onward">
                {help}
                <div class="actions">
                    <Link class="btn choice" label=tr!(adventure.map) href=MAP />
                    <Link class="btn choice" label=tr!(end.review) href=format!("/g/{}/replay#review", game.id()) />
                    <Onward stage has_won journey earned />
                </div>
            </div>
        </section>
    }
}

/// What stood between this game and one more star.
fn next_star(stars: u8, has_hints: bool, skill: Skill) -> Option<String> {
    if stars == 0 {
        None
    } else if has_hints {
        Some(tr!(adventure.hinted).into())
    } else if !skill.is_telling() {
        Some(tr!(adventure.too_few).into())
    } else {
        Some(tr!(adventure.next_star, accuracy = skill.accuracy, needed = accuracy_for(stars + 1)?))
    }
}

#[component]
fn Stars(earned: Signal<u8>) -> impl IntoView {
    let captions = [tr!(adventure.star_won), tr!(adventure.star_well), tr!(adventure.star_very_well)];
    let star = move |(nth, caption): (u8, &'static str)| {
        let is_earned = move || nth <= earned.get();
        view! {
            <span class:earned=is_earned style=format!("--nth:{nth}")>
                {move || view! { <Art name=if is_earned() { "star" } else { "star-empty" } /> }}
                {caption}
            </span>
        }
    };
    let label = move || tr!(adventure.stars_of, n = earned.get(), all = STARS_A_STAGE);
    view! { <div class="stars" role="img" aria-label=label>{(1..).zip(captions).map(star).collect_view()}</div> }
}

#[component]
fn NewLook(look: Look) -> impl IntoView {
    let outfit = expect_context::<Outfit>();
    let wear = move || {
        let is_worn = outfit.look.read().as_deref() == Some(look.name());
        let on_press = move || outfit.choose(Some(look.name()));
        if is_worn {
            view! { <span class="done" role="img" aria-label=tr!(adventure.worn)><Art name="i-check" /></span> }
                .into_any()
        } else {
            view! { <Button label=tr!(adventure.wear) on_press /> }.into_any()
        }
    };
    view! {
        <div class="new-look">
            <Dressed look=Some(look) />
            <p>{tr!(adventure.new_look, look = words::look(look))}</p>
            {wear}
        </div>
    }
}

/// The gold button, and after a win the way to race for more stars.
#[component]
fn Onward(stage: &'static Stage, has_won: bool, journey: Journey, earned: Memo<Option<StageVerdict>>) -> impl IntoView {
    let is_pending = journey.is_leaving();
    let again = move || journey.race(stage);
    if !has_won {
        return view! { <MainButton picture="i-again" label=tr!(learn.again) is_pending on_press=again /> }.into_any();
    }
    // After a land's last stage, the button leads to the map.
    let next = stage.next().filter(|next| next.land == stage.land);
    let label = match (next, stage.next()) {
        (Some(_), _) => tr!(adventure.next_stage),
        (None, Some(_)) => tr!(adventure.next_land),
        (None, None) => tr!(adventure.the_end),
    };
    let go_on = move || match next.filter(|next| earned.get().is_some() || journey.is_open(next)) {
        Some(next) => journey.enter(next),
        None => browser::go_to(MAP),
    };
    view! {
        <Button class="btn choice" label=tr!(adventure.again) on_press=again />
        <MainButton picture="i-play" label is_pending on_press=go_on />
    }
    .into_any()
}
