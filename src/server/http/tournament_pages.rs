//! A tournament's pages, its QR code and its results.

use super::pages::{PageRequest, cut_link, no_such_page};
use crate::advice::Grade;
use crate::coach::PuzzleName;
use crate::page::Page;
use crate::server::qr;
use crate::table::Problem;
use crate::tournament::{TournamentId, TournamentView};
use crate::ui;
use axum::http::header;
use axum::response::{IntoResponse, Response};

async fn tournament(request: &PageRequest) -> Result<Box<TournamentView>, Problem> {
    if request.subject().len() < TournamentId::LENGTH {
        return Err(cut_link());
    }
    request.caller.tournament(request.subject()).await.map(Box::new)
}

pub async fn page(request: PageRequest, is_screen: bool) -> Response {
    let site = request.caller.site.for_other_devices();
    let view = tournament(&request).await;
    request.show(view.map(|view| Page::Tournament { view, site, is_screen }))
}

/// A puzzle for someone who waits for the next heat. Its page takes them to that heat when it starts.
pub async fn puzzle(request: PageRequest) -> Response {
    let page = async {
        let tournament = Some(tournament(&request).await?);
        let make = move || {
            let name = PuzzleName::any_of_grade(Grade::Easy, &mut rand::rng());
            let parsed = PuzzleName::parse(&name).ok_or_else(no_such_page)?;
            let puzzle = Box::new(parsed.make());
            Ok(Page::Puzzle { name, puzzle, tournament })
        };
        request.caller.compute(make).await?
    };
    request.show(page.await)
}

pub async fn qr_code(request: PageRequest) -> Result<impl IntoResponse, Problem> {
    let id = tournament(&request).await?.id;
    let link = request.caller.site.shared(&format!("/t/{id}"));
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr::svg(&link)?))
}

pub async fn results(request: PageRequest) -> Result<impl IntoResponse, Response> {
    let caller = &request.caller;
    let read = async {
        let snapshot = caller.snapshot(request.subject()).await?;
        snapshot.tournament.check_host(caller.browser)?;
        Ok(snapshot.view(caller.browser))
    };
    let view = read.await.map_err(|problem| request.refuse(problem))?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"fairy-race-results.csv\""),
    ];
    Ok((headers, ui::results_file(&view, &request.visit(""))))
}
