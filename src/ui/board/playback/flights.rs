//! Manas in the air. They are plain elements moved by the compositor, so that no frame waits for the WASM.

use super::beat::GIFT_MILLISECONDS;
use crate::rules::{Due, Manas, Position, Runner, Step, Team};
use crate::ui::browser;
use leptos::prelude::*;
use std::fmt::Write;

const BAG: &str = "[data-bag] .pic";
/// A little longer than the `fly` animation.
const FLIGHT_MILLISECONDS: u32 = 500;
/// Between two manas that travel together.
const FILE_MILLISECONDS: u32 = 70;

/// The flights of one beat. They are all measured before any is added, so that the page is laid out once.
#[derive(Default)]
pub struct Flights {
    markup: String,
    /// When each team's next one sets off.
    delays: [u32; Team::ALL.len()],
    longest_delay: u32,
}

impl Flights {
    /// Adds the manas that `step` moves. The page must still show what came before the beat.
    pub fn add(&mut self, step: Step, before: &Position) {
        let fiole = |runner: Runner| format!("[data-fiole='{runner}'] .fiole");
        let team = if let Step::Draw { runner, .. } = step { runner.team } else { before.turn() };
        let mut fly = |manas, from: &str, to: &str| self.fly(manas, from, to, self.delays[team as usize]);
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
            Step::Earn { colour, .. } => fly(colour.into(), BAG, ".prompt"),
            Step::Receive { runner, colour } if before.bonus_owed() > 0 => fly(colour.into(), BAG, &fiole(runner)),
            Step::Receive { runner, colour } => fly(colour.into(), ".prompt", &fiole(runner)),
            Step::Take { colour, .. } => {
                if let Due::Take { taker, loser } = before.due() {
                    fly(colour.into(), &format!("[data-duellist='{loser}']"), &format!("[data-duellist='{taker}']"));
                }
            }
            Step::Rob { .. } | Step::Call { .. } | Step::Show { .. } | Step::Pass { .. } => return,
        }
        self.delays[team as usize] += if matches!(step, Step::Give { .. }) { GIFT_MILLISECONDS } else { 30 };
    }

    fn fly(&mut self, manas: Manas, from: &str, to: &str, mut delay: u32) {
        // A mana that was dragged has made its journey, and only falls in.
        let start = centre(".carried .manas").or_else(|| centre(from));
        let Some(((x0, y0), (x1, y1))) = start.zip(centre(to)) else { return };
        for colour in manas.iter() {
            _ = write!(
                self.markup,
                "<div style='--x0:{x0}px;--y0:{y0}px;--x1:{x1}px;--y1:{y1}px;--delay:{delay}ms'>\
                 <svg class='mana'><use href='#mana-{colour}'/></svg></div>"
            );
            self.longest_delay = self.longest_delay.max(delay);
            delay += FILE_MILLISECONDS;
        }
    }

    pub fn launch(self) {
        let sky = browser::find(".flights").filter(|_| !self.markup.is_empty());
        let (Some(sky), Ok(flock)) = (sky, document().create_element("div")) else { return };
        flock.set_inner_html(&self.markup);
        _ = sky.append_child(&flock);
        browser::after(self.longest_delay + FLIGHT_MILLISECONDS, move || flock.remove());
    }
}

fn centre(selector: &str) -> Option<(i32, i32)> {
    let area = browser::find(selector)?.get_bounding_client_rect();
    Some(((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32))
}
