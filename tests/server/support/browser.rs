use super::{OPENING, PATIENCE, Server, Socket, eventually};
use fairy_race::{advice::Level, bot, record::Record};
use serde_json::{Value, json};
use std::sync::{Arc, OnceLock};
use std::{io::Write, net::TcpStream};
use ureq::http::{HeaderMap, Request};

/// A client that keeps its cookie. Its clones are the same browser.
#[derive(Clone)]
pub struct Browser {
    pub url: String,
    pub cookie: Arc<OnceLock<String>>,
    pub headers: Vec<(String, String)>,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Gives the refusal's message.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!(self.status, status, "{}", self.text);
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert_eq!(problem["code"], code, "{problem}");
        problem["message"].as_str().filter(|message| message.contains(' ')).expect("a readable reason").to_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

pub fn id(view: &Value) -> &str {
    view["id"].as_str().unwrap()
}

pub fn version(view: &Value) -> u64 {
    view["version"].as_u64().unwrap()
}

/// Pink, brown, black and white, as far as there are players.
pub fn seats(players: &[&str]) -> Value {
    let teams = ["pink", "brown", "black", "white"].into_iter().zip(players);
    teams.map(|(team, player)| json!({"team": team, "player": player})).collect()
}

/// A step that brings the game nearer to its end, if anyone has a choice.
pub fn next_step(record: &Record) -> Option<String> {
    bot::choose(Level::Adept, record.position(), &mut rand::rng()).map(|step| step.to_string())
}

impl Browser {
    pub fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self { url: url.to_owned(), cookie: Arc::default(), headers: Vec::new(), agent }
    }

    /// The same browser, asking another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { url: server.url.clone(), ..self.clone() }
    }

    pub fn with(&self, header: &str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.push((header.to_owned(), value.to_owned()));
        browser
    }

    /// A POST if there is a body. `None` when no whole answer came.
    pub fn try_send(&self, path: &str, body: Option<&[u8]>) -> Option<Reply> {
        let mut request = Request::builder().uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        if let Some(cookie) = self.cookie.get() {
            request = request.header("cookie", cookie);
        }
        let response = match body {
            Some(body) => {
                self.agent.run(request.method("POST").header("content-type", "application/json").body(body).unwrap())
            }
            None => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.ok()?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().ok()?).into_owned();
        let reply = Reply { status: head.status.as_u16(), headers: head.headers, text };
        if let Some((cookie, _)) =
            reply.header("set-cookie").split_once(';').filter(|(cookie, _)| !cookie.ends_with('='))
        {
            assert_eq!(self.cookie.get_or_init(|| cookie.to_owned()), cookie, "a browser keeps one cookie");
        }
        Some(reply)
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.try_send(path, None).expect("an answer")
    }

    pub fn try_call(&self, function: &str, body: Value) -> Option<Reply> {
        self.try_send(&format!("/api/{function}"), Some(body.to_string().as_bytes()))
    }

    #[track_caller]
    pub fn call(&self, function: &str, body: Value) -> Reply {
        self.try_call(function, body).expect("an answer")
    }

    #[track_caller]
    pub fn create(&self, players: &[&str]) -> Value {
        self.call("create", json!({"seats": seats(players)})).ok()
    }

    #[track_caller]
    pub fn create_from(&self, record: &str, players: &[&str]) -> Value {
        let teams = record.parse::<Record>().unwrap().setup().teams.clone();
        let seats: Value = teams.iter().zip(players).map(|(team, who)| json!({"team": team, "player": who})).collect();
        self.call("create", json!({"seats": seats, "record": record})).ok()
    }

    pub fn seat(&self, function: &str, id: &str, team: &str) -> Reply {
        self.call(function, json!({"id": id, "team": team}))
    }

    pub fn play(&self, id: &str, version: u64, step: &str) -> Reply {
        self.call("play", json!({"id": id, "version": version, "step": step}))
    }

    pub fn undo(&self, id: &str, version: u64) -> Reply {
        self.call("undo", json!({"id": id, "version": version}))
    }

    #[track_caller]
    pub fn game(&self, id: &str) -> Value {
        self.get(&format!("/api/game?id={id}")).ok()
    }

    #[track_caller]
    pub fn record(&self, id: &str) -> Record {
        self.get(&format!("/g/{id}/record")).text.parse().unwrap()
    }

    /// The game, once it is this browser's turn or the end.
    pub fn await_turn(&self, id: &str) -> Value {
        eventually(|| {
            let view = self.game(id);
            let is_mine = view["mine"].as_array().unwrap().contains(&view["position"]["to_act"]);
            (is_mine || view["position"]["phase"] == "over").then_some(view)
        })
    }

    /// Plays this browser's turns while `goes_on` holds and the game lasts. Gives the last view.
    pub fn play_while(&self, id: &str, mut goes_on: impl FnMut(&Value) -> bool) -> Value {
        loop {
            let view = self.await_turn(id);
            match next_step(&self.record(id)).filter(|_| goes_on(&view)) {
                Some(step) => self.play(id, version(&view), &step).ok(),
                None => return view,
            };
        }
    }

    /// A figure from the metrics' address, which this browser must be at.
    #[track_caller]
    pub fn metric(&self, name: &str) -> u64 {
        let text = self.get("").text;
        text.lines().find_map(|line| line.strip_prefix(&format!("fairy_race_{name} "))).unwrap().parse().unwrap()
    }

    /// Sends a request, and leaves the answer unread.
    pub fn send_only(&self, method: &str, path: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.url["http://".len()..]).unwrap();
        write!(stream, "{method} {path} HTTP/1.1\r\nhost: x\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream
    }

    pub fn socket(&self, id: &str) -> Socket {
        Socket::open(self, id).unwrap()
    }
}

/// Two browsers at version 2 of [`OPENING`], with pink to play.
pub struct TableOfTwo {
    pub id: String,
    pub pink: Browser,
    pub brown: Browser,
}

impl TableOfTwo {
    pub fn at(server: &Server) -> Self {
        let (pink, brown) = (server.browser(), server.browser());
        let id = id(&pink.create_from(OPENING, &["here", "invite"])).to_owned();
        assert_eq!(version(&brown.seat("join", &id, "brown").ok()), 2);
        Self { id, pink, brown }
    }
}
