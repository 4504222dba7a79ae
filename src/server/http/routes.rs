//! What answers at each of the pages' addresses.

use super::{pages, tournament_pages};
use crate::page::Route;
use axum::Router;
use axum::routing::{MethodRouter, get};

pub fn page_routes() -> Router {
    let add = |router: Router, route: Route| router.route(route.name(), handler(route));
    Route::ALL.into_iter().fold(Router::new(), add).fallback(pages::unknown).layer(pages::compression())
}

fn handler(route: Route) -> MethodRouter {
    match route {
        Route::Home => get(pages::home),
        Route::Rules => get(pages::rules),
        Route::Adventure => get(pages::adventure),
        Route::Learn => get(pages::learn),
        Route::Open => get(pages::open),
        Route::Editor => get(pages::editor),
        Route::Privacy => get(pages::privacy),
        Route::Me => get(pages::me),
        Route::TypedCode | Route::Code => get(pages::join_by_code),
        Route::TodaysPuzzle => get(pages::todays_puzzle),
        Route::Puzzle => get(pages::puzzle),
        Route::Game => get(pages::game),
        Route::Replay => get(pages::replay),
        Route::Record => get(pages::record),
        Route::GameQr => get(pages::qr_code),
        Route::Tournament => get(|request| tournament_pages::page(request, false)),
        Route::Projector => get(|request| tournament_pages::page(request, true)),
        Route::TournamentPuzzle => get(tournament_pages::puzzle),
        Route::TournamentQr => get(tournament_pages::qr_code),
        Route::Results => get(tournament_pages::results),
    }
}
