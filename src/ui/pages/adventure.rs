//! The map of the adventure.

use super::own_games::GameList;
use crate::adventure::{Land, PLAYER};
use crate::progress::Progress;
use crate::table::Summary;
use crate::ui::adventure::{Journey, LandMap, Wardrobe, words};
use crate::ui::board::listen_for_shortcuts;
use crate::ui::browser;
use crate::ui::parts::{Alert, Art, Button, Outfit};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn AdventurePage(progress: Progress, games: Vec<Summary>) -> impl IntoView {
    let journey = Journey::new(progress, GameList::new(games).fresh.into());
    journey.collect_wins();
    listen_for_shortcuts();
    provide_context(Outfit::remembered(Some(PLAYER).into()));
    let next = Memo::new(move |_| journey.next());
    browser::watch(move || {
        if next.get().is_some_and(|stage| stage.number > 1) {
            let Some(row) = browser::find(".stages .next") else { return };
            row.scroll_into_view();
        }
    });
    let go_on = move || {
        let stage = next.get()?;
        let name = words::name(stage);
        let label = if stage.number == 1 && journey.under_way(stage).is_none() {
            tr!(adventure.begin, name = name)
        } else {
            tr!(adventure.go_on, name = name)
        };
        let on_press = move || journey.enter(stage);
        let is_pending = Some(journey.is_leaving());
        Some(view! { <Button class="btn main large" picture="i-play" key="d" label is_pending on_press /> })
    };
    let help = move || {
        let stage = next.get().filter(|&stage| journey.offers_help(stage) && journey.under_way(stage).is_none())?;
        let on_press = move || journey.race_with_help(stage);
        Some(view! { <Button class="btn learn" picture="i-plus" label=tr!(adventure.help) on_press /> })
    };
    let all_won = || view! { <p class="panel all-won"><Art name="trophy" /> {tr!(adventure.all_won)}</p> };
    view! {
        <main class="adventure">
            <header class="adventure-head">
                <a class="btn round" href="/" aria-label=tr!(site.name) title=tr!(site.name)><Art name="i-home" /></a>
                <div>
                    <h1>{tr!(adventure.title)}</h1>
                    <p class="star-count"><Art name="star" /> {move || journey.star_count()}</p>
                </div>
                <Wardrobe progress=journey.progress />
            </header>
            <div class="lands">{Land::ALL.map(|land| view! { <LandMap land journey /> })}</div>
            <div class="go-on">
                {move || next.get().is_none().then(all_won)}
                <p class="aside">{tr!(adventure.how_stars)}</p>
                <Alert text=journey.refusal />
                {help}
                {go_on}
            </div>
        </main>
    }
}
