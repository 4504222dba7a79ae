//! The names of the adventure's lands, stages and looks, and what its rivals say.

use crate::adventure::{Cue, Land, Line, Look, Rival, Stage};
use crate::ui::words::tr;

pub fn land(land: Land) -> &'static str {
    match land {
        Land::Wood => tr!(adventure.wood),
        Land::Caves => tr!(adventure.caves),
        Land::Sky => tr!(adventure.sky),
    }
}

pub fn look(look: Look) -> &'static str {
    match look {
        Look::Flowers => tr!(adventure.flowers),
        Look::Glasses => tr!(adventure.glasses),
        Look::Scarf => tr!(adventure.scarf),
        Look::Wings => tr!(adventure.wings),
        Look::Crown => tr!(adventure.crown),
        Look::Halo => tr!(adventure.halo),
    }
}

pub fn name(stage: &Stage) -> &'static str {
    let [name, _, _] = of_stage(stage);
    name
}

/// What is new in the stage.
pub fn about(stage: &Stage) -> &'static str {
    let [_, about, _] = of_stage(stage);
    about
}

pub fn line(stage: &Stage, Line { rival, cue }: Line) -> &'static str {
    let [_, _, greeting] = of_stage(stage);
    let [your_gift, your_dash, your_lead, my_lead, you_took, i_took, your_home, my_home, your_win, my_win] =
        of_rival(rival);
    match cue {
        Cue::Start => greeting,
        Cue::YourGift => your_gift,
        Cue::YourDash => your_dash,
        Cue::YourLead => your_lead,
        Cue::MyLead => my_lead,
        Cue::YouTook => you_took,
        Cue::ITook => i_took,
        Cue::YourHome => your_home,
        Cue::MyHome => my_home,
        Cue::YourWin => your_win,
        Cue::MyWin => my_win,
    }
}

/// The stage's name, what is new in it, and its host's greeting.
fn of_stage(stage: &Stage) -> [&'static str; 3] {
    match stage.number {
        1 => [tr!(stage.steps), tr!(stage.steps_about), tr!(stage.steps_hello)],
        2 => [tr!(stage.picnic), tr!(stage.picnic_about), tr!(stage.picnic_hello)],
        3 => [tr!(stage.brook), tr!(stage.brook_about), tr!(stage.brook_hello)],
        4 => [tr!(stage.hollow), tr!(stage.hollow_about), tr!(stage.hollow_hello)],
        5 => [tr!(stage.rainbow), tr!(stage.rainbow_about), tr!(stage.rainbow_hello)],
        6 => [tr!(stage.meadow), tr!(stage.meadow_about), tr!(stage.meadow_hello)],
        7 => [tr!(stage.pantry), tr!(stage.pantry_about), tr!(stage.pantry_hello)],
        8 => [tr!(stage.geode), tr!(stage.geode_about), tr!(stage.geode_hello)],
        9 => [tr!(stage.tunnel), tr!(stage.tunnel_about), tr!(stage.tunnel_hello)],
        10 => [tr!(stage.echo), tr!(stage.echo_about), tr!(stage.echo_hello)],
        11 => [tr!(stage.lake), tr!(stage.lake_about), tr!(stage.lake_hello)],
        12 => [tr!(stage.gallery), tr!(stage.gallery_about), tr!(stage.gallery_hello)],
        13 => [tr!(stage.sunless), tr!(stage.sunless_about), tr!(stage.sunless_hello)],
        14 => [tr!(stage.cart), tr!(stage.cart_about), tr!(stage.cart_hello)],
        15 => [tr!(stage.gust), tr!(stage.gust_about), tr!(stage.gust_hello)],
        16 => [tr!(stage.wishes), tr!(stage.wishes_about), tr!(stage.wishes_hello)],
        17 => [tr!(stage.kitchen), tr!(stage.kitchen_about), tr!(stage.kitchen_hello)],
        18 => [tr!(stage.ball), tr!(stage.ball_about), tr!(stage.ball_hello)],
        19 => [tr!(stage.library), tr!(stage.library_about), tr!(stage.library_hello)],
        20 => [tr!(stage.aurora), tr!(stage.aurora_about), tr!(stage.aurora_hello)],
        _ => [tr!(stage.tea), tr!(stage.tea_about), tr!(stage.tea_hello)],
    }
}

/// In the order in which [`line`] names them.
fn of_rival(rival: Rival) -> [&'static str; 10] {
    match rival {
        Rival::Pip => [
            tr!(rival.pip_your_gift),
            tr!(rival.pip_your_dash),
            tr!(rival.pip_your_lead),
            tr!(rival.pip_my_lead),
            tr!(rival.pip_you_took),
            tr!(rival.pip_i_took),
            tr!(rival.pip_your_home),
            tr!(rival.pip_my_home),
            tr!(rival.pip_your_win),
            tr!(rival.pip_my_win),
        ],
        Rival::Lilo => [
            tr!(rival.lilo_your_gift),
            tr!(rival.lilo_your_dash),
            tr!(rival.lilo_your_lead),
            tr!(rival.lilo_my_lead),
            tr!(rival.lilo_you_took),
            tr!(rival.lilo_i_took),
            tr!(rival.lilo_your_home),
            tr!(rival.lilo_my_home),
            tr!(rival.lilo_your_win),
            tr!(rival.lilo_my_win),
        ],
        Rival::Tuk => [
            tr!(rival.tuk_your_gift),
            tr!(rival.tuk_your_dash),
            tr!(rival.tuk_your_lead),
            tr!(rival.tuk_my_lead),
            tr!(rival.tuk_you_took),
            tr!(rival.tuk_i_took),
            tr!(rival.tuk_your_home),
            tr!(rival.tuk_my_home),
            tr!(rival.tuk_your_win),
            tr!(rival.tuk_my_win),
        ],
        Rival::Mira => [
            tr!(rival.mira_your_gift),
            tr!(rival.mira_your_dash),
            tr!(rival.mira_your_lead),
            tr!(rival.mira_my_lead),
            tr!(rival.mira_you_took),
            tr!(rival.mira_i_took),
            tr!(rival.mira_your_home),
            tr!(rival.mira_my_home),
            tr!(rival.mira_your_win),
            tr!(rival.mira_my_win),
        ],
        Rival::Otto => [
            tr!(rival.otto_your_gift),
            tr!(rival.otto_your_dash),
            tr!(rival.otto_your_lead),
            tr!(rival.otto_my_lead),
            tr!(rival.otto_you_took),
            tr!(rival.otto_i_took),
            tr!(rival.otto_your_home),
            tr!(rival.otto_my_home),
            tr!(rival.otto_your_win),
            tr!(rival.otto_my_win),
        ],
        Rival::Selma => [
            tr!(rival.selma_your_gift),
            tr!(rival.selma_your_dash),
            tr!(rival.selma_your_lead),
            tr!(rival.selma_my_lead),
            tr!(rival.selma_you_took),
            tr!(rival.selma_i_took),
            tr!(rival.selma_your_home),
            tr!(rival.selma_my_home),
            tr!(rival.selma_your_win),
            tr!(rival.selma_my_win),
        ],
        Rival::Zoltan => [
            tr!(rival.zoltan_your_gift),
            tr!(rival.zoltan_your_dash),
            tr!(rival.zoltan_your_lead),
            tr!(rival.zoltan_my_lead),
            tr!(rival.zoltan_you_took),
            tr!(rival.zoltan_i_took),
            tr!(rival.zoltan_your_home),
            tr!(rival.zoltan_my_home),
            tr!(rival.zoltan_your_win),
            tr!(rival.zoltan_my_win),
        ],
    }
}
