//! The form that sets a table and starts its game.

use super::choices::Choices;
use super::options::{ChildSwitch, FirstPlayer, HeadStarts};
use super::seat::Seat;
use super::{DungeonChoice, HouseRuleSwitches, NewGame, start_game, variant_name};
use crate::page::Variant;
use crate::rules::Team;
use crate::table::ProblemCode;
use crate::ui::browser::{self, memory};
use crate::ui::parts::{Alert, Art, Switch, aria};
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

    let is_pending = start.pending();
    let refused = refusal_of(start);
    let is_short = move || choices.read().teams().len() < 2;
    let too_few = move || is_short().then(|| words::problem(ProblemCode::ImpossibleTable));
    let refusal = Signal::derive(move || too_few().or_else(|| refused.get()));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if browser::focus(".seat [aria-invalid=true]") || is_short() || is_pending.get() {
            return;
        }
        let choices = choices.get();
        let names: Vec<_> = Team::ALL.into_iter().filter_map(|team| choices.name(team)).collect();
        if let [only] = names[..] {
            memory::remember("name", only);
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
    // The options are drawn again when this changes, as their lists would not follow by themselves. For a child, the
    // head starts are shown outside them.
    let is_for_a_child = RwSignal::new(false);
    let options = move || {
        let head_starts = (!is_for_a_child.get()).then(|| view! { <HeadStarts choices /> });
        view! {
            <DungeonChoice variant /> <HouseRuleSwitches variant /> <FirstPlayer choices /> {head_starts}
            <p class="aside">{tr!(form.house_rule)}</p>
        }
    };
    // Beside the button, as what is above it may have scrolled away.
    let in_force = move || {
        let mut phrases = choices.read().in_force(is_new);
        if variant.get() != Variant::default() {
            phrases.insert(0, variant_name(variant.get()));
        }
        (!phrases.is_empty()).then(|| view! { <p class="in-force">{phrases.join(" · ")}</p> })
    };
    let folded = if is_new { tr!(form.more) } else { tr!(board.hint) };
    view! {
        <form class="stack" on:submit=submit on:keydown=next_name>
            <div class="table">
                {teams.into_iter().map(|team| view! { <Seat team choices is_fixed=!is_new /> }).collect_view()}
            </div>
            {move || has_link.get().then(pace)}
            {is_new.then(|| view! { <ChildSwitch choices variant is_on=is_for_a_child /> })}
            {move || is_for_a_child.get().then(|| view! { <HeadStarts choices /> })}
            <details>
                <summary class="row"><Art name="i-dice" /> <span>{folded}</span></summary>
                <div class="stack">
                    {is_new.then_some(options)}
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
