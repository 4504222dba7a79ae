use super::{Browser, Reply, Server, id, next_step, version};
use serde_json::{Value, json};

/// A tournament, with a browser for its host and one for each player.
pub struct Club {
    pub id: String,
    pub host: Browser,
    pub players: Vec<Browser>,
}

impl Club {
    pub fn at(server: &Server, settings: Value, names: &[&str]) -> Self {
        let host = server.browser();
        let id = id(&host.call("tournament-create", settings).ok()).to_owned();
        let club = Self { id, host, players: names.iter().map(|_| server.browser()).collect() };
        for (player, name) in club.players.iter().zip(names) {
            club.ask(player, "join", json!({"name": name})).ok();
        }
        club
    }

    /// The same browsers, asking another server.
    pub fn moved_to(&self, server: &Server) -> Self {
        let players = self.players.iter().map(|player| player.at(server)).collect();
        Self { id: self.id.clone(), host: self.host.at(server), players }
    }

    pub fn ask(&self, browser: &Browser, action: &str, mut fields: Value) -> Reply {
        fields["id"] = json!(self.id);
        browser.call(&format!("tournament-{action}"), fields)
    }

    #[track_caller]
    pub fn order(&self, action: &str, fields: Value) -> Value {
        self.ask(&self.host, action, fields).ok()
    }

    #[track_caller]
    pub fn read(&self) -> Value {
        self.host.get(&format!("/api/tournament?id={}", self.id)).ok()
    }

    /// The player who is to act in a game, and their view of it.
    pub fn to_act(&self, game: &str) -> (&Browser, Value) {
        let mut views = self.players.iter().map(|player| (player, player.game(game)));
        views.find(|(_, view)| view["mine"][0] == view["position"]["to_act"]).unwrap()
    }

    pub fn play_table(&self, game: &str) {
        let seated: Vec<_> = self.players.iter().map(|player| (player.game(game)["mine"][0].clone(), player)).collect();
        while let Some(step) = next_step(&self.host.record(game)) {
            let (_, player) = seated.iter().find(|(team, _)| team.as_str() == step.split(' ').next()).unwrap();
            player.play(game, version(&player.game(game)), &step).ok();
        }
    }

    /// Plays every table of the latest heat to its end.
    pub fn play_out(&self) {
        for table in self.read()["tables"].as_array().unwrap() {
            self.play_table(table["game"].as_str().unwrap());
        }
    }
}
