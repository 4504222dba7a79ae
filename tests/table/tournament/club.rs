use fairy_race::advice::Level;
use fairy_race::bot;
use fairy_race::rules::{Step, Team};
use fairy_race::table::{self, Clock, Digest, GameId, Millis, Person, ProblemCode, Table, View, Viewer};
use fairy_race::tournament::*;
use rand::{SeedableRng, rngs::SmallRng};

use crate::support::stored;

/// A tournament and the tables of its latest heat, looked after as a server would.
pub struct Club {
    pub tournament: Tournament,
    pub tables: Vec<Table>,
    pub host: Digest,
    /// Player `n` is on `browsers[n - 1]`.
    pub browsers: Vec<Digest>,
    pub now: Millis,
    /// The teams that have their game on screen, at every table.
    pub looking: Vec<Team>,
    pub rng: SmallRng,
}

impl Club {
    pub fn of(players: usize, size: i32) -> Self {
        Self::with(players, SettingsRequest { size: Some(size), ..Default::default() }, 1)
    }

    pub fn with(players: usize, settings: SettingsRequest, seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let host = Digest::random(&mut rng);
        let opening = Event::Opened { host, settings: settings.read().unwrap() };
        let tournament = Tournament::open(GameId::random(&mut rng), None, opening).unwrap();
        let mut club =
            Self { tournament, tables: Vec::new(), host, browsers: Vec::new(), now: 0, looking: Vec::new(), rng };
        for number in 1..=players {
            club.join(&format!("P{number}")).unwrap();
        }
        club
    }

    pub fn clock(&self) -> Clock {
        Clock { now: self.now, patience: 120, ..Clock::default() }
    }

    pub fn join(&mut self, name: &str) -> Result<Digest, ProblemCode> {
        let browser = Digest::random(&mut self.rng);
        self.ask(browser, Request::Join(name.parse().unwrap()))?;
        self.browsers.push(browser);
        Ok(browser)
    }

    pub fn ask(&mut self, browser: Digest, request: Request) -> Result<(), ProblemCode> {
        let clock = self.clock();
        let verdict = self.tournament.judge(browser, &request, clock, &mut self.rng).map_err(|problem| problem.code)?;
        if let Some(Change { event, names, games }) = verdict {
            self.apply(&event);
            self.tournament.take_names(names);
            if !games.is_empty() {
                self.tables =
                    games.iter().map(|(id, opening)| Table::open(*id, stored(opening), self.now).unwrap()).collect();
            }
        }
        self.attend();
        Ok(())
    }

    #[track_caller]
    pub fn order(&mut self, request: Request) {
        self.ask(self.host, request).unwrap();
    }

    pub fn start(&mut self) {
        self.order(Request::Start(self.view().heat + 1));
    }

    pub fn stop(&mut self) {
        self.order(Request::Stop(self.view().heat));
    }

    /// Stops a heat as soon as it counts.
    pub fn stop_after_a_move(&mut self) {
        self.play_until(0, |table| Race::of(table).lanes.iter().any(|lane| lane.percent > 0));
        self.stop();
    }

    fn apply(&mut self, event: &Event) {
        self.tournament.apply(serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap(), self.now).unwrap();
    }

    fn races(&self) -> Vec<Race> {
        self.tables.iter().filter(|_| self.tournament.is_running()).map(Race::of).collect()
    }

    pub fn attend(&mut self) {
        let clock = self.clock();
        loop {
            for table in &mut self.tables {
                while let Some(event) = self.tournament.direct(table, &self.looking, clock) {
                    table.apply(stored(&event), self.now).unwrap();
                }
            }
            let Some(event) = self.tournament.upkeep(&self.races(), clock) else { return };
            self.apply(&event);
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += 1000 * seconds;
        self.attend();
    }

    pub fn view(&self) -> TournamentView {
        self.view_for(self.host)
    }

    pub fn view_for(&self, browser: Digest) -> TournamentView {
        self.tournament.view(browser, &self.races(), self.clock())
    }

    pub fn game_for(&self, table: usize, browser: Digest) -> View {
        self.tables[table].view(Viewer { browser, present: &[], clock: self.clock() }, None)
    }

    pub fn points(&self, browser: Digest) -> u32 {
        self.view_for(browser).own_standing().unwrap().points
    }

    /// The browser that plays `team` at a table, or for which a bot keeps it.
    pub fn holder(&self, table: usize, team: Team) -> Digest {
        let seat = &self.tables[table].seats()[team as usize];
        seat.browser().or(seat.absentee()).unwrap()
    }

    /// Has a table judge a request, and takes in what it grants.
    pub fn at_table(
        &mut self,
        table: usize,
        judge: impl FnOnce(&Table, &mut SmallRng) -> Result<Option<table::Event>, table::Problem>,
    ) -> Result<(), ProblemCode> {
        let table = &mut self.tables[table];
        if let Some(event) = judge(table, &mut self.rng).map_err(|problem| problem.code)? {
            let outlook = table.outlook(&event);
            table.apply(stored(&event), self.now).unwrap();
            assert_eq!(outlook.bot_to_act, table.bot_to_act().is_some(), "the store is told of each bot's turn");
        }
        Ok(())
    }

    pub fn play(&mut self, table: usize, step: Step) -> Result<(), ProblemCode> {
        let browser = self.holder(table, step.chooser().unwrap());
        self.at_table(table, |table, rng| table.play(browser, table.version(), step, rng).map(Some))
    }

    /// One choice by whoever is to act, be it a bot.
    pub fn step(&mut self, table: usize) -> Result<(), ProblemCode> {
        let step = bot::choose(Level::Adept, self.tables[table].position(), &mut self.rng).unwrap();
        if self.tables[table].bot_to_act().is_none() {
            return self.play(table, step);
        }
        self.at_table(table, |table, rng| table.play_bot(table.version(), &[step], rng).map(Some))
    }

    pub fn play_until(&mut self, table: usize, is_done: impl Fn(&Table) -> bool) {
        while !self.tables[table].has_ended() && !is_done(&self.tables[table]) {
            self.step(table).unwrap();
        }
        self.attend();
    }

    pub fn come_back(&mut self, table: usize, team: Team) {
        let person = Person { browser: self.holder(table, team), link: Digest::random(&mut self.rng) };
        self.at_table(table, |table, _| table.join(person, team, None)).unwrap();
    }

    pub fn to_act(&self, table: usize) -> Team {
        self.tables[table].position().to_act().unwrap()
    }
}
