//! The position as JSON (`docs/record.md`), without `legal`: steps are spelt by `record`.

use super::{Colour, HouseRule, Manas, Position, Team};
use serde::{Serialize, Serializer, ser::SerializeMap};

/// Writes the pairs that a closure yields as an object, without building one.
struct Object<F>(F);

impl<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>, F: Fn() -> I> Serialize for Object<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(pairs) = self;
        serializer.collect_map(pairs())
    }
}

#[derive(Serialize)]
struct RunnerJson {
    place: u8,
    fiole: Manas,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runner = |runner| RunnerJson { place: self.place(runner), fiole: self.fiole(runner) };
        let by_kind = |team: Team| Object(move || team.runners().map(|one| (one.kind, runner(one))));
        let by_team = Object(|| self.teams().iter().map(|&team| (team, by_kind(team))));
        let bag = Object(|| Colour::ALL.map(|colour| (colour, self.bag().count(colour))));
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("round", &self.round())?;
        map.serialize_entry("phase", &self.phase())?;
        map.serialize_entry("rune", &self.rune())?;
        map.serialize_entry("to_act", &self.to_act())?;
        map.serialize_entry("bag", &bag)?;
        map.serialize_entry("bonus", &self.bonus())?;
        if self.rules().has(HouseRule::ChosenBonus) {
            map.serialize_entry("bonus_owed", &self.bonus_owed())?;
        }
        if !self.rules().is_empty() {
            map.serialize_entry("rules", &self.rules())?;
        }
        map.serialize_entry("runners", &by_team)?;
        map.serialize_entry("winner", &self.winner())?;
        map.end()
    }
}
