//! Buttons, switches and menus. Each boxes its handler, so that the WASM holds one copy of the control.

use super::art;
use crate::ui::browser::{self, memory::Preference};
use leptos::prelude::*;

fn icon(name: &str) -> Option<AnyView> {
    (!name.is_empty()).then(|| art(name))
}

fn pressable(class: &'static str, name: Option<String>, content: AnyView, press: Box<dyn Fn()>) -> AnyView {
    view! {
        <button type="button" class=class aria-label=name.clone() title=name on:click=move |_| press()>
            {content}
        </button>
    }
    .into_any()
}

fn caption(picture: &str, label: String) -> AnyView {
    view! { {icon(picture)} <span>{label}</span> }.into_any()
}

pub fn button(class: &'static str, picture: &str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    pressable(class, None, caption(picture, label.into()), Box::new(press))
}

pub fn icon_button(picture: &str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    pressable("btn round", Some(label.into()), art(picture), Box::new(press))
}

pub fn link(class: &'static str, picture: &str, label: &str, address: &str) -> AnyView {
    view! { <a class=class href=address.to_owned()>{caption(picture, label.to_owned())}</a> }.into_any()
}

pub fn switch(picture: &str, label: String, on: Signal<bool>, turn: Box<dyn Fn(bool)>) -> AnyView {
    let press = move |_| turn(!on.get());
    view! {
        <button type="button" class="row switch" role="switch" aria-checked=move || super::aria(on.get())
            on:click=press>
            {caption(picture, label)}
        </button>
    }
    .into_any()
}

pub fn preference(picture: &str, label: &str, preference: Preference) -> AnyView {
    let on = RwSignal::new(false);
    browser::on_mount(move || on.set(preference.is_on()));
    let turn = move |wanted| {
        preference.set(wanted);
        on.set(wanted);
    };
    switch(picture, label.to_owned(), on.into(), Box::new(turn))
}

/// A drop-down list that keeps the index of the chosen option in `chosen`.
pub fn select(label: String, options: Vec<String>, chosen: RwSignal<usize>) -> AnyView {
    let option = |(index, text): (usize, String)| {
        view! { <option value=index.to_string() selected=index == chosen.get_untracked()>{text}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| chosen.set(event_target_value(&event).parse().unwrap_or_default())>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

/// The place for a refusal, which is read out when it appears.
pub fn alert(text: RwSignal<Option<String>>) -> AnyView {
    view! { <div role="alert">{move || text.get().map(|text| view! { <p class="alert">{text}</p> })}</div> }.into_any()
}
