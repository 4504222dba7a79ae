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
    at: usize,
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

/// The last `count` of `entries`, with the table's notes among them.
fn with_notes(stage: Stage, entries: &[Entry], count: usize) -> Vec<Entry> {
    let mut merged = entries[entries.len().saturating_sub(count)..].to_vec();
    let (span, notes) = (merged.first().map_or(0, |entry| entry.at)..stage.shown.get(), stage.notes.read());
    let placed = notes.iter().map(|&note| ((note.at as usize).saturating_sub(1), note));
    for (at, note) in placed.filter(|(at, _)| span.contains(at)).rev().take(count) {
        let entry = Entry { at, rank: 2 + note.version, line: words::note(note) };
        merged.insert(merged.partition_point(|earlier| (earlier.at, earlier.rank) < (at, entry.rank)), entry);
    }
    merged.split_off(merged.len().saturating_sub(count))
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

fn scrolling(entries: Memo<Vec<Entry>>) -> AnyView {
    view! { <div class="log" tabindex="0" role="group" aria-label=tr!(menu.log)>{list(entries)}</div> }.into_any()
}

pub fn recent(stage: Stage) -> AnyView {
    let entries = stage.later(move |_| with_notes(stage, &stage.entries.read(), RECENT));
    view! { <h2>{tr!(menu.log)}</h2> {scrolling(entries)} }.into_any()
}

pub fn whole(stage: Stage) -> AnyView {
    scrolling(Memo::new(move |_| {
        let (record, mut entries) = (stage.record.read(), Vec::new());
        let moves = record.positions().zip(record.positions().skip(1)).take(stage.shown.get());
        for (at, (before, after)) in moves.enumerate() {
            write(&mut entries, &record.steps()[..=at], &before, &after);
        }
        with_notes(stage, &entries, usize::MAX)
    }))
}

/// The one live region for events: an entry is added to it once, so it is read once.
pub fn announcer(stage: Stage) -> AnyView {
    let entries = stage.later(move |known: Option<&Vec<Entry>>| {
        // An undo must not bring back, and have read out, what had already left the list.
        let oldest = known.and_then(|known| known.first()).map_or(0, |entry| entry.at);
        let oldest = oldest.min(stage.shown.get().saturating_sub(1));
        let mut entries = with_notes(stage, &stage.entries.read(), RECENT);
        entries.retain(|entry| entry.at >= oldest);
        entries
    });
    // The count makes each undo a change, which is what gets read out.
    let undone = move || Some(stage.undos.get()).filter(|&undos| undos > 0).map(|undos| tr!(board.undone, n = undos));
    view! {
        <div class="sr-only" role="log" aria-label=tr!(board.events)>{list(entries)}</div>
        <p class="sr-only" aria-live="polite" aria-atomic="true">{undone}</p>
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
