//! Manas in the air. They are plain elements moved by the compositor, so that no frame waits for the WASM.

use crate::rules::{Due, Manas, Position, Runner, Step};
use crate::ui::browser;
use leptos::prelude::*;

const BAG: &str = "[data-bag] .pic";
/// A little longer than the `fly` animation with its longest delay.
const FLIGHT_MILLISECONDS: u32 = 800;

/// Sends off the manas that `step` moves. The page must still show `before`.
pub fn launch(step: Step, before: &Position) {
    let fiole = |runner: Runner| format!("[data-fiole='{runner}'] .fiole");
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
        Step::Receive { runner, colour } => fly(colour.into(), ".prompt", &fiole(runner)),
        Step::Take { colour, .. } => {
            if let Due::Take { taker, loser } = before.due() {
                fly(colour.into(), &format!("[data-duellist='{loser}']"), &format!("[data-duellist='{taker}']"));
            }
        }
        Step::Rob { .. } | Step::Call { .. } | Step::Show { .. } | Step::Pass { .. } => {}
    }
}

fn centre(selector: &str) -> Option<(i32, i32)> {
    let area = browser::find(selector)?.get_bounding_client_rect();
    Some(((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32))
}

fn fly(manas: Manas, from: &str, to: &str) {
    // Measuring after another flight was added makes the browser lay the page out, which most gifts can spare it.
    if manas.is_empty() {
        return;
    }
    // A mana that was dragged has made its journey, and only falls in.
    let start = centre(".carried .manas").or_else(|| centre(from));
    let (Some(sky), Some((x0, y0)), Some((x1, y1))) = (browser::find(".flights"), start, centre(to)) else { return };
    for (index, colour) in manas.iter().enumerate() {
        let Ok(flight) = document().create_element("div") else { return };
        _ = flight.set_attribute("style", &format!("--x0:{x0}px;--y0:{y0}px;--x1:{x1}px;--y1:{y1}px;--nth:{index}"));
        flight.set_inner_html(&format!("<svg class='mana'><use href='#mana-{colour}'/></svg>"));
        _ = sky.append_child(&flight);
        browser::after(FLIGHT_MILLISECONDS, move || flight.remove());
    }
}
