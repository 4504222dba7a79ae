//! The log: the list, the latest event, and what a screen reader hears.

use super::Stage;
use crate::rules::{Phase, Position, Step};
use crate::ui::parts::emblem;
use crate::ui::words::{self, Line, Weight, tr};
use leptos::prelude::*;

/// How many entries stay in the page. The menu's log has them all.
const RECENT: usize = 40;

#[derive(Clone, PartialEq)]
pub struct Entry {
    /// The index of its step.
    pub at: usize,
    /// Tells apart the entries of one step: 0 for its own, 1 for a heading after it, more for notes.
    rank: u64,
    line: Line,
}

/// Adds what there is to say of the last of `steps`.
pub fn write(entries: &mut Vec<Entry>, steps: &[Step], before: &Position, after: &Position) {
    let at = steps.len() - 1;
    entries.extend(words::line(steps, before).map(|line| Entry { at, rank: 0, line }));
    if at == 0 || after.round() != before.round() {
        let line = Line { team: None, text: tr!(board.round, n = after.round()), weight: Weight::Heading };
        entries.push(Entry { at, rank: 1, line });
    }
}

/// The last `count` entries, with the table's notes among them.
fn latest(stage: Stage, count: usize) -> Vec<Entry> {
    let entries = stage.entries.read();
    let mut latest = entries[entries.len().saturating_sub(count)..].to_vec();
    let span = latest.first().map_or(0, |entry| entry.at)..stage.shown.get();
    for &note in stage.notes.read().iter() {
        let at = (note.at as usize).saturating_sub(1);
        if span.contains(&at) {
            let entry = Entry { at, rank: 2 + note.version, line: words::note(note) };
            latest.insert(latest.partition_point(|earlier| earlier.at <= at), entry);
        }
    }
    latest
}

fn list(entries: Memo<Vec<Entry>>) -> AnyView {
    let item = |Entry { line, .. }: Entry| {
        view! {
            <li class:heading={line.weight == Weight::Heading}>{line.team.map(emblem)} <span>{line.text}</span></li>
        }
    };
    view! {
        <ol class="entries">
            <For each=move || entries.get() key=|entry| (entry.at, entry.rank, entry.line.text.clone()) children=item />
        </ol>
    }
    .into_any()
}

fn scrolling(stage: Stage, count: usize) -> AnyView {
    let entries = Memo::new(move |_| latest(stage, count));
    view! { <div class="log" tabindex="0" role="group" aria-label=tr!(menu.log)>{list(entries)}</div> }.into_any()
}

pub fn recent(stage: Stage) -> AnyView {
    view! { <h2>{tr!(menu.log)}</h2> {scrolling(stage, RECENT)} }.into_any()
}

pub fn whole(stage: Stage) -> AnyView {
    scrolling(stage, usize::MAX)
}

/// The one live region for events: an entry is added to it once, so it is read once.
pub fn announcer(stage: Stage) -> AnyView {
    view! {
        <div class="sr-only" role="log" aria-label=tr!(board.events)>
            {list(Memo::new(move |_| latest(stage, RECENT)))}
        </div>
    }
    .into_any()
}

pub fn headline(stage: Stage) -> AnyView {
    let text = Memo::new(move |_| {
        let (entries, mine) = (stage.entries.read(), stage.mine.read());
        let mut lines = entries.iter().rev().map(|entry| &entry.line).filter(|line| line.weight != Weight::Quiet);
        let latest = lines.clone().find(|line| line.weight != Weight::Heading);
        // Last round's theft stays until the player has done something in this one.
        let is_mine = |line: &Line| line.team.is_some_and(|team| mine.contains(&team));
        let has_played = lines.by_ref().take_while(|line| line.weight != Weight::Heading).any(is_mine);
        let is_fresh = stage.position.get().phase() == Phase::Supply && !has_played;
        let theft = lines.next().filter(|line| is_fresh && line.weight == Weight::Lasting);
        theft.or(latest).map_or_else(|| tr!(board.goal).to_owned(), |line| line.text.clone())
    });
    view! { <p class="headline" data-headline aria-hidden="true">{text}</p> }.into_any()
}

impl Stage {
    /// The latest entry, however slight, for someone who is stepping through a game.
    pub fn last_sentence(self) -> String {
        let entries = self.entries.read();
        let line = entries.iter().rev().map(|entry| &entry.line).find(|line| line.weight != Weight::Heading);
        line.map_or_else(|| tr!(board.goal).to_owned(), |line| line.text.clone())
    }
}
