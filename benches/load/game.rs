//! A game between browsers, each with its socket.

use crate::Result;
use crate::http::{Client, Socket};
use fairy_race::record::MAX_STEPS;
use fairy_race::rules::{Position, Step, Team};
use fairy_race::table::{Moved, News, Version, View};
use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::Message;

const CREATE: &str = r#"{"seats":[{"team":"pink","player":"here"},{"team":"brown","player":"invite"}]}"#;

/// A game as far as the server has acknowledged it.
#[derive(Clone, PartialEq)]
pub struct State {
    pub id: String,
    pub version: Version,
    pub steps: usize,
    pub position: Position,
}

impl State {
    /// From a view that has every step.
    pub fn read(body: &[u8]) -> Result<Self> {
        let view: View = serde_json::from_slice(body)?;
        let mut state = Self { id: view.id, version: 0, steps: 0, position: *view.start.position() };
        state.advance(view.version, &view.steps)?;
        Ok(state)
    }

    fn advance(&mut self, version: Version, steps: &[Step]) -> Result<()> {
        (self.version, self.steps) = (version, self.steps + steps.len());
        Ok(steps.iter().try_for_each(|&step| self.position.play(step))?)
    }
}

pub struct Game {
    pub state: State,
    /// In the order of [`Team::ALL`].
    clients: Vec<Rc<Client>>,
    cookies: Vec<String>,
    sockets: Vec<Socket>,
}

impl Game {
    pub async fn open(client: &Rc<Client>) -> Result<Self> {
        Self::open_across([client.clone(), client.clone()]).await
    }

    /// With each player on a server of their own.
    pub async fn open_across(clients: [Rc<Client>; 2]) -> Result<Self> {
        let created = clients[0].call("create", "", CREATE).await?;
        let id = State::read(&created.body)?.id;
        let joined = clients[1].call("join", "", &format!(r#"{{"id":"{id}","team":"brown"}}"#)).await?;
        let (cookies, live) = (vec![created.cookie, joined.cookie], format!("/g/{id}/live"));
        let sockets = vec![clients[0].socket(&live, &cookies[0]).await?, clients[1].socket(&live, &cookies[1]).await?];
        Ok(Self { state: State::read(&joined.body)?, clients: clients.into(), cookies, sockets })
    }

    /// One that has been made already, with each player's cookie and socket.
    pub fn seated(state: State, client: &Rc<Client>, players: Vec<(String, Socket)>) -> Self {
        let (cookies, sockets): (Vec<_>, _) = players.into_iter().unzip();
        Self { state, clients: vec![client.clone(); cookies.len()], cookies, sockets }
    }

    /// Leaves a game on the server, with a few moves in it.
    pub async fn store(client: &Client, moves: usize) -> Result<()> {
        let created = client.call("create", "", &named("A stored name")).await?;
        let mut state = State::read(&created.body)?;
        for _ in 0..moves {
            let reply = client.call("play", &created.cookie, &random_move(&state, |_| true)?).await?;
            let view: View = serde_json::from_slice(&reply.body)?;
            state.advance(view.version, &view.steps)?;
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.state.position.winner().is_some() || self.state.steps == MAX_STEPS
    }

    /// Makes a random move among those `allowed`, and gives the time until every rival's socket had it.
    /// It returns once the mover has it too, on its socket and in the answer.
    pub async fn play(&mut self, allowed: fn(&Step) -> bool) -> Result<Duration> {
        let body = random_move(&self.state, allowed)?;
        let mover = self.state.position.to_act().unwrap_or(Team::Pink) as usize;
        let sent = Instant::now();
        let heard = async {
            let mut heard = Vec::new();
            for (_, rival) in self.sockets.iter_mut().enumerate().filter(|&(seat, _)| seat != mover) {
                heard.push(next_move(rival).await?);
            }
            let delay = sent.elapsed();
            let moved = next_move(&mut self.sockets[mover]).await?;
            if heard.iter().any(|other| *other != moved) || moved.base != self.state.version {
                return Err("the sockets are out of step".into());
            }
            self.state.advance(moved.version, &moved.steps).map(|()| delay)
        };
        Ok(tokio::try_join!(self.clients[mover].call("play", &self.cookies[mover], &body), heard)?.1)
    }

    /// What its pages do every ten seconds.
    pub async fn beat(&mut self) -> Result<()> {
        for socket in &mut self.sockets {
            socket.send(Message::text("\"beat\"")).await?;
        }
        Ok(())
    }
}

/// The request for a game on one device, with pink under this name.
pub fn named(name: &str) -> String {
    CREATE.replace(r#""here""#, &format!(r#""here","name":"{name}""#)).replace("invite", "here")
}

fn random_move(state: &State, allowed: fn(&Step) -> bool) -> Result<String> {
    let mut legal = state.position.legal();
    legal.retain(|step| allowed(step));
    let step = legal.choose(&mut rand::rng()).ok_or("no move is left")?;
    Ok(format!(r#"{{"id":"{}","version":{},"step":"{step}"}}"#, state.id, state.version))
}

async fn next_move(socket: &mut Socket) -> Result<Moved> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("the server closed a socket")??
            && let News::Moved(moved) = serde_json::from_str(&text)?
        {
            return Ok(moved);
        }
    }
}
