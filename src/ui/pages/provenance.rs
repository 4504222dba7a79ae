//! Where each rule comes from, and the mark that says so.

use crate::rules::HouseRule;
use crate::ui::words::tr;
use Provenance::{Chosen, House, Inferred, Stated, StatedUnless, Unless};
use leptos::prelude::*;

/// Where a rule comes from.
#[derive(Clone, Copy)]
pub enum Provenance {
    /// The author says so.
    Stated,
    /// It follows from what the author says.
    Inferred,
    /// Our choice, where the author says nothing.
    Chosen,
    /// Our choice, unless this house rule is on.
    Unless(HouseRule),
    /// The author says so, and this house rule changes it.
    StatedUnless(HouseRule),
    House(HouseRule),
}

#[component]
pub fn Mark(provenance: Provenance) -> impl IntoView {
    let mark = match provenance {
        Stated | StatedUnless(_) => None,
        Inferred => Some(("mark inferred", tr!(rules.inferred))),
        Chosen | Unless(_) => Some(("mark chosen", tr!(rules.chosen))),
        House(_) => Some(("mark house", tr!(rules.house))),
    };
    mark.map(|(class, text)| view! { " " <span class=class>{text}</span> })
}
