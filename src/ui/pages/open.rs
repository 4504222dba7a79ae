//! Opens a `.fairy` record from a file, a drop or a paste. It is read in the browser, and sent nowhere.

use super::replay;
use crate::record::{MAX_BYTES, Record};
use crate::ui::board::Screen;
use crate::ui::browser;
use crate::ui::parts::{alert, art, button, shell};
use crate::ui::words::{self, tr};
use leptos::{ev, html, prelude::*};
use web_sys::{FileList, HtmlInputElement};

pub fn open(screen: Screen) -> AnyView {
    let record = RwSignal::new(None);
    (move || record.get().map_or_else(|| form(record), |record| untrack(|| replay::opened(record, screen)))).into_any()
}

fn form(record: RwSignal<Option<Record>>) -> AnyView {
    let (refusal, text) = (RwSignal::new(None), NodeRef::<html::Textarea>::new());
    let read = move |bytes: &[u8]| match Record::from_bytes(bytes) {
        Ok(game) => record.set(Some(game)),
        Err(error) => refusal.set(Some(words::read_error(&error))),
    };
    let read_file = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return false };
        browser::spawn(async move {
            // One byte past the limit is enough for the reader to refuse, however large the file.
            let head = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1).map(|head| head.array_buffer());
            match wasm_bindgen_futures::JsFuture::from(head.unwrap_or_else(|error| js_sys::Promise::reject(&error)))
                .await
            {
                Ok(buffer) => read(&js_sys::Uint8Array::new(&buffer).to_vec()),
                Err(_) => refusal.set(Some(tr!(open.unreadable).into())),
            }
        });
        true
    };
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        read_file(input.files());
        // So that choosing the same file again, once mended, is a change too.
        input.set_value("");
    };
    browser::on_mount(move || {
        let take = move |data: Option<web_sys::DataTransfer>| {
            let Some(data) = data else { return };
            if !read_file(data.files())
                && let Some(area) = text.get_untracked()
            {
                area.set_value(&data.get_data("text/plain").unwrap_or_default());
                read(area.value().as_bytes());
            }
        };
        let listeners = [
            window_event_listener(ev::dragover, |event| event.prevent_default()),
            window_event_listener(ev::drop, move |event| {
                event.prevent_default();
                take(event.data_transfer());
            }),
            window_event_listener(ev::paste, move |event| {
                // In the text area, a paste may be one edit among others.
                if event_target::<web_sys::Element>(&event).tag_name() != "TEXTAREA" {
                    take(event.clipboard_data());
                }
            }),
        ];
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    });
    let content = view! {
        <h1>{tr!(open.title)}</h1>
        <div class="stack">
            <label class="drop-zone">
                {art("prop-chest")}
                <span>{tr!(open.drop)}</span>
                <span class="btn main">{art("i-upload")} {tr!(open.choose)}</span>
                <input class="sr-only" type="file" on:change=choose />
            </label>
            {alert(refusal)}
            <label class="field">
                <span>{tr!(open.paste)}</span>
                <textarea rows="7" spellcheck="false" placeholder="fairy-race 1" node_ref=text></textarea>
            </label>
            {button("btn", "i-play", tr!(open.read), move || {
                read(text.get().map(|area| area.value()).unwrap_or_default().as_bytes())
            })}
        </div>
    };
    shell("narrow", content.into_any())
}
