//! A tournament's websocket, which brings the whole of it whenever it changes.

use super::pages::PageRequest;
use super::socket::{Feed, SocketRequest};
use crate::server::{app::App, json::json, tournaments::Screen};
use crate::table::{Digest, Problem};
use crate::tournament::{TournamentNews, TournamentView};
use axum::extract::ws::Utf8Bytes;
use axum::response::Response;

/// A page counts the seconds itself, and is put right this often.
const CLOCK_SECONDS: u32 = 20;

pub async fn open(socket: SocketRequest, request: PageRequest) -> Result<Response, Problem> {
    let caller = &request.caller;
    let snapshot = caller.snapshot(request.subject()).await?;
    let mut screen = caller.app.tournaments.screens.open(snapshot, caller.browser)?;
    // It is read again, as a change that came just before the screen was opened has been sent to nobody.
    caller.snapshot(request.subject()).await?;
    screen.mark_changed();
    let wants_lanes = request.query("lanes").is_some();
    Ok(socket.serve(OpenScreen { app: caller.app, browser: caller.browser, screen, wants_lanes, sent: None }))
}

struct OpenScreen {
    app: &'static App,
    browser: Digest,
    screen: Screen,
    /// Whether it wants each table's lanes. They change at every move, and only the projector draws them.
    wants_lanes: bool,
    /// The last view that it was sent, with its clock in steps of [`CLOCK_SECONDS`].
    sent: Option<TournamentView>,
}

impl Feed for OpenScreen {
    fn hello(&mut self) -> Utf8Bytes {
        let version = self.screen.borrow().tournament.version();
        json(&TournamentNews::Hello { version, release: self.app.release.clone() }).into()
    }

    async fn news(&mut self) -> Option<Utf8Bytes> {
        loop {
            self.screen.changed().await.ok()?;
            let snapshot = self.screen.borrow_and_update().clone();
            let mut view = snapshot.view(self.browser);
            if !self.wants_lanes {
                for table in &mut view.tables {
                    table.lanes.clear();
                }
            }
            let seconds_left = view.seconds_left.map(|seconds| seconds / CLOCK_SECONDS);
            let roughly = Some(TournamentView { seconds_left, ..view.clone() });
            if roughly != self.sent {
                self.sent = roughly;
                return Some(json(&TournamentNews::Tournament(Box::new(view))).into());
            }
        }
    }
}
