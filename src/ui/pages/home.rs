//! The home page: start a game, go on with one, or learn.

use crate::advice::Level;
use crate::rules::Dungeon;
use crate::table::{Player, Summary};
use crate::ui::browser::{self, memory};
use crate::ui::parts::{NewGame, alert, aria, art, button, emblem, link, sheet, shell, start_game, table_form};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn home(games: Vec<Summary>, dungeon: Option<Dungeon>) -> AnyView {
    let (level, refusal) = (RwSignal::new(Level::Apprentice), RwSignal::new(None));
    let (rival, form_open) = (StoredValue::new(Player::Here), RwSignal::new(false));
    browser::on_mount(move || {
        memory::recall("level").and_then(|name| Level::from_name(&name)).map_or((), |known| level.set(known))
    });
    let play_bot = move || {
        let bot = Player::from_name(level.get().name()).unwrap_or(Player::Apprentice);
        start_game(NewGame::against(bot, dungeon), refusal);
    };
    let set_table = move |player| {
        rival.set_value(player);
        form_open.set(true);
    };
    let level_button = move |of: Level| {
        let choose = move |_| {
            level.set(of);
            memory::remember("level", of.name());
        };
        view! {
            <button type="button" class="level" aria-pressed=move || aria(level.get() == of) on:click=choose>
                {art(&format!("bot-{of}"))} {words::level(of)}
            </button>
        }
    };
    let content = view! {
        <div class="hero">
            <h1 class="logo"><span class="sr-only">{tr!(site.name)}</span></h1>
            <div class="heroes"></div>
            <p>{tr!(site.pitch)}</p>
        </div>
        <div class="stack start">
            {dungeon.map(|dungeon| view! {
                <p class="panel">{tr!(home.own_dungeon, length = words::corridors(dungeon.length()))}</p>
            })}
            <div class="panel stack">
                {button("btn main large", "i-play", tr!(home.bot), play_bot)}
                <div class="levels" role="group" aria-label=tr!(home.level)>
                    {Level::ALL.into_iter().map(level_button).collect_view()}
                </div>
                {alert(refusal)}
            </div>
            <div class="two">
                {button("btn large", "i-device", tr!(home.here), move || set_table(Player::Here))}
                {button("btn large", "i-people", tr!(home.friends), move || set_table(Player::Invite))}
            </div>
            {link("btn large learn", "i-learn", tr!(home.learn_now), "/learn")}
        </div>
        <section class="games">
            <h2>{tr!(home.games)}</h2>
            {games.is_empty().then(|| view! { <p class="panel empty">{art("prop-chest")} {tr!(home.no_games)}</p> })}
            <ul>{games.into_iter().map(summary).collect_view()}</ul>
        </section>
        <nav class="tiles" aria-label=tr!(home.more)>
            {link("btn tile", "prop-crystals", tr!(home.puzzle), "/puzzle")}
            {link("btn tile", "rune", tr!(menu.rules), "/rules")}
            {link("btn tile", "torch", tr!(editor.title), "/dungeon")}
            {link("btn tile", "prop-chest", tr!(open.title), "/open")}
        </nav>
        {sheet(form_open, tr!(end.new_game), move || table_form(NewGame::against(rival.get_value(), dungeon)))}
    };
    shell("home", content.into_any())
}

fn summary(game: Summary) -> AnyView {
    let is_my_turn = game.to_act.is_some_and(|team| game.mine.contains(&team));
    let state = match (game.winner, game.to_act) {
        (Some(team), _) => tr!(home.won, who = words::player(&game.seats, team)),
        _ if is_my_turn => tr!(live.your_turn).into(),
        (_, team) => tr!(prompt.waiting, who = team.map(|team| words::player(&game.seats, team)).unwrap_or_default()),
    };
    view! {
        <li>
            <a class="row summary" class:mine=is_my_turn href=format!("/g/{}", game.id)>
                <span class="emblems">{game.seats.iter().map(|seat| emblem(seat.team)).collect_view()}</span>
                <span>
                    <strong>{words::players(&game.seats)}</strong>
                    <span class="aside">{tr!(board.round, n = game.round)} " · " {state}</span>
                </span>
                {art(if game.winner.is_some() { "trophy" } else { "i-next" })}
            </a>
        </li>
    }
    .into_any()
}
