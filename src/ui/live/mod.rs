//! The driver of a game on the server: it sends the board's steps, and brings it everyone else's.

mod attention;
mod banners;
mod ledger;
mod reactions;
mod sender;
mod socket;
mod table;

pub use attention::call_for_attention;
pub use banners::banners;
pub use reactions::reactions;
pub use table::table_sheet;

use super::board::{Command, Stage};
use super::browser::{self, memory};
use super::words;
use crate::api;
use crate::record::Record;
use crate::rules::{Step, Team};
use crate::table::{Code, Holder, Problem, Reaction, Version, View};
use ledger::{Absorbed, Ledger};
use leptos::prelude::*;

/// A request that takes longer is taken for lost.
const TIMEOUT_MILLISECONDS: u32 = 8000;

/// A server function's answer, or [`Code::Network`] when none comes.
pub async fn request<T>(call: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
    browser::within(TIMEOUT_MILLISECONDS, call).await.unwrap_or_else(|| Err(Problem::new(Code::Network, "timed out")))
}

/// The game of a view that holds every step, with the players' names.
pub fn record_of(view: &View) -> Record {
    let mut record = view.start.clone();
    for seat in &view.seats {
        record.set_name(seat.team, seat.name.clone());
    }
    _ = view.steps.iter().try_for_each(|&step| record.push(step));
    record
}

#[derive(Clone, Copy)]
pub struct Live {
    pub stage: Stage,
    pub id: StoredValue<String>,
    pub rematch: RwSignal<Option<String>>,
    ledger: StoredValue<Ledger>,
    sender: StoredValue<sender::Sender>,
    /// The team whose step the server would take back.
    undo: StoredValue<Option<Team>>,
    /// Why the server cannot be reached, while it cannot.
    outage: RwSignal<Option<Code>>,
    lost: RwSignal<Vec<Team>>,
    /// Seconds for which the game has waited on the person to act, and after which that seat can be freed.
    waited: RwSignal<u32>,
    patience: u32,
    reaction: RwSignal<Option<(Team, Reaction)>>,
}

impl Live {
    pub fn new(view: View) -> Self {
        let record = record_of(&view);
        let live = Self {
            stage: Stage::new(record.clone(), view.seats.clone(), view.mine.clone()),
            id: StoredValue::new(view.id.clone()),
            rematch: RwSignal::default(),
            ledger: StoredValue::new(Ledger::new(record, view.version)),
            sender: StoredValue::default(),
            undo: StoredValue::new(view.undo),
            outage: RwSignal::default(),
            lost: RwSignal::default(),
            waited: RwSignal::new(0),
            patience: view.patience,
            reaction: RwSignal::default(),
        };
        live.stage.version.set(Some(view.version));
        untrack(|| {
            live.take_table(view);
            live.show_pending();
        });
        live.stage.drive(move |command| live.command(command));
        browser::on_mount(move || {
            socket::keep_open(live);
            browser::every(1000, move || live.waited.update(|waited| *waited += 1));
        });
        live.keep_orders();
        browser::watch(move || {
            let (stage, version) = (live.stage, live.version());
            stage.record.track();
            if !stage.pending.get() && !stage.busy.get() {
                stage.version.set(Some(version));
            }
        });
        live
    }

    fn version(self) -> Version {
        self.ledger.read_value().version()
    }

    /// "Done and advance" and "defend for me" outlive a reload.
    fn keep_orders(self) {
        let (key, autopilot) = (move || format!("orders {}", self.id.read_value()), self.stage.autopilot);
        browser::on_mount(move || {
            if let Some(orders) = memory::recall(&key()).and_then(|text| serde_json::from_str(&text).ok()) {
                autopilot.set(orders);
            }
        });
        let is_over = Memo::new(move |_| self.stage.position.get().winner().is_some());
        browser::watch(move || {
            let orders = Some(autopilot.get()).filter(|&orders| orders != Default::default() && !is_over.get());
            memory::remember(
                &key(),
                &orders.and_then(|orders| serde_json::to_string(&orders).ok()).unwrap_or_default(),
            );
        });
    }

    fn command(self, command: Command) {
        match command {
            Command::Play { at, step } => self.ledger.write_value().enqueue(at, step),
            Command::Undo => self.sender.write_value().undos += 1,
            Command::Hint => self.sender.write_value().wants_hint = true,
        }
        self.show_pending();
        self.send();
    }

    fn show_pending(self) {
        let (stage, is_pending) = (self.stage, self.ledger.read_value().next().is_some());
        let is_undoing = self.sender.read_value().undos > 0;
        let is_mine = self.undo.get_value().is_some_and(|team| stage.mine.read().contains(&team));
        stage.pending.set(is_pending || is_undoing);
        stage.can_undo.set(if is_pending { stage.latest().to_act().is_some() } else { is_mine });
        stage.frozen.set(is_undoing || stage.step_count() >= crate::record::MAX_STEPS);
    }

    /// Takes in an answer, unless something newer came first.
    pub fn take_view(self, mut view: View) {
        self.outage.set(None);
        let (version, from, steps, undo) = (view.version, view.from, std::mem::take(&mut view.steps), view.undo);
        if version >= self.version() {
            self.take_table(view);
            self.take_steps(version, from, &steps, undo);
        }
    }

    fn take_table(self, view: View) {
        let stage = self.stage;
        if *stage.seats.read() != view.seats {
            stage.seats.set(view.seats);
        }
        if *stage.mine.read() != view.mine {
            stage.mine.set(view.mine);
        }
        let known = stage.notes.read().last().map(|note| note.version);
        for note in view.notes.into_iter().filter(|note| Some(note.version) > known) {
            stage.notes.write().push(note);
        }
        stage.hints.set(view.hints);
        self.lost.set(view.lost);
        self.waited.set(view.waited);
        self.rematch.set(view.rematch);
    }

    fn take_steps(self, version: Version, from: u32, steps: &[Step], undo: Option<Team>) {
        let (stage, before) = (self.stage, self.stage.record.get());
        let absorbed = self.ledger.write_value().absorb(version, from as usize, steps, before.steps());
        match absorbed {
            Absorbed::Unreadable => return browser::reload(),
            Absorbed::Overtaken => stage.refuse(words::problem(Code::Stale)),
            Absorbed::InStep => {}
        }
        self.undo.set_value(undo);
        let (is_settled, confirmed) = {
            let ledger = self.ledger.read_value();
            (ledger.next().is_none(), ledger.confirmed().clone())
        };
        if is_settled {
            // An order to advance goes with the step that gave it, or an undo would play itself again.
            for team in before.steps().iter().skip(confirmed.steps().len()).filter_map(|step| step.chooser()) {
                stage.autopilot.update(|autopilot| autopilot.cancel_advance(team));
            }
            let count = confirmed.steps().len() as u32;
            if stage.notes.read().last().is_some_and(|note| note.at > count) {
                stage.notes.write().iter_mut().for_each(|note| note.at = note.at.min(count));
            }
            stage.follow(confirmed);
        }
        self.show_pending();
    }

    /// Asks what has happened.
    async fn sync(self) {
        let since = self.version();
        match request(api::game(self.id.get_value(), Some(since))).await {
            // A server put back from a backup knows an older version, and only a fresh page can follow it.
            Ok(view) if view.version < since => browser::reload(),
            Ok(view) => self.take_view(view),
            Err(problem) => self.outage.set(Some(problem.code)),
        }
    }

    fn sync_soon(self) {
        browser::spawn(self.sync());
    }

    /// Whether this browser plays, and someone on another does too.
    fn has_company(self) -> bool {
        let (mine, seats) = (self.stage.mine.read(), self.stage.seats.read());
        !mine.is_empty() && seats.iter().any(|seat| seat.holder == Holder::Person && !mine.contains(&seat.team))
    }
}
