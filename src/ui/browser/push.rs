//! This browser's subscription to push messages, which `public/sw.js` shows.

use super::dom::offers;
use super::json;
use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    PlainHttp,
    /// An iPhone or iPad offers push to an app on its home screen only.
    HomeScreen,
    Browser,
}

pub fn obstacle() -> Option<Obstacle> {
    let navigator = window().navigator();
    if !window().is_secure_context() {
        Some(Obstacle::PlainHttp)
    } else if offers(&window(), "PushManager") && offers(&navigator, "serviceWorker") {
        None
    } else if member(&navigator, "standalone") == JsValue::FALSE {
        Some(Obstacle::HomeScreen)
    } else {
        Some(Obstacle::Browser)
    }
}

/// An iPhone that was opened from a notification forgets `Notification.permission`, so the push manager is asked too.
pub async fn is_allowed() -> bool {
    if member(&member(&window(), "Notification"), "permission") == "granted" {
        return true;
    }
    let Some(manager) = manager().await else { return false };
    let options = json::parse(r#"{"userVisibleOnly":true}"#);
    invoke(&manager, "permissionState", &options).await.is_ok_and(|state| state == "granted")
}

/// Asks the browser's permission, and says whether it is given.
pub async fn ask() -> bool {
    _ = invoke(&member(&window(), "Notification"), "requestPermission", &JsValue::UNDEFINED).await;
    is_allowed().await
}

/// The endpoint, the public key and the secret of the subscription for the server that has `key`.
pub async fn subscribe(key: &str) -> Option<[String; 3]> {
    let options = json::parse(&format!(r#"{{"userVisibleOnly":true,"applicationServerKey":"{key}"}}"#));
    let manager = manager().await?;
    let subscription = match invoke(&manager, "subscribe", &options).await {
        // A subscription that was made for another key is in the way.
        Err(error) if member(&error, "name") == "InvalidStateError" => {
            unsubscribe().await;
            invoke(&manager, "subscribe", &options).await
        }
        // Safari may refuse to subscribe without a tap. The subscription that it already has still works.
        Err(_) => invoke(&manager, "getSubscription", &JsValue::UNDEFINED).await,
        made => made,
    };
    describe(&subscription.ok()?).await
}

/// Ends the subscription, and gives what the server knows it by.
pub async fn unsubscribe() -> Option<[String; 3]> {
    let subscription = invoke(&manager().await?, "getSubscription", &JsValue::UNDEFINED).await.ok()?;
    let described = describe(&subscription).await;
    _ = invoke(&subscription, "unsubscribe", &JsValue::UNDEFINED).await;
    described
}

/// Ends the subscription, if there is one, and takes every notification away.
pub async fn forget() {
    close_notifications(JsValue::UNDEFINED).await;
    let Some(manager) = registration().await.map(|worker| member(&worker, "pushManager")) else { return };
    if let Ok(subscription) = invoke(&manager, "getSubscription", &JsValue::UNDEFINED).await {
        _ = invoke(&subscription, "unsubscribe", &JsValue::UNDEFINED).await;
    }
}

/// Takes away the notification that it is the player's turn in the game `id`.
pub fn dismiss(id: &str) {
    super::spawn(close_notifications(json::parse(&format!(r#"{{"tag":"/g/{id}"}}"#))));
}

async fn close_notifications(filter: JsValue) {
    let Some(registration) = registration().await else { return };
    let Ok(shown) = invoke(&registration, "getNotifications", &filter).await else { return };
    for notification in shown.unchecked_into::<js_sys::Array>() {
        _ = invoke(&notification, "close", &JsValue::UNDEFINED).await;
    }
}

/// The service worker's registration, if there is one.
async fn registration() -> Option<JsValue> {
    let workers = member(&window().navigator(), "serviceWorker");
    invoke(&workers, "getRegistration", &JsValue::UNDEFINED).await.ok().filter(JsValue::is_object)
}

async fn describe(subscription: &JsValue) -> Option<[String; 3]> {
    let plain = invoke(subscription, "toJSON", &JsValue::UNDEFINED).await.ok()?;
    let keys = member(&plain, "keys");
    let text = |object: &JsValue, name| member(object, name).as_string();
    Some([text(&plain, "endpoint")?, text(&keys, "p256dh")?, text(&keys, "auth")?])
}

async fn manager() -> Option<JsValue> {
    let workers = member(&window().navigator(), "serviceWorker");
    invoke(&workers, "register", &"/sw.js".into()).await.ok()?;
    Some(member(&settled(member(&workers, "ready")).await.ok()?, "pushManager"))
}

fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method, and waits for its result if that is a promise.
fn invoke(
    object: &JsValue,
    method: &str,
    argument: &JsValue,
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let result = member(object, method).unchecked_into::<Function>().call1(object, argument);
    settled(result.unwrap_or_else(|error| Promise::reject(&error).into()))
}

async fn settled(value: JsValue) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&value)).await
}
