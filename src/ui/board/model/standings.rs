//! The race at a glance: a lane for each team.

use super::Scene;
use crate::rules::{Runner, Team};
use crate::ui::words::{self, tr};

#[derive(Clone, PartialEq)]
pub struct Standing {
    pub team: Team,
    pub name: String,
    pub rank: u8,
    /// Its lane, from 0 at the top. Teams that share a rank have one each.
    pub row: usize,
    /// How much of the way it has come, in per cent.
    pub percent: u32,
    /// Who has taken its two places at home.
    pub home: [Option<Runner>; 2],
    pub is_ahead: bool,
    /// Whether it is the one team that is played here.
    pub is_own: bool,
    /// All of that in words.
    pub sentence: String,
}

/// In the order of the record's header, so that each keeps its element.
pub fn standings(scene: &Scene) -> Vec<Standing> {
    let position = &scene.moment.position;
    let is_own = |team| scene.controls.mine == [team];
    let teams = &scene.moment.record.setup().teams;
    // Lanes go by rank. Of teams that share one, the player's own comes first, and the others go by colour.
    let order: Vec<_> = teams.iter().map(|&team| (position.rank(team), !is_own(team), team as u8)).collect();
    let ahead = position.ahead();
    let standing = |(&team, sort_key): (&Team, &(u8, bool, u8))| {
        let rank = position.rank(team);
        let way = position.way_to_go(team);
        let mut home = team.runners().into_iter().filter(|&runner| position.is_home(runner));
        let name = scene.name(team);
        let count = position.home_count(team);
        Standing {
            team,
            name: name.to_owned(),
            rank,
            row: order.iter().filter(|&other| other < sort_key).count(),
            percent: position.percent_run(team),
            home: [home.next(), home.next()],
            is_ahead: ahead == Some(team),
            is_own: is_own(team),
            sentence: tr!(
                race.standing,
                who = name,
                rank = words::rank(rank),
                manas = words::mana_count(way),
                n = count
            ),
        }
    };
    teams.iter().zip(&order).map(standing).collect()
}
