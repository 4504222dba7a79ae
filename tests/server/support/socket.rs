use super::{Browser, PATIENCE};
use serde_json::Value;
use std::{net::TcpStream, time::Instant};
use tungstenite::{HandshakeError, Message, WebSocket, client::IntoClientRequest, http::HeaderName};

pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    /// The error is the refusal's status.
    pub fn open(browser: &Browser, id: &str) -> Result<Self, u16> {
        Self::at(browser, &format!("/g/{id}/live"))
    }

    pub fn at(browser: &Browser, path: &str) -> Result<Self, u16> {
        let host = &browser.url["http://".len()..];
        let mut request = format!("ws://{host}{path}").into_client_request().unwrap();
        let cookie = browser.cookie.get().map(|cookie| ("cookie".to_owned(), cookie.clone()));
        for (name, value) in browser.headers.iter().chain(&cookie) {
            request.headers_mut().insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).ok();
    }

    /// The next message, or else the code that it was closed with, if any came.
    pub fn read(&mut self) -> Result<Value, Option<u16>> {
        let began = Instant::now();
        loop {
            let message = self.0.read();
            assert!(began.elapsed() < PATIENCE, "the socket stayed silent");
            match message {
                Ok(Message::Text(text)) => return Ok(serde_json::from_str(&text).unwrap()),
                Ok(Message::Close(frame)) => return Err(frame.map(|frame| frame.code.into())),
                Ok(_) => {}
                Err(_) => return Err(None),
            }
        }
    }

    /// The contents of the next message of this kind.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            if let Some(contents) = self.read().expect("an open socket").get(kind) {
                return contents.clone();
            }
        }
    }

    pub fn await_present(&mut self, teams: &[&str]) {
        while self.next("present") != Value::from(teams) {}
    }

    /// Reads to the end, and gives the code that it was closed with.
    pub fn end(&mut self) -> Option<u16> {
        loop {
            if let Err(code) = self.read() {
                return code;
            }
        }
    }
}
