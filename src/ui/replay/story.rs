//! What a review says of the race as a whole.

use crate::advice::{PerMille, Review};
use crate::record::Record;
use crate::rules::{Step, Team};

/// Luck that is worth a sentence.
const NOTABLE: PerMille = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Draw,
    Bonus,
    Theft,
    Choice,
}

/// How large a mistake is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    Slip,
    Error,
    Blunder,
}

impl Gravity {
    /// It goes by the number that is shown beside it, so that one number never has two words.
    pub fn of(cost: PerMille) -> Self {
        match in_a_hundred(cost) {
            ..6 => Self::Slip,
            6..15 => Self::Error,
            15.. => Self::Blunder,
        }
    }
}

/// A change of chance, as the nearest number of races in a hundred.
pub fn in_a_hundred(change: PerMille) -> i32 {
    (change + 5) / 10
}

/// Where the winner's chance rose most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    pub winner: Team,
    /// How many steps came before it.
    pub at: usize,
    pub chances: [PerMille; 2],
    pub cause: Cause,
}

pub fn turning_point(review: &Review, game: &Record) -> Option<TurningPoint> {
    let winner = game.position().winner()?;
    let chances = &review.teams.iter().find(|team| team.team == winner)?.chances;
    let spans = review.moments.array_windows().zip(chances.array_windows());
    let (&[at, end], &chances) = spans.max_by_key(|(_, [from, to])| to - from)?;
    let cause = game.steps().get(at as usize..end as usize)?.iter().find_map(|step| match step {
        Step::Draw { .. } => Some(Cause::Draw),
        Step::Earn { .. } => Some(Cause::Bonus),
        Step::Show { .. } => Some(Cause::Theft),
        _ => None,
    });
    Some(TurningPoint { winner, at: at as usize, chances, cause: cause.unwrap_or(Cause::Choice) })
}

pub fn luckiest(review: &Review) -> Option<Team> {
    let luckiest = review.teams.iter().max_by_key(|team| team.luck)?;
    (luckiest.luck >= NOTABLE).then_some(luckiest.team)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::TeamReview;

    #[test]
    fn a_mistakes_word_follows_its_rounded_number() {
        let sizes = [54, 55, 144, 145].map(|cost| (in_a_hundred(cost), Gravity::of(cost)));
        assert_eq!(sizes, [(5, Gravity::Slip), (6, Gravity::Error), (14, Gravity::Error), (15, Gravity::Blunder)]);
    }

    #[test]
    fn the_story_names_the_winners_largest_rise_and_only_what_stands_out() {
        let game: Record = include_str!("../../../tests/records/whole-game.fairy").parse().unwrap();
        let team = |team, chances, luck| TeamReview {
            team,
            chances,
            luck,
            lost: 0,
            accuracy: 0,
            choices: 0,
            mistakes: Vec::new(),
            best: None,
        };
        let teams =
            vec![team(Team::Pink, vec![500, 900, 700, 1000], 60), team(Team::Brown, vec![500, 100, 300, 0], -60)];
        let review = Review { moments: vec![0, 6, 7, game.steps().len() as u32], teams };
        let point = TurningPoint { winner: Team::Pink, at: 0, chances: [500, 900], cause: Cause::Draw };
        assert_eq!((turning_point(&review, &game), luckiest(&review)), (Some(point), None));
    }
}
