//! A tournament's page: the projector for its host, and for anyone else the way in and the wait between heats.

use crate::tournament::TournamentView;
use crate::ui::board::listen_for_shortcuts;
use crate::ui::browser;
use crate::ui::tournament::{ClaimSheet, Following, Line, PlayerPage, Projector};
use leptos::prelude::*;

#[component]
pub fn TournamentPage(view: TournamentView, site: Option<String>, is_screen: bool) -> impl IntoView {
    let is_projector = RwSignal::new(is_screen || view.host);
    let line = Signal::derive(move || if is_projector.get() { Line::Lanes } else { Line::News });
    let following = Following::new(view, line);
    if !is_screen {
        following.lead_to_own_game(None);
    }
    listen_for_shortcuts();

    // A projector stays one when the host's powers move to a phone, and after a reload too.
    let is_host = following.part(|view| view.host);
    let mut was_host = is_host.get_untracked();
    browser::watch(move || {
        if is_host.get() != was_host {
            was_host = is_host.get();
            is_projector.set(true);
            browser::show_address(&following.address(if is_host.get() { "" } else { "/screen" }));
        }
    });

    let is_projector = Memo::new(move |_| is_projector.get());
    let page = move || {
        if is_projector.get() {
            view! { <Projector following site=site.clone() /> }.into_any()
        } else {
            view! { <PlayerPage following /> }.into_any()
        }
    };
    view! { {page} <ClaimSheet following /> }
}
