//! The one message: of all that could be said now, what matters most.

use super::{Advised, Scene, Topic, last_round, recap, task};
use crate::rules::{Phase, Position, Step, Team};
use crate::table::Holder;
use crate::ui::board::Remark;
use crate::ui::board::playback::{Milestone, Moment};
use crate::ui::board::selection::Selection;
use crate::ui::words::{self, tr};

/// More letters than this need a fourth line on a small phone.
const LONG: usize = 125;
/// How many letters a button beside the message takes the place of.
const BUTTON: usize = 22;

#[derive(Clone, PartialEq)]
pub struct Message {
    /// Whose emblem stands beside it.
    pub team: Team,
    pub text: String,
    pub kind: Kind,
    /// A hint's steps.
    pub plan: Option<Plan>,
    /// What each team did while the player was away.
    pub recap: Vec<(Team, String)>,
    /// What it explains to a beginner.
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Refusal,
    /// Any other answer to what the player has just done.
    Reply,
    Hint,
    Recap,
    Opening,
    Milestone,
    LastRound,
    /// Who wins a theft.
    Outcome,
    /// What must be settled before the game can go on.
    Pressing,
    /// What else the player can do.
    Task,
    /// What the others are doing.
    Waiting,
}

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub from: Position,
    pub steps: Vec<Step>,
    pub marked: Option<Step>,
}

impl Message {
    pub fn new(scene: &Scene) -> Self {
        let in_order = [answer, duel_outcome, hint, unseen, in_hand, opening, pressing, milestone, exercise, turn];
        in_order.into_iter().find_map(|source| source(scene)).unwrap_or_else(|| waiting(scene))
    }

    /// The classes of its box. A page's banners never hide an answer, and only the most urgent hide a recap, the last
    /// round or what is pressing.
    pub fn class(&self) -> &'static str {
        match self.kind {
            Kind::Refusal => "message reply refused",
            Kind::Reply => "message reply",
            Kind::Hint => "message reply hint",
            Kind::Recap => "message recap",
            Kind::Opening => "message yields opening",
            Kind::Milestone => "message yields milestone",
            Kind::Pressing => "message pressing mine",
            Kind::LastRound => "message pressing milestone",
            Kind::Task => "message yields mine",
            Kind::Outcome => "message yields outcome",
            Kind::Waiting => "message yields",
        }
    }

    /// Whether it needs more room than its own box.
    pub fn is_long(&self, buttons_beside: usize) -> bool {
        let lines = self.recap.iter().map(|(_, line)| line).chain([&self.text]);
        let letters = lines.flat_map(|line| line.chars()).count();
        self.plan.is_some() || self.recap.len() > 2 || letters + BUTTON * buttons_beside > LONG
    }
}

fn plain(scene: &Scene, kind: Kind, text: String) -> Message {
    let position = &scene.moment.position;
    let own = scene.plays(scene.desk.team).then_some(scene.desk.team);
    let team = own.or(position.to_act()).unwrap_or(position.turn());
    Message { team, text, kind, plan: None, recap: Vec::new(), topic: None }
}

/// `task`, said to whoever is to do it.
fn addressed(scene: &Scene, kind: Kind, (task, topic): task::Task) -> Message {
    // A name matters only where several teams share the device.
    let who = if scene.controls.mine.len() > 1 {
        scene.players.name(scene.desk.team)
    } else if scene.desk.is_ahead() {
        tr!(prompt.meanwhile)
    } else {
        tr!(prompt.you)
    };
    Message { topic, ..plain(scene, kind, tr!(prompt.to, who = who, task = task)) }
}

fn answer(scene: &Scene) -> Option<Message> {
    // An exercise's verdict waits for the steps that led to it.
    let is_early = scene.is_practice() && scene.moment.is_busy;
    let verdict = scene.verdict.filter(|_| !is_early && scene.selection == Selection::Nothing);
    let reply = scene.reply.filter(|_| verdict.is_none() || !scene.controls.is_closed);
    let Remark { text, is_refusal } = reply.or(verdict)?;
    Some(plain(scene, if *is_refusal { Kind::Refusal } else { Kind::Reply }, text.clone()))
}

fn duel_outcome(scene: &Scene) -> Option<Message> {
    let duel = scene.moment.duel.filter(|_| scene.moment.is_busy && !scene.desk.is_live)?;
    Some(plain(scene, Kind::Outcome, words::outcome(duel.theft, duel.shown?)))
}

fn hint(scene: &Scene) -> Option<Message> {
    let Advised { steps, then, reason, marked } = scene.advised?;
    let is_paying = matches!(scene.selection, Selection::Paying { .. });
    if is_paying || (steps.is_empty() && scene.selection != Selection::Nothing) {
        return None;
    }
    let from = scene.desk.position;
    let next_step = || words::sentence(steps.get(..1)?, &from, scene.players).map(|sentence| sentence.text);
    let advice = reason.map(|reason| words::reason(reason, from.dungeon())).or_else(next_step);
    let mut text = tr!(prompt.to, who = tr!(board.hint), task = advice.as_deref().unwrap_or(tr!(hint.end)));
    // The reason speaks of the loot, whose colour need not be the one to call.
    if let (Some(_), Some(&Step::Rob { call, .. })) = (reason, steps.first()) {
        text = format!("{text} {}", tr!(hint.call, colour = words::colour(call)));
    }
    let steps = [&steps[..], then.as_deref().unwrap_or_default()].concat();
    // An exercise's hint is one step, and a theft's scene or its buttons show the plan already.
    let has_plan = !scene.is_practice() && (from.phase() != Phase::Theft || scene.theft.is_none());
    Some(Message { plan: has_plan.then_some(Plan { from, steps, marked: *marked }), ..plain(scene, Kind::Hint, text) })
}

fn unseen(scene: &Scene) -> Option<Message> {
    let steps = scene.unseen.clone().filter(|steps| steps.end <= scene.moment.count)?;
    let mut recap = recap::lines(&scene.moment.record, steps, &scene.controls.mine, scene.players);
    let is_told = !recap.is_empty() && scene.selection == Selection::Nothing;
    // A recap stays until the player acts, so its last line says what the game wants of them.
    let wanted = pressing(scene).map(|task| task.text).or_else(|| scene.desk.is_acting.then(|| tr!(race.go).into()));
    recap.extend(wanted.map(|text| (scene.desk.team, text)));
    is_told.then(|| Message { recap, ..plain(scene, Kind::Recap, tr!(recap.title).into()) })
}

fn in_hand(scene: &Scene) -> Option<Message> {
    Some(addressed(scene, Kind::Reply, task::in_hand(scene)?))
}

fn opening(scene: &Scene) -> Option<Message> {
    let position = &scene.moment.position;
    let is_due = scene.is_opening && task::pressing(scene).is_none() && position.winner().is_none();
    if !is_due {
        return None;
    }
    let goal = match scene.controls.mine[..] {
        [] => tr!(race.watching).into(),
        [team] if scene.desk.is_acting => format!("{} {}", tr!(race.opening, team = words::team(team)), tr!(race.go)),
        [team] => tr!(race.opening, team = words::team(team)),
        _ if scene.moment.record.steps().iter().any(|step| !step.is_draw()) => tr!(board.goal).into(),
        _ => tr!(race.opening_shared, who = scene.players.with_team(position.rune())),
    };
    Some(plain(scene, Kind::Opening, goal))
}

fn pressing(scene: &Scene) -> Option<Message> {
    // A lesson that opens on an overflow has its own words for it.
    let is_the_task = scene.is_practice() && scene.controls.undo.is_none();
    if is_the_task {
        return None;
    }
    Some(addressed(scene, Kind::Pressing, task::pressing(scene)?))
}

fn milestone(scene: &Scene) -> Option<Message> {
    let position = &scene.moment.position;
    let who = |team| scene.players.name(team);
    let is_own = |team| scene.controls.mine == [team];
    let about = |team, kind, text| Some(Message { team, ..plain(scene, kind, text) });
    if let Some(team) = position.winner() {
        return about(team, Kind::Milestone, tr!(end.wins, who = who(team)));
    }
    if scene.is_practice() {
        return None;
    }
    if let Some((team, warning)) = last_round::warning(scene) {
        return about(team, Kind::LastRound, warning);
    }
    let (team, text) = match scene.milestone {
        Some(Milestone::Lead(team)) if position.ahead() == Some(team) => {
            (team, if is_own(team) { tr!(race.you_lead).into() } else { tr!(race.leads, who = who(team)) })
        }
        Some(Milestone::Home(runner)) if position.is_home(runner) => {
            let text =
                if is_own(runner.team) { tr!(race.you_home).into() } else { tr!(race.home, who = who(runner.team)) };
            (runner.team, text)
        }
        _ => return None,
    };
    about(team, Kind::Milestone, text)
}

fn exercise(scene: &Scene) -> Option<Message> {
    Some(plain(scene, Kind::Task, scene.exercise?.into()))
}

fn turn(scene: &Scene) -> Option<Message> {
    (scene.desk.is_live && !scene.desk.is_ready).then(|| addressed(scene, Kind::Task, task::for_the_turn(scene)))
}

fn waiting(scene: &Scene) -> Message {
    let position = &scene.moment.position;
    let for_a_team = |team: Team| {
        let who = scene.players.name(team);
        let is_open = scene.seats.iter().any(|seat| seat.team == team && seat.holder == Holder::Open);
        if scene.controls.mine == [team] {
            tr!(prompt.you_play).into()
        } else if scene.moment.is_busy || scene.plays(team) {
            tr!(prompt.playing, who = who)
        } else if is_open {
            tr!(prompt.seat_open, team = who)
        } else if scene.controls.mine.is_empty() {
            tr!(prompt.watching, who = who)
        } else if scene.controls.has_plan(scene.desk.team, position) {
            tr!(prompt.ready, who = who)
        } else {
            tr!(prompt.waiting, who = who)
        }
    };
    let text = beat_of_several(scene.moment).map(str::to_owned).or_else(|| position.to_act().map(for_a_team));
    plain(scene, Kind::Waiting, text.unwrap_or_else(|| tr!(prompt.drawing).into()))
}

/// What is on screen, when that is the doing of the bag or of several teams.
fn beat_of_several(moment: &Moment) -> Option<&'static str> {
    let (first, last) = moment.beat().first().zip(moment.beat().last()).filter(|_| moment.is_busy)?;
    if last.is_draw() {
        return Some(tr!(prompt.drawing));
    }
    if first.chooser() == last.chooser() {
        return None;
    }
    match moment.position.phase() {
        Phase::Supply => Some(tr!(prompt.all_give)),
        Phase::Movement => Some(tr!(prompt.all_move)),
        Phase::Theft | Phase::Over => None,
    }
}
