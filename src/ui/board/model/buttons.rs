//! Which buttons the board offers now, and what each does. Gold is what a good player would usually press.

use super::{Scene, Topic};
use crate::rules::{Due, Manas, Phase, Position, Runner, Step, Theft, gift_reach};
use crate::session::Command;
use crate::ui::board::selection::{Selection, gifts};
use crate::ui::board::thefts;
use crate::ui::words::{self, tr};

#[derive(Clone, Default, PartialEq)]
pub struct Buttons {
    /// Whether each tool would work, or `None` where it is not shown.
    pub hint: Option<bool>,
    pub undo: Option<bool>,
    /// The one beside the gold button.
    pub second: Option<Button>,
    /// The ways to pay, to call or to take. One of them can be the gold button.
    pub choices: Vec<Button>,
    pub main: Option<Button>,
    /// A button that is kept in the menu until the player first has a use for it.
    pub in_menu: Option<Button>,
    /// The orders that can be given now. The menu has them, and the desk shows those that are in force.
    pub orders: Vec<Order>,
    /// What a beginner meets by being shown these buttons.
    pub topic: Option<Topic>,
}

#[derive(Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub manas: Manas,
    /// How many of that colour the bag holds, for a call.
    pub count: Option<u8>,
    pub is_gold: bool,
    /// Whether to warn that it could not be undone.
    pub is_final: bool,
    /// What it does, as a text that changes when that does. `public/taps.js` then ignores a tap for a moment.
    pub meaning: String,
    pub press: Press,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Command(Command),
    /// Ends a turn, after one question if that costs something.
    EndTurn(Command),
    LetGo,
    DeclineAdvice,
    Skip,
}

/// A standing order, such as "Defend for me".
#[derive(Clone, PartialEq)]
pub struct Order {
    pub picture: &'static str,
    pub caption: &'static str,
    pub label: &'static str,
    pub is_on: bool,
    /// Turns it the other way.
    pub command: Command,
}

impl Buttons {
    pub fn new(scene: &Scene) -> Self {
        let controls = scene.controls;
        let is_playing = scene.moment.position.phase() != Phase::Over && !controls.mine.is_empty();
        let is_own = |step: &Step| step.chooser().is_some_and(|team| scene.plays(team));
        let has_played = controls.undo.is_some() || scene.moment.record.steps().iter().any(is_own);
        Self {
            hint: (is_playing && controls.hints).then_some(scene.desk.is_live),
            undo: (is_playing && has_played).then_some(controls.undo.is_some()),
            orders: orders(scene),
            ..for_the_turn(scene)
        }
    }

    #[cfg(test)]
    pub fn gold(&self) -> impl Iterator<Item = &Button> {
        self.second.iter().chain(&self.choices).chain(&self.main).filter(|button| button.is_gold)
    }
}

fn button(scene: &Scene, label: &str, press: Press) -> Button {
    let round = scene.desk.position.round();
    Button {
        label: label.to_owned(),
        manas: Manas::NONE,
        count: None,
        is_gold: false,
        is_final: matches!(&press, Press::Command(command) | Press::EndTurn(command) if scene.warns_of(command)),
        meaning: match press {
            Press::Skip => String::new(),
            _ => format!("{label} {round} {} {}", scene.desk.team, scene.asked),
        },
        press,
    }
}

fn play(steps: &[Step]) -> Press {
    Press::Command(Command::Play(steps.to_vec()))
}

/// `main` in gold, with `second` beside it.
fn pair(second: Option<Button>, main: Button) -> Buttons {
    Buttons { second, main: Some(Button { is_gold: true, ..main }), ..Buttons::default() }
}

fn for_the_turn(scene: &Scene) -> Buttons {
    let desk = scene.desk;
    let position = &desk.position;
    let team = desk.team;
    let button = |label, press| button(scene, label, press);
    if let Selection::Paying { giver, to, gift, .. } = scene.selection {
        let ways = gifts(position, giver, to, gift.manas());
        return Buttons { second: Some(button(tr!(act.cancel), Press::LetGo)), ..choices(scene, &ways, None) };
    }
    if let Some(press) = advised_press(scene) {
        return pair(Some(button(tr!(act.no_thanks), Press::DeclineAdvice)), button(tr!(act.play_it), press));
    }
    if !desk.is_live || desk.is_ready {
        return while_waiting(scene);
    }
    let pass = Press::EndTurn(Command::Play(vec![Step::Pass { team }]));
    let advance = Press::EndTurn(Command::Advance(team));
    let mut buttons = match (position.due(), position.phase()) {
        (Due::Call(_), _) => {
            let best = position.theft().map(|theft| Step::Call { team, colour: theft.best_answer(position.bag()) });
            choices(scene, &position.legal(), best)
        }
        (Due::Take { taker, loser }, _) => {
            let best = thefts::best_loot(position, taker, loser).map(|colour| Step::Take { team, colour });
            choices(scene, &position.legal(), best)
        }
        (Due::Turn(_), Phase::Supply) if position.progress(team) > 0 => {
            let later = Some(button(tr!(act.later), pass));
            let run = button(tr!(act.done_and_advance), advance);
            let matters = scene.known.has(Topic::HoldingBack) || scene.is_cautioned || strands_a_runner(position);
            if matters && !scene.is_practice() {
                Buttons { topic: Some(Topic::HoldingBack), ..pair(later, run) }
            } else {
                Buttons { in_menu: later, ..pair(None, run) }
            }
        }
        (Due::Turn(_), Phase::Supply) => pair(None, button(tr!(act.done), pass)),
        (Due::Turn(_), Phase::Movement) => {
            let stay = button(tr!(act.stay), pass);
            let go = button(tr!(act.advance_all), advance);
            // Advice with no step in it is advice to stay.
            if scene.advised.is_some() { pair(Some(go), stay) } else { pair(Some(stay), go) }
        }
        (Due::Turn(_), _) => {
            let attempt = scene.theft.map(|Theft { thief, victim, call, .. }| Step::Rob { thief, victim, call });
            let rob = button(tr!(act.rob), play(attempt.as_slice()));
            let leave = button(tr!(act.no_theft), pass);
            let is_worth_it = scene.is_practice() || scene.theft.is_some_and(|lit| thefts::is_worth_it(position, lit));
            if is_worth_it && scene.advised.is_none() { pair(Some(leave), rob) } else { pair(Some(rob), leave) }
        }
        _ => Buttons::default(),
    };
    // In an exercise, ending the turn is as often wrong as right, so that button is not gold.
    if scene.is_practice()
        && position.phase() != Phase::Theft
        && let Some(main) = &mut buttons.main
    {
        main.is_gold = false;
    }
    buttons
}

fn advised_press(scene: &Scene) -> Option<Press> {
    let advised = scene.advised?;
    let team = scene.desk.team;
    if let Some(then) = &advised.then {
        return Some(Press::Command(Command::Follow(team, [&advised.steps[..], then].concat())));
    }
    // A hint's advances are the whole turn; a lesson's is one step.
    let ends_turn = scene.desk.position.phase() == Phase::Movement && !scene.is_practice();
    let pass = ends_turn.then_some(Step::Pass { team });
    (!advised.steps.is_empty()).then(|| play(&[&advised.steps[..], pass.as_slice()].concat()))
}

fn while_waiting(scene: &Scene) -> Buttons {
    let Scene { moment, desk, controls, .. } = scene;
    let has_plan = controls.has_plan(desk.team, moment.record.position());
    let can_replan = controls.undo.is_some() && (desk.is_ready || (has_plan && !moment.is_busy));
    let can_skip = moment.is_busy && !controls.is_closed;
    Buttons {
        second: can_replan.then(|| button(scene, tr!(act.replan), Press::Command(Command::Undo))),
        main: can_skip.then(|| button(scene, tr!(act.skip), Press::Skip)),
        ..Buttons::default()
    }
}

/// One button for each of `steps`, with `best` in gold.
fn choices(scene: &Scene, steps: &[Step], best: Option<Step>) -> Buttons {
    let choice = |&step: &Step| {
        let (label, manas, count) = match step {
            Step::Give { fee, .. } => (tr!(act.pay, manas = words::manas(fee)), fee, None),
            Step::Call { colour, .. } => {
                let count = scene.desk.position.bag().count(colour);
                (tr!(act.call, colour = words::colour(colour)), colour.into(), Some(count))
            }
            Step::Take { colour, .. } => (tr!(act.take, colour = words::colour(colour)), colour.into(), None),
            _ => return None,
        };
        Some(Button { manas, count, is_gold: Some(step) == best, ..button(scene, &label, play(&[step])) })
    };
    Buttons { choices: steps.iter().filter_map(choice).collect(), ..Buttons::default() }
}

/// Whether running as far as it can would take one of the acting team's runners out of its team-mates' reach.
fn strands_a_runner(position: &Position) -> bool {
    let team = position.turn();
    let is_fed = |runner: Runner, place: &dyn Fn(Runner) -> u8| {
        let reaches = |mate: Runner| mate != runner && place(mate).abs_diff(place(runner)) <= gift_reach(mate.kind);
        place(runner) == position.dungeon().length() || position.racing(team).any(reaches)
    };
    let now = |runner| position.place(runner);
    let after = |runner| position.place(runner) + position.stride(runner);
    position.racing(team).any(|runner| is_fed(runner, &now) && !is_fed(runner, &after))
}

fn orders(scene: &Scene) -> Vec<Order> {
    let team = scene.desk.team;
    let latest = scene.moment.record.position();
    if scene.is_practice() || !scene.plays(team) || latest.winner().is_some() || !latest.has_theft() {
        return Vec::new();
    }
    let defends = scene.controls.defends(team);
    let defence = Order {
        picture: "i-shield",
        caption: tr!(act.defending),
        label: tr!(act.defending_in_full),
        is_on: defends,
        command: Command::Defend { team, on: !defends },
    };
    let forgoes = scene.controls.forgoes_theft(team, latest);
    let no_theft = Order {
        picture: "i-no-theft",
        caption: tr!(act.no_theft),
        label: tr!(act.forgo_theft),
        is_on: forgoes,
        command: Command::ForgoTheft { team, on: !forgoes },
    };
    let is_in_time = latest.phase() < Phase::Theft && latest.round() == scene.moment.position.round();
    if is_in_time && !latest.is_last_round() { vec![defence, no_theft] } else { vec![defence] }
}
