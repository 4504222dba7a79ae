//! Hints, cautions, reviews and lengths: what the coach is asked.

use crate::advice::{Hint, Reason, Review};
use crate::coach;
use crate::rules::{Step, Team};
use crate::server::caller::Caller;
use crate::table::{self, Call, Problem, ProblemCode, Table, Version};

impl Caller {
    pub async fn hint(
        &self,
        id: &str,
        version: Version,
        team: Option<Team>,
        drafted: Vec<Step>,
    ) -> Result<Hint, Problem> {
        let game = self.read(id).await?;
        let (_, position) = game.lock().table.hint(self.browser, version, team, &drafted)?;
        let hint = self.compute(move || coach::hint(&position)).await?;
        let hint = hint.ok_or_else(|| Problem::new(ProblemCode::GameOver, "nobody has a choice to make"))?;
        let call = Call::Hint { version, team, drafted: Some(drafted) };
        let note = |table: &Table| table.judge(self.browser, &call, &mut rand::rng());
        self.app.games.commit(&game, Some(self.account()), note, |_| hint).await
    }

    pub async fn caution(&self, id: &str, team: Team, drafted: &[Step]) -> Result<Option<Reason>, Problem> {
        let game = self.read(id).await?;
        let position = game.lock().table.caution(self.browser, team, drafted);
        self.compute(move || coach::caution(&position?)).await
    }

    pub async fn review(&self, id: &str) -> Result<Review, Problem> {
        let game = self.read(id).await?;
        self.while_waiting(self.app.reviews.of(&game, self.client)).await
    }

    pub async fn length(&self, dungeon: &str) -> Result<u32, Problem> {
        let dungeon = table::read_dungeon(dungeon)?;
        self.compute(move || coach::expected_tenths(&dungeon)).await
    }
}
