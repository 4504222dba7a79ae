//! Which steps were played while nobody looked at the game in this browser.

use super::OnlineGame;
use crate::record::Record;
use crate::rules::{Phase, Step, Team};
use crate::table::{NoteKind, View};
use crate::ui::board::LONGEST_STORY;
use crate::ui::browser::{self, Timer, memory};
use leptos::prelude::*;
use std::ops::Range;

/// The key under which a browser keeps how many steps it has shown of each game, the latest first.
const SEEN: &str = "seen";
const GAMES_KEPT: usize = 100;
/// How long a page that has just woken may take to hear what it missed.
const WAKING_MILLISECONDS: u32 = 3000;

/// The steps that the board is to sum up for a player who comes back.
pub fn unseen_steps(game: OnlineGame) -> RwSignal<Option<Range<usize>>> {
    let unseen = RwSignal::new(None::<Range<usize>>);
    let waking = Timer::new();
    let look = move |was_away: bool| {
        let session = game.peek();
        let count = session.record().steps().len();
        if document().hidden() || session.view().mine.is_empty() {
            return;
        }
        let first = first_unseen(session.record(), session.view(), recall(&game.short_id()));
        let told = unseen.get_untracked();
        // Too many steps at once are not animated, so they are unseen even by someone who was here.
        if first < count && (was_away || count - first > LONGEST_STORY) {
            // News that comes just after waking adds to the recap that is on screen.
            let going_on = told.filter(|told| waking.is_running() && told.end == first);
            let start = going_on.map_or(first, |told| told.start);
            unseen.set(Some(start..count));
        } else if let Some(told) = told.filter(|told| told.end > count) {
            unseen.set(Some(told.start.min(count)..count));
        }
        remember(&game.short_id(), count);
    };
    let count = Memo::new(move |_| (game.session().record().steps().len(), game.is_seated()));
    // Someone who opens the page, or takes their seat back, has been away.
    let mut was_seated = false;
    browser::watch(move || {
        let (_, is_seated) = count.get();
        look(!was_seated || waking.is_running());
        was_seated = is_seated;
    });
    browser::listen("visibilitychange", move |_: web_sys::Event| {
        look(true);
        waking.start(WAKING_MILLISECONDS, || ());
    });
    // After a touch or a key, whatever comes is seen.
    for event in ["pointerdown", "keydown"] {
        browser::listen(event, move |_: web_sys::Event| waking.cancel());
    }
    unseen
}

/// The index of the first step that the player has not seen. `shown` is how many this browser has shown. They may have
/// seen more on another: at least the draws of the last round in which they made their gifts.
fn first_unseen(record: &Record, view: &View, shown: Option<usize>) -> usize {
    let opening = view.opening as usize;
    let is_own = |step: &Step| step.chooser().is_some_and(|team| view.mine.contains(&team));
    // Someone who has only just come has not been away.
    let has_been_here = record.steps().iter().skip(opening).any(is_own);
    let shown = shown.or(has_been_here.then_some(opening)).unwrap_or(usize::MAX).min(record.steps().len());
    // What a bot played in their seat does not show that they were here.
    let stand_ins = view.notes.iter().filter(|note| note.kind == NoteKind::BotSeated && view.mine.contains(&note.team));
    let until = stand_ins.map(|note| note.at as usize).find(|&at| at >= shown).unwrap_or(usize::MAX);
    last_draws_seen(record, &view.mine, shown..until.min(record.steps().len()))
}

/// Where the draws end of the last round in which a team of `mine` made a choice in supply, within `steps`.
fn last_draws_seen(record: &Record, mine: &[Team], steps: Range<usize>) -> usize {
    let mut position = record.position_at(steps.start);
    let mut seen = steps.start;
    let mut drawn = steps.start;
    for at in steps {
        let step = record.steps()[at];
        let is_own = step.chooser().is_some_and(|team| mine.contains(&team));
        if matches!(step, Step::Draw { .. }) {
            drawn = at + 1;
        } else if is_own && position.phase() == Phase::Supply && position.forced().is_none() {
            seen = drawn;
        }
        position.apply(step);
    }
    seen
}

fn recall(game: &str) -> Option<usize> {
    memory::recall(SEEN)?.split(' ').find_map(|entry| entry.strip_prefix(game)?.parse().ok())
}

fn remember(game: &str, count: usize) {
    let all = memory::recall(SEEN).unwrap_or_default();
    let others: Vec<_> = all.split(' ').filter(|entry| !entry.starts_with(game)).take(GAMES_KEPT - 1).collect();
    memory::remember(SEEN, &format!("{game}{count} {}", others.join(" ")));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_has_seen_the_draws_of_the_last_round_in_which_they_gave() {
        let record: Record = include_str!("../../../tests/records/whole-game.fairy").parse().unwrap();
        let is_supply_of =
            |round| move |position: crate::rules::Position| position.round() == round && position.to_act().is_some();
        let [third, fourth] = [3, 4].map(|round| record.positions().position(is_supply_of(round)).unwrap());
        assert_eq!(last_draws_seen(&record, &[Team::Pink], 0..fourth), third);
        assert_eq!(last_draws_seen(&record, &[Team::Pink], third + 1..fourth), third + 1);
        assert_eq!(last_draws_seen(&record, &[], 2..fourth), 2);
    }
}
