//! Where each team sits round a tablet that lies flat.

use crate::rules::Team;

/// Two people face each other, with any bots between them. More go clockwise, in turn order.
pub fn side_of(team: Team, teams: &[Team], mine: &[Team]) -> &'static str {
    let sides = if mine.len() > 2 { ["bottom", "left", "top", "right"] } else { ["bottom", "top", "left", "right"] };
    // By colour, so that nobody has to change sides when a rematch moves the rune on.
    let people = Team::ALL.into_iter().filter(|team| mine.contains(team));
    let others = Team::ALL.into_iter().filter(|team| teams.contains(team) && !mine.contains(team));
    let index = people.chain(others).position(|seated| seated == team);
    sides[index.unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use Team::*;

    #[test]
    fn two_people_face_each_other_and_more_go_clockwise() {
        let sides = |mine: &[Team]| Team::ALL.map(|team| side_of(team, &Team::ALL, mine));
        assert_eq!(sides(&[Black, Brown]), ["left", "bottom", "top", "right"]);
        assert_eq!(sides(&Team::ALL), ["bottom", "left", "top", "right"]);
    }
}
