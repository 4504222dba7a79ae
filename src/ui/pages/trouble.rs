//! A page that cannot be shown.

use crate::rules::{Kind, Team};
use crate::table::Code;
use crate::ui::parts::{figure, link, shell};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn trouble(code: Code) -> AnyView {
    let content = view! {
        <div class="stack lost sad">
            {figure(Team::Brown.runner(Kind::Ogre))}
            <h1>{tr!(site.trouble)}</h1>
            <p>{words::problem(code)}</p>
            {link("btn main large", "i-home", tr!(menu.home), "/")}
        </div>
    };
    shell("narrow", content.into_any())
}
