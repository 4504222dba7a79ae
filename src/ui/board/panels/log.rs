//! The log: the list, and what a screen reader hears.

use crate::ui::board::Shown;
use crate::ui::board::gestures::Gestures;
use crate::ui::board::playback::{Entry, Journal};
use crate::ui::parts::Emblem;
use crate::ui::words::tr;
use leptos::prelude::*;

/// How many entries stay in the page. The menu's log has them all.
const RECENT: usize = 40;

#[component]
fn Entries(entries: Memo<Vec<Entry>>, has_emblems: bool) -> impl IntoView {
    let item = move |Entry { sentence, .. }: Entry| {
        view! {
            <li class=if sentence.is_heading { "heading" } else { "" }>
                {sentence.team.filter(|_| has_emblems).map(|team| view! { <Emblem team /> })}
                <span>{sentence.text}</span>
            </li>
        }
    };
    let key = |entry: &Entry| (entry.at, entry.rank, entry.sentence.text.clone());
    view! { <ol class="entries"><For each=move || entries.get() key children=item /></ol> }
}

#[component]
fn ScrollingLog(entries: Memo<Vec<Entry>>) -> impl IntoView {
    view! {
        <div class="log" tabindex="0" role="group" aria-label=tr!(menu.log)><Entries entries has_emblems=true /></div>
    }
}

/// For a watcher, who has no fioles.
#[component]
pub fn RecentLog() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let entries = Memo::new(move |_| shown.journal.read().with_notes(&shown.notes.read(), RECENT));
    view! { <ScrollingLog entries /> }
}

#[component]
pub fn WholeLog() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let entries = Memo::new(move |_| {
        let journal = Journal::since(0, &shown.late.read().moment, &shown.players.read());
        journal.with_notes(&shown.notes.read(), usize::MAX)
    });
    view! { <ScrollingLog entries /> }
}

/// The one live region for events: an entry is added to it once, so it is read once.
#[component]
pub fn Announcer() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let gestures = expect_context::<Gestures>();
    let entries = Memo::new(move |known: Option<&Vec<Entry>>| {
        let journal = shown.journal.read();
        // An undo must not bring back, and have read out, what had already left the list.
        let oldest = known.and_then(|known| known.first()).map_or(0, |entry| entry.at);
        let oldest = oldest.min(journal.count.saturating_sub(1));
        let mut entries = journal.with_notes(&shown.notes.read(), RECENT);
        entries.retain(|entry| entry.at >= oldest);
        entries
    });
    // A screen reader reads a text out only when it changes, so this one counts the undos.
    let undone = move || match shown.late.read().moment.undos {
        0 => String::new(),
        undos => tr!(board.undone, n = undos),
    };
    view! {
        <div class="sr-only" role="log" aria-label=tr!(board.events)><Entries entries has_emblems=false /></div>
        <p class="sr-only" aria-live="polite" aria-atomic="true">{undone}</p>
        <p class="sr-only" aria-live="polite" aria-atomic="true">{move || gestures.drafted()}</p>
    }
}
