//! A device as the service worker runs it, and a server for it to upload to.

use crate::support::{person, stored, view};
use fairy_race::advice::Level;
use fairy_race::bot;
use fairy_race::device::{Entries, Outcome, Task};
use fairy_race::rules::Team;
use fairy_race::table::*;
use rand::{SeedableRng, rngs::SmallRng};
use serde_json::{Value, from_value, json};
use std::collections::BTreeMap;

pub fn seats(players: &[&str]) -> Value {
    Team::ALL.iter().zip(players).map(|(team, player)| json!({"team": team, "player": player})).collect()
}

pub struct Worker {
    pub kept: Entries,
    rng: SmallRng,
}

impl Worker {
    pub fn new(seed: u64) -> Self {
        Self { kept: Entries::new(), rng: SmallRng::seed_from_u64(seed) }
    }

    pub fn run(&mut self, task: Value) -> Result<Value, ProblemCode> {
        let task: Task = from_value(task).unwrap();
        loop {
            let Outcome { status, answer, writes, needs } = task.clone().run(self.kept.clone(), 0, &mut self.rng);
            self.kept.extend(writes);
            match needs {
                Some(id) => self.kept.insert(id, None),
                None if status == 200 => return Ok(answer),
                None => return Err(from_value(answer["code"].clone()).unwrap()),
            };
        }
    }

    pub fn ask(&mut self, name: &str, id: &str, mut fields: Value) -> Result<Value, ProblemCode> {
        (fields["call"], fields["id"]) = (json!(name), json!(id));
        self.run(json!({"answer": fields}))
    }

    pub fn call(&mut self, name: &str, id: &str, fields: Value) -> Result<View, ProblemCode> {
        self.ask(name, id, fields).map(|view| from_value(view).unwrap())
    }

    pub fn game(&mut self, id: &str) -> View {
        self.call("game", id, json!({})).unwrap()
    }

    /// Gives the fork that it tells of.
    pub fn copy(&mut self, view: &View) -> Option<String> {
        from_value(self.run(json!({"copy": {"view": view}})).unwrap()).unwrap()
    }

    pub fn holds(&self, id: &str) -> bool {
        self.kept.get(&GameId::parse(id).unwrap()).into_iter().flatten().any(|kept| !kept["unsent"].is_null())
    }

    pub fn errands(&mut self) -> Vec<Value> {
        from_value(self.run(json!({"errands": {"is_retry": false}})).unwrap()).unwrap()
    }

    pub fn finish(&mut self, errand: &Value, reply: Result<Option<View>, ProblemCode>) {
        let (answer, refusal) = (reply.clone().ok().flatten(), reply.err());
        self.run(json!({"finish": {"errand": errand, "answer": answer, "refusal": refusal}})).unwrap();
    }

    /// Runs errands until there is none.
    pub fn sync(&mut self, server: &mut Server) {
        for _ in 0..4 {
            for errand in self.errands() {
                self.finish(&errand, server.serve(&errand));
            }
        }
        assert_eq!(self.errands(), [] as [Value; 0]);
    }
}

pub struct Server {
    pub games: BTreeMap<String, Table>,
    pub who: Person,
    pub rng: SmallRng,
}

impl Server {
    pub fn new(seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        Self { games: BTreeMap::new(), who: person(&mut rng), rng }
    }

    pub fn create(&mut self, request: Value) -> String {
        let secret = request["secret"].as_str().map(|secret| Source::Secret(secret.into()).id());
        let id = secret.unwrap_or_else(|| GameId::random(&mut self.rng));
        let opening = from_value::<GameRequest>(request).unwrap().open(id, self.who, &mut self.rng).unwrap();
        self.games.insert(id.to_string(), Table::open(id, stored(&opening), 0).unwrap());
        id.to_string()
    }

    pub fn view(&self, id: &str, since: Option<Version>) -> View {
        view(&self.games[id], self.who, 0, since)
    }

    pub fn change(
        &mut self,
        id: &str,
        judge: impl FnOnce(&Table, Digest, &mut SmallRng) -> Result<Option<Event>, Problem>,
    ) -> Result<(), ProblemCode> {
        let table = self.games.get_mut(id).ok_or(ProblemCode::NoSuchGame)?;
        let granted = judge(table, self.who.browser, &mut self.rng).map_err(|problem| problem.code)?;
        granted.iter().for_each(|event| table.apply(stored(event), 0).unwrap());
        Ok(())
    }

    pub fn call(&mut self, id: &str, call: Value) -> Result<(), ProblemCode> {
        self.change(id, |table, who, rng| table.judge(who, &from_value(call).unwrap(), rng))
    }

    pub fn play(&mut self, id: &str, step: &str) {
        self.call(id, json!({"call": "play", "version": self.games[id].version(), "step": step})).unwrap();
    }

    pub fn play_bots(&mut self, id: &str) {
        while self.games[id].bot_to_act().is_some() {
            let play = |table: &Table, _, rng: &mut SmallRng| {
                table.play_bot(table.version(), &bot::plan(Level::Adept, table.position(), rng), rng).map(Some)
            };
            self.change(id, play).unwrap();
        }
    }

    pub fn serve(&mut self, errand: &Value) -> Result<Option<View>, ProblemCode> {
        let (id, body) = (errand["id"].as_str().unwrap(), &errand["body"]);
        if errand["name"] == "delete" {
            return self.games.remove(id).map(|_| None).ok_or(ProblemCode::NoSuchGame);
        }
        let branch = from_value::<Branch>(body["branch"].clone()).unwrap().read().map_err(|problem| problem.code)?;
        let origin: Option<Origin> = from_value(body["origin"].clone()).unwrap();
        if let Some(origin) = origin.filter(|_| !self.games.contains_key(id)) {
            assert_eq!(origin.source.id().as_str(), id);
            let previous = self.games.values().find(|table| origin.source == Source::RematchOf(table.id()));
            let opening = branch.open(&origin, previous, self.who, &mut self.rng).map_err(|problem| problem.code)?;
            let mut table = Table::open(origin.source.id(), stored(&opening), 0).unwrap();
            previous.iter().for_each(|previous| table.set_names(previous.names()));
            self.games.insert(id.into(), table);
        }
        self.change(id, |table, who, rng| table.upload(who, &branch, rng))?;
        Ok(Some(self.view(id, None)))
    }
}
