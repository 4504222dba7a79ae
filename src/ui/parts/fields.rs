//! Switches, lists, and the place for a refusal.

use super::buttons::{Caption, aria};
use crate::ui::browser::memory::Preference;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Switch(
    #[prop(into)] picture: String,
    #[prop(into)] label: String,
    #[prop(into)] is_on: Signal<bool>,
    on_turn: Callback<bool>,
) -> impl IntoView {
    let state = move || aria(is_on.get());
    view! {
        <button type="button" class="row switch" role="switch" aria-checked=state data-meaning=state
            on:click=move |_| on_turn.run(!is_on.get())>
            <Caption picture label />
        </button>
    }
}

/// It must be inside a sheet, which is drawn in the browser only: the server cannot read a preference.
#[component]
pub fn PreferenceSwitch(picture: &'static str, label: &'static str, preference: Preference) -> impl IntoView {
    let is_on = RwSignal::new(preference.is_on());
    let on_turn = Callback::new(move |wanted| {
        preference.set(wanted);
        is_on.set(wanted);
    });
    view! { <Switch picture label is_on on_turn /> }
}

/// A drop-down list, whose options are known by their index.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, text): (usize, String)| {
        view! { <option value=index.to_string() selected=index == chosen>{text}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| on_choose.run(event_target_value(&event).parse().unwrap_or_default())>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A player's name, marked with the cause as soon as it would be refused.
#[component]
pub fn NameField(
    name: String,
    placeholder: &'static str,
    #[prop(default = tr!(table.name))] label: &'static str,
    /// Whether it is that of the browser's owner, which the browser may fill in.
    #[prop(optional)]
    is_own: bool,
    on_change: Callback<String>,
) -> impl IntoView {
    let fault = RwSignal::new(words::name_fault(&name).unwrap_or_default().to_owned());
    let change = move |event| {
        let name = event_target_value(&event);
        fault.set(words::name_fault(&name).unwrap_or_default().to_owned());
        on_change.run(name);
    };
    view! {
        <div class="field name-field">
            <input aria-label=label placeholder=placeholder dir="auto" value=name
                autocomplete=if is_own { "nickname" } else { "off" }
                aria-invalid=move || aria(!fault.read().is_empty()) aria-description=move || fault.get() on:input=change />
            <small role="alert">{move || fault.get()}</small>
        </div>
    }
}

/// A refusal is read out when it appears.
#[component]
pub fn Alert(#[prop(into)] text: Signal<Option<String>>) -> impl IntoView {
    view! { <div role="alert">{move || text.get().map(|text| view! { <p class="alert">{text}</p> })}</div> }
}
