//! What each team has done lately, which stays on screen until the player ends another turn of supply.

use super::Moment;
use crate::rules::{Colour, Runner, Step, Team};
use crate::ui::words::{self, Players, tr};

/// One team's part.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Doings {
    gifts: u8,
    /// By runner.
    corridors: [u8; 3],
    arrivals: u8,
    passes: u8,
    theft: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Attempt {
    victim: Team,
    is_decided: bool,
    /// Who took what.
    loot: Option<(Team, Colour)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recap([Doings; Team::ALL.len()]);

/// Where the round begins in which `team` last ended its supply.
fn start(steps: &[Step], team: Team) -> usize {
    let pass = steps.iter().rposition(|&step| step == Step::Pass { team }).unwrap_or(0);
    steps[..pass].iter().rposition(|step| matches!(step, Step::Draw { .. })).unwrap_or(0)
}

impl Recap {
    /// For the player of `team`. It goes back to the start of a round, as a plan may have been made that early.
    pub fn new(moment: &Moment, team: Team) -> Self {
        let steps = &moment.record.steps()[..moment.count];
        let (mut all, mut thief) = (Self::default().0, team);
        for &step in &steps[start(steps, team)..] {
            let own = &mut all[step.chooser().unwrap_or(thief) as usize];
            match step {
                Step::Give { .. } => own.gifts = own.gifts.saturating_add(1),
                Step::Pass { .. } => own.passes = own.passes.saturating_add(1),
                Step::Advance { runner } => {
                    own.arrivals +=
                        u8::from(own.corridors[runner.kind as usize] == 0 && moment.position.is_home(runner));
                    own.corridors[runner.kind as usize] += 1;
                }
                Step::Rob { thief: runner, victim, .. } => {
                    thief = runner.team;
                    own.theft = Some(Attempt { victim: victim.team, is_decided: false, loot: None });
                }
                Step::Show { .. } => own.theft.iter_mut().for_each(|theft| theft.is_decided = true),
                Step::Take { team, colour } => {
                    all[thief as usize].theft.iter_mut().for_each(|theft| theft.loot = Some((team, colour)));
                }
                _ => {}
            }
        }
        // While its loot is being chosen, a theft has no outcome to tell.
        if moment.position.theft().is_some() {
            all[thief as usize].theft.take_if(|theft| theft.loot.is_none());
        }
        Self(all)
    }

    pub fn corridors(&self, runner: Runner) -> u8 {
        self.0[runner.team as usize].corridors[runner.kind as usize]
    }

    pub fn has_robbed(&self, thief: Team, victim: Team) -> bool {
        self.0[thief as usize].theft.is_some_and(|theft| theft.victim == victim)
    }

    /// What `team` has done, in a few words. Its own player needs only the outcome of a theft.
    pub fn phrase(&self, team: Team, is_own: bool, players: &Players) -> Option<String> {
        let name = |team| players.name(team);
        let Doings { gifts, corridors, arrivals, passes, theft } = self.0[team as usize];
        let gifts = match gifts {
            0 => None,
            1 => Some(tr!(recap.gift).into()),
            _ => Some(tr!(recap.gifts, n = gifts)),
        };
        let moves = match corridors.iter().sum() {
            0 => (passes >= 2).then(|| tr!(recap.still).into()),
            count => Some(tr!(recap.moves, corridors = words::corridors(count))),
        };
        let arrivals = (arrivals > 0).then(|| tr!(recap.home, n = arrivals));
        let theft = theft.filter(|theft| theft.is_decided).map(|Attempt { victim, loot, .. }| match loot {
            Some((taker, colour)) if taker == team => {
                tr!(recap.stole, manas = words::manas(colour.into()), who = name(victim))
            }
            Some((_, colour)) => tr!(recap.lost, manas = words::manas(colour.into()), who = name(victim)),
            None => tr!(recap.missed, who = name(victim)),
        });
        let parts: Vec<String> =
            [gifts, moves, arrivals].into_iter().flatten().filter(|_| !is_own).chain(theft).collect();
        (!parts.is_empty()).then(|| tr!(prompt.to, who = name(team), task = parts.join(", ")))
    }
}

#[cfg(test)]
mod tests {
    use super::super::moment::tests::timeline;
    use super::*;

    const ROUND: &str = "pink passes\nbrown gnome gives ogre blue\nbrown passes\npink passes\nbrown lutin advances\n\
        brown passes\npink passes\nbrown ogre robs pink ogre calling red\npink calls blue\nbag shows yellow\n\
        brown takes blue\nbrown gnome draws red\nbrown lutin draws red\nbrown ogre draws blue\npink gnome draws red\n\
        pink lutin draws red\npink ogre draws red\nbrown ogre discards blue\nbrown passes\n";

    fn browns_doings(lines: &str) -> Option<String> {
        words::speak("en");
        let recap = Recap::new(&Moment::end_of(&timeline(lines)), Team::Pink);
        recap.phrase(Team::Brown, false, &Players::default())
    }

    #[test]
    fn the_last_round_stays_until_the_player_ends_the_next_supply() {
        let told = Some("Brown: 1 gift, ran 1 corridor, stole 1 blue from Pink".to_owned());
        assert_eq!(browns_doings(ROUND), told);
        assert_eq!(browns_doings(&format!("{ROUND}pink gnome gives ogre red")), told);
        assert_eq!(browns_doings(&format!("{ROUND}pink passes")), None);
    }
}
