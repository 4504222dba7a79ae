use fairy_race::advice::{Hint, Level, Reason, ReasonCode};
use fairy_race::bot;
use fairy_race::record::Record;
use fairy_race::rules::{Step, Team};
use fairy_race::session::{Answer, Request, Session};
use fairy_race::table::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

pub fn person(rng: &mut SmallRng) -> Person {
    Person { browser: Digest::random(rng), link: Digest::random(rng) }
}

pub fn opening(id: GameId, host: Person, players: &[Player], rng: &mut SmallRng) -> Event {
    let seat = |(team, &player)| SeatRequest { team, player, name: None, head_start: 0 };
    GameRequest { seats: Team::ALL.into_iter().zip(players).map(seat).collect(), ..GameRequest::default() }
        .open(id, host, rng)
        .unwrap()
}

pub fn view(table: &Table, who: Person, now: u64, since: Option<u64>) -> View {
    table.view(Viewer { browser: who.browser, present: &[], clock: clock(now, 0) }, since)
}

pub fn clock(now: u64, patience: u32) -> Clock {
    Clock { now, patience, ..Clock::default() }
}

/// The event as it is read back, with the names that are stored beside it.
pub fn stored(event: &Event) -> Event {
    let mut read = serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap();
    match &mut read {
        Event::Opened(opening) => opening.names = event.names().unwrap().clone(),
        Event::Seated { names, .. } | Event::Renamed { names } => *names = event.names().unwrap().clone(),
        _ => {}
    }
    read
}

pub fn steps(lines: &[&str]) -> Vec<Step> {
    lines.iter().map(|line| line.parse().unwrap()).collect()
}

/// Everyone is on the start line, and can pay for the first corridor.
pub const OPENING: &str = "fairy-race 1\nteams: pink brown\nstart pink gnome: 0 blue\nstart brown gnome: 0 blue\n\
    pink gnome draws red\npink lutin draws red\npink ogre draws red\n\
    brown gnome draws red\nbrown lutin draws red\nbrown ogre draws red\n";

/// A table with a person of its own for each team.
pub struct Friends {
    pub table: Table,
    pub people: [Person; 4],
    pub rng: SmallRng,
}

impl Friends {
    pub fn at(record: &str, seed: u64) -> Self {
        Self::at_pace(record, seed, None)
    }

    /// The last of `people` is its host, unless there are four teams.
    pub fn at_pace(record: &str, seed: u64, pace: Option<Pace>) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (id, people) = (GameId::random(&mut rng), [(); 4].map(|()| person(&mut rng)));
        let teams = record.parse::<Record>().unwrap().setup().teams.clone();
        let seat = |&team| SeatRequest { team, player: Player::Invite, name: None, head_start: 0 };
        let request = GameRequest {
            seats: teams.iter().map(seat).collect(),
            record: Some(record.into()),
            pace,
            ..Default::default()
        };
        let mut table = Table::open(id, request.open(id, people[3], &mut rng).unwrap(), 0).unwrap();
        for team in teams {
            table.apply(table.join(people[team as usize], team, None).unwrap().unwrap(), 0).unwrap();
        }
        Self { table, people, rng }
    }

    /// Has the table judge a request from the person who first played `team`, and takes in what it grants.
    pub fn ask(
        &mut self,
        team: Team,
        judge: impl FnOnce(&Table, Digest, &mut SmallRng) -> Result<Option<Event>, Problem>,
    ) -> Result<(), ProblemCode> {
        let granted = judge(&self.table, self.people[team as usize].browser, &mut self.rng);
        if let Some(event) = granted.map_err(|problem| problem.code)? {
            self.table.apply(stored(&event), 0).unwrap();
        }
        Ok(())
    }

    pub fn play(&mut self, step: Step) {
        let play = |table: &Table, who, rng: &mut _| table.play(who, table.version(), step, rng).map(Some);
        self.ask(step.chooser().unwrap(), play).unwrap();
    }

    pub fn plan(&mut self, team: Team, plan: Plan) -> Result<(), ProblemCode> {
        self.ask(team, |table, who, rng| table.plan(who, &PlanRequest { team, plan, key: None, version: None }, rng))
    }

    pub fn undo(&mut self, team: Team) -> Result<(), ProblemCode> {
        self.ask(team, |table, who, _| table.undo(who, table.version()).map(Some))
    }

    pub fn view(&self, team: Team, since: Option<Version>) -> View {
        view(&self.table, self.people[team as usize], 0, since)
    }

    /// The steps after the opening draws of two teams.
    pub fn played(&self) -> Vec<Step> {
        self.table.record().steps()[6..].to_vec()
    }
}

/// What the server does with a session's request, and the news that it sends.
pub fn serve(game: &mut Friends, team: Team, request: &Request) -> (Result<Answer, ProblemCode>, Option<News>) {
    let (base, version, had_plans) = (game.table.version(), request.version, game.table.has_plans());
    let verdict = game.ask(team, |table, who, rng| {
        if let Call::Hint { team, drafted: Some(drafted), .. } = &request.call {
            assert_eq!(Some(Box::new(table.hint(who, version, *team, drafted)?.1)), request.about);
        }
        table.judge(who, &request.call, rng)
    });
    let answer = verdict.map(|()| match &request.about {
        Some(position) => {
            let steps = bot::plan(Level::Adept, position, &mut game.rng);
            Answer::Hint(Hint { steps, then: None, reason: Reason::new(ReasonCode::Close), explains: None })
        }
        _ => Answer::View(Box::new(game.view(team, Some(version)))),
    });
    let news = match request.call {
        _ if game.table.version() == base => None,
        Call::Play { .. } => Some(News::Moved(game.table.moved(base))),
        Call::Undo { .. } if !had_plans => Some(News::Moved(game.table.moved(base))),
        _ => Some(News::Changed { version: game.table.version() }),
    };
    (answer, news)
}

/// Answers the session's requests until it has none.
pub fn settle(game: &mut Friends, team: Team, session: &mut Session) {
    session.retry();
    while let Some(request) = session.next_request() {
        session.answer(&request, serve(game, team, &request).0);
    }
}

/// The page that a reload gives.
pub fn reloaded(game: &mut Friends, team: Team, session: &Session) -> Session {
    let stored = serde_json::to_string(session.outbox()).unwrap();
    let mut fresh = Session::new(game.view(team, None));
    fresh.resume(Some(serde_json::from_str(&stored).unwrap()), game.rng.random());
    fresh
}
