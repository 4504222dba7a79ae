//! Making room for a draw, under `full-fioles-wait`.

use crate::rules::{Colour, Manas, Position, Runner, Step, Team};

/// The mana that `runner` would use last, if ever, were it to pay its way from its own fiole.
fn spare_colour(position: &Position, runner: Runner) -> Option<Colour> {
    let fiole = position.fiole(runner);
    let ahead = &position.dungeon().corridors()[usize::from(position.place(runner))..];
    let last_use = |colour: Colour| {
        let mut uses = ahead.iter().enumerate().filter(|(_, corridor)| corridor.price().has(colour));
        let held = usize::from(fiole.count(colour));
        uses.nth(held - 1).map_or(usize::MAX, |(index, _)| index)
    };
    fiole.colours().max_by_key(|&colour| (last_use(colour), fiole.count(colour)))
}

/// The fiole of `runner`, for an estimate that counts on a draw in every round. One that is too full to draw is taken
/// to hold one mana fewer, which that draw then makes up for.
pub fn before_draw(position: &Position, runner: Runner) -> Manas {
    let fiole = position.fiole(runner);
    if !position.misses_draw(runner) {
        return fiole;
    }
    fiole - spare_colour(position, runner).map_or(Manas::NONE, Manas::from)
}

/// The discards without which some runners of `team` would neither move nor draw.
pub fn discards(position: &Position, team: Team) -> impl Iterator<Item = Step> + '_ {
    let stuck = position.racing(team).filter(|&runner| position.needs_room(runner));
    stuck.filter_map(|runner| Some(Step::Discard { runner, colour: spare_colour(position, runner)? }))
}
