//! The board's menu, and the sheets that it opens: rules, log and keys.

use super::log::WholeLog;
use super::read_aloud::{ReadAloudSwitch, read_aloud_if_wanted};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, KeyList};
use crate::ui::board::model::Order;
use crate::ui::board::playback::Speed;
use crate::ui::board::wiring::part;
use crate::ui::browser::memory::Preference;
use crate::ui::parts::{Button, IconButton, LanguageChoice, Link, PreferenceSwitch, Sheet, Switch, aria};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};

#[component]
pub fn Menu(first_rows: ViewFn, is_flat: RwSignal<bool>) -> impl IntoView {
    let [menu, rules, log, shortcuts] = [false; 4].map(RwSignal::new);
    read_aloud_if_wanted();
    // A row that leads elsewhere closes the menu; a switch does not.
    let leave = move |click: ev::MouseEvent| {
        let row = event_target::<web_sys::Element>(&click).closest(".row:not(.switch, .speed, select)");
        if row.is_ok_and(|row| row.is_some()) {
            menu.set(false);
        }
    };
    let shown = expect_context::<Shown>();
    let house_rules = shown.moment.read_untracked().position.rules();
    let rules_label = if house_rules.is_empty() { tr!(menu.rules) } else { tr!(menu.house_rules) };
    let lay_flat = Callback::new(move |on| {
        Preference::FLAT.set(on);
        is_flat.set(on);
    });
    let flat = move || {
        view! { <div class="tablet-only"><Switch picture="i-people" label=tr!(menu.flat) is_on=is_flat on_turn=lay_flat /></div> }
    };
    view! {
        <IconButton picture="i-menu" label=tr!(menu.title) key="m" on_press=move || menu.set(true) />
        <Sheet is_open=menu title=tr!(menu.title)>
            <div class="rows" on:click=leave>
                <TurnRows />
                <Button class="row" picture="i-book" label=rules_label on_press=move || rules.set(true) />
                <Button class="row" picture="i-log" label=tr!(menu.log) on_press=move || log.set(true) />
                {first_rows.run()}
                {(shown.mine.read().len() > 1).then(flat)}
                <SpeedChoice />
                <PreferenceSwitch picture="i-sound" label=tr!(menu.sound) preference=Preference::SOUND />
                <ReadAloudSwitch />
                <Button class="row not-on-phones" picture="i-keys" label=tr!(keys.title) on_press=move || shortcuts.set(true) />
                <LanguageChoice class="row" />
                <Link class="row" picture="i-home" label=tr!(menu.home) href="/" />
            </div>
        </Sheet>
        <Sheet is_open=rules title=tr!(menu.rules)>
            <iframe class="rules-frame" src=format!("/rules?rules={house_rules}") title=tr!(menu.rules)></iframe>
        </Sheet>
        <Sheet is_open=log title=tr!(menu.log)><WholeLog /></Sheet>
        <Sheet is_open=shortcuts title=tr!(keys.title)><KeyList /></Sheet>
    }
}

/// What the desk leaves out until it matters.
#[component]
fn TurnRows() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let button = part(|model| model.buttons.in_menu.clone());
    let button = move || {
        let button = button.get()?;
        let on_press = move || gestures.press(button.press.clone());
        Some(view! { <Button class="row" picture="phase-movement" label=button.label on_press /> })
    };
    let orders = part(|model| model.buttons.orders.clone());
    let switch = move |Order { picture, label, is_on, command, .. }| {
        view! { <Switch picture label is_on on_turn=Callback::new(move |_| gestures.order(command.clone())) /> }
    };
    view! { {button} {move || orders.get().into_iter().map(switch).collect_view()} }
}

#[component]
fn SpeedChoice() -> impl IntoView {
    let chosen = RwSignal::new(Speed::chosen() as usize);
    let option = move |speed: Speed| {
        let choose = move |_| {
            speed.choose();
            chosen.set(speed as usize);
        };
        view! {
            <button type="button" class="option" aria-pressed=move || aria(chosen.get() == speed as usize) on:click=choose>
                {[tr!(menu.slow), tr!(menu.usual), tr!(menu.fast)][speed as usize]}
            </button>
        }
    };
    view! {
        <div class="row speed" role="group" aria-label=tr!(menu.speed)>
            <span>{tr!(menu.speed)}</span>
            <div class="options">{Speed::ALL.into_iter().map(option).collect_view()}</div>
        </div>
    }
}
