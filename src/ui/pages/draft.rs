//! A dungeon that is being edited.

use crate::rules::{Corridor, Dungeon, DungeonError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub dungeon: Dungeon,
    /// The corridor that the next colour paints. Past the last, that colour makes a new one.
    pub cursor: usize,
    /// Whether the player put the cursor there, so that a corridor is added there and not at the end.
    is_picked: bool,
}

impl Draft {
    pub fn new(dungeon: Dungeon) -> Self {
        Self { dungeon, cursor: 0, is_picked: false }
    }

    pub fn picking(self, cursor: usize) -> Self {
        Self { cursor, is_picked: true, ..self }
    }

    fn last(&self) -> usize {
        usize::from(self.dungeon.length()) - 1
    }

    /// With `removed` corridors from `at` on replaced by `added`.
    fn spliced(self, at: usize, removed: usize, added: &[Corridor]) -> Result<Self, DungeonError> {
        let corridors = self.dungeon.corridors();
        let kept = corridors.get(at + removed..).unwrap_or_default();
        Ok(Self { dungeon: Dungeon::new(&[&corridors[..at], added, kept].concat())?, ..self })
    }

    /// The cursor moves on, so that a whole board is entered with one tap for each corridor.
    pub fn painted(self, colour: Corridor) -> Result<Self, DungeonError> {
        Ok(Self { cursor: self.cursor + 1, is_picked: false, ..self.spliced(self.cursor, 1, &[colour])? })
    }

    pub fn added(self) -> Result<Self, DungeonError> {
        let after = if self.is_picked { self.cursor.min(self.last()) } else { self.last() };
        // A plain colour, which differs from the one before it.
        let colour = Corridor::ALL[(self.dungeon.corridors()[after] as usize + 1) % 3];
        Ok(Self { cursor: after + 1, ..self.spliced(after + 1, 0, &[colour])? })
    }

    pub fn removed(self) -> Result<Self, DungeonError> {
        let shorter = self.spliced(self.cursor.min(self.last()), 1, &[])?;
        Ok(Self { cursor: self.cursor.min(shorter.last()), ..shorter })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_tapped_in_order_make_a_dungeon_of_any_length_up_to_the_limit() {
        let colours: Vec<_> = Corridor::ALL.into_iter().rev().cycle().take(Dungeon::LONGEST).collect();
        let full =
            colours.iter().try_fold(Draft::new(Dungeon::STANDARD), |draft, &colour| draft.painted(colour)).unwrap();
        assert_eq!(full.dungeon.corridors(), colours);
        assert_eq!(full.painted(Corridor::Red), Err(DungeonError { corridors: 19 }));
        assert_eq!(full.removed().unwrap().dungeon.corridors(), &colours[..17]);
    }

    #[test]
    fn a_corridor_is_added_at_the_end_unless_one_was_picked() {
        let draft = Draft::new("green green purple".parse().unwrap());
        assert_eq!(draft.added().unwrap().dungeon.to_string(), "green green purple red");
        assert_eq!(draft.picking(0).added().unwrap().dungeon.to_string(), "green yellow green purple");
    }
}
