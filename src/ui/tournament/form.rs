//! Tournaments on the home page: the form that makes one, and the way back to those that a browser has.

use super::words;
use crate::api::tournaments::Create;
use crate::page::Variant;
use crate::table::ProblemCode;
use crate::tournament::{Listed, MAX_TITLE, Settings};
use crate::ui::browser::{self, json, memory};
use crate::ui::new_game::{DungeonChoice, HouseRuleSwitches};
use crate::ui::parts::{Alert, Art, Link, Select, Switch, aria};
use crate::ui::request::{call, refusal_of};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};
use serde::{Deserialize, Serialize};

const SIZES: [u8; 3] = [2, 3, 4];
const MINUTES: [Option<u32>; 7] = [Some(5), Some(8), Some(10), Some(12), Some(15), Some(20), None];

/// What is being typed is kept under this key, so that no stray tap loses it.
const DRAFT: &str = "tournament";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choices {
    name: String,
    size: u8,
    minutes: Option<u32>,
    hints: bool,
}

impl Default for Choices {
    /// Three such heats fit a lesson.
    fn default() -> Self {
        Self { name: String::new(), size: 4, minutes: Some(12), hints: false }
    }
}

async fn create(
    Choices { name, size, minutes, hints }: Choices,
    variant: Variant,
    key: Option<String>,
) -> Result<(), ProblemCode> {
    let request = Create {
        name: Some(name),
        dungeon: Some(variant.dungeon.to_string()),
        rules: Some(variant.rules),
        size: Some(size.into()),
        minutes: minutes.map(|minutes| minutes as i32),
        hints: Some(hints),
        key,
        needs_cookie: Some(true),
    };
    let made = call(request).send().await?;
    memory::remember(DRAFT, "");
    browser::go_to(&format!("/t/{}", made.id));
    Ok(())
}

/// For a sheet. `variant` is the page's own.
#[component]
pub fn TournamentForm(variant: RwSignal<Variant>) -> impl IntoView {
    let first: Choices = memory::recall(DRAFT).and_then(|text| json::read(json::parse(&text))).unwrap_or_default();
    let choices = RwSignal::new(first.clone());
    // Asking again for the same tournament repeats its key, so it is made once.
    let key = StoredValue::new(None);
    browser::watch(move || {
        variant.track();
        memory::remember(DRAFT, &json::write(&choices.get()));
        key.set_value(browser::secret());
    });
    let action =
        Action::new_local(move |(): &()| create(choices.get_untracked(), variant.get_untracked(), key.get_value()));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        action.dispatch_local(());
    };

    let length = |minutes: Option<u32>| {
        minutes.map_or_else(|| tr!(tournament.no_limit).into(), |n| tr!(tournament.minutes, n = n))
    };
    let in_force = move || {
        let Choices { size, minutes, hints, .. } = choices.get();
        let Variant { dungeon, rules } = variant.get();
        words::settings(&Settings { dungeon, rules, size, minutes, hints })
    };
    view! {
        <form class="stack" on:submit=submit>
            <p>{tr!(tournament.pitch)}</p>
            <label class="field">
                <span>{tr!(tournament.its_name)}</span>
                <input dir="auto" autocomplete="off" maxlength=MAX_TITLE value=first.name
                    on:input=move |event| choices.write().name = event_target_value(&event) />
            </label>
            <div class="two">
                <Select label=tr!(tournament.size) options=SIZES.map(|size| size.to_string()).into()
                    chosen=SIZES.iter().position(|&size| size == first.size).unwrap_or_default()
                    on_choose=Callback::new(move |index: usize| choices.write().size = SIZES[index]) />
                <Select label=tr!(tournament.length) options=MINUTES.map(length).into()
                    chosen=MINUTES.iter().position(|&minutes| minutes == first.minutes).unwrap_or_default()
                    on_choose=Callback::new(move |index: usize| choices.write().minutes = MINUTES[index]) />
            </div>
            <details>
                <summary class="row"><Art name="i-dice" /> <span>{tr!(tournament.more)}</span></summary>
                <div class="stack">
                    <DungeonChoice variant />
                    <HouseRuleSwitches variant />
                    <Switch picture="i-hint" label=tr!(form.hints) is_on=Signal::derive(move || choices.read().hints)
                        on_turn=Callback::new(move |on| choices.write().hints = on) />
                </div>
            </details>
            <div class="sheet-foot">
                <p class="in-force">{in_force}</p>
                <Alert text=refusal_of(action) />
                <button class="btn main" aria-busy=move || aria(action.pending().get())>
                    <Art name="i-play" />
                    {tr!(tournament.create)}
                </button>
            </div>
        </form>
    }
}

#[component]
pub fn TournamentLinks(tournaments: Vec<Listed>) -> impl IntoView {
    let link = |Listed { id, name, .. }| {
        let label = name.map_or_else(|| tr!(tournament.yours).into(), |name| words::title(Some(&name)));
        view! { <Link class="row summary mine" picture="trophy" label href=format!("/t/{id}") /> }
    };
    tournaments.into_iter().map(link).collect_view()
}
