//! The team whose fioles are large. During supply they run ahead of the playback, so that nobody waits to give.

use super::Moment;
use crate::rules::{Due, Phase, Position, Runner, Step, Team, Theft};
use crate::session::{Controls, Situation};
use crate::table::has_had_turn;

#[derive(Clone, Copy, PartialEq)]
pub struct Desk {
    pub team: Team,
    /// What its fioles are drawn from, and its gestures judged in.
    pub position: Position,
    /// Whether it takes gestures.
    pub is_live: bool,
    /// Whether its turn is the one on screen.
    pub is_acting: bool,
    /// Whether it has ordered a supply turn that is still to come.
    pub is_ready: bool,
}

impl Desk {
    /// The `earlier` team keeps the desk until another has a reason to take it. Someone who only watches is shown each
    /// team during its supply turn, and the team that a review advises.
    pub fn new(moment: &Moment, controls: &Controls, earlier: Option<Team>, is_advised: bool) -> Self {
        let shown = moment.position;
        let mine = &controls.mine;
        let choosing = controls.choosing(moment.record.position());
        let team = if mine.is_empty() {
            shown.to_act().filter(|_| is_advised || shown.phase() == Phase::Supply).or(earlier)
        } else {
            let next = choosing.and_then(|next| next.to_act());
            let wanted = [shown.winner(), duellist(moment, mine, earlier), next, earlier, mine.first().copied()];
            wanted.into_iter().flatten().find(|team| mine.contains(team))
        };
        let team = team.unwrap_or(moment.record.position().turn());

        let may_give = shown.to_act().is_some() && mine.contains(&team) && !has_had_turn(&shown, team, Phase::Supply);
        let is_this_supply = |next: &Position| next.round() == shown.round() && next.phase() == Phase::Supply;
        // Gifts need not wait for the playback. Any other choice does.
        let live = choosing.filter(|next| if may_give { is_this_supply(next) } else { !moment.is_busy });
        let position = live.unwrap_or_else(|| if may_give { end_of_supply(moment, team) } else { shown });
        let is_acting = live.is_some() && !moment.is_busy && shown.to_act() == Some(team);
        let is_ready = live.is_some() && controls.planning.is_some_and(|planning| planning.is_ready);
        Self { team, position, is_live: live.is_some(), is_acting, is_ready }
    }

    /// Whether it takes gestures before its turn is on screen.
    pub fn is_ahead(&self) -> bool {
        self.is_live && !self.is_acting
    }

    /// What its gestures depend on, which other teams' steps leave as it is.
    pub fn situation(&self) -> Option<Situation> {
        self.is_live.then(|| Situation::of(&self.position))
    }

    pub fn is_choosing_a_theft(&self) -> bool {
        self.is_live && self.position.phase() == Phase::Theft && matches!(self.position.due(), Due::Turn(_))
    }

    pub fn can_advance(&self, runner: Runner) -> bool {
        self.is_live && self.position.check(Step::Advance { runner }).is_ok()
    }

    /// The step that a tap on `runner` would play with empty fingers, for `public/taps.js`. Empty where it plays none.
    pub fn meaning(&self, runner: Runner) -> String {
        match self.position.due() {
            Due::Receive(team) if self.is_live && team == runner.team => {
                format!("{runner} receives {}", self.position.bonus_left())
            }
            _ if self.can_advance(runner) => Step::Advance { runner }.to_string(),
            _ => String::new(),
        }
    }
}

/// Who keeps the desk while thefts are being shown, so that a duel is not played out in front of the next player.
fn duellist(moment: &Moment, mine: &[Team], earlier: Option<Team>) -> Option<Team> {
    let coming = moment.upcoming().first().and_then(|&step| Theft::attempted_by(step));
    let theft = coming.or(moment.duel.map(|duel| duel.theft)).filter(|_| moment.is_busy)?;
    let duellists = [theft.thief.team, theft.victim.team];
    let staying = earlier.filter(|team| duellists.contains(team));
    staying.or(duellists.into_iter().find(|team| mine.contains(team))).or(earlier)
}

/// The position after the last known step of this supply turn of `team`.
fn end_of_supply(moment: &Moment, team: Team) -> Position {
    let mut position = moment.position;
    for &step in moment.upcoming().iter().take_while(|&&step| step != Step::Pass { team }) {
        position.apply(step);
    }
    position
}

#[cfg(test)]
mod tests {
    use super::super::moment::tests::timeline;
    use super::*;
    use crate::rules::Kind;

    /// Brown's desk, while the screen still shows the end of the draws.
    fn browns_desk(lines: &str) -> Desk {
        let mut moment = Moment::end_of(&timeline(""));
        moment.follow(&timeline(lines));
        moment.is_busy = true;
        Desk::new(&moment, &Controls { mine: vec![Team::Brown], ..Controls::default() }, None, false)
    }

    #[test]
    fn fioles_are_live_while_a_rivals_gifts_are_still_being_shown() {
        let desk = browns_desk("pink gnome gives ogre red\npink passes");
        assert!(desk.is_ahead());
        assert_eq!(desk.position.to_act(), Some(Team::Brown));
    }

    #[test]
    fn a_duel_stays_with_its_duellists_while_the_next_player_waits() {
        let runners = Team::ALL[..3].iter().flat_map(|team| team.runners());
        let draws: String = runners.map(|runner| format!("{runner} draws red\n")).collect();
        let passes = "pink passes\nbrown passes\nblack passes\n".repeat(2);
        let duel = "pink gnome robs black gnome calling red\nblack calls blue\nbag shows yellow";
        let record = format!("fairy-race 1\nteams: pink brown black\n{draws}{passes}{duel}").parse().unwrap();
        let mut moment = Moment::end_of(&super::super::Timeline::local(record, 0));
        let controls = Controls { mine: Team::ALL[..3].to_vec(), ..Controls::default() };
        let holders = [true, false].map(|is_busy| {
            moment.is_busy = is_busy;
            Desk::new(&moment, &controls, Some(Team::Black), false).team
        });
        assert_eq!(holders, [Team::Black, Team::Brown]);
    }

    #[test]
    fn gifts_that_were_planned_do_not_come_undone_while_the_playback_catches_up() {
        let desk = browns_desk("pink passes\nbrown lutin gives ogre red\nbrown passes");
        assert!(!desk.is_live);
        assert_eq!(desk.position.fiole(Team::Brown.runner(Kind::Ogre)).len(), 2);
    }
}
