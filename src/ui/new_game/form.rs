//! The form that sets a table and starts its game.

use super::choices::Choices;
use super::seat::Seat;
use super::{DungeonChoice, HouseRuleSwitches, NewGame, remember_variant, start_game, variant_name};
use crate::page::Variant;
use crate::rules::Team;
use crate::table::{MAX_HEAD_START, ProblemCode};
use crate::ui::browser::{self, memory};
use crate::ui::parts::{Alert, Art, Select, Switch, aria};
use crate::ui::request::refusal_of;
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// Filled in from `game`, or as the player left it under `memory_key`.
/// A game that goes on from a record keeps its teams, places, rune and variant.
#[component]
pub fn TableForm(
    game: NewGame,
    memory_key: &'static str,
    /// The page's own, which the form changes.
    #[prop(optional)]
    variant: RwSignal<Variant>,
) -> impl IntoView {
    let is_new = game.record.is_none();
    let offered = StoredValue::new(Choices::of(&game));
    let teams = if is_new { Team::ALL.to_vec() } else { offered.read_value().teams() };
    let choices = RwSignal::new(offered.read_value().recall(memory_key));
    let start = start_game();
    browser::watch(move || {
        choices.read().remember(memory_key, &offered.read_value());
        // A refusal was about the choices as they were.
        start.clear();
    });

    let (is_pending, refused) = (start.pending(), refusal_of(start));
    let is_short = move || choices.read().teams().len() < 2;
    let refusal =
        Signal::derive(
            move || if is_short() { Some(words::problem(ProblemCode::ImpossibleTable)) } else { refused.get() },
        );
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if browser::focus(".seat [aria-invalid=true]") || is_short() || is_pending.get() {
            return;
        }
        let choices = choices.get();
        if let [only] = Team::ALL.into_iter().filter_map(|team| choices.name(team)).collect::<Vec<_>>()[..] {
            memory::remember("name", only);
        }
        if is_new {
            remember_variant(variant.get());
        }
        start.dispatch_local(NewGame { variant: variant.get(), ..choices.applied_to(&game) });
        choices.without_handicaps().remember(memory_key, &offered.read_value());
    };
    let next_name = |key: ev::KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() && browser::focus(".seat:has(input:focus) ~ .seat input") {
            key.prevent_default();
        }
    };
    let hints = Signal::derive(move || choices.read().hints);
    let has_link = Memo::new(move |_| choices.read().has_link());
    let pace = move || {
        let is_on = Signal::derive(move || choices.read().is_slow);
        let on_turn = Callback::new(move |on| choices.write().is_slow = on);
        view! { <Switch picture="i-globe" label=tr!(form.slow) is_on on_turn /> }
    };
    // Beside the button, as what is above it may have scrolled away.
    let in_force = move || {
        let mut phrases = choices.read().in_force(is_new);
        if variant.get() != Variant::default() {
            phrases.insert(0, variant_name(variant.get()));
        }
        (!phrases.is_empty()).then(|| view! { <p class="in-force">{phrases.join(" · ")}</p> })
    };
    view! {
        <form class="stack" on:submit=submit on:keydown=next_name>
            <div class="table">
                {teams.into_iter().map(|team| view! { <Seat team choices is_fixed=!is_new /> }).collect_view()}
            </div>
            {move || has_link.get().then(pace)}
            <details>
                <summary class="row"><Art name="i-dice" /> <span>{if is_new { tr!(form.more) } else { tr!(board.hint) }}</span></summary>
                <div class="stack">
                    {is_new.then(|| view! { <DungeonChoice variant /> <HouseRuleSwitches variant /> <StartOptions choices /> })}
                    <Switch picture="i-hint" label=tr!(form.hints) is_on=hints
                        on_turn=Callback::new(move |on| choices.write().hints = on) />
                </div>
            </details>
            <div class="sheet-foot">
                {in_force}
                <Alert text=refusal />
                <button type="submit" class="btn main" aria-busy=move || aria(is_pending.get())>
                    <Art name="i-play" />
                    {tr!(form.start)}
                </button>
            </div>
        </form>
    }
}

/// Who starts, and with what head start.
#[component]
fn StartOptions(choices: RwSignal<Choices>) -> impl IntoView {
    let players = Memo::new(move |_| {
        let choices = choices.read();
        let named = |team| (team, choices.player(team).to_owned());
        choices.teams().into_iter().map(named).collect::<Vec<_>>()
    });
    let head_start = move |(team, name): (Team, String)| {
        let length = |n| if n == 0 { tr!(form.none).into() } else { words::corridors(n) };
        view! {
            <Select label=tr!(form.head_start, team = name) options=(0..=MAX_HEAD_START).map(length).collect()
                chosen=choices.read_untracked().seat(team).head_start.into()
                on_choose=Callback::new(move |index: usize| choices.write().seats[team as usize].head_start = index as u8) />
        }
    };
    let fields = move || {
        let (all, first) = (players.get(), choices.read_untracked().first());
        let options = all.iter().map(|(_, name)| name.clone()).chain([tr!(form.lots).into()]).collect();
        let chosen = all.iter().position(|&(team, _)| Some(team) == first).unwrap_or(all.len());
        let on_choose = Callback::new(move |index: usize| {
            let first = players.read().get(index).map(|&(team, _)| team);
            choices.write().first = first;
        });
        view! {
            <Select label=tr!(form.first) options chosen on_choose />
            <div class="two">{all.into_iter().map(head_start).collect_view()}</div>
        }
    };
    view! { {fields} <p class="aside">{tr!(form.house_rule)}</p> }
}
