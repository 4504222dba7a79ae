//! The steps that a game is made of.

use super::{Colour, Kind, Manas, Runner, Team};

/// One line of a record: a team's choice, or a draw.
///
/// ```
/// use fairy_race::rules::{Step, Team};
///
/// let step: Step = "Pink ogre gives gnome yellow, red".parse()?;
/// assert_eq!(step.chooser(), Some(Team::Pink));
/// assert_eq!(step.to_string(), "pink ogre gives gnome red yellow");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// The supply draw.
    Draw { runner: Runner, colour: Colour },
    /// A gift to a team-mate, and its fee.
    Give { giver: Runner, to: Kind, gift: Manas, fee: Manas },
    /// One mana back into the bag.
    Discard { runner: Runner, colour: Colour },
    /// One corridor.
    Advance { runner: Runner },
    /// One bonus mana drawn.
    Earn { team: Team, colour: Colour },
    /// One bonus mana handed out.
    Receive { runner: Runner, colour: Colour },
    /// A theft begins.
    Rob { thief: Runner, victim: Runner, call: Colour },
    /// The victim's colour.
    Call { team: Team, colour: Colour },
    /// The theft's draw.
    Show { colour: Colour },
    /// The pick of whoever won the theft.
    Take { team: Team, colour: Colour },
    /// Ends a turn.
    Pass { team: Team },
}

/// A list of legal steps, kept on the stack.
// The most is 82: three thieves, nine victims, three calls, and the pass.
pub type Steps = arrayvec::ArrayVec<Step, 82>;

impl Step {
    /// The team that chooses this step, or `None` for a draw.
    pub const fn chooser(self) -> Option<Team> {
        match self {
            Self::Draw { .. } | Self::Earn { .. } | Self::Show { .. } => None,
            Self::Give { giver: runner, .. }
            | Self::Discard { runner, .. }
            | Self::Advance { runner }
            | Self::Receive { runner, .. }
            | Self::Rob { thief: runner, .. } => Some(runner.team),
            Self::Call { team, .. } | Self::Take { team, .. } | Self::Pass { team } => Some(team),
        }
    }

    /// Whether chance makes this step.
    pub const fn is_draw(self) -> bool {
        self.chooser().is_none()
    }
}
