//! A stand-in for a browser's push service, on loopback, with the keys of RFC 8291's worked example.

use super::{Browser, PATIENCE, Reply};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;

const PUBLIC_KEY: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const SECRET: &str = "BTBZMqHH6r4Tts7J_aSIgg";

pub fn decrypt(body: &[u8]) -> String {
    let key = p256::SecretKey::from_slice(&BASE64.decode(PRIVATE_KEY).unwrap()).unwrap();
    let secret: [u8; 16] = BASE64.decode(SECRET).unwrap().try_into().unwrap();
    String::from_utf8(web_push_native::decrypt(body.to_vec(), &key, &secret.into()).unwrap()).unwrap()
}

pub fn notify(browser: &Browser, endpoint: &str, language: &str, on: bool) -> Reply {
    let subscription = json!({"endpoint": endpoint, "p256dh": PUBLIC_KEY, "auth": SECRET, "language": language});
    browser.call("notify", json!({"subscription": subscription, "on": on}))
}

/// A message that has come, and waits for its answer.
pub struct Posted {
    pub path: String,
    pub headers: HashMap<String, String>,
    pub message: Value,
    stream: TcpStream,
}

impl Posted {
    /// `status` may be followed by headers.
    pub fn answer(self, status: &str) {
        self.answer_with(status, "");
    }

    pub fn answer_with(mut self, status: &str, body: &str) {
        let length = body.len();
        write!(self.stream, "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}")
            .unwrap();
    }
}

pub struct PushService {
    pub url: String,
    posted: mpsc::Receiver<Posted>,
}

impl PushService {
    pub fn start() -> Self {
        let (listener, (sender, posted)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let url = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || listener.incoming().try_for_each(|stream| sender.send(read(stream.unwrap())).ok()));
        Self { url, posted }
    }

    pub fn subscribe(&self, browser: &Browser, path: &str, language: &str) {
        notify(browser, &format!("{}{path}", self.url), language, true).ok();
    }

    #[track_caller]
    pub fn next(&self) -> Posted {
        self.posted.recv_timeout(PATIENCE).expect("a message")
    }

    pub fn is_idle(&self) -> bool {
        self.posted.try_recv().is_err()
    }
}

fn read(stream: TcpStream) -> Posted {
    let mut reader = BufReader::new(&stream);
    let head: Vec<String> = (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let header = |line: &String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers: HashMap<_, _> = head.iter().filter_map(header).collect();
    let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let message = if body.is_empty() { Value::Null } else { serde_json::from_str(&decrypt(&body)).unwrap() };
    Posted { path: head[0].split(' ').nth(1).unwrap().to_owned(), headers, message, stream }
}
