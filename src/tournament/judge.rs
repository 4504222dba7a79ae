//! Judging what players and the host ask for. `None` is a request that is granted and changes nothing.

use super::namesakes::told_apart;
use super::state::Heat;
use super::{Candidate, Change, Entrant, Event, HeatTable, MAX_CHANGES, MAX_HEATS, MAX_PLAYERS, Tournament, seat};
use crate::record::Name;
use crate::table::{Clock, Digest, GameId, HeatTag, Millis, PlayerId, Problem, ProblemCode};
use rand::Rng;

/// For how long the private link to the host's powers works.
const LINK_LIFETIME: Millis = 60 * 60 * 1000;

/// What can be asked of a tournament. The number is a heat's in `Start` and `Stop`, and elsewhere a player's.
#[derive(Clone, Debug)]
pub enum Request {
    Join(Name),
    /// Asks for the place that the host has offered to this player's new device.
    Return(u32),
    Claim(Digest),
    Forget,
    /// Hands all that the caller has here to this browser.
    Transfer(Digest),
    Start(u32),
    Stop(u32),
    Pause(bool),
    Finish,
    Door(bool),
    Rename(u32, Name),
    Remove(u32),
    Offer(u32, bool),
    /// Gives a player's place to one of the devices that ask for it.
    Admit {
        player: u32,
        device: u32,
    },
    Link(Digest),
}

type Verdict = Result<Option<Change>, Problem>;

fn event_if(is_due: bool, event: Event) -> Verdict {
    Ok(is_due.then(|| event.into()))
}

fn with_name(event: Event, player: PlayerId, name: Option<Name>) -> Change {
    Change { names: vec![(player, name)], ..event.into() }
}

fn wrong_heat(message: impl Into<String>) -> Problem {
    Problem::new(ProblemCode::WrongHeat, message)
}

impl Request {
    /// Whether it only takes something of a person's out, or ends a heat. No limit stands in the way of that.
    pub fn is_unlimited(&self) -> bool {
        matches!(self, Self::Forget | Self::Remove(_) | Self::Stop(_))
    }

    fn is_for_the_host(&self) -> bool {
        !matches!(self, Self::Join(_) | Self::Return(_) | Self::Claim(_) | Self::Forget | Self::Transfer(_))
    }
}

impl Tournament {
    pub fn judge(&self, browser: Digest, request: &Request, clock: Clock, rng: &mut impl Rng) -> Verdict {
        if request.is_for_the_host() {
            self.check_host(browser)?;
        }
        let change = match *request {
            Request::Join(ref name) => self.join(browser, name, rng),
            Request::Return(number) => self.ask_for_place(browser, number, clock.now),
            Request::Claim(link) => self.claim(browser, link, clock.now),
            Request::Forget => {
                let player = self.entrant_on(browser).map(|entrant| entrant.player);
                Ok(player.map(|player| with_name(Event::Forgotten(player), player, None)))
            }
            Request::Transfer(to) => {
                let moves_a_player = self.entrant_on(browser).is_some() && self.entrant_on(to).is_none();
                event_if(self.host == browser || moves_a_player, Event::Transferred { from: browser, to })
            }
            Request::Start(heat) => self.start(heat, rng),
            Request::Stop(heat) => self.stop(heat),
            Request::Pause(on) => self.pause(on, clock),
            Request::Finish => self.finish(),
            Request::Door(is_open) => event_if(is_open != self.is_door_open, Event::Door { is_open }),
            Request::Rename(number, ref name) => self.rename(number, name),
            Request::Remove(number) => {
                let player = self.numbered(number).ok().map(|entrant| entrant.player);
                Ok(player.map(|player| with_name(Event::Removed(player), player, None)))
            }
            Request::Offer(number, on) => {
                let entrant = self.numbered(number)?;
                event_if(on != entrant.is_awaited(clock.now), Event::Awaited { player: entrant.player, on })
            }
            Request::Admit { player, device } => self.admit(player, device, clock.now),
            Request::Link(link) => Ok(Some(Event::Linked(link).into())),
        }?;
        if change.is_some() && self.version >= MAX_CHANGES && !request.is_unlimited() {
            let message = format!("the tournament has reached the limit of {MAX_CHANGES} changes");
            return Err(Problem::new(ProblemCode::TournamentLimit, message));
        }
        Ok(change)
    }

    pub fn check_host(&self, browser: Digest) -> Result<(), Problem> {
        if self.host == browser {
            return Ok(());
        }
        Err(Problem::new(ProblemCode::NotTheHost, "only the tournament's host can do this"))
    }

    fn numbered(&self, number: u32) -> Result<&Entrant, Problem> {
        let entrant = self.entrants.iter().find(|entrant| entrant.number == number);
        entrant.ok_or_else(|| Problem::new(ProblemCode::NoSuchPlayer, format!("the tournament has no player {number}")))
    }

    /// `wanted`, with a number added if another player has that name.
    fn free_name(&self, player: PlayerId, wanted: &Name) -> Name {
        let others = self.entrants.iter().filter(|entrant| entrant.player != player);
        told_apart(wanted, &others.filter_map(|entrant| entrant.name.as_ref()).collect::<Vec<_>>())
    }

    fn join(&self, browser: Digest, name: &Name, rng: &mut impl Rng) -> Verdict {
        if self.entrant_on(browser).is_some() {
            return Ok(None);
        }
        if !self.is_door_open || self.is_finished {
            return Err(Problem::new(ProblemCode::DoorClosed, "this tournament takes no more players"));
        }
        if self.entrants.len() >= MAX_PLAYERS {
            let message = format!("this tournament is full: it takes {MAX_PLAYERS} players at most");
            return Err(Problem::new(ProblemCode::TournamentFull, message));
        }
        let player = PlayerId::random(rng);
        Ok(Some(with_name(Event::Joined { player, browser }, player, Some(self.free_name(player, name)))))
    }

    fn rename(&self, number: u32, name: &Name) -> Verdict {
        let Entrant { player, name: ref known, .. } = *self.numbered(number)?;
        let name = Some(self.free_name(player, name));
        Ok((name != *known).then(|| with_name(Event::Renamed(player), player, name)))
    }

    /// Anyone in the room can ask, so asking takes nothing. The host sees whose screen shows which number.
    fn ask_for_place(&self, browser: Digest, number: u32, now: Millis) -> Verdict {
        let entrant = self.numbered(number)?;
        if entrant.browser == browser {
            return Ok(None);
        }
        self.check_on_offer(entrant, browser, now)?;
        if entrant.asked_by.contains(&browser) {
            return Ok(None);
        }
        if entrant.asked_by.len() >= MAX_PLAYERS {
            let message = format!("{MAX_PLAYERS} devices ask for this place already; the host can offer it anew");
            return Err(Problem::new(ProblemCode::NoSuchPlayer, message));
        }
        Ok(Some(Event::Asked { player: entrant.player, browser }.into()))
    }

    /// A child often joins afresh on the new device before anyone thinks of the old place. That entry then goes.
    fn admit(&self, number: u32, device: u32, now: Millis) -> Verdict {
        let entrant = self.numbered(number)?;
        if self.device_number(entrant.browser) == Some(device) {
            return Ok(None);
        }
        let Some(&browser) = entrant.asked_by.iter().find(|&&asker| self.device_number(asker) == Some(device)) else {
            return Err(Problem::new(
                ProblemCode::NoSuchPlayer,
                format!("device {device} does not ask for this place"),
            ));
        };
        self.check_on_offer(entrant, browser, now)?;
        let names = self.entrant_on(browser).map(|fresh| (fresh.player, None)).into_iter().collect();
        Ok(Some(Change { names, ..Event::Returned { player: entrant.player, browser }.into() }))
    }

    fn check_on_offer(&self, entrant: &Entrant, browser: Digest, now: Millis) -> Result<(), Problem> {
        if !entrant.is_awaited(now) || self.has_had_a_seat(browser) {
            return Err(Problem::new(ProblemCode::NoSuchPlayer, "this place is not on offer to this browser"));
        }
        Ok(())
    }

    fn has_had_a_seat(&self, browser: Digest) -> bool {
        self.entrant_on(browser).is_some_and(|own| self.heats.iter().any(|heat| heat.place_of(own.player).is_some()))
    }

    fn claim(&self, browser: Digest, link: Digest, now: Millis) -> Verdict {
        if self.host == browser {
            return Ok(None);
        }
        if self.link.is_some_and(|(known, made)| known == link && now.saturating_sub(made) < LINK_LIFETIME) {
            return Ok(Some(Event::Claimed(browser).into()));
        }
        Err(Problem::new(ProblemCode::BadSeatLink, "this link has expired, been used or been replaced"))
    }

    fn start(&self, heat: u32, rng: &mut impl Rng) -> Verdict {
        let latest = self.heats.len() as u32;
        if (1..=latest).contains(&heat) {
            return Ok(None);
        }
        if self.is_running() {
            return Err(wrong_heat(format!("heat {latest} is still under way")));
        }
        if heat != latest + 1 {
            return Err(wrong_heat(format!("the next heat is number {}", latest + 1)));
        }
        if self.heats.len() >= MAX_HEATS {
            let message = format!("a tournament has {MAX_HEATS} heats at most");
            return Err(Problem::new(ProblemCode::TournamentLimit, message));
        }
        if self.entrants.len() < 2 {
            return Err(Problem::new(ProblemCode::TooFewPlayers, "a heat needs two players at least"));
        }

        let candidates: Vec<_> = self.entrants.iter().map(|entrant| self.candidate(entrant.player)).collect();
        let mut tables = Vec::new();
        let mut games = Vec::new();
        for (table, seated) in (1..).zip(seat(&candidates, self.settings.size.into(), rng)) {
            let entrants = seated.iter().map(|&index| &self.entrants[index]);
            let players: Vec<_> = entrants.map(|entrant| (entrant.player, entrant.browser)).collect();
            let game = GameId::random(rng);
            let tag = HeatTag { tournament: self.id, heat, table };
            let setup = self.settings.setup(players.len());
            games.push((game, tag.open(game, setup, self.settings.hints, &players, rng)?));
            tables.push(HeatTable { game, players: players.into_iter().map(|(player, _)| player).collect() });
        }
        Ok(Some(Change { games, ..Event::Started(tables).into() }))
    }

    fn candidate(&self, player: PlayerId) -> Candidate {
        let points = self.heats.iter().filter_map(|heat| heat.score_of(player)).map(|score| score.points).sum();
        let mut candidate = Candidate { points, met: vec![0; self.entrants.len()], starts: 0, seats: 0 };
        for heat in self.heats.iter().filter(|heat| heat.counts()) {
            let Some((table, seat)) = heat.place_of(player) else { continue };
            candidate.starts += u32::from(seat == 0);
            candidate.seats += seat as u32;
            for (met, other) in candidate.met.iter_mut().zip(&self.entrants) {
                *met += u32::from(heat.tables[table].players.contains(&other.player));
            }
        }
        candidate
    }

    fn stop(&self, heat: u32) -> Verdict {
        if !(1..=self.heats.len()).contains(&(heat as usize)) {
            return Err(wrong_heat(format!("heat {heat} has not started")));
        }
        event_if(heat as usize == self.heats.len() && self.heat_in_play().is_some(), Event::Stopped)
    }

    fn heat_in_play(&self) -> Option<&Heat> {
        self.heat_under_way().filter(|heat| !heat.flags.is_stopped)
    }

    fn pause(&self, on: bool, clock: Clock) -> Verdict {
        let heat = self.heat_in_play().ok_or_else(|| wrong_heat("no heat is under way"))?;
        let event = if on { Event::Paused { spent: heat.spent(clock) } } else { Event::Resumed };
        event_if(on != heat.flags.is_paused, event)
    }

    fn finish(&self) -> Verdict {
        if self.is_running() || self.heats.is_empty() {
            return Err(wrong_heat("the podium comes after a heat has ended"));
        }
        event_if(!self.is_finished, Event::Finished)
    }
}
