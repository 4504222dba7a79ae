//! Moving to a new phone: the private link, and what it brings there.

use crate::server::store::Move;
use crate::server::{caller::Caller, qr, system::now};
use crate::table::{Digest, Millis, Problem, ProblemCode, SeatLink, Token};

/// How long a link works.
const LIFETIME: Millis = 60 * 60 * 1000;

fn digest(key: &str) -> Digest {
    Digest::derive("moving link", &[key])
}

impl Caller {
    pub async fn moving_link(&self) -> Result<SeatLink, Problem> {
        let key = Token::<26>::random(&mut rand::rng());
        let link = self.site.shared(&format!("/me#move={key}"));
        let qr = qr::data_url(&link)?;
        let charge = self.account().charge(2 * Digest::LENGTH, false)?;
        self.app.store.offer_move(self.browser, digest(key.as_str()), now() + LIFETIME).await?;
        charge.pay();
        Ok(SeatLink { link, qr })
    }

    /// Uses a link, which no other browser then can. If the move is cut short, asking again finishes it.
    pub async fn move_in(&self, key: &str) -> Result<(), Problem> {
        let link = digest(key);
        let guess = self.account().charge_guess()?;
        match self.app.store.begin_move(link, self.browser, now()).await? {
            Some(Move::Due { from }) => {
                self.take_progress(from).await?;
                self.take_tournaments(from).await?;
                self.take_games(from).await?;
                Ok(self.app.store.end_move(link).await?)
            }
            Some(Move::Done) => Ok(()),
            None => {
                guess.pay();
                let message = "this link has expired, been used or been replaced, or was made by this very browser";
                Err(Problem::new(ProblemCode::BadMovingLink, message))
            }
        }
    }

    /// Moves the progress, and deletes the old phone's copy here. If that phone is used again, it sends its own.
    async fn take_progress(&self, from: Digest) -> Result<(), Problem> {
        let store = self.app.store;
        let progress = store.progress(from).await?;
        if !progress.is_new() && store.add_progress(self.browser, &progress, now()).await? {
            store.delete_progress(from).await?;
        }
        Ok(())
    }

    async fn take_games(&self, from: Digest) -> Result<(), Problem> {
        let store = self.app.store;
        let unlisted = store.unlisted_games_of(from).await?;
        for id in store.every_game_of(from).await? {
            self.change_if_possible(id, |table| table.transfer(from, self.browser)).await?;
            if unlisted.contains(&id) {
                store.list(id, self.browser, false).await?;
            }
        }
        Ok(())
    }
}
