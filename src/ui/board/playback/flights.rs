//! Manas in the air. They are plain elements moved by the compositor, so that no frame waits for the WASM.

use super::beat::GIFT_MILLISECONDS;
use crate::rules::{Manas, Position, Runner, Step, Team};
use crate::ui::browser;
use leptos::prelude::*;
use std::cell::RefCell;
use std::fmt::Write;

const BAG: &str = "[data-bag]";
/// A little longer than the `fly` animation.
const FLIGHT_MILLISECONDS: u32 = 500;
/// Between two manas that travel together.
const FILE_MILLISECONDS: u32 = 70;

type Point = (i32, i32);

thread_local! {
    /// The centre of each element that a mana has flown from or to, by its selector.
    static BOUNDS: RefCell<Vec<(String, Point)>> = const { RefCell::new(Vec::new()) };
}

/// Has every element measured again, as the board's parts have moved.
pub fn forget_bounds() {
    BOUNDS.take();
}

/// Manas that travel together, between the elements of two selectors.
struct Flight {
    manas: Manas,
    from: String,
    to: String,
    delay: u32,
}

/// The flights of one beat.
#[derive(Default)]
pub struct Flights {
    all: Vec<Flight>,
    /// When each team's next one sets off.
    delays: [u32; Team::ALL.len()],
}

impl Flights {
    /// Adds the manas that `step` moves.
    pub fn add(&mut self, step: Step, before: &Position) {
        let fiole = |runner: Runner| format!("[data-fiole='{runner}']>:is(.fiole,.pic)");
        let team = if let Step::Draw { runner, .. } = step { runner.team } else { before.turn() };
        let delay = self.delays[team as usize];
        let mut fly =
            |manas, from: &str, to: &str| self.all.push(Flight { manas, from: from.into(), to: to.into(), delay });
        match step {
            Step::Draw { runner, colour } => fly(colour.into(), BAG, &fiole(runner)),
            Step::Give { giver, to, gift, fee } => {
                fly(gift, &fiole(giver), &fiole(giver.team.runner(to)));
                fly(fee, &fiole(giver), BAG);
            }
            Step::Discard { runner, colour } => fly(colour.into(), &fiole(runner), BAG),
            Step::Advance { runner } => {
                let corridor = format!("[data-corridor='{}']", before.place(runner));
                fly(before.price(runner).unwrap_or_default(), &fiole(runner), &corridor);
            }
            Step::Earn { colour, .. } => fly(colour.into(), BAG, ".message"),
            Step::Receive { runner, colour } if before.bonus_owed() > 0 => fly(colour.into(), BAG, &fiole(runner)),
            Step::Receive { runner, colour } => fly(colour.into(), ".message", &fiole(runner)),
            Step::Take { colour, .. } => {
                let (thief, victim) = (".duel>:first-child", ".duel>:last-child");
                if before.to_act() == Some(before.turn()) {
                    fly(colour.into(), victim, thief);
                } else {
                    fly(colour.into(), thief, victim);
                }
            }
            Step::Rob { .. } | Step::Call { .. } | Step::Show { .. } | Step::Pass { .. } => return,
        }
        self.delays[team as usize] += if matches!(step, Step::Give { .. }) { GIFT_MILLISECONDS } else { 30 };
    }

    /// Starts them with the frame that shows their beat.
    pub fn launch(self) {
        request_animation_frame(move || self.draw(None));
    }

    /// Starts them after the frame that answers a touch, so as not to delay it. They leave from `start`, if given.
    pub fn follow_touch(self, start: Option<Point>) {
        browser::after_frame(move || self.draw(start));
    }

    fn draw(self, start: Option<Point>) {
        let mut markup = String::new();
        let mut longest_delay = 0;
        for Flight { manas, from, to, mut delay } in self.all {
            let Some((x0, y0)) = start.or_else(|| centre(from)) else { continue };
            let Some((x1, y1)) = centre(to) else { continue };
            for colour in manas.iter() {
                _ = write!(
                    markup,
                    "<div style='--x0:{x0}px;--y0:{y0}px;--x1:{x1}px;--y1:{y1}px;--delay:{delay}ms'>\
                     <svg class='mana'><use href='#mana-{colour}'/></svg></div>"
                );
                longest_delay = longest_delay.max(delay);
                delay += FILE_MILLISECONDS;
            }
        }
        if markup.is_empty() {
            return;
        }
        let Some(sky) = browser::find(".flights") else { return };
        let Ok(flock) = document().create_element("div") else { return };
        flock.set_inner_html(&markup);
        _ = sky.append_child(&flock);
        browser::after(longest_delay + FLIGHT_MILLISECONDS, move || flock.remove());
    }
}

fn centre(selector: String) -> Option<Point> {
    BOUNDS.with_borrow_mut(|bounds| {
        if let Some(&(_, point)) = bounds.iter().find(|(known, _)| *known == selector) {
            return Some(point);
        }
        let area = browser::find(&selector)?.get_bounding_client_rect();
        let point = ((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32);
        bounds.push((selector, point));
        Some(point)
    })
}
