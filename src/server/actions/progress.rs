//! The server's copy of a browser's progress.

use crate::progress::{Finish, Progress, Synced};
use crate::server::{caller::Caller, system::now};
use crate::table::Problem;

impl Caller {
    /// The progress that a page starts from. On a failure it is empty: the page has the browser's copy, and asks again.
    pub async fn progress(&self) -> Progress {
        self.app.store.progress(self.browser).await.unwrap_or_default()
    }

    /// Merges the browser's `copy` with the server's, and counts the game `id`.
    pub async fn sync_progress(&self, copy: Progress, id: Option<&str>) -> Result<Synced, Problem> {
        let finish = match id {
            Some(id) => self.finish(id).await?,
            None => None,
        };
        let stored = self.app.store.progress(self.browser).await?;
        let mut merged = stored.clone();
        merged.merge(&copy);
        let verdict = finish.map(|finish| merged.credit(&finish));
        let progress = merged.write();
        // With no cookie there is nobody to keep it for, as just after "Forget me".
        if !self.came_with_cookie || merged.is_new() {
            return Ok(Synced { progress, verdict });
        }
        if merged != stored {
            let growth = progress.len().saturating_sub(stored.write().len());
            let charge = self.account().charge(growth, false)?;
            let is_stored = self.app.store.add_progress(self.browser, &merged, now()).await?;
            if !is_stored {
                return Ok(Synced { progress, verdict });
            }
            charge.pay();
        }
        self.keep_cookie();
        Ok(Synced { progress, verdict })
    }

    async fn finish(&self, id: &str) -> Result<Option<Finish>, Problem> {
        let game = self.read(id).await?;
        let table = game.lock().table.clone();
        table.check_ended()?;
        let browser = self.browser;
        self.compute(move || Finish::of(&table, browser)).await
    }
}
