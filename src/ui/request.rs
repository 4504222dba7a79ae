//! Calls to the server functions, with a time limit, and what a page says when one is refused.
//!
//! The paths, arguments and answers are those that `#[server]` defines. Its own client is left out for its weight.
//! Whether a call goes to the server or to the device that stands in for it is settled here, and nowhere else.

use super::browser::{self, json};
use super::retry::retry_while;
use super::words;
use crate::advice::Review;
use crate::api;
use crate::table::{Call, GameId, Problem, ProblemCode, View};
use js_sys::Reflect;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use server_fn::ServerFn;
use std::marker::PhantomData;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

/// A request that takes longer is taken for lost.
const TIMEOUT_MILLISECONDS: u32 = 8000;
/// A shorter limit, for when the device can take over. The device then checks for itself whether the server is there.
const FIRST_TRY_MILLISECONDS: u32 = 2000;
/// The limit for the device, on which a review may take long.
const DEVICE_MILLISECONDS: u32 = 20_000;
/// How long a device that is being set up is waited for, and how often it is looked for meanwhile.
const SETUP_MILLISECONDS: u32 = 30_000;
const LOOK_MILLISECONDS: u32 = 250;

/// The functions that the device can answer, or after which it has something of its own to erase.
const BY_DEVICE: [&str; 9] = [
    api::AskCaution::PATH,
    api::AskReview::PATH,
    api::Delete::PATH,
    api::Forget::PATH,
    api::Games::PATH,
    api::Length::PATH,
    api::Rematch::PATH,
    api::Rename::PATH,
    api::SyncProgress::PATH,
];

/// Who is asked. The device passes a request on while the server can be reached and has the game.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Server,
    /// The server, and the device if no answer comes soon. It is for requests that do no harm if they arrive twice.
    ServerThenDevice,
    Device,
}

/// A request whose answer is a `T`.
pub struct ServerCall<T> {
    address: String,
    body: Option<String>,
    way: Way,
    answer: PhantomData<T>,
}

pub fn call<F: ServerFn + Serialize>(arguments: F) -> ServerCall<F::Output> {
    ServerCall::new(F::PATH, json::write(&arguments))
}

/// For a function that only reads. `address` has its query.
pub fn get<T>(address: String) -> ServerCall<T> {
    ServerCall { address, body: None, way: Way::Server, answer: PhantomData }
}

/// A session's `call`, about the game that it knows as `view`.
pub fn call_on(view: &View, call: &Call) -> ServerCall<JsValue> {
    let way = if view.device.is_some() {
        Way::Device
    } else if !view.own {
        Way::Server
    } else if matches!(call, Call::Game { .. } | Call::Hint { .. }) {
        // These are in no hurry, and another tab may have taken the game from the server.
        Way::Device
    } else {
        Way::ServerThenDevice
    };
    if let Call::Game { since } = call {
        let address = format!("{}?id={}&since={}", api::Game::PATH, view.id, since.unwrap_or(0));
        return ServerCall { way, ..get(address) };
    }
    let fields = json::parse(&json::write(call));
    _ = Reflect::set(&fields, &"id".into(), &view.id.as_str().into());
    let name = json::field(&fields, "call").as_string().unwrap_or_default();
    ServerCall { way, ..ServerCall::new(&format!("/api/{name}"), json::stringify(&fields)) }
}

impl<T> ServerCall<T> {
    fn new(address: &str, body: String) -> Self {
        let way = if address == api::Create::PATH {
            Way::ServerThenDevice
        } else if BY_DEVICE.contains(&address) {
            Way::Device
        } else {
            Way::Server
        };
        Self { address: address.into(), body: Some(body), way, answer: PhantomData }
    }

    /// The answer, unread, or [`ProblemCode::Network`] when none comes that is known to be ours.
    pub async fn send_raw(self) -> Result<JsValue, ProblemCode> {
        ask(&self.address, self.body.as_deref(), self.way).await
    }

    pub async fn send(self) -> Result<T, ProblemCode>
    where
        T: DeserializeOwned,
    {
        json::read(self.send_raw().await?).ok_or(ProblemCode::Network)
    }
}

/// Whether the service worker can answer in the server's place. `public/offline.js` or `bot-form.js` says so.
pub fn has_device() -> bool {
    browser::find("[data-offline-ready],[data-has-worker]").is_some()
}

/// Leaves the device the whole of a game, to go on from should the network fail. If what was played offline has become
/// a game of its own, and the player is yet to be told, it gives that game's id.
pub async fn leave_copy(view: &View) -> Result<Option<GameId>, ProblemCode> {
    exchange("/device/copy", Some(&json::write(view)), TIMEOUT_MILLISECONDS).await.map(json::read)
}

/// The review of a record, which the server is never sent.
pub async fn review_file(record: &str) -> Result<Review, ProblemCode> {
    wait_for_device().await?;
    json::read(exchange("/device/review", Some(record), DEVICE_MILLISECONDS).await?).ok_or(ProblemCode::NeedsNetwork)
}

/// On a first visit, the service worker is still fetching the site.
async fn wait_for_device() -> Result<(), ProblemCode> {
    let mut waited = 0;
    while !has_device() {
        if !browser::allows_service_worker() || waited >= SETUP_MILLISECONDS {
            return Err(ProblemCode::NeedsNetwork);
        }
        browser::sleep(LOOK_MILLISECONDS).await;
        waited += LOOK_MILLISECONDS;
    }
    Ok(())
}

/// Erases a game, and says whether the server's copy must wait for the network.
pub async fn delete(id: String) -> Result<bool, ProblemCode> {
    call(api::Delete { id }).send_raw().await.map(|answer| answer.is_truthy())
}

/// Has the server forget this browser, and the service worker with it.
pub async fn forget() -> Result<(), ProblemCode> {
    let needs_cookie = Some(browser::allows_cookies());
    call(api::Forget { needs_cookie }).send().await?;
    if !has_device() {
        // After a forced reload, a page has no worker to clear what one has kept.
        _ = window().indexed_db().ok().flatten().map(|databases| databases.delete_database("games"));
    }
    Ok(())
}

async fn ask(address: &str, body: Option<&str>, way: Way) -> Result<JsValue, ProblemCode> {
    let mut way = if has_device() { way } else { Way::Server };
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

/// `None` when no answer comes that is ours. A hotel's portal answers 200 to anything, but without our header.
async fn fetch(address: &str, body: Option<&str>, timeout: u32) -> Option<Response> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(timeout)));
    if let Some(body) = body {
        options.set_method("POST");
        options.set_headers(&json::parse(r#"{"content-type":"application/json"}"#));
        options.set_body(&body.into());
    }
    let fetching = window().fetch_with_str_and_init(address, &options);
    let response: Response = JsFuture::from(fetching).await.ok()?.unchecked_into();
    (!response.ok() || response.headers().has("fairy-race") == Ok(true)).then_some(response)
}

/// Why the last request of `action` was refused, until the next, or until a lost network is back.
pub fn refusal_of<I: 'static>(action: Action<I, Result<(), ProblemCode>>) -> Signal<Option<String>> {
    let answer = action.value();
    let is_pending = action.pending();
    let cause = move || answer.get().and_then(Result::err).filter(|_| !is_pending.get());
    let is_lost = Memo::new(move |_| matches!(cause(), Some(ProblemCode::Network | ProblemCode::NeedsNetwork)));
    on_reconnection(is_lost, Callback::new(move |()| action.clear()), false);
    Signal::derive(move || cause().map(words::problem))
}

/// While `is_lost`, probes the server, and runs `on_back` when it answers after having been down. With `has_failed` it
/// is known to have been down. Otherwise a probe must fail first.
pub fn on_reconnection(is_lost: Memo<bool>, on_back: Callback<()>, has_failed: bool) {
    let is_down = RwSignal::new(false);
    let probe = Callback::new(move |()| {
        browser::spawn(async move {
            let is_up = fetch("/ready", None, TIMEOUT_MILLISECONDS).await.is_some_and(|response| response.ok());
            let was_down = is_down.try_update(|is_down| std::mem::replace(is_down, !is_up));
            if is_up && was_down == Some(true) && is_lost.get_untracked() {
                on_back.run(());
            }
        });
    });
    browser::watch(move || {
        is_down.set(has_failed);
        if is_lost.get() {
            probe.run(());
        }
    });
    retry_while(Memo::new(move |_| is_lost.get() && is_down.get()), probe);
}
