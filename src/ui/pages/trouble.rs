//! A page that cannot be shown.

use crate::rules::{Kind, Team};
use crate::table::ProblemCode;
use crate::ui::parts::{Figure, JoinForm, Link, Shell};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn TroublePage(code: ProblemCode) -> impl IntoView {
    // `public/offline.js` loads the page again once the network is back.
    let is_waiting = code == ProblemCode::NeedsNetwork;
    let title = if is_waiting { tr!(site.waiting) } else { tr!(site.trouble) };
    let text = if is_waiting { tr!(site.will_open).into() } else { words::problem(code) };
    view! {
        <Shell class="narrow">
            <div class="stack lost" class:sad=!is_waiting data-problem=code.name()>
                <Figure runner=Team::Brown.runner(Kind::Ogre) />
                <h1>{title}</h1>
                <p>{text}</p>
                {matches!(code, ProblemCode::NoSuchCode | ProblemCode::CutLink).then(|| view! { <JoinForm /> })}
                <Link class="btn main large" picture="i-home" label=tr!(menu.home) href="/" />
            </div>
        </Shell>
    }
}
