//! Events as releases up to 0.2.0 stored them, in databases and in browsers. Their seats held names, and no players.

use super::{Digest, Event, GameId, Names, Occupant, Orders, PlayerId, Resumption, Table, Unreadable};
use crate::record::{Name, Record};
use crate::rules::Team;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Clone, Deserialize)]
struct OldSeat {
    team: Team,
    name: Option<Name>,
    occupant: Occupant,
    absent: Option<(Digest, Option<Name>)>,
}

#[derive(Deserialize)]
struct OldAbsentee {
    team: Team,
    browser: Digest,
    name: Option<Name>,
}

/// What a game that had moved from a server or a device kept beyond its record.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Carried {
    opening: u32,
    wins: Vec<u32>,
    undo_points: Vec<u32>,
    orders: Vec<Orders>,
}

/// Upgrades game after game. One browser with one name at one seat, through a table's rematches, becomes one player.
/// Under another name it stays another, so that each game shows what it did.
#[derive(Default)]
pub struct Upgrade {
    /// By the table's first game, the team, the browser and the name.
    players: BTreeMap<(GameId, Team, Option<Digest>, String), PlayerId>,
}

/// The people of one game, as its events bring them in.
struct Cast {
    game: GameId,
    members: Vec<Member>,
    /// Each seat as it last was, with the index of its member.
    seats: BTreeMap<Team, (OldSeat, usize)>,
}

struct Member {
    player: PlayerId,
    team: Team,
    name: Option<Name>,
    browser: Option<Digest>,
    is_absent: bool,
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Unreadable> {
    T::deserialize(value).map_err(Unreadable::because)
}

/// The items of the array at `path` in `event`, if there is one.
fn list<'a>(event: &'a mut Value, path: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    event.pointer_mut(path).and_then(Value::as_array_mut).into_iter().flatten()
}

impl Upgrade {
    /// Rewrites the JSON of one game's events, and gives the names that it has taken out.
    pub fn game(&mut self, id: GameId, events: &mut [String]) -> Result<Names, Unreadable> {
        let mut cast = Cast { game: id, members: Vec::new(), seats: BTreeMap::new() };
        let mut upgraded = Vec::new();
        for text in events.iter() {
            let mut event: Value = serde_json::from_str(text).map_err(Unreadable::because)?;
            cast.follow(&mut event)?;
            upgraded.push(upgrade_opening(event)?);
        }
        let mut rest = upgraded.iter().cloned();
        let opening = rest.next().ok_or_else(|| Unreadable::because("the game has no opening"))?;
        let mut table = Table::open(id, opening, 0)?;
        let first_game = table.link_seed();
        rest.try_for_each(|event| table.apply(event, 0))?;
        cast.settle_names(&table, first_game != id);

        for (text, event) in events.iter_mut().zip(&upgraded).filter(|(_, event)| event.names().is_some()) {
            *text = serde_json::to_string(event).map_err(Unreadable::because)?;
        }
        let needed = table.people().players;
        let mut names = Names::new();
        for member in cast.members.into_iter().filter(|member| needed.contains(&member.player)) {
            if member.name.is_none() && member.browser.is_none() {
                continue;
            }
            let name = member.name.as_ref().map(Name::to_string).unwrap_or_default();
            let player = *self.players.entry((first_game, member.team, member.browser, name)).or_insert(member.player);
            if player != member.player {
                for text in events.iter_mut() {
                    *text = text.replace(member.player.as_str(), player.as_str());
                }
            }
            names.extend(member.name.map(|name| (player, Some(name))));
        }
        Ok(names)
    }
}

impl Cast {
    /// Gives a player to each seat and each absentee in `event`.
    fn follow(&mut self, event: &mut Value) -> Result<(), Unreadable> {
        for absentee in list(event, "/opened/absentees") {
            let OldAbsentee { team, browser, name } = read(absentee)?;
            absentee["player"] = json!(self.absentee(team, browser, name));
        }
        for path in ["/opened/seats", "/seated/seats"] {
            for seat in list(event, path) {
                let old: OldSeat = read(seat)?;
                let absent =
                    old.absent.clone().map(|(browser, name)| (browser, self.absentee(old.team, browser, name)));
                seat["absent"] = json!(absent);
                seat["player"] = json!(self.sit(old));
            }
        }
        Ok(())
    }

    fn add(&mut self, team: Team) -> usize {
        let player = PlayerId::derive("upgrade", &[self.game.as_str(), &self.members.len().to_string()]);
        self.members.push(Member { player, team, name: None, browser: None, is_absent: false });
        self.members.len() - 1
    }

    fn absentee(&mut self, team: Team, browser: Digest, name: Option<Name>) -> PlayerId {
        let known = self.members.iter().rposition(|member| member.team == team && member.browser == Some(browser));
        let index = known.unwrap_or_else(|| self.add(team));
        let member = &mut self.members[index];
        member.name = name;
        member.browser = Some(browser);
        member.is_absent = true;
        member.player
    }

    /// The player who sits in `seat`: the one who was there, one who comes back, or else a new one.
    fn sit(&mut self, seat: OldSeat) -> PlayerId {
        let browser_of = |seat: &OldSeat| match seat.occupant {
            Occupant::Person { browser, .. } => Some(browser),
            _ => None,
        };
        let browser = browser_of(&seat);
        let is_back = |member: &Member| {
            let is_same = member.browser == browser || (member.name.is_some() && member.name == seat.name);
            member.is_absent && member.team == seat.team && is_same
        };
        let known = match self.seats.get(&seat.team) {
            Some((earlier, index)) if browser.is_some() && browser_of(earlier).is_some() => Some(*index),
            Some((_, index)) if browser.is_some() => self.members.iter().rposition(is_back).or(Some(*index)),
            Some((earlier, index)) if earlier.occupant == seat.occupant => Some(*index),
            _ => None,
        };
        let index = known.unwrap_or_else(|| self.add(seat.team));
        let member = &mut self.members[index];
        member.name = seat.name.clone();
        member.browser = browser;
        member.is_absent = false;
        self.seats.insert(seat.team, (seat, index));
        self.members[index].player
    }

    /// A seat used to keep the name of someone who had left it after the end, and to pass it on to a rematch.
    fn settle_names(&mut self, table: &Table, is_rematch: bool) {
        for seat in table.seats() {
            let Some((old, _)) = self.seats.get(&seat.team) else { continue };
            let kept_for = old.absent.clone().filter(|_| seat.browser().is_none()).and_then(|(_, name)| name);
            let shown = table.shown_player(seat);
            let is_vacant = is_rematch && seat.occupant == Occupant::Open;
            for member in &mut self.members {
                if member.player == shown && table.has_ended() {
                    member.name = old.name.clone().or(kept_for.clone());
                } else if member.player == seat.player && (table.has_ended() || is_vacant) {
                    member.name = None;
                }
            }
        }
    }
}

/// Reads an event whose seats have their players.
fn upgrade_opening(value: Value) -> Result<Event, Unreadable> {
    let mut event = read(&value)?;
    let Event::Opened(opening) = &mut event else { return Ok(event) };
    opening.outside_draws = !opening.record.steps().iter().all(|step| step.is_draw());
    if let Some(carried) = value.pointer("/opened/carryover") {
        let Carried { opening: count, wins, undo_points, orders } = read(carried)?;
        for (seat, wins) in opening.seats.iter().zip(wins) {
            opening.wins[seat.team as usize] = wins;
        }
        let whole: Record = opening.record.clone();
        opening.record.truncate(count as usize);
        let kept = opening.record.steps().len();
        let steps = whole.steps()[kept..].to_vec();
        opening.resumed = Some(Resumption { version: 1, kept: kept as u32, steps, undo_points, orders, spell: None });
        opening.outside_draws = true;
    }
    Ok(event)
}
