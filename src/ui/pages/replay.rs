//! The replay of a game on the server, with its review once it is over.

use crate::session::Confirmed;
use crate::table::View;
use crate::ui::board::Screen;
use crate::ui::browser;
use crate::ui::parts::{Button, IconButton, Link, Shareable, Sheet};
use crate::ui::replay::{Cursor, ReplayBoard, Subject};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn ReplayPage(view: View, step: Option<u32>, screen: Screen) -> impl IntoView {
    let handed_over = view.handed_over();
    let Confirmed { record, view: View { id, seats, mine, notes, .. }, .. } = Confirmed::new(view);
    let cursor = RwSignal::new(Cursor::new(record, step));
    let subject = Subject::Game(id.clone());
    let id = StoredValue::new(id);
    let link_open = RwSignal::new(false);
    let address = move |page: &str| format!("/g/{}{page}", id.read_value());
    let moment = move |count: usize| address(&format!("/replay?step={count}"));
    let on_rest = Callback::new(move |count| browser::show_address(&moment(count)));

    let beside_slider = move || {
        view! {
            <IconButton picture="i-link" label=tr!(replay.link) on_press=move || link_open.set(true) />
            <Sheet is_open=link_open title=tr!(replay.link)>
                <Shareable address=browser::origin() + &moment(cursor.read().count) />
            </Sheet>
        }
    };
    let menu = move || {
        view! {
            <Link class="row" picture="i-prev" label=tr!(replay.to_the_game) href=address("") />
            <Button class="row" picture="i-link" label=tr!(replay.link) on_press=move || link_open.set(true) />
            <Link class="row" picture="i-download" label=tr!(menu.download) href=address("/record?download") />
        }
    };
    view! { <ReplayBoard screen cursor subject seats mine handed_over notes on_rest beside_slider menu /> }
}
