//! A shower of manas for each runner that comes home.

use crate::ui::board::Shown;
use crate::ui::parts::Shower;
use leptos::prelude::*;

#[component]
pub fn Confetti() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let home = move || {
        let position = shown.late.read().moment.position;
        position.runners().filter(|&it| position.is_home(it)).count()
    };
    // How many are home, and whether one has just come.
    let occasion = Memo::new(move |known: Option<&(usize, bool)>| match (known, home()) {
        (Some(&known), now) if known.0 == now => known,
        (known, now) => (now, known.is_some_and(|known| now > known.0)),
    });
    // Two branches, as each occasion needs elements of its own for their animation to start.
    let shower = move |parity: usize| {
        move || matches!(occasion.get(), (home, true) if home % 2 == parity).then(|| view! { <Shower pieces=10 /> })
    };
    vec![shower(0), shower(1)]
}
