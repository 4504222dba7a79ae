//! The dungeon editor, with which an owner of the printed game enters its board.

use super::draft::Draft;
use crate::api;
use crate::page::{Linked, Variant};
use crate::rules::{Corridor, Dungeon, DungeonError};
use crate::table::{Player, ProblemCode};
use crate::ui::board::{Floor, Layout, Numbers, Screen, measured};
use crate::ui::browser::{self, Timer};
use crate::ui::new_game::{HouseRuleSwitches, NewGame, TableForm, page_variant, presets};
use crate::ui::parts::{Alert, Button, ManaRow, Shareable, Sheet, Shell, aria};
use crate::ui::request::call;
use crate::ui::retry::retry_while;
use crate::ui::words::{self, Word, tr};
use leptos::prelude::*;

/// Edits in quick succession ask the server only once.
const SETTLE_MILLISECONDS: u32 = 150;

#[derive(Clone, Copy)]
struct Editor {
    draft: RwSignal<Draft>,
    /// The drafts that undos would bring back, the latest last.
    history: StoredValue<Vec<Draft>>,
    refusal: RwSignal<Option<String>>,
}

impl Editor {
    fn edit(self, change: &dyn Fn(Draft) -> Result<Draft, DungeonError>) {
        let changed = change(self.draft.get());
        self.refusal.set(changed.err().map(|error| tr!(unread.dungeon, n = error.corridors)));
        if let Ok(changed) = changed {
            self.history.write_value().push(self.draft.get());
            self.draft.set(changed);
        }
    }

    fn undo(self) {
        let earlier = self.history.write_value().pop();
        self.refusal.set(earlier.is_none().then(|| words::problem(ProblemCode::NothingToUndo)));
        self.draft.set(earlier.unwrap_or(self.draft.get()));
    }

    fn shuffle(self) {
        // Two plain corridors for each mixed one, as in the standard dungeon.
        let weighted = [&Corridor::ALL[..3], &Corridor::ALL[..]].concat();
        let pick = |_| weighted[browser::random(weighted.len() as u32) as usize];
        self.edit(&|draft| {
            let corridors: Vec<_> = (0..draft.dungeon.length()).map(pick).collect();
            Dungeon::new(&corridors).map(Draft::new)
        });
    }
}

/// Every part keeps its size whatever the dungeon, so that no button moves under a finger.
#[component]
pub fn EditorPage(linked: Linked) -> impl IntoView {
    let form_open = RwSignal::new(false);
    let link_open = RwSignal::new(false);
    let is_editing = Signal::derive(move || !form_open.get() && !link_open.get());
    let variant = page_variant(linked.variant, is_editing);
    let draft = RwSignal::new(Draft::new(variant.get_untracked().dungeon));
    let editor = Editor { draft, history: StoredValue::default(), refusal: RwSignal::default() };
    let dungeon = Memo::new(move |_| draft.read().dungeon);
    browser::on_mount(move || draft.set(Draft::new(variant.get().dungeon)));
    follow_each_other(editor, variant);
    let path = move || format!("/dungeon{}", variant.read().query());
    browser::watch(move || browser::show_address(&path()));

    let (preview, screen) = measured(Screen::new(600, 340));
    let floor = move || {
        let dungeon = dungeon.get();
        let layout = Layout::new(dungeon.length(), screen.get());
        view! { <Floor dungeon layout /> <Numbers dungeon layout /> }
    };
    let preset = move |(label, dungeon): (&'static str, Dungeon)| {
        view! { <Button label on_press=move || editor.edit(&|_| Ok(Draft::new(dungeon))) /> }
    };
    view! {
        <Shell class="editor">
            <h1>{tr!(editor.title)}</h1>
            {linked.is_cut.then(|| view! { <p class="alert">{tr!(home.cut_dungeon)}</p> })}
            <div class="preview-column">
                <div class="dungeon" node_ref=preview>{floor}</div>
                <div class="length">
                    <GameLength dungeon />
                    <Alert text=editor.refusal />
                </div>
            </div>
            <div class="stack">
                <Strip draft />
                <Palette editor />
                <div class="buttons even">
                    <Button picture="i-undo" label=tr!(editor.undo) on_press=move || editor.undo() />
                    <Button picture="i-plus" label=tr!(editor.add) on_press=move || editor.edit(&Draft::added) />
                    <Button picture="i-minus" label=tr!(editor.remove) on_press=move || editor.edit(&Draft::removed) />
                </div>
                <div class="buttons even" role="group" aria-label=tr!(editor.presets)>
                    {presets().into_iter().map(preset).collect_view()}
                    <Button label=tr!(editor.random) on_press=move || editor.shuffle() />
                </div>
                <div class="two">
                    <Button class="btn large" picture="i-link" label=tr!(editor.link) on_press=move || link_open.set(true) />
                    <Button class="btn main large" picture="i-play" label=tr!(editor.play) on_press=move || form_open.set(true) />
                </div>
                <p class="aside">{tr!(editor.why)}</p>
            </div>
            <Sheet is_open=form_open title=tr!(end.new_game)>
                <TableForm game=NewGame::against(Player::Apprentice) variant memory_key="table-editor" />
            </Sheet>
            <Sheet is_open=link_open title=tr!(editor.link)>
                <div class="stack">
                    <HouseRuleSwitches variant />
                    {move || view! { <Shareable address=browser::origin() + &path() /> }}
                </div>
            </Sheet>
        </Shell>
    }
}

/// Keeps the draft and the variant on the same dungeon. A choice in the form can then be undone like any edit.
fn follow_each_other(editor: Editor, variant: RwSignal<Variant>) {
    browser::watch(move || {
        let dungeon = editor.draft.read().dungeon;
        variant.write().dungeon = dungeon;
    });
    browser::watch(move || {
        let chosen = variant.read().dungeon;
        if chosen != editor.draft.read_untracked().dungeon {
            untrack(|| editor.edit(&|_| Ok(Draft::new(chosen))));
        }
    });
}

/// A place for each corridor that a dungeon can have.
#[component]
fn Strip(draft: RwSignal<Draft>) -> impl IntoView {
    let place = move |index: usize| {
        let corridor = Memo::new(move |_| draft.read().dungeon.after(index as u8));
        let is_chosen = move || draft.read().cursor == index;
        move || match corridor.get() {
            Some(corridor) => view! {
                <button type="button" class="swatch" data-colour=corridor.name() data-meaning=""
                    aria-label=tr!(editor.corridor, n = index + 1, colour = words::corridor(corridor))
                    aria-pressed=move || aria(is_chosen()) on:click=move |_| draft.set(draft.get().picking(index))>
                    <small>{(index + 1).to_string()}</small>
                    <ManaRow manas=corridor.price() />
                </button>
            }
            .into_any(),
            None => view! { <span class="spare" class:chosen=is_chosen></span> }.into_any(),
        }
    };
    let places = (0..Dungeon::LONGEST).map(place).collect_view();
    view! { <div class="strip" role="group" aria-label=tr!(editor.corridors)>{places}</div> }
}

#[component]
fn Palette(editor: Editor) -> impl IntoView {
    let swatch = move |colour: Corridor| {
        view! {
            <button type="button" class="swatch" data-colour=colour.name() data-meaning=""
                on:click=move |_| editor.edit(&|draft| draft.painted(colour))>
                <ManaRow manas=colour.price() />
                <small>{words::corridor(colour).plain()}</small>
            </button>
        }
    };
    let title = move || match editor.draft.get() {
        Draft { dungeon, cursor, .. } if cursor < dungeon.corridors().len() => tr!(editor.paint, n = cursor + 1),
        _ => tr!(editor.paint_new).into(),
    };
    view! {
        <h2 id="palette" aria-live="polite">{title}</h2>
        <div class="palette" role="group" aria-labelledby="palette">
            {Corridor::ALL.into_iter().map(swatch).collect_view()}
        </div>
    }
}

/// The expected length of a game, as the server's bots reckon it.
#[component]
fn GameLength(dungeon: Memo<Dungeon>) -> impl IntoView {
    let rounds = RwSignal::new(String::new());
    let timer = Timer::new();
    let action = Action::new_local(move |&asked: &Dungeon| async move {
        let tenths = call(api::Length { dungeon: asked.to_string() }).send().await?;
        if dungeon.get_untracked() == asked {
            rounds.set(tr!(editor.length, n = (tenths + 5) / 10));
        }
        Ok(())
    });
    let ask = move || _ = action.dispatch_local(dungeon.get_untracked());
    browser::watch(move || {
        dungeon.track();
        timer.start(SETTLE_MILLISECONDS, ask);
    });
    let answer = action.value();
    let failure = move || answer.get().and_then(Result::err);
    let is_failing = Memo::new(move |_| failure().is_some_and(ProblemCode::is_transient));
    retry_while(is_failing, Callback::new(move |()| ask()));
    view! {
        <p role="status">
            <strong>{move || words::corridors(dungeon.get().length()).plain()}</strong>
            " "
            {move || failure().map_or_else(|| rounds.get(), words::problem)}
        </p>
    }
}
