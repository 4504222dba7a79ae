//! A page that cannot be shown.

use crate::rules::{Kind, Team};
use crate::table::ProblemCode;
use crate::ui::parts::{Figure, JoinForm, Link, Shell};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn TroublePage(code: ProblemCode) -> impl IntoView {
    view! {
        <Shell class="narrow">
            <div class="stack lost sad" data-problem=code.name()>
                <Figure runner=Team::Brown.runner(Kind::Ogre) />
                <h1>{tr!(site.trouble)}</h1>
                <p>{words::problem(code)}</p>
                {matches!(code, ProblemCode::NoSuchCode | ProblemCode::CutLink).then(|| view! { <JoinForm /> })}
                <Link class="btn main large" picture="i-home" label=tr!(menu.home) href="/" />
            </div>
        </Shell>
    }
}
