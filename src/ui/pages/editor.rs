//! The dungeon editor, with which an owner of the printed game enters its board.

use crate::api;
use crate::rules::{Corridor, Dungeon};
use crate::table::Player;
use crate::ui::board::{Layout, Screen, floor, measured};
use crate::ui::browser;
use crate::ui::live::request;
use crate::ui::parts::{NewGame, alert, aria, button, mana_row, shareable, sheet, shell, table_form};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

const SHORT: Dungeon = {
    use Corridor::*;
    Dungeon::of(&[Red, Blue, Yellow, Green, Red])
};
const LONG: Dungeon = {
    use Corridor::*;
    Dungeon::of(&[Red, Blue, Yellow, Green, Red, Orange, Yellow, Blue, Purple, Yellow, Red, Green, Blue, Orange])
};

/// Edits in quick succession ask the server only once.
const SETTLE_MILLISECONDS: u32 = 150;

#[derive(Clone, Copy)]
struct Editor {
    dungeon: RwSignal<Dungeon>,
    chosen: RwSignal<usize>,
    refusal: RwSignal<Option<String>>,
}

impl Editor {
    /// `change` gets the corridors and the chosen index, and gives the index to choose next.
    fn edit(self, change: &dyn Fn(&mut Vec<Corridor>, usize) -> usize) {
        let mut corridors = self.dungeon.get().corridors().to_vec();
        let chosen = change(&mut corridors, self.chosen.get());
        let dungeon = Dungeon::new(&corridors);
        self.refusal.set(dungeon.err().map(|error| tr!(unread.dungeon, n = error.corridors)));
        if let Ok(dungeon) = dungeon {
            self.dungeon.set(dungeon);
            self.chosen.set(chosen.min(corridors.len() - 1));
        }
    }

    fn replace(self, dungeon: &[Corridor]) {
        self.edit(&|corridors, _| {
            *corridors = dungeon.to_vec();
            0
        });
    }

    fn shuffle(self) {
        // Two plain corridors for each mixed one, as in the standard dungeon.
        let pick = |_| Corridor::ALL[[0, 1, 2, 0, 1, 2, 3, 4, 5][browser::random(9)]];
        self.replace(&(0..self.dungeon.get().length()).map(pick).collect::<Vec<_>>());
    }

    fn path(self) -> String {
        format!("/dungeon?dungeon={}", self.dungeon.get().to_string().replace(' ', "-"))
    }

    fn strip(self) -> AnyView {
        let corridor = move |(index, corridor): (usize, Corridor)| {
            let name = tr!(editor.corridor, n = index + 1, colour = words::corridor(corridor));
            view! {
                <button type="button" class="swatch" data-colour=corridor.name() aria-label=name
                    aria-pressed=move || aria(self.chosen.get() == index) on:click=move |_| self.chosen.set(index)>
                    <small>{index + 1}</small> {mana_row(corridor.price())}
                </button>
            }
        };
        let corridors = move || self.dungeon.get().corridors().iter().copied().enumerate().map(corridor).collect_view();
        view! { <div class="strip" role="group" aria-label=tr!(editor.corridors)>{corridors}</div> }.into_any()
    }

    fn palette(self) -> AnyView {
        // Painting moves on to the next corridor, so that a whole board is entered with one tap for each.
        let paint = move |colour: Corridor| {
            let press = move |_| {
                self.edit(&|corridors, chosen| {
                    corridors[chosen] = colour;
                    chosen + 1
                });
            };
            view! {
                <button type="button" class="swatch" data-colour=colour.name() on:click=press>
                    {mana_row(colour.price())} <small>{words::corridor(colour)}</small>
                </button>
            }
        };
        view! {
            <h2 id="palette" aria-live="polite">{move || tr!(editor.paint, n = self.chosen.get() + 1)}</h2>
            <div class="palette" role="group" aria-labelledby="palette">
                {Corridor::ALL.into_iter().map(paint).collect_view()}
            </div>
        }
        .into_any()
    }

    /// The expected length of a game, as the server's bots reckon it.
    fn length(self) -> AnyView {
        let text = RwSignal::new(String::new());
        browser::watch(move || {
            let dungeon = self.dungeon.get();
            browser::spawn(async move {
                browser::sleep(SETTLE_MILLISECONDS).await;
                let is_current = || self.dungeon.get_untracked() == dungeon;
                if is_current()
                    && let answer = request(api::length(dungeon.to_string())).await
                    && is_current()
                {
                    text.set(answer.map_or_else(
                        |problem| words::problem(problem.code),
                        |tenths| tr!(editor.length, n = (tenths + 5) / 10),
                    ));
                }
            });
        });
        view! {
            <p class="length" role="status">
                <strong>{move || words::corridors(self.dungeon.get().length())}</strong> " " {move || text.get()}
            </p>
        }
        .into_any()
    }
}

pub fn editor(dungeon: Option<Dungeon>) -> AnyView {
    let editor = Editor {
        dungeon: RwSignal::new(dungeon.unwrap_or(Dungeon::STANDARD)),
        chosen: RwSignal::new(0),
        refusal: RwSignal::default(),
    };
    let ((preview, screen), form_open, link_open) =
        (measured(Screen::new(600, 340)), RwSignal::new(false), RwSignal::new(false));
    browser::watch(move || browser::show_address(&editor.path()));
    let preset = |label, dungeon: Dungeon| button("btn", "", label, move || editor.replace(dungeon.corridors()));
    let add = move || {
        editor.edit(&|corridors, chosen| {
            corridors.insert(chosen + 1, Corridor::ALL[(corridors[chosen] as usize + 1) % 3]);
            chosen + 1
        });
    };
    let remove = move || {
        editor.edit(&|corridors, chosen| {
            corridors.remove(chosen);
            chosen
        });
    };
    let content = view! {
        <h1>{tr!(editor.title)}</h1>
        <div class="preview-column">
            <div class="dungeon" node_ref=preview>
                {move || floor(editor.dungeon.get(), Layout::new(editor.dungeon.get().length(), screen.get()))}
            </div>
            {editor.length()}
        </div>
        <div class="stack">
            {editor.strip()}
            {editor.palette()}
            <div class="two">
                {button("btn", "i-plus", tr!(editor.add), add)} {button("btn", "i-minus", tr!(editor.remove), remove)}
            </div>
            {alert(editor.refusal)}
            <div class="buttons even" role="group" aria-label=tr!(editor.presets)>
                {preset(tr!(editor.short), SHORT)}
                {preset(tr!(editor.standard), Dungeon::STANDARD)}
                {preset(tr!(editor.long), LONG)}
                {button("btn", "", tr!(editor.random), move || editor.shuffle())}
            </div>
            <div class="two">
                {button("btn large", "i-link", tr!(editor.link), move || link_open.set(true))}
                {button("btn main large", "i-play", tr!(editor.play), move || form_open.set(true))}
            </div>
            <p class="aside">{tr!(editor.why)}</p>
        </div>
        {sheet(form_open, tr!(end.new_game), move || {
            table_form(NewGame::against(Player::Apprentice, Some(editor.dungeon.get())))
        })}
        {sheet(link_open, tr!(editor.link), move || shareable(format!("{}{}", browser::origin(), editor.path()), None))}
    };
    shell("editor", content.into_any())
}
