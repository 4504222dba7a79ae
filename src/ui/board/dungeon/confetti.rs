//! A shower of manas for each runner that comes home.

use crate::ui::board::Shown;
use crate::ui::parts::Shower;
use leptos::prelude::*;

/// How many runners are home, and whether one of them has just come.
#[derive(Clone, Copy, PartialEq)]
struct Arrivals {
    count: usize,
    is_news: bool,
}

#[component]
pub fn Confetti() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let home = move || {
        let position = shown.late.read().moment.position;
        position.runners().filter(|&runner| position.is_home(runner)).count()
    };
    let arrivals = Memo::new(move |known: Option<&Arrivals>| {
        let count = home();
        match known {
            Some(&known) if known.count == count => known,
            _ => Arrivals { count, is_news: known.is_some_and(|known| count > known.count) },
        }
    });
    // An animation starts only on new elements, so two showers take turns: one for even counts, and one for odd.
    let shower = move |parity: usize| {
        move || {
            let Arrivals { count, is_news } = arrivals.get();
            (is_news && count % 2 == parity).then(|| view! { <Shower pieces=10 /> })
        }
    };
    vec![shower(0), shower(1)]
}
