//! What happened, in plain sentences.

use super::{Players, colour, list, manas, runner, team, the, tr};
use crate::rules::{Colour, Due, Margin, Phase, Position, Step, Team, Theft, Victory};
use crate::table::{Note, NoteKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub team: Option<Team>,
    pub text: String,
    pub is_heading: bool,
}

/// The sentence for the last of `steps`, which was played in `before`. Some steps need none.
pub fn sentence(steps: &[Step], before: &Position, players: &Players) -> Option<Sentence> {
    let step = *steps.last()?;
    let after = before.after(step).ok()?;
    let mut about = step.chooser();
    let text = match step {
        Step::Draw { runner, .. } => {
            if matches!(after.due(), Due::Draw(next) if next.team == runner.team) {
                return None;
            }
            about = Some(runner.team);
            draws(steps, runner.team, &after, players)
        }
        Step::Give { giver, to: mate, gift, fee } => {
            let (giver, gift) = (runner(giver), manas(gift));
            if fee.is_empty() {
                tr!(log.gives, runner = giver, gift = gift, mate = the(mate))
            } else {
                tr!(log.gives_paying, runner = giver, gift = gift, mate = the(mate), fee = manas(fee))
            }
        }
        Step::Discard { runner: who, colour } => {
            tr!(log.discards, runner = runner(who), manas = manas(colour.into()))
        }
        Step::Advance { runner: who } if after.is_home(who) => tr!(log.home, runner = runner(who)),
        Step::Advance { runner: who } => {
            tr!(log.advances, runner = runner(who), place = after.place(who))
        }
        Step::Earn { .. } if matches!(after.due(), Due::Earn(_)) => return None,
        Step::Earn { team: of, .. } => {
            about = Some(of);
            tr!(log.earns, who = players.name(of), manas = manas(after.bonus()))
        }
        Step::Receive { runner: who, colour } => {
            tr!(log.receives, runner = runner(who), manas = manas(colour.into()))
        }
        Step::Rob { thief, victim, call } => {
            tr!(log.robs, thief = runner(thief), victim = runner(victim), colour = colour(call))
        }
        Step::Call { team: of, colour: call } => {
            tr!(log.calls, who = players.name(of), colour = colour(call))
        }
        Step::Show { colour } => outcome(before.theft()?, colour),
        Step::Take { colour, .. } => {
            let Due::Take { taker, loser } = before.due() else { return None };
            let loot = manas(colour.into());
            tr!(log.takes, taker = runner(taker), loser = runner(loser), manas = loot)
        }
        Step::Pass { .. } if after.winner().is_some() => {
            about = after.winner();
            victory(&after, players, None)?
        }
        Step::Pass { team } => pass(team, before, players)?,
    };
    Some(Sentence { team: about, text, is_heading: false })
}

/// One sentence for a team's draws, which are the last of `steps`.
fn draws(steps: &[Step], of: Team, after: &Position, players: &Players) -> String {
    let drawn = |step: &Step| match *step {
        Step::Draw { runner, colour: drawn } if runner.team == of => {
            Some(tr!(log.drawn, colour = colour(drawn), runner = the(runner.kind)))
        }
        _ => None,
    };
    let mut parts: Vec<_> = steps.iter().rev().map_while(drawn).collect();
    parts.reverse();
    let text = tr!(log.draws, who = players.name(of), draws = list(&parts));
    if after.bag().is_empty() { format!("{text} {}", tr!(log.empty_bag)) } else { text }
}

fn pass(of: Team, before: &Position, players: &Players) -> Option<String> {
    let had_choice = before.forced().is_none();
    let has_moved = of.runners().into_iter().any(|runner| before.advances_left(runner) < runner.kind.advances());
    Some(match before.phase() {
        Phase::Supply => tr!(log.supplied, who = players.name(of)),
        Phase::Movement if had_choice => tr!(log.stays, who = players.name(of)),
        Phase::Movement if !has_moved => {
            let need = |runner| {
                let missing = before.missing(runner);
                tr!(log.needs, runner = the(runner.kind), manas = manas(missing))
            };
            let needs: Vec<_> = before.racing(of).map(need).collect();
            tr!(log.stuck, who = players.name(of), needs = needs.join(", "))
        }
        Phase::Theft if had_choice => tr!(log.no_theft, who = players.name(of)),
        _ => return None,
    })
}

pub fn note(note: Note, players: &Players) -> Sentence {
    let team = team(note.team);
    let text = match note.kind {
        NoteKind::Joined => match players.joiner(note) {
            Some(who) => tr!(log.joined_as, who = who, team = team),
            None => tr!(log.joined, team = team),
        },
        NoteKind::Offline => tr!(log.offline).into(),
        NoteKind::Left => tr!(log.left, team = team),
        NoteKind::Freed => tr!(log.freed, team = team),
        NoteKind::BotSeated => tr!(log.bot_seated, team = team),
        NoteKind::Removed => tr!(log.removed, team = team),
        NoteKind::Rematch => tr!(live.rematch, who = players.name(note.team)),
        NoteKind::Hinted => tr!(log.hinted, who = players.name(note.team)),
    };
    Sentence { team: Some(note.team), text, is_heading: false }
}

/// Who wins a theft when the bag shows `shown`, and why.
pub fn outcome(theft: Theft, shown: Colour) -> String {
    let is_called = shown == theft.call || Some(shown) == theft.answer;
    match theft.taker(shown).map(runner) {
        Some(taker) if is_called => tr!(log.shows, colour = colour(shown), runner = taker),
        Some(ogre) => tr!(log.shows_third, colour = colour(shown), runner = ogre),
        None => tr!(log.shows_nothing, colour = colour(shown)),
    }
}

/// Why the winner won, with every team that it had to be told apart from. It speaks to the player of `reader`.
pub fn victory(end: &Position, players: &Players, reader: Option<Team>) -> Option<String> {
    let Victory { team: winner, margin } = end.leader()?;
    let is_level = |team| end.rear(team) == end.rear(winner) || !matches!(margin, Margin::FirstHome(_));
    let finishers = end.arrivals().iter().filter(|&&team| end.home_count(team) >= Position::RUNNERS_TO_WIN);
    let rivals = finishers.filter(|&&team| team != winner && is_level(team));
    let name = |&team: &Team| if reader == Some(team) { tr!(end.you) } else { players.name(team) }.to_owned();
    let rivals = list(&rivals.map(name).collect::<Vec<_>>());
    let who = players.name(winner);
    let has_all_home = end.racing(winner).next().is_none();
    Some(match (margin, reader == Some(winner)) {
        (Margin::FirstHome(_), true) => tr!(end.you_first_home, rivals = rivals),
        (Margin::FirstHome(_), false) => tr!(end.first_home, who = who, rivals = rivals),
        (_, true) if has_all_home => tr!(end.you_all_home).into(),
        (_, false) if has_all_home => tr!(end.all_home, who = who),
        (Margin::Alone, true) => tr!(end.you_alone).into(),
        (Margin::Alone, false) => tr!(end.alone, who = who),
        (Margin::ThirdRunner(_), true) => tr!(end.your_third_runner, rivals = rivals),
        (Margin::ThirdRunner(_), false) => tr!(end.third_runner, who = who, rivals = rivals),
    })
}
