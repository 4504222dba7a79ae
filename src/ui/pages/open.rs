//! Opens a `.fairy` record from a file, a drop or a paste. It is read in the browser, and sent nowhere.

use crate::record::{MAX_BYTES, ReadError, Record};
use crate::table::{Holder, SeatView};
use crate::ui::board::Screen;
use crate::ui::browser;
use crate::ui::parts::{Alert, Art, Button, Link, Shell};
use crate::ui::replay::{Cursor, ReplayBoard, Subject};
use crate::ui::words::{self, tr};
use leptos::{ev, html, prelude::*};
use web_sys::{DataTransfer, File, FileReader, HtmlInputElement};

#[component]
pub fn OpenPage(screen: Screen) -> impl IntoView {
    let opened = RwSignal::new(None);
    let on_read = Callback::new(move |record: Record| {
        // A game under way opens at its last step, and a finished one at its start.
        let step = record.position().winner().is_none().then_some(u32::MAX);
        opened.set(Some((record, step)));
    });
    browser::on_mount(move || {
        if let Some(kept) = kept_record() {
            opened.set(Some(kept));
        }
    });
    move || match opened.get() {
        None => view! { <OpenForm on_read /> }.into_any(),
        Some((record, step)) => view! { <OpenedRecord record step screen /> }.into_any(),
    }
}

/// The record that this page of the tab's history had open, and the step that it was at.
fn kept_record() -> Option<(Record, Option<u32>)> {
    let kept = browser::kept_in_history()?;
    let (step, record) = kept.split_once(' ')?;
    Some((record.parse().ok()?, step.parse().ok()))
}

#[component]
fn OpenedRecord(record: Record, step: Option<u32>, screen: Screen) -> impl IntoView {
    let seat = |&team| {
        let name = record.name(team).cloned();
        SeatView {
            team,
            name,
            kept_for: None,
            holder: Holder::Person,
            level: None,
            connected: true,
            ready: false,
            joined: Vec::new(),
        }
    };
    let seats = record.setup().teams.iter().map(seat).collect();
    let text = record.to_string();
    let subject = Subject::File(text.clone());
    // With a fragment, so that the menu's link to this page is another entry, which holds no record.
    let on_rest = Callback::new(move |count| browser::keep_in_history(&format!("{count} {text}"), "/open#record"));
    let menu = || view! { <Link class="row" picture="i-upload" label=tr!(open.title) href="/open" /> };
    view! { <ReplayBoard screen cursor=RwSignal::new(Cursor::new(record, step)) subject seats on_rest menu /> }
}

/// Decoded by the browser, as the decoder's tables would outweigh this page. `Blob.text` would not know UTF-16.
async fn text_of(file: &File) -> Option<String> {
    // What lies past the limit is refused unread, however large the file.
    let head = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1).ok()?;
    let reader = FileReader::new().ok()?;
    let read = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(&head).ok()?;
    wasm_bindgen_futures::JsFuture::from(read).await.ok()?;
    reader.result().ok()?.as_string()
}

#[component]
fn OpenForm(on_read: Callback<Record>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let area = NodeRef::<html::Textarea>::new();
    let read = move |outcome: Result<Record, ReadError>| match outcome {
        Ok(record) => _ = on_read.try_run(record),
        Err(error) => _ = refusal.try_set(Some(words::read_error(&error))),
    };
    let read_text = move || {
        let text = area.get_untracked().map(|area| area.value()).unwrap_or_default();
        read(text.parse());
    };
    let read_file = move |file: File| {
        browser::spawn(async move {
            match text_of(&file).await {
                Some(text) => read(Record::from_decoded(&text, file.size() as usize)),
                None => _ = refusal.try_set(Some(tr!(open.unreadable).into())),
            }
        });
    };
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read_file(file);
        }
        // So that choosing the same file again, once mended, is a change too.
        input.set_value("");
    };
    let take = move |data: Option<DataTransfer>| {
        let (Some(data), Some(area)) = (data, area.get_untracked()) else { return };
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            return read_file(file);
        }
        area.set_value(&data.get_data("text/plain").unwrap_or_default());
        read_text();
    };
    browser::listen("dragover", |event: ev::DragEvent| event.prevent_default());
    browser::listen("drop", move |event: ev::DragEvent| {
        event.prevent_default();
        take(event.data_transfer());
    });
    browser::listen("paste", move |event: ev::ClipboardEvent| {
        // In the text area, a paste may be one edit among others.
        if event_target::<web_sys::Element>(&event).tag_name() != "TEXTAREA" {
            take(event.clipboard_data());
        }
    });
    view! {
        <Shell class="narrow">
            <h1>{tr!(open.title)}</h1>
            <div class="stack">
                <label class="drop-zone">
                    <Art name="prop-chest" />
                    <span>{tr!(open.drop)}</span>
                    <span class="btn main"><Art name="i-upload" /> {tr!(open.choose)}</span>
                    <input class="sr-only" type="file" on:change=choose />
                </label>
                <Alert text=refusal />
                <label class="field">
                    <span>{tr!(open.paste)}</span>
                    <textarea rows="7" spellcheck="false" placeholder="fairy-race 1" node_ref=area></textarea>
                </label>
                <Button picture="i-play" label=tr!(open.read) on_press=read_text />
            </div>
        </Shell>
    }
}
