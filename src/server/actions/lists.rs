//! A browser's list of games.

use crate::server::caller::Caller;
use crate::table::{Problem, ProblemCode, Summary};

/// The most games in a browser's list.
const LISTED: u32 = 50;

impl Caller {
    pub async fn games(&self) -> Result<Vec<Summary>, Problem> {
        let mut summaries = Vec::new();
        for (id, head) in self.app.store.games_of(self.browser, LISTED).await? {
            let up_to_date = self.app.games.cache.get(id).filter(|game| Some(game.lock().table.head()) == head);
            let game = match up_to_date {
                Some(game) => game,
                None => match self.app.games.latest(id).await {
                    Ok(game) => game,
                    Err(problem) if problem.code == ProblemCode::Database => return Err(problem),
                    // A game that is gone or damaged is left out.
                    Err(_) => continue,
                },
            };
            let state = game.lock();
            summaries.push(state.table.summary(self.viewer(&state)));
        }
        // Those that wait for the caller come first.
        summaries.sort_by_key(|game| !game.awaits_viewer());
        Ok(summaries)
    }

    pub async fn list(&self, id: &str, on: bool) -> Result<Summary, Problem> {
        let game = self.read(id).await?;
        let summary = {
            let state = game.lock();
            if !state.table.knows(self.browser) {
                return Err(Problem::new(ProblemCode::NoSeat, "this browser has no seat in this game"));
            }
            state.table.summary(self.viewer(&state))
        };
        self.app.store.list(game.id, self.browser, on).await?;
        Ok(summary)
    }
}
