//! The switch of Read aloud. `public/read-aloud.js` does the speaking, and is fetched once it is first told something.

use crate::ui::browser::{self, memory::Preference};
use crate::ui::parts::{Switch, aria};
use crate::ui::words::tr;
use leptos::prelude::*;

/// On the document's root.
const ATTRIBUTE: &str = "data-read-aloud";

fn tell_script(is_on: bool) {
    browser::set_attribute("html", ATTRIBUTE, aria(is_on));
}

/// Follows what the browser remembers, which another tab or "Forget me" may change while this page is hidden.
pub fn read_aloud_if_wanted() {
    browser::on_show(|| {
        let is_on = Preference::READ_ALOUD.is_on();
        let has_script = !browser::root_attribute(ATTRIBUTE).is_empty();
        if is_on || has_script {
            tell_script(is_on);
        }
    });
}

/// For a sheet, as the server cannot read a preference.
#[component]
pub fn ReadAloudSwitch() -> impl IntoView {
    let is_on = RwSignal::new(Preference::READ_ALOUD.is_on());
    // Even when it is off, so that the script and the voices are there by the time that it is tapped.
    tell_script(is_on.get_untracked());
    let on_turn = Callback::new(move |wanted| {
        Preference::READ_ALOUD.set(wanted);
        is_on.set(wanted);
        tell_script(wanted);
    });
    view! {
        <div>
            <Switch picture="i-speech" label=tr!(menu.read_aloud) is_on on_turn />
            <div role="status"><p class="no-voice">{tr!(menu.no_voice)}</p></div>
        </div>
    }
}
