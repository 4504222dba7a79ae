//! Stepping and scrubbing through a game, stored on the server or opened from a file.

use super::review;
use crate::advice::{Mistake, Review};
use crate::api;
use crate::record::Record;
use crate::rules::{Step, Team};
use crate::table::{Holder, SeatView, View};
use crate::ui::board::{Extras, Screen, Stage, board};
use crate::ui::browser;
use crate::ui::live::{record_of, request};
use crate::ui::parts::{NewGame, button, icon_button, link, shareable, sheet, table_form};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

const AUTOPLAY_MILLISECONDS: u32 = 800;

#[derive(Clone, Copy)]
pub struct Replay {
    pub stage: Stage,
    pub game: StoredValue<Record>,
    /// The teams whose costliest turns come first.
    pub mine: StoredValue<Vec<Team>>,
    /// `None` until the server answers.
    pub review: RwSignal<Option<Result<Review, String>>>,
    pub mistake: RwSignal<Option<Mistake>>,
    review_open: RwSignal<bool>,
    is_playing: RwSignal<bool>,
}

impl Replay {
    fn new(game: Record, seats: Vec<SeatView>, mine: Vec<Team>, step: Option<u32>) -> Self {
        let opening = game.steps().iter().take_while(|step| step.is_draw()).count();
        let mut shown = game.clone();
        shown.truncate(step.map_or(opening, |step| step as usize));
        Self {
            stage: Stage::new(shown, seats, Vec::new()),
            game: StoredValue::new(game),
            mine: StoredValue::new(mine),
            review: RwSignal::default(),
            mistake: RwSignal::default(),
            review_open: RwSignal::new(false),
            is_playing: RwSignal::new(false),
        }
    }

    pub fn length(self) -> usize {
        self.game.read_value().steps().len()
    }

    fn up_to(self, count: usize) -> Record {
        let mut record = self.game.get_value();
        record.truncate(count);
        record
    }

    pub fn jump(self, count: usize) {
        self.is_playing.set(false);
        self.mistake.set(None);
        self.stage.jump(self.up_to(count));
    }

    /// Whether the moment after `count` steps is worth stopping at: the middle of the supply draws is not.
    fn is_a_stop(self, count: usize) -> bool {
        !matches!(self.game.read_value().steps().get(count), Some(Step::Draw { .. }))
    }

    fn forward(self) {
        let next = (self.stage.step_count() + 1..).find(|&count| self.is_a_stop(count)).unwrap_or(0);
        self.stage.skip();
        self.stage.follow(self.up_to(next));
    }

    fn back(self) {
        self.jump((0..self.stage.step_count()).rfind(|&count| self.is_a_stop(count)).unwrap_or(0));
    }

    pub fn show_mistake(self, team: Team, mistake: Mistake) {
        self.jump(mistake.at as usize);
        self.stage.hand.set(team);
        self.stage.advise(mistake.better.clone());
        self.mistake.set(Some(mistake));
        self.review_open.set(false);
    }
}

pub fn stored(view: View, step: Option<u32>, screen: Screen) -> AnyView {
    let replay = Replay::new(record_of(&view), view.seats, view.mine, step);
    let (stage, id, link_open) = (replay.stage, StoredValue::new(view.id), RwSignal::new(false));
    stage.notes.set(view.notes);
    let is_over = replay.game.read_value().position().winner().is_some();
    browser::on_mount(move || {
        replay.review_open.set(is_over && browser::fragment() == "#review" && review::needs_a_sheet());
        browser::spawn(async move {
            if is_over {
                replay.review.set(Some(
                    request(api::review(id.get_value())).await.map_err(|problem| words::problem(problem.code)),
                ));
            }
        });
    });
    let address = move |page: &str| format!("/g/{}{page}", id.read_value());
    let moment = move || address(&format!("/replay?step={}", stage.step_count()));
    browser::watch(move || browser::show_address(&moment()));
    let menu = move || {
        view! {
            {link("row", "i-prev", tr!(replay.to_the_game), &address(""))}
            {button("row", "i-link", tr!(replay.link), move || link_open.set(true))}
            {link("row", "i-download", tr!(menu.download), &address("/record"))}
        }
    };
    let sheets = view! {
        {is_over.then(|| view! {
            <div class="narrow-only">
                {icon_button("i-chart", tr!(review.title), move || replay.review_open.set(true))}
            </div>
        })}
        {icon_button("i-link", tr!(replay.link), move || link_open.set(true))}
        {sheet(replay.review_open, tr!(review.title), move || review::panel(replay))}
        {sheet(link_open, tr!(replay.link), move || shareable(format!("{}{}", browser::origin(), moment()), None))}
    };
    let side = is_over
        .then(|| view! { <h2>{tr!(review.title)}</h2> <div class="scrolls">{review::panel(replay)}</div> }.into_any());
    let extras =
        Extras { banners: Some(review::comparison(replay)), side, menu: Some(menu.into()), ..Extras::default() };
    show(replay, screen, extras, sheets.into_any())
}

/// A record that the server has never seen.
pub fn opened(record: Record, screen: Screen) -> AnyView {
    let seat = |&team| SeatView {
        team,
        name: record.name(team).cloned(),
        holder: Holder::Person,
        level: None,
        connected: true,
    };
    let seats = record.setup().teams.iter().map(seat).collect();
    let step = record.position().winner().is_none().then_some(u32::MAX);
    let menu = || link("row", "i-upload", tr!(open.title), "/open");
    show(
        Replay::new(record, seats, Vec::new(), step),
        screen,
        Extras { menu: Some(menu.into()), ..Extras::default() },
        ().into_any(),
    )
}

fn show(replay: Replay, screen: Screen, extras: Extras, buttons: AnyView) -> AnyView {
    let (stage, form_open) = (replay.stage, RwSignal::new(false));
    browser::on_mount(move || {
        browser::every(AUTOPLAY_MILLISECONDS, move || {
            if replay.is_playing.get() && !stage.busy.get() {
                replay.forward();
                replay.is_playing.set(stage.step_count() < replay.length());
            }
        });
    });
    let count = Memo::new(move |_| stage.step_count());
    let moment = move || tr!(replay.moment, n = count.get(), all = replay.length());
    let scrub = move |event| replay.jump(event_target_value(&event).parse().unwrap_or_default());
    let prompt = view! {
        <p class="headline" data-headline aria-hidden="true">{move || stage.last_sentence()}</p>
        <div class="prompt">
            <input type="range" aria-label=tr!(replay.slider) aria-valuetext=moment min="0"
                max=replay.length().to_string()
                value=count.get_untracked().to_string() prop:value=move || count.get().to_string() on:input=scrub />
            {buttons}
        </div>
    };
    let play_or_pause = move || {
        let (icon, name) =
            if replay.is_playing.get() { ("i-pause", tr!(replay.pause)) } else { ("i-play", tr!(replay.play)) };
        icon_button(icon, name, move || replay.is_playing.update(|playing| *playing = !*playing))
    };
    let play_on = move || {
        replay.is_playing.set(false);
        // A finished game has nowhere to go: play on from the last choice that was made in it.
        if stage.latest().winner().is_some() {
            replay.jump(
                replay
                    .game
                    .read_value()
                    .positions()
                    .enumerate()
                    .filter(|(_, at)| at.legal().len() > 1)
                    .last()
                    .map_or(0, |(count, _)| count),
            );
        }
        form_open.set(true);
    };
    let actions = view! {
        <div class="wide-only">{icon_button("i-first", tr!(replay.first), move || replay.jump(0))}</div>
        {icon_button("i-prev", tr!(replay.back), move || replay.back())}
        {play_or_pause}
        {icon_button("i-next", tr!(replay.forward), move || replay.forward())}
        {icon_button("i-last", tr!(replay.last), move || replay.jump(usize::MAX))}
        {button("btn choice main", "", tr!(replay.play_on), play_on)}
        {sheet(form_open, tr!(replay.play_on), move || table_form(NewGame::going_on(stage.record.get())))}
    };
    let extras = Extras { prompt: Some(prompt.into_any()), actions: Some(actions.into_any()), ..extras };
    board(stage, screen, tr!(replay.title).into(), extras)
}
