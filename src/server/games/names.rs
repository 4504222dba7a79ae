//! Finding the names that this server still shows, though another has changed or erased them.
//!
//! That server stores the name first, and then tells each of the player's games. It can die in between.

use super::commit::Games;
use crate::table::{Event, Names, Problem, Table};
use std::collections::HashMap;

/// How many games one query asks about.
const CHECKED: usize = 500;

fn shown_names(table: &Table) -> Names {
    table.names().into_iter().filter(|(_, name)| name.is_some()).collect()
}

impl Games {
    /// Has each game in memory with an outdated name read its names again, on every server and page.
    pub async fn check_names(&self) -> Result<(), Problem> {
        for games in self.cache.all().chunks(CHECKED) {
            let shown = games.iter().flat_map(|game| shown_names(&game.lock().table)).collect();
            let outdated = self.outdated_among(shown).await?;
            let is_outdated = |table: &Table| shown_names(table).iter().any(|name| outdated.contains(name));
            // A game that was only behind has caught up before this is stored, and then needs nothing.
            let renaming = |table: &Table| Ok(is_outdated(table).then(|| Event::Renamed { names: Names::new() }));
            for game in games.iter().filter(|game| is_outdated(&game.lock().table)) {
                self.commit(game, None, renaming, |_| ()).await.ok();
            }
        }
        Ok(())
    }

    async fn outdated_among(&self, mut names: Names) -> Result<Names, Problem> {
        if !names.is_empty() {
            let players: Vec<_> = names.iter().map(|&(player, _)| player).collect();
            let stored: HashMap<_, _> = self.store.names_of(&players).await?.into_iter().collect();
            names.retain(|(player, name)| stored.get(player) != Some(name));
        }
        Ok(names)
    }
}
