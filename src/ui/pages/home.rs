//! The home page: go on, a quick game, a game with others, and today's puzzle. The rest is one tap down.

use super::forget::{ForgetMe, Forgotten};
use super::own_games::{GameList, OwnGames};
use crate::page::{Linked, Variant};
use crate::progress::Progress;
use crate::table::{Player, Summary};
use crate::tournament::Listed;
use crate::ui::adventure::{Journey, MAP, words};
use crate::ui::browser;
use crate::ui::new_game::{BotForm, DungeonChoice, HouseRuleSwitches, NewGame, TableForm};
use crate::ui::new_game::{has_own_dungeons, page_variant, recall_variant, variant_name};
use crate::ui::parts::{Art, Button, JoinForm, Link, Sheet, Shell};
use crate::ui::progress;
use crate::ui::request::on_reconnection;
use crate::ui::tournament::{TournamentForm, TournamentLinks};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};

#[component]
pub fn HomePage(
    games: Vec<Summary>,
    tournaments: Vec<Listed>,
    progress: Progress,
    linked: Linked,
    is_offline: bool,
) -> impl IntoView {
    let rival = StoredValue::new(Player::Here);
    let form_open = RwSignal::new(false);
    let set_table = move |player| {
        rival.set_value(player);
        form_open.set(true);
    };
    let variant = page_variant(linked.variant, false.into());
    if linked.variant.is_none() {
        // Only on a return by the Back button: a choice that is being made must outlast a look at another tab.
        browser::listen("pageshow", move |_: ev::Event| variant.set(recall_variant()));
    }
    let list = GameList::new(games);
    let journey = Journey::new(progress, list.fresh.into());
    // The list of games comes first when one of them waits for the player, and otherwise after the ways to start one.
    let own_games = |is_first: bool| move || (is_first == list.is_urgent()).then(|| view! { <OwnGames list /> });
    let before = own_games(true);
    let after = own_games(false);
    let tournament_open = RwSignal::new(false);
    let form = move || {
        let game = NewGame::against(rival.get_value());
        let is_here = rival.get_value() == Player::Here;
        let for_a_class = move || {
            form_open.set(false);
            tournament_open.set(true);
        };
        let to_tournament = move || {
            let label = tr!(tournament.for_a_class);
            view! { <Button class="row for-a-class" picture="trophy" label on_press=for_a_class /> }
        };
        view! {
            {(!is_here).then(to_tournament)}
            <TableForm game variant memory_key=if is_here { "table-here" } else { "table-friends" } />
        }
    };
    let (recent, earlier): (Vec<_>, Vec<_>) = tournaments.into_iter().partition(|listed| listed.is_recent);
    view! {
        <Shell class="home">
            <div class="hero">
                <h1 class="logo"><span class="sr-only">{tr!(site.name)}</span></h1>
                <div class="heroes"></div>
                <p>{tr!(site.pitch)}</p>
            </div>
            <div class="stack start">
                <TournamentLinks tournaments=recent />
                {before}
                <Forgotten />
                {linked.is_cut.then(|| view! { <p class="alert">{tr!(home.cut_dungeon)}</p> })}
                {is_offline.then(|| view! { <OfflineNotice /> })}
                <GoOn journey />
                <BotForm variant is_linked=linked.variant.is_some() />
                <UnusualVariant variant />
                <div class="two">
                    <Button class="btn large" picture="i-device" label=tr!(home.here)
                        on_press=move || set_table(Player::Here) />
                    <Button class="btn large" picture="i-people" label=tr!(home.friends)
                        on_press=move || set_table(Player::Invite) />
                </div>
                <JoinForm />
                <TodaysPuzzle earned=journey.progress />
                {after}
                <TournamentLinks tournaments=earlier />
                <More variant />
            </div>
            <Sheet is_open=form_open title=tr!(end.new_game)>{form()}</Sheet>
            <Sheet is_open=tournament_open title=tr!(tournament.new)><TournamentForm variant /></Sheet>
        </Shell>
    }
}

/// The gold button. It leads back into a stage that is under way, and otherwise to the map.
#[component]
fn GoOn(journey: Journey) -> impl IntoView {
    let under_way = move || journey.under_way(journey.next()?);
    let texts = move || match journey.next() {
        None => (tr!(adventure.title), journey.star_count()),
        Some(stage) if stage.number == 1 && under_way().is_none() => (tr!(home.begin), tr!(home.begin_lead).into()),
        Some(stage) => (tr!(home.go_on), tr!(home.go_on_lead, n = stage.number, name = words::name(stage))),
    };
    let caption = move || {
        let (title, lead) = texts();
        view! { <span>{title} " " <small>{lead}</small></span> }
    };
    view! {
        <a class="btn main large onward-link" href=move || under_way().unwrap_or_else(|| MAP.into())>
            <Art name="flag" />
            {caption}
        </a>
    }
}

#[component]
fn TodaysPuzzle(earned: RwSignal<Progress>) -> impl IntoView {
    let today = progress::follow_today();
    let address = move || today.get().map_or("/puzzle".into(), progress::puzzle_address);
    let is_solved = move || today.get().is_some_and(|today| earned.read().has_puzzle(today));
    let streak = move || today.get().map(|today| earned.read().streak(today));
    let tick = || view! { <span class="done" role="img" aria-label=tr!(puzzle.done)><Art name="i-check" /></span> };
    view! {
        <a class="btn large puzzle-link" href=address>
            <Art name="prop-crystals" />
            <span>{tr!(home.puzzle)}</span>
            {move || is_solved().then(tick)}
            {move || streak().filter(|&n| n > 1).map(|n| view! { <small>{tr!(puzzle.streak, n = n)}</small> })}
        </a>
    }
}

#[component]
fn More(variant: RwSignal<Variant>) -> impl IntoView {
    let rules = move || {
        let house = variant.read().rules;
        let href = if house.is_empty() { "/rules".into() } else { format!("/rules?rules={house}") };
        view! { <Link class="btn tile" picture="rune" label=tr!(menu.rules) href /> }
    };
    view! {
        <details class="more">
            <summary class="row"><span>{tr!(home.more)}</span></summary>
            <nav class="tiles" aria-label=tr!(home.more)>
                <Link class="btn tile" picture="trophy" label=tr!(me.title) href="/me" />
                {rules}
                <Link class="btn tile" picture="torch" label=tr!(editor.title) href="/dungeon" />
                <Link class="btn tile" picture="prop-chest" label=tr!(open.title) href="/open" />
            </nav>
            <ForgetMe />
        </details>
    }
}

#[component]
fn OfflineNotice() -> impl IntoView {
    let is_offline = RwSignal::new(true);
    let on_back = Callback::new(move |()| is_offline.set(false));
    on_reconnection(Memo::new(move |_| is_offline.get()), on_back, true);
    move || is_offline.get().then(|| view! { <p class="panel aside" data-offline>{tr!(home.offline)}</p> })
}

/// The button that names the dungeon and house rules, and opens their choice. It appears when they are not the standard
/// ones or the player has made a dungeon, and then stays.
#[component]
fn UnusualVariant(variant: RwSignal<Variant>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let has_own = RwSignal::new(false);
    browser::on_show(move || has_own.set(has_own_dungeons()));
    let is_shown =
        Memo::new(move |was_shown| was_shown == Some(&true) || has_own.get() || variant.get() != Variant::default());
    let button = move || {
        view! {
            <button type="button" class="row variant" data-meaning="" title=tr!(form.variant) on:click=move |_| is_open.set(true)>
                <Art name="i-edit" />
                <span>{move || variant_name(variant.get())}</span>
            </button>
            <Sheet is_open title=tr!(form.variant)>
                <div class="stack"><DungeonChoice variant /> <HouseRuleSwitches variant /></div>
            </Sheet>
        }
    };
    move || is_shown.get().then(button)
}
