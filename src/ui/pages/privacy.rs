//! For a parent: what this server keeps, where, for how long and who can read it. It is whole without the WASM.

use crate::page::Keeping;
use crate::ui::parts::{Art, Shell};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
fn Part(picture: &'static str, title: &'static str, lines: Vec<String>) -> impl IntoView {
    view! {
        <section class="panel chapter">
            <h2><Art name=picture /> {title}</h2>
            <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        </section>
    }
}

#[component]
pub fn PrivacyPage(keeping: Keeping) -> impl IntoView {
    let Keeping { retention_days, is_in_a_file, has_push, is_encrypted } = keeping;
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect::<Vec<_>>();
    let push = if has_push { tr!(privacy.push) } else { tr!(privacy.no_push) };
    let place = if is_in_a_file { tr!(privacy.file) } else { tr!(privacy.database) };
    let retention = match retention_days {
        None => tr!(privacy.for_good).into(),
        Some(days) => tr!(privacy.days, n = days),
    };
    let mut how_long = vec![retention];
    how_long.extend(retention_days.map(|_| tr!(privacy.progress_expires).into()));
    how_long.extend(texts(&[tr!(privacy.backups), tr!(privacy.friends)]));
    let line = if is_encrypted { tr!(privacy.encrypted) } else { tr!(privacy.plain) };
    let traces = if is_in_a_file { tr!(privacy.wiped) } else { tr!(privacy.overwritten) };
    view! {
        <Shell class="narrow">
            <h1>{tr!(home.privacy)}</h1>
            <p>{tr!(privacy.lead)}</p>
            <Part picture="i-log" title=tr!(privacy.what) lines=texts(&[tr!(privacy.games), tr!(privacy.tournaments), tr!(privacy.progress), tr!(privacy.cookie), push]) />
            <Part picture="i-device" title=tr!(privacy.place) lines=texts(&[place, tr!(privacy.browser)]) />
            <Part picture="i-again" title=tr!(privacy.how_long) lines=how_long />
            <Part picture="i-people" title=tr!(privacy.who)
                lines=texts(&[tr!(privacy.link), tr!(privacy.tournament_link), tr!(privacy.moving_link), tr!(privacy.operator), line]) />
            <Part picture="i-close" title=tr!(privacy.erasing)
                lines=texts(&[tr!(privacy.erase_name), tr!(privacy.erase_game), tr!(privacy.erase_tournament), tr!(privacy.erase_all), traces]) />
        </Shell>
    }
}
