//! Which choices can still be undone. A table, and a page that foresees what it will do, both work that out here.

use super::Checksum;
use crate::rules::{Position, Step, Team};

/// A person's choice that can still be undone, and all that a table needs to go back to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct UndoPoint {
    /// How many steps came before it.
    pub at: u32,
    pub team: Team,
    pub before: Position,
    pub checksum: Checksum,
}

/// Steps that have just been added to a game, all at once.
pub struct Stretch<'a> {
    pub steps: &'a [Step],
    /// The position that they led to.
    pub after: &'a Position,
    pub is_in_a_heat: bool,
}

impl Stretch<'_> {
    /// Brings a game's undo `points` up to date. `choice` is the point at which the stretch begins, if a person set it
    /// off. Says whether any choice has been put out of reach.
    pub fn update_undo_points<Point>(&self, points: &mut Vec<Point>, choice: Option<Point>) -> bool {
        if self.steps.is_empty() {
            return false;
        }
        points.extend(choice);
        let is_sealed = !points.is_empty() && self.is_final();
        if is_sealed {
            points.clear();
        }
        is_sealed
    }

    /// Whether nothing up to its end can be undone any more.
    fn is_final(&self) -> bool {
        // Nobody is to act when a draw is due, or the game is over.
        let Some(to_act) = self.after.to_act() else { return true };
        if self.is_in_a_heat {
            // To take back a rival's step would be to choose again, having seen it. To take back the end of a turn
            // would start its wait anew, for ever.
            self.steps.iter().any(|step| step.chooser() != Some(to_act))
        } else {
            self.steps.iter().any(|step| step.is_draw())
        }
    }
}
