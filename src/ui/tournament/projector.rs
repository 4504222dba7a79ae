//! The page for a whole room. It shows nothing private, and names no one as last.

use super::cloud::Cloud;
use super::heat::WARNING_SECONDS;
use super::host::HostBar;
use super::invitation::Invitation;
use super::races::Races;
use super::results::PrintedResults;
use super::standings::{Leaders, Others, Podium, RANKS};
use super::{Following, words};
use crate::tournament::TournamentView;
use crate::ui::parts::Art;
use crate::ui::words::tr;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Lobby,
    /// With the heat's number, as each has its own tables.
    Races(u32),
    Standings,
    Podium,
}

impl Scene {
    fn of(view: &TournamentView) -> Self {
        if view.heat == 0 {
            Self::Lobby
        } else if view.running {
            Self::Races(view.heat)
        } else if view.finished {
            Self::Podium
        } else {
            Self::Standings
        }
    }
}

#[component]
pub fn Projector(following: Following, site: Option<String>) -> impl IntoView {
    let site = StoredValue::new(site);
    let invitation = move || view! { <Invitation following site=site.get_value() /> };
    let scene = following.part(Scene::of);
    let content = move || match scene.get() {
        Scene::Lobby => view! { <div class="scene lobby">{invitation()} <Arrivals following /></div> }.into_any(),
        Scene::Races(_) => view! { <Races following /> }.into_any(),
        Scene::Standings => {
            view! { <div class="scene between"><Leaders following /> <Others following lowest=RANKS /></div> }
                .into_any()
        }
        Scene::Podium => view! { <Podium following /> }.into_any(),
    };
    // The code stays in a corner, for a latecomer or a new device.
    let has_small_invitation =
        Memo::new(move |_| matches!(scene.get(), Scene::Races(_) | Scene::Standings) && site.read_value().is_some());
    let title = words::title(following.view.read_untracked().name.as_deref());
    let is_host = following.part(|view| view.host);
    view! {
        <main class="projector" data-awake data-heat=following.part(|view| view.heat.to_string())>
            <header>
                <Art name="trophy" />
                <div><h1 class="name">{title}</h1> <h2>{following.part(words::progress)}</h2></div>
                <HeatClock following />
                {move || has_small_invitation.get().then(invitation)}
            </header>
            {content}
            <div role="status">{move || following.is_lost.get().then(|| view! { <p class="alert">{tr!(tournament.lost)}</p> })}</div>
            {move || is_host.get().then(|| view! { <HostBar following /> <PrintedResults following /> })}
        </main>
    }
}

#[component]
fn Arrivals(following: Following) -> impl IntoView {
    let names = following.part(|view| words::names(&view.standings));
    let is_empty = Memo::new(move |_| names.read().is_empty());
    let nobody = || view! { <div class="nobody"><div class="heroes"></div> <p>{tr!(tournament.nobody_yet)}</p></div> };
    view! {
        <section class="arrivals">
            {move || if is_empty.get() { nobody().into_any() } else { view! { <Cloud names /> }.into_any() }}
            <p class="in-force">{words::settings(&following.view.read_untracked().settings)}</p>
        </section>
    }
}

#[component]
fn HeatClock(following: Following) -> impl IntoView {
    let text = following.part(|view| {
        if view.paused {
            return tr!(heat.pause).into();
        }
        match view.seconds_left {
            Some(0) => tr!(heat.last_round).into(),
            seconds => seconds.map(words::time).unwrap_or_default(),
        }
    });
    let is_urgent =
        following.part(|view| view.paused || view.seconds_left.is_some_and(|seconds| seconds <= WARNING_SECONDS));
    let is_words = following.part(|view| view.paused || view.seconds_left == Some(0));
    view! { <p class="clock" role="timer" class:urgent=is_urgent class:worded=is_words>{text}</p> }
}
