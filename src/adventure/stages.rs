//! Every stage. Its name and its task are in `locales/`, and `docs/adventure.md` says how to add one.

use super::Land::{Caves, Sky, Wood};
use super::Lesson::*;
use super::Rival::*;
use super::stage::Runners;
use super::{Land, Lesson, Rival, Stage};

const LINE: Runners = ["0", "0", "0"];
const STANDARD: &str = "red blue yellow green red orange yellow blue purple";

/// The first line of each has its land, its lesson, its dungeon and its house rules. The second has the room and the
/// manas of the player's gnome, lutin and ogre, and then those of each rival's.
///
/// Where gifts are the lesson, some fiole starts with room for one.
#[rustfmt::skip]
pub static STAGES: [Stage; 21] = [
    stage(1, Wood, Some(Pay), "red blue yellow", "no-theft",
        ["0 red blue", "0 red yellow", "0 red blue"], &[(Pip, LINE)]),
    stage(2, Wood, Some(Give), "blue red yellow blue", "no-theft",
        ["0 blue blue", "0 blue", "0 red"], &[(Pip, LINE)]),
    stage(3, Wood, Some(Fee), "yellow red blue yellow red", "no-theft",
        ["0 red", "1 yellow", "2 yellow blue"], &[(Lilo, ["1", "0", "1"])]),
    stage(4, Wood, Some(Gnome), "red yellow blue red blue", "no-theft",
        ["1 red blue", "0 yellow", "2 red"], &[(Lilo, ["1", "0", "1"])]),
    stage(5, Wood, Some(Mixed), "red green blue orange", "no-theft",
        ["0 red blue", "0 red yellow", "0 yellow"], &[(Pip, LINE)]),
    stage(6, Wood, Some(Lutin), "red red blue blue yellow yellow", "no-theft",
        ["0 red blue", "0 red red", "0 blue"], &[(Lilo, LINE)]),
    stage(7, Wood, Some(Full), "purple yellow green red", "no-theft",
        ["0 red yellow yellow", "0 blue blue blue", "0 red red yellow"], &[(Pip, ["0 red", "0 blue", "0"])]),

    stage(8, Caves, Some(Finish), "blue yellow red green purple", "no-theft",
        ["4 red", "1", "1"], &[(Mira, ["3", "1", "1"])]),
    stage(9, Caves, Some(Theft), "yellow blue orange red blue", "",
        LINE, &[(Tuk, LINE)]),
    stage(10, Caves, Some(Ogre), "green red purple yellow orange", "",
        ["0", "0", "0 red"], &[(Tuk, ["0 blue", "0 yellow", "0"])]),
    stage(11, Caves, Some(Wait), "red blue yellow red green orange blue", "",
        ["1 blue", "3 red", "1 blue"], &[(Mira, ["1", "1", "1"])]),
    stage(12, Caves, Some(Example), STANDARD, "",
        ["0 red", "0 red", "0 red"], &[(Mira, LINE)]),
    // Short of yellow.
    stage(13, Caves, None, "red blue purple blue red purple", "",
        ["0 red", "0 blue", "0"], &[(Mira, LINE)]),
    // From behind.
    stage(14, Caves, None, "yellow red green blue orange red purple", "",
        LINE, &[(Tuk, ["1", "2", "1"])]),

    // A scattered team.
    stage(15, Sky, None, "blue red yellow purple red green yellow orange", "",
        ["0", "3", "6"], &[(Otto, ["3", "3", "3"])]),
    stage(16, Sky, None, "red yellow blue green orange purple", "chosen-bonus",
        LINE, &[(Selma, LINE)]),
    // An ambush: the ogre lacks both manas for the corridor before it.
    stage(17, Sky, None, "red blue orange yellow green red purple", "",
        ["0 red", "0 red", "0 red"], &[(Otto, ["0", "0", "2 blue blue"])]),
    // Three rivals.
    stage(18, Sky, None, "yellow red blue green red orange blue", "",
        LINE, &[(Mira, LINE), (Otto, LINE), (Lilo, LINE)]),
    stage(19, Sky, None, "blue orange yellow red green blue purple", "full-fioles-wait",
        LINE, &[(Selma, LINE)]),
    // Mixed corridors alone.
    stage(20, Sky, None, "orange green purple green orange purple", "",
        LINE, &[(Selma, LINE)]),
    stage(21, Sky, None, STANDARD, "",
        ["0 red", "0", "0"], &[(Zoltan, LINE)]),
];

const fn stage(
    number: u8,
    land: Land,
    lesson: Option<Lesson>,
    dungeon: &'static str,
    rules: &'static str,
    player: Runners,
    rivals: &'static [(Rival, Runners)],
) -> Stage {
    Stage { number, land, lesson, dungeon, rules, player, rivals }
}
