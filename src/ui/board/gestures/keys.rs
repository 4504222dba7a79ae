//! Keyboard shortcuts. Tab, Enter and Space reach every control without them.

use super::Gestures;
use crate::rules::{Due, Kind, Phase};
use crate::ui::board::selection::{Pile, Selection};
use crate::ui::browser::{self, memory::Preference, sound};
use crate::ui::parts::PreferenceSwitch;
use crate::ui::words::tr;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

pub fn listen_to_keys(gestures: Gestures) {
    browser::listen("keydown", move |event: ev::KeyboardEvent| {
        sound::wake();
        if !is_for_the_page(&event) {
            return;
        }
        if event.key() == "Escape" {
            return gestures.let_go();
        }
        let spare_key = press_button(&event);
        if let Some(index) = spare_key.and_then(|key| "123".find(key)) {
            choose_runner(gestures, Kind::ALL[index]);
        }
    });
}

/// For a page with no board, whose buttons have shortcuts all the same.
pub fn listen_for_shortcuts() {
    browser::listen("keydown", |event: ev::KeyboardEvent| {
        if is_for_the_page(&event) {
            press_button(&event);
        }
    });
}

fn is_for_the_page(event: &ev::KeyboardEvent) -> bool {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    !has_modifier && !event.repeat() && browser::find("dialog[open]").is_none()
}

/// Presses the button whose shortcut was typed. If no button has it, it is given back for another use.
fn press_button(event: &ev::KeyboardEvent) -> Option<char> {
    let key = shortcut(&event.key(), &event.code()).filter(|_| Preference::SHORTCUTS.is_on())?;
    let Some(button) = browser::find(&format!("[data-key='{key}'],[aria-keyshortcuts='{key}']")) else {
        return Some(key);
    };
    // As a click, so that a key pressed twice is guarded like a double tap.
    button.unchecked_into::<web_sys::HtmlElement>().click();
    None
}

/// The Latin letter that a key types, or else the letter or digit at its place: French digits are behind Shift.
fn shortcut(key: &str, code: &str) -> Option<char> {
    let single = |text: &str| text.parse::<char>().ok().filter(char::is_ascii_alphanumeric);
    let is_foreign = !key.is_ascii();
    let place = code.strip_prefix("Digit").or(code.strip_prefix("Key").filter(|_| is_foreign));
    single(key).or(place.and_then(single)).map(|key| key.to_ascii_lowercase())
}

/// Picks up that runner's next mana, or else does what a tap on it does.
fn choose_runner(gestures: Gestures, kind: Kind) {
    if matches!(gestures.selection.get(), Selection::Paying { .. }) {
        return;
    }
    gestures.catch_up();
    let desk = gestures.shown.desk.get();
    let held = gestures.held();
    let runner = desk.team.runner(kind);
    if held.is_none() && matches!(desk.position.due(), Due::Receive(_)) {
        // A chosen bonus takes two keys: its colour, and then its runner.
        if let Some(&pick) = Pile::Bonus.picks(&desk.position).get(kind as usize) {
            gestures.tap_mana(pick);
        }
        return;
    }
    let can_pick = desk.position.phase() == Phase::Supply || matches!(desk.position.due(), Due::Discard(_));
    let picks = Pile::Fiole(runner).picks(&desk.position);
    if !can_pick || picks.is_empty() || held.is_some_and(|held| held.pile != Pile::Fiole(runner)) {
        return gestures.tap_runner(runner);
    }
    let last_held = picks.iter().rposition(|&pick| held.is_some_and(|held| held.has(pick)));
    let next = last_held.map_or(0, |index| index + 1);
    gestures.let_go();
    if let Some(&pick) = picks.get(next) {
        gestures.grab(pick);
    }
}

#[component]
pub fn KeyList() -> impl IntoView {
    let keys = [
        ("1 2 3", tr!(keys.runner)),
        ("X", tr!(keys.discard)),
        ("D", tr!(keys.main)),
        ("S", tr!(keys.second)),
        ("U", tr!(board.undo)),
        ("H", tr!(board.hint)),
        ("M", tr!(menu.title)),
        (tr!(keys.escape), tr!(keys.let_go)),
        (tr!(keys.tab), tr!(keys.tab_does)),
    ];
    let row = |(key, does): (&'static str, &'static str)| view! { <dt><kbd>{key}</kbd></dt> <dd>{does}</dd> };
    view! {
        <dl class="keys">{keys.into_iter().map(row).collect_view()}</dl>
        <PreferenceSwitch picture="i-keys" label=tr!(keys.on) preference=Preference::SHORTCUTS />
    }
}

#[cfg(test)]
mod tests {
    use super::shortcut;

    #[test]
    fn a_shortcut_is_the_letter_typed_or_else_the_place_on_the_keyboard() {
        let [dvorak, russian, french_digit] = [("d", "KeyH"), ("ы", "KeyS"), ("&", "Digit1")];
        assert_eq!([dvorak, russian, french_digit].map(|(key, code)| shortcut(key, code)), ['d', 's', '1'].map(Some));
        // A French comma lies where an English keyboard has M.
        assert_eq!([shortcut(",", "KeyM"), shortcut("Enter", "Enter")], [None, None]);
    }
}
