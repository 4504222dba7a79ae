//! The form that sets a table and starts its game.

use super::{alert, aria, art, emblem, figure, select, switch};
use crate::advice::Level;
use crate::api;
use crate::record::{Name, Record};
use crate::rules::{Dungeon, Kind, Team};
use crate::table::{Code, MAX_HEAD_START, Player, SeatRequest};
use crate::ui::browser::{self, memory};
use crate::ui::live::request;
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// A game to be made: the arguments of [`api::create`].
#[derive(Clone, Default)]
pub struct NewGame {
    pub seats: Vec<SeatRequest>,
    pub first: Option<String>,
    pub dungeon: Option<Dungeon>,
    pub hints: Option<bool>,
    pub record: Option<Record>,
}

impl NewGame {
    /// Pink on this device, and brown played by `rival`.
    pub fn against(rival: Player, dungeon: Option<Dungeon>) -> Self {
        let seat = |team, player| SeatRequest { team, player, name: None, head_start: 0 };
        Self { seats: vec![seat(Team::Pink, Player::Here), seat(Team::Brown, rival)], dungeon, ..Self::default() }
    }

    /// The game of `record`, to be played on from its last step.
    pub fn going_on(record: Record) -> Self {
        let name = |team| record.name(team).map(Name::to_string);
        let seat = |&team| SeatRequest { team, player: Player::Here, name: name(team), head_start: 0 };
        Self { seats: record.setup().teams.iter().map(seat).collect(), record: Some(record), ..Self::default() }
    }
}

/// Makes the game and goes to its page, or says why not in `refusal`.
pub fn start_game(game: NewGame, refusal: RwSignal<Option<String>>) {
    thread_local!(static STARTING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    // A double tap must not make two games.
    if STARTING.replace(true) {
        return;
    }
    browser::spawn(async move {
        let (dungeon, record) = (game.dungeon.map(|d| d.to_string()), game.record.map(|record| record.to_string()));
        match request(api::create(game.seats, game.first, dungeon, game.hints, record)).await {
            Ok(view) => {
                browser::go_to(&format!("/g/{}", view.id));
                browser::sleep(2000).await;
            }
            Err(problem) => _ = refusal.try_set(Some(words::problem(problem.code))),
        }
        STARTING.set(false);
    });
}

#[derive(Clone, Copy)]
struct Seat {
    team: Team,
    plays: RwSignal<bool>,
    player: RwSignal<usize>,
    name: RwSignal<String>,
    head_start: RwSignal<usize>,
}

impl Seat {
    fn new(team: Team, game: &NewGame) -> Self {
        let given = game.seats.iter().find(|seat| seat.team == team);
        let player = given.or(game.seats.last()).map_or(Player::Here, |seat| seat.player);
        Self {
            team,
            plays: RwSignal::new(given.is_some()),
            player: RwSignal::new(player as usize),
            name: RwSignal::new(given.and_then(|seat| seat.name.clone()).unwrap_or_default()),
            head_start: RwSignal::new(0),
        }
    }

    fn player(self) -> Player {
        Player::ALL[self.player.get()]
    }

    fn request(self) -> SeatRequest {
        let name = Some(self.name.get()).filter(|name| self.player() == Player::Here && !name.trim().is_empty());
        SeatRequest { team: self.team, player: self.player(), name, head_start: self.head_start.get() as u8 }
    }

    fn toggle(self) -> AnyView {
        let press = move |_| self.plays.update(|plays| *plays = !*plays);
        view! {
            <button type="button" class="team-toggle" aria-pressed=move || aria(self.plays.get()) on:click=press>
                {figure(self.team.runner(Kind::ALL[self.team as usize % 3]))}
                <span>{words::team(self.team)}</span>
                {art("i-check")}
            </button>
        }
        .into_any()
    }

    fn fields(self, is_new: bool) -> AnyView {
        let bots = Level::ALL.map(|level| tr!(form.bot, level = words::level(level)));
        let players = [tr!(form.here).into(), tr!(form.invite).into()].into_iter().chain(bots).collect();
        let starts = (0..=MAX_HEAD_START).map(|n| if n == 0 { tr!(form.none).into() } else { words::corridors(n) });
        view! {
            <fieldset class="seat-fields" hidden=move || !self.plays.get()>
                <legend>{emblem(self.team)} {words::team(self.team)}</legend>
                {select(tr!(form.player).into(), players, self.player)}
                <label class="field" hidden=move || self.player() != Player::Here>
                    <span>{tr!(form.name)}</span>
                    <input maxlength=Name::MAX_CHARS.to_string() autocomplete="off" value=self.name.get_untracked()
                        on:input=move |event| self.name.set(event_target_value(&event)) />
                </label>
                {is_new.then(|| select(tr!(form.head_start).into(), starts.collect(), self.head_start))}
            </fieldset>
        }
        .into_any()
    }
}

/// The form, filled in from `game`. A game that goes on from a record keeps its teams, places and rune.
pub fn table_form(game: NewGame) -> AnyView {
    let is_new = game.record.is_none();
    let teams = game.record.as_ref().map_or(Team::ALL.to_vec(), |record| record.setup().teams.clone());
    let seats: Vec<_> = teams.into_iter().map(|team| Seat::new(team, &game)).collect();
    let (first, hints, refusal) = (RwSignal::new(0), RwSignal::new(true), RwSignal::new(None));
    let toggles = is_new.then(|| seats.iter().map(|seat| seat.toggle()).collect_view());
    let fields = seats.iter().map(|seat| seat.fields(is_new)).collect_view();
    let playing = Memo::new({
        let seats = seats.clone();
        move |_| seats.iter().filter(|seat| seat.plays.get()).map(|seat| seat.team).collect::<Vec<_>>()
    });
    let who_starts = move || {
        first.set(0);
        let teams = playing.get().into_iter().map(|team| words::team(team).to_owned());
        select(tr!(form.first).into(), teams.chain([tr!(form.lots).into()]).collect(), first)
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let seats: Vec<_> = seats.iter().filter(|seat| seat.plays.get()).map(|seat| seat.request()).collect();
        if seats.len() < 2 {
            return refusal.set(Some(words::problem(Code::ImpossibleTable)));
        }
        if let [only] = &seats.iter().filter_map(|seat| seat.name.clone()).collect::<Vec<_>>()[..] {
            memory::remember("name", only);
        }
        let first = is_new.then(|| seats.get(first.get()).map_or("lots", |seat| seat.team.name()).to_owned());
        start_game(NewGame { seats, first, hints: Some(hints.get()), ..game.clone() }, refusal);
    };
    view! {
        <form class="stack" on:submit=submit>
            {toggles.map(|toggles| view! {
                <div class="team-toggles" role="group" aria-label=tr!(form.teams)>{toggles}</div>
            })}
            {fields}
            {is_new.then(|| view! { {who_starts} <p class="aside">{tr!(form.house_rule)}</p> })}
            {switch("i-hint", tr!(form.hints).into(), hints.into(), Box::new(move |on| hints.set(on)))}
            <div class="sheet-foot">
                {alert(refusal)}
                <button type="submit" class="btn main">{art("i-play")} {tr!(form.start)}</button>
            </div>
        </form>
    }
    .into_any()
}
