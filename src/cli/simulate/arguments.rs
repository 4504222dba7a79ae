//! What a simulation is asked for.

use super::player::Player;
use crate::rules::{Dungeon, HouseRules};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// The same seed gives the same games [default: a random one, which is shown]
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    /// 3 to 18 corridors, such as "red blue green" [default: the standard dungeon]
    #[arg(long, value_name = "CORRIDORS")]
    pub(super) dungeon: Option<Dungeon>,
    /// House rules, among "safe-start full-fioles-wait chosen-bonus no-theft" [default: none]
    #[arg(long, value_name = "RULES")]
    pub(super) rules: Option<HouseRules>,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Also time the bots' decisions
    #[arg(long)]
    pub(super) time: bool,
    /// Also compare the chances of winning that a review would show with the results
    #[arg(long)]
    pub(super) calibrate: bool,
    /// Also review every game, and show the mean luck, losses and accuracy
    #[arg(long)]
    pub(super) review: bool,
    /// How many seconds an exec: player may take over one step
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub(super) patience: u64,
    /// The players, 2 to 4 of them: apprentice, adept, mage, archmage, or exec:COMMAND for another program
    #[arg(value_name = "LEVEL", required = true)]
    pub(super) players: Vec<Player>,
}
