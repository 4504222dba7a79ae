//! The progress as a page shows it: the server's copy and the browser's, merged.

use super::copy::{KEY, earlier_values, exchange};
use crate::progress::{Progress, Verdict};
use crate::table::ProblemCode;
use crate::ui::browser::{self, json, memory};
use leptos::prelude::*;
use std::cell::RefCell;

thread_local! {
    static FOLLOWERS: RefCell<Vec<RwSignal<Progress>>> = const { RefCell::new(Vec::new()) };
}

fn read(text: &str) -> Progress {
    let mut progress = Progress::default();
    progress.merge(&json::read(json::parse(text)).unwrap_or_default());
    progress
}

fn browsers_copy() -> Progress {
    let mut copy = read(&memory::recall(KEY).unwrap_or_default());
    copy.merge(&Progress::from_earlier(&earlier_values()));
    copy
}

fn tell_followers(news: &dyn Fn(&mut Progress)) {
    for follower in FOLLOWERS.with_borrow(Vec::clone) {
        follower.try_maybe_update(|shown| {
            let before = shown.clone();
            news(shown);
            (*shown != before, ())
        });
    }
}

/// The progress for a page to show. It starts as the server drew it, so that hydration agrees, and then takes in the
/// browser's copy. It is never stored, so a tab that is left open cannot bring back what "Forget me" has erased.
pub fn follow(from_server: Progress) -> RwSignal<Progress> {
    let progress = RwSignal::new(from_server);
    browser::on_mount(move || FOLLOWERS.with_borrow_mut(|followers| followers.push(progress)));
    browser::on_show(refresh);
    progress
}

/// Adds to the browser's copy at once, and then to the server's. `add` gets the browser's copy alone.
pub fn change(add: impl FnOnce(&mut Progress)) {
    let mut copy = browsers_copy();
    add(&mut copy);
    memory::remember(KEY, &json::write(&copy));
    refresh();
}

fn refresh() {
    let copy = browsers_copy();
    tell_followers(&|shown| shown.merge(&copy));
    // With no network the browser's copy is enough, and the next page sends it.
    browser::spawn(async { _ = sync(None).await });
}

/// Brings the two copies together, and counts the finished game `id` if that has not been done. Gives its verdict.
pub async fn sync(id: Option<String>) -> Result<Option<Verdict>, ProblemCode> {
    let answer = exchange(id).await?;
    let merged = read(&json::field(&answer, "progress").as_string().unwrap_or_default());
    tell_followers(&|shown| shown.merge(&merged));
    Ok(json::read(json::field(&answer, "verdict")))
}
