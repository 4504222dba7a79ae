//! Calls to the server functions, with a time limit, and what a page says when one is refused.
//!
//! The paths, arguments and answers are those that `#[server]` defines. Its own client is left out for its weight.

use super::browser::{self, Timer, json};
use super::words;
use crate::advice::Review;
use crate::table::{Problem, ProblemCode, Version, View};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use server_fn::ServerFn;
use std::marker::PhantomData;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

/// A request that takes longer is taken for lost.
const TIMEOUT_MILLISECONDS: u32 = 8000;
/// The same, where the device can take over, which then looks for itself whether the server is there.
const FIRST_TRY_MILLISECONDS: u32 = 2000;
/// The same for the device, on which a review may take long.
const DEVICE_MILLISECONDS: u32 = 20_000;
/// The wait before asking again for what a page needs and did not get.
pub const RETRY_MILLISECONDS: u32 = 2000;

/// Who is asked. The device passes a request on while the server can be reached and has the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Server,
    /// The quickest, for what the server can be asked twice.
    ServerThenDevice,
    Device,
}

/// A request whose answer is a `T`.
pub struct ServerCall<T> {
    address: String,
    body: Option<String>,
    answer: PhantomData<T>,
}

pub fn call<F: ServerFn + Serialize>(arguments: F) -> ServerCall<F::Output> {
    ServerCall { address: F::PATH.into(), body: Some(json::write(&arguments)), answer: PhantomData }
}

/// The one server function that is a `GET`.
pub fn read_game(id: &str, since: Version) -> ServerCall<View> {
    ServerCall { address: format!("{}?id={id}&since={since}", crate::api::Game::PATH), body: None, answer: PhantomData }
}

impl<T: DeserializeOwned> ServerCall<T> {
    /// The answer, or [`ProblemCode::Network`] when none comes that the server can have written.
    pub fn send(self) -> impl Future<Output = Result<T, ProblemCode>> {
        self.send_by(Way::Server)
    }

    pub async fn send_by(self, way: Way) -> Result<T, ProblemCode> {
        json::read(ask(&self.address, self.body.as_deref(), way).await?).ok_or(ProblemCode::Network)
    }
}

/// Leaves the device the whole of a game, to go on from should the network fail.
pub async fn leave_copy(view: &View) -> bool {
    fetch("/device/copy", Some(&json::write(view)), TIMEOUT_MILLISECONDS).await.is_some()
}

/// The review of a record, which the server is never sent.
pub async fn review_on_device(record: &str) -> Result<Review, ProblemCode> {
    if !browser::has_device() {
        return Err(ProblemCode::NeedsNetwork);
    }
    json::read(exchange("/device/review", Some(record), DEVICE_MILLISECONDS).await?).ok_or(ProblemCode::NeedsNetwork)
}

async fn ask(address: &str, body: Option<&str>, way: Way) -> Result<JsValue, ProblemCode> {
    let mut way = if browser::has_device() { way } else { Way::Server };
    let mut has_retried = false;
    loop {
        let (prefix, timeout) = match way {
            Way::Server => ("", TIMEOUT_MILLISECONDS),
            Way::ServerThenDevice => ("", FIRST_TRY_MILLISECONDS),
            Way::Device => ("/device", DEVICE_MILLISECONDS),
        };
        match exchange(&format!("{prefix}{address}"), body, timeout).await {
            Err(ProblemCode::Network) if way == Way::ServerThenDevice => way = Way::Device,
            // Safari now and then leaves its cookie out, so one refusal does not prove a block.
            Err(ProblemCode::NoCookie) if !has_retried => has_retried = true,
            answer => return answer,
        }
    }
}

async fn exchange(address: &str, body: Option<&str>, timeout: u32) -> Result<JsValue, ProblemCode> {
    let response = fetch(address, body, timeout).await.ok_or(ProblemCode::Network)?;
    let reading = response.json().map_err(|_| ProblemCode::Network)?;
    let answer = JsFuture::from(reading).await.map_err(|_| ProblemCode::Network)?;
    if response.ok() {
        return Ok(answer);
    }
    Err(json::read::<Problem>(answer).map_or(ProblemCode::Network, |problem| problem.code))
}

async fn fetch(address: &str, body: Option<&str>, timeout: u32) -> Option<Response> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(timeout)));
    if let Some(body) = body {
        options.set_method("POST");
        options.set_headers(&json::parse(r#"{"content-type":"application/json"}"#));
        options.set_body(&body.into());
    }
    Some(JsFuture::from(window().fetch_with_str_and_init(address, &options)).await.ok()?.unchecked_into())
}

/// Why the last request of `action` was refused, until the next, or until a lost network is back.
pub fn refusal_of<I: 'static>(action: Action<I, Result<(), ProblemCode>>) -> Signal<Option<String>> {
    let (answer, is_pending) = (action.value(), action.pending());
    let cause = move || answer.get().and_then(Result::err).filter(|_| !is_pending.get());
    on_reconnection(
        Signal::derive(move || matches!(cause(), Some(ProblemCode::Network | ProblemCode::NeedsNetwork))),
        Callback::new(move |()| action.clear()),
        false,
    );
    Signal::derive(move || cause().map(words::problem))
}

/// While `is_lost`, runs `on_back` once the server answers after it has been seen not to, or if it `has_failed`.
pub fn on_reconnection(is_lost: Signal<bool>, on_back: Callback<()>, has_failed: bool) {
    let timer = Timer::new();
    browser::watch(move || if is_lost.get() { probe(timer, is_lost, on_back, has_failed) } else { timer.cancel() });
}

fn probe(timer: Timer, is_lost: Signal<bool>, on_back: Callback<()>, has_failed: bool) {
    browser::spawn(async move {
        let is_up = fetch("/ready", None, TIMEOUT_MILLISECONDS).await.is_some_and(|response| response.ok());
        match (is_lost.try_get_untracked(), is_up) {
            (Some(true), false) => timer.start(RETRY_MILLISECONDS, move || probe(timer, is_lost, on_back, true)),
            (Some(true), true) if has_failed => on_back.run(()),
            _ => {}
        }
    });
}
