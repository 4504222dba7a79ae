//! One stage, and the game that it sets up.

use super::{Rival, STAGES};
use crate::named::named;
use crate::record::Record;
use crate::rules::{Setup, Team};

/// The team of whoever plays the adventure. It starts with the rune.
pub const PLAYER: Team = Team::Pink;

named! {
    Land { Wood = "wood", Caves = "caves", Sky = "sky" }
}

/// The short scene that opens a stage. Its number is in links and in what browsers have stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Pay = 1,
    Give,
    Fee,
    Gnome,
    Lutin,
    Theft,
    Ogre,
    Finish,
    Example,
    Wait,
    Mixed,
    Full,
}

impl Lesson {
    pub fn number(self) -> u8 {
        self as u8
    }

    /// All of them with their stages, in the order of the adventure.
    pub fn all() -> impl Iterator<Item = (Self, &'static Stage)> {
        STAGES.iter().filter_map(|stage| Some((stage.lesson?, stage)))
    }
}

/// Where a team's gnome, lutin and ogre start, and with what, as in a record's `start` lines.
pub(super) type Runners = [&'static str; 3];

#[derive(Debug, PartialEq)]
pub struct Stage {
    /// From 1. Games and progress are stored under it, so a new stage goes at the end.
    pub number: u8,
    pub land: Land,
    pub lesson: Option<Lesson>,
    pub(super) dungeon: &'static str,
    pub(super) rules: &'static str,
    pub(super) player: Runners,
    /// In turn order.
    pub(super) rivals: &'static [(Rival, Runners)],
}

impl Stage {
    pub fn numbered(number: u8) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.number == number)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    pub fn rivals(&self) -> impl Iterator<Item = Rival> {
        self.rivals.iter().map(|&(rival, _)| rival)
    }

    /// The rival whose stage it is.
    pub fn host(&self) -> Rival {
        let (host, _) = self.rivals[0];
        host
    }

    /// Its start, with the player's runners `head_start` corridors further on, and still short of home.
    pub fn setup(&self, head_start: u8) -> Setup {
        let record: Record = self.header().parse().expect("the stages are fixed, and a test plays each");
        let mut setup = record.setup().clone();
        let last_room = setup.dungeon.length() - 1;
        for start in setup.starts.iter_mut().filter(|start| start.runner.team == PLAYER) {
            start.place = start.place.saturating_add(head_start).min(last_room);
        }
        setup
    }

    /// The stage's start, as the header of a record.
    fn header(&self) -> String {
        let mut teams = vec![(PLAYER, self.player)];
        teams.extend(self.rivals.iter().map(|&(rival, runners)| (rival.team(), runners)));
        let names: Vec<&str> = teams.iter().map(|(team, _)| team.name()).collect();
        let mut header = format!("fairy-race 2\ndungeon: {}\nteams: {}\n", self.dungeon, names.join(" "));
        if !self.rules.is_empty() {
            header += &format!("rules: {}\n", self.rules);
        }
        for (team, starts) in teams {
            for (runner, start) in team.runners().into_iter().zip(starts) {
                header += &format!("start {runner}: {start}\n");
            }
        }
        header
    }
}
