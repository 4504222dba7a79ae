//! "Forget me": what will go, and the button that erases it.

use crate::table::ProblemCode;
use crate::ui::browser::{self, memory, push};
use crate::ui::parts::{Alert, Button, Link, Sheet};
use crate::ui::request::{forget, refusal_of};
use crate::ui::words::tr;
use leptos::prelude::*;

/// The fragment that tells the reloaded page to say that all has been erased.
const DONE: &str = "#forgotten";

async fn forget_everywhere() -> Result<(), ProblemCode> {
    forget().await?;
    push::forget().await;
    memory::clear();
    browser::show_address(&format!("/{DONE}"));
    browser::reload();
    Ok(())
}

#[component]
pub fn ForgetMe() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let action = Action::new_local(|(): &()| forget_everywhere());
    let refusal = refusal_of(action);
    let refusal = Signal::derive(move || refusal.get().map(|cause| tr!(home.not_forgotten, cause = cause)));
    view! {
        <nav class="small-print" aria-label=tr!(home.your_data)>
            <Link class="quiet" label=tr!(home.privacy) href="/privacy" />
            <Button class="quiet" label=tr!(home.forget) on_press=move || is_open.set(true) />
        </nav>
        <Sheet is_open title=tr!(home.forget)>
            <div class="stack">
                <p class="lead">{tr!(home.forget_lead)}</p>
                <ul class="bullets">
                    <li>{tr!(home.forget_games)}</li>
                    <li>{tr!(home.forget_names)}</li>
                    <li>{tr!(home.forget_tournaments)}</li>
                    <li>{tr!(home.forget_progress)}</li>
                </ul>
                <p class="aside">{tr!(home.forget_stays)}</p>
                <div class="sheet-foot">
                    <Alert text=refusal />
                    <div class="two">
                        <Button label=tr!(act.cancel) on_press=move || is_open.set(false) />
                        <Button class="btn danger" label=tr!(home.forget_now) is_pending=Some(action.pending())
                            on_press=move || _ = action.dispatch_local(()) />
                    </div>
                </div>
            </div>
        </Sheet>
    }
}

#[component]
pub fn Forgotten() -> impl IntoView {
    let is_done = RwSignal::new(false);
    browser::on_mount(move || {
        if browser::fragment() == DONE {
            browser::show_address("/");
            is_done.set(true);
        }
    });
    move || is_done.get().then(|| view! { <p class="panel" role="status">{tr!(home.forgotten)}</p> })
}
