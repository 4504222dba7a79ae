use super::Database;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// Stands before a test's PostgreSQL, and can go silent as a cut cable does: nothing passes, and nothing is closed.
pub struct Proxy {
    /// The database's, through the proxy.
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    accepted: usize,
    /// The connections with a lower number stay silent for ever.
    silent_below: usize,
    silent_at: Option<&'static str>,
    /// So that a silent one is never closed.
    streams: Vec<TcpStream>,
}

impl Proxy {
    pub fn before(database: &Database) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let target = format!("127.0.0.1:{}", database.port());
        let url = database.url.replace(&target, &listener.local_addr().unwrap().to_string());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&target) else { continue };
                let copy = |stream: &TcpStream| stream.try_clone().unwrap();
                let mut state = shared.lock().unwrap();
                let number = state.accepted;
                state.accepted += 1;
                for (from, to, is_client) in [(&client, &server, true), (&server, &client, false)] {
                    to.set_nodelay(true).ok();
                    let (from, to, shared) = (copy(from), copy(to), shared.clone());
                    thread::spawn(move || forward(from, to, number, is_client, &shared));
                }
                state.streams.extend([client, server]);
            }
        });
        Self { url, state }
    }

    pub fn go_silent(&self) {
        self.state.lock().unwrap().silent_below = usize::MAX;
    }

    /// When a client sends this text, which does not arrive.
    pub fn go_silent_at(&self, text: &'static str) {
        self.state.lock().unwrap().silent_at = Some(text);
    }

    pub fn is_silent(&self) -> bool {
        self.state.lock().unwrap().silent_below == usize::MAX
    }

    /// For new connections only.
    pub fn resume(&self) {
        let mut state = self.state.lock().unwrap();
        state.silent_below = state.accepted;
    }

    pub fn accepted(&self) -> usize {
        self.state.lock().unwrap().accepted
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, number: usize, is_client: bool, state: &Mutex<State>) {
    let mut buffer = [0; 8192];
    loop {
        let length = from.read(&mut buffer).unwrap_or(0);
        let bytes = &buffer[..length];
        let mut state = state.lock().unwrap();
        if is_client && state.silent_at.take_if(|text| String::from_utf8_lossy(bytes).contains(*text)).is_some() {
            state.silent_below = usize::MAX;
        }
        if number < state.silent_below {
            return;
        }
        drop(state);
        if bytes.is_empty() || to.write_all(bytes).is_err() {
            return drop(to.shutdown(Shutdown::Write));
        }
    }
}
