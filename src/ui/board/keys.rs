//! Keyboard shortcuts. Tab, Enter and Space reach every control without them.

use super::Stage;
use super::selection::{Selection, Source};
use crate::rules::{Due, Kind, Phase};
use crate::ui::browser::{self, memory::Preference, sound};
use crate::ui::parts::preference;
use crate::ui::words::tr;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

pub fn listen(stage: Stage) {
    let listener = window_event_listener(ev::keydown, move |event| {
        sound::wake();
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        if has_modifier || event.repeat() || browser::find("dialog[open]").is_some() {
            return;
        }
        let key = event.key().to_ascii_lowercase();
        // By place on the keyboard too: a French one has its digits behind Shift.
        let digit =
            ["1", "2", "3"].into_iter().position(|digit| key == digit || event.code() == format!("Digit{digit}"));
        match digit {
            _ if key == "escape" => stage.let_go(),
            _ if !Preference::SHORTCUTS.is_on() => {}
            Some(index) => choose_runner(stage, Kind::ALL[index]),
            None if key.len() == 1 && key.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                if let Some(button) = browser::find(&format!("[aria-keyshortcuts={key}]")) {
                    button.unchecked_into::<web_sys::HtmlElement>().click();
                }
            }
            None => {}
        }
    });
    on_cleanup(move || listener.remove());
}

/// Picks up that runner's next mana, or else does what a tap on it does.
fn choose_runner(stage: Stage, kind: Kind) {
    stage.skip();
    let (runner, position, held) = (stage.hand.get().runner(kind), stage.position.get(), stage.held());
    let can_pick = position.phase() == Phase::Supply || matches!(position.due(), Due::Discard(_));
    let picks = Source::Fiole(runner).picks(&position);
    if !can_pick || picks.is_empty() || held.is_some_and(|held| held.source != Source::Fiole(runner)) {
        return stage.tap_runner(runner);
    }
    let next = picks.iter().rposition(|&pick| held.is_some_and(|held| held.has(pick))).map_or(0, |index| index + 1);
    stage.selection.set(Selection::Nothing);
    if let Some(&pick) = picks.get(next) {
        stage.grab(pick);
    }
}

pub fn list() -> AnyView {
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
        {preference("i-keys", tr!(keys.on), Preference::SHORTCUTS)}
    }
    .into_any()
}
