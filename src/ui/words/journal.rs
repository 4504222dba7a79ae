//! What happened, in plain sentences.

use super::{colour, list, manas, player, runner, team, the, to, tr};
use crate::rules::{Due, Margin, Phase, Position, Step, Team, Victory};
use crate::table::{Note, NoteKind, SeatView};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub team: Option<Team>,
    pub text: String,
    pub weight: Weight,
}

/// How much a line deserves the one place that a phone has for the latest event.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Weight {
    Heading,
    Quiet,
    Notable,
    /// A theft's outcome, which must outlast the next round's opening.
    Lasting,
}

/// The sentence for the last of `steps`, which was played in `before`. Some steps need none.
pub fn line(steps: &[Step], before: &Position) -> Option<Line> {
    let step = *steps.last()?;
    let after = before.after(step).ok()?;
    let mut about = step.chooser();
    let (weight, text) = match step {
        Step::Draw { runner, .. } => {
            if matches!(after.due(), Due::Draw(next) if next.team == runner.team) {
                return None;
            }
            about = Some(runner.team);
            (Weight::Quiet, draws(steps, runner.team, &after))
        }
        Step::Give { giver, to: mate, gift, fee } => {
            let text = if fee.is_empty() { tr!(log.gives) } else { tr!(log.gives_paying) };
            let (giver, gift, fee) = (runner(giver), manas(gift), manas(fee));
            let text = super::fill(text, &[("runner", &giver), ("gift", &gift), ("to", &to(mate)), ("fee", &fee)]);
            (Weight::Notable, text)
        }
        Step::Discard { runner: who, colour } => {
            (Weight::Quiet, tr!(log.discards, runner = runner(who), manas = manas(colour.into())))
        }
        Step::Advance { runner: who } if after.is_home(who) => (Weight::Notable, tr!(log.home, runner = runner(who))),
        Step::Advance { runner: who } => {
            (Weight::Notable, tr!(log.advances, runner = runner(who), place = after.place(who)))
        }
        Step::Earn { .. } if matches!(after.due(), Due::Earn(_)) => return None,
        Step::Earn { team: of, .. } => {
            about = Some(of);
            (Weight::Notable, tr!(log.earns, team = team(of), manas = manas(after.bonus())))
        }
        Step::Receive { runner: who, colour } => {
            (Weight::Notable, tr!(log.receives, runner = runner(who), manas = manas(colour.into())))
        }
        Step::Rob { thief, victim, call } => {
            (Weight::Notable, tr!(log.robs, thief = runner(thief), victim = runner(victim), colour = colour(call)))
        }
        Step::Call { team: of, colour: call } => {
            (Weight::Quiet, tr!(log.calls, team = team(of), colour = colour(call)))
        }
        Step::Show { colour: shown } => match before.theft()?.taker(shown) {
            Some(taker) => (Weight::Lasting, tr!(log.shows, colour = colour(shown), runner = runner(taker))),
            None => (Weight::Lasting, tr!(log.shows_nothing, colour = colour(shown))),
        },
        Step::Take { colour, .. } => {
            let Due::Take { taker, loser } = before.due() else { return None };
            let loot = manas(colour.into());
            (Weight::Lasting, tr!(log.takes, taker = runner(taker), loser = runner(loser), manas = loot))
        }
        Step::Pass { team } => pass(team, before)?,
    };
    Some(Line { team: about, text, weight })
}

/// One sentence for a team's draws, which are the last of `steps`.
fn draws(steps: &[Step], of: Team, after: &Position) -> String {
    let drawn = |step: &Step| match *step {
        Step::Draw { runner, colour: drawn } if runner.team == of => {
            Some(tr!(log.drawn, colour = colour(drawn), runner = the(runner.kind)))
        }
        _ => None,
    };
    let mut parts: Vec<_> = steps.iter().rev().map_while(drawn).collect();
    parts.reverse();
    let text = tr!(log.draws, team = team(of), draws = list(&parts));
    if after.bag().is_empty() { format!("{text} {}", tr!(log.empty_bag)) } else { text }
}

fn pass(of: Team, before: &Position) -> Option<(Weight, String)> {
    let had_choice = before.forced().is_none();
    let has_moved = of.runners().into_iter().any(|runner| before.advances_left(runner) < runner.kind.advances());
    Some(match before.phase() {
        Phase::Supply => (Weight::Quiet, tr!(log.supplied, team = team(of))),
        Phase::Movement if had_choice => (Weight::Notable, tr!(log.stays, team = team(of))),
        Phase::Movement if !has_moved => {
            let need = |runner| {
                let missing = before.missing(runner);
                tr!(log.needs, runner = the(runner.kind), manas = manas(missing))
            };
            let needs: Vec<_> = before.racing(of).map(need).collect();
            (Weight::Notable, tr!(log.stuck, team = team(of), needs = needs.join(", ")))
        }
        Phase::Theft if had_choice => (Weight::Quiet, tr!(log.no_theft, team = team(of))),
        _ => return None,
    })
}

pub fn note(note: Note) -> Line {
    let text = match note.kind {
        NoteKind::Joined => tr!(log.joined),
        NoteKind::Left => tr!(log.left),
        NoteKind::Freed => tr!(log.freed),
        NoteKind::BotSeated => tr!(log.bot_seated),
        NoteKind::Hinted => tr!(log.hinted),
    };
    Line { team: Some(note.team), text: super::fill(text, &[("team", &team(note.team))]), weight: Weight::Quiet }
}

/// Why that team won.
pub fn victory(victory: Victory, seats: &[SeatView]) -> String {
    let who = player(seats, victory.team);
    match victory.margin {
        Margin::Alone => tr!(end.alone, who = who),
        Margin::ThirdRunner(rival) => tr!(end.third_runner, who = who, rival = player(seats, rival)),
        Margin::FirstHome(rival) => tr!(end.first_home, who = who, rival = player(seats, rival)),
    }
}
