//! The system's notifications, for a player who asked for them.

use super::memory::Preference;
use super::{offers, spawn};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Notification, NotificationPermission, ServiceWorkerRegistration};

pub fn is_offered() -> bool {
    window().is_secure_context() && offers(&window(), "Notification")
}

/// Asks the browser's permission, and says whether it is given.
pub async fn ask() -> bool {
    if let Ok(question) = Notification::request_permission() {
        _ = JsFuture::from(question).await;
    }
    Notification::permission() == NotificationPermission::Granted
}

pub fn show(text: String) {
    if !is_offered() || !Preference::NOTIFY.is_on() || Notification::new(&text).is_ok() {
        return;
    }
    // Phones show a notification through a service worker only.
    let navigator = window().navigator();
    if offers(&navigator, "serviceWorker") {
        spawn(async move {
            let workers = navigator.service_worker();
            if JsFuture::from(workers.register("/sw.js")).await.is_ok()
                && let Ok(ready) = workers.ready()
                && let Ok(worker) = JsFuture::from(ready).await
            {
                _ = worker.unchecked_into::<ServiceWorkerRegistration>().show_notification(&text);
            }
        });
    }
}
