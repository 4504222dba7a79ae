//! The board's state, and the way in for steps: the player's own, and those that a driver brings.

use super::autopilot::Autopilot;
use super::duel::Duel;
use super::journal::Entry;
use super::selection::Selection;
use crate::record::Record;
use crate::rules::{Phase, Position, Step, Team};
use crate::table::{Note, SeatView, Version};
use crate::ui::browser::{self, sound::Sound};
use crate::ui::words;
use leptos::prelude::*;

/// What the board asks of its driver.
#[derive(Clone, Copy)]
pub enum Command {
    /// The board has already played `step`, as step number `at`, and the forced steps after it.
    Play {
        at: usize,
        step: Step,
    },
    Undo,
    Hint,
}

/// A remark that takes the prompt's place until the player does something else.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

/// Longer than a double tap, and shorter than reading a new button.
const DOUBLE_TAP_MILLISECONDS: u32 = 450;
/// Time for a slow reader to read two lines.
const NOTICE_MILLISECONDS: u32 = 12_000;

#[derive(Clone, Copy)]
pub struct Stage {
    /// Every step known, with those not yet confirmed and those not yet shown.
    pub record: RwSignal<Record>,
    /// How many of them are on screen, and the position there.
    pub shown: RwSignal<usize>,
    pub position: RwSignal<Position>,
    /// Whether steps are still being shown.
    pub busy: RwSignal<bool>,
    /// The team that can play from this screen right now.
    pub acting: Memo<Option<Team>>,
    /// The team whose fioles are large.
    pub hand: RwSignal<Team>,
    pub autopilot: RwSignal<Autopilot>,

    // Set by the driver.
    pub seats: RwSignal<Vec<SeatView>>,
    pub mine: RwSignal<Vec<Team>>,
    pub notes: RwSignal<Vec<Note>>,
    pub version: RwSignal<Option<Version>>,
    pub pending: RwSignal<bool>,
    pub can_undo: RwSignal<bool>,
    pub hints: RwSignal<bool>,
    /// Whether the board takes no step, though it is the player's turn.
    pub frozen: RwSignal<bool>,
    /// Takes the place of the line that says what to do.
    pub caption: RwSignal<Option<Notice>>,
    /// Whether ending a turn that wastes a gift asks first.
    pub is_beginner: RwSignal<bool>,
    /// Whether this is a lesson or a puzzle, where a theft is the task and no rival can overtake.
    pub is_practice: RwSignal<bool>,
    driver: StoredValue<Option<Callback<Command>>>,

    pub(super) selection: RwSignal<Selection>,
    pub(super) notice: RwSignal<Option<Notice>>,
    notice_expiry: StoredValue<Option<TimeoutHandle>>,
    /// Advised steps, and how many steps come before them.
    pub(super) advice: RwSignal<(usize, Vec<Step>)>,
    /// Whether this turn's "are you sure?" has been asked.
    pub(super) warned: RwSignal<bool>,
    pub(super) locked: RwSignal<bool>,
    /// The team whose tap on a fiole has just ended its turn. Until that tap can no longer be doubled, no other acts.
    pub(super) leaving: RwSignal<Option<Team>>,
    /// How many times steps have been taken back.
    pub(super) undos: RwSignal<u32>,
    pub(super) duel: RwSignal<Option<Duel>>,
    pub(super) entries: RwSignal<Vec<Entry>>,
    pub(super) timer: StoredValue<Option<TimeoutHandle>>,
    pub(super) drag: RwSignal<super::drag::Drag>,
    /// Set a frame after each change.
    pub(super) frame: RwSignal<()>,
}

impl Stage {
    /// A board that shows the end of `record`.
    pub fn new(record: Record, seats: Vec<SeatView>, mine: Vec<Team>) -> Self {
        let hand = mine.first().copied().unwrap_or(record.position().turn());
        let (position, busy) = (RwSignal::new(record.position_at(0)), RwSignal::new(false));
        let (mine, frozen) = (RwSignal::new(mine), RwSignal::new(false));
        let leaving = RwSignal::new(None);
        let is_mine = move |team: &Team| {
            mine.read().contains(team) && !busy.get() && !frozen.get() && leaving.get().is_none_or(|last| last == *team)
        };
        let stage = Self {
            record: RwSignal::new(record),
            shown: RwSignal::new(0),
            position,
            busy,
            acting: Memo::new(move |_| position.get().to_act().filter(is_mine)),
            hand: RwSignal::new(hand),
            autopilot: RwSignal::default(),
            seats: RwSignal::new(seats),
            mine,
            notes: RwSignal::default(),
            version: RwSignal::default(),
            pending: RwSignal::new(false),
            can_undo: RwSignal::new(false),
            hints: RwSignal::new(false),
            frozen,
            caption: RwSignal::default(),
            is_beginner: RwSignal::new(false),
            is_practice: RwSignal::new(false),
            driver: StoredValue::new(None),
            selection: RwSignal::default(),
            notice: RwSignal::default(),
            notice_expiry: StoredValue::new(None),
            advice: RwSignal::default(),
            warned: RwSignal::new(false),
            locked: RwSignal::new(false),
            leaving,
            undos: RwSignal::new(0),
            duel: RwSignal::default(),
            entries: RwSignal::default(),
            timer: StoredValue::new(None),
            drag: RwSignal::default(),
            frame: RwSignal::default(),
        };
        untrack(|| stage.skip());
        stage
    }

    pub fn drive(self, driver: impl Fn(Command) + Send + Sync + 'static) {
        self.driver.set_value(Some(Callback::new(driver)));
    }

    pub(super) fn is_driven(self) -> bool {
        self.driver.read_value().is_some()
    }

    pub(super) fn command(self, command: Command) {
        if let Some(driver) = self.driver.get_value() {
            driver.run(command);
        }
    }

    pub fn step_count(self) -> usize {
        self.record.read().steps().len()
    }

    /// The position after the last known step, which may not be on screen yet.
    pub fn latest(self) -> Position {
        *self.record.read().position()
    }

    pub fn player(self, team: Team) -> String {
        words::player(&self.seats.read(), team)
    }

    /// Goes on to `record`: takes back at once what it lacks, and animates what it adds.
    pub fn follow(self, record: Record) {
        let same = |(known, new): &(&Step, &Step)| known == new;
        let common = self.record.read().steps().iter().zip(record.steps()).take_while(same).count();
        self.record.set(record);
        if common < self.shown.get() {
            self.seek(common);
            self.undos.update(|undos| *undos += 1);
        }
        if common < self.advice.read().0 {
            self.advice.set(Default::default());
        }
        self.fly_by_itself();
    }

    /// Shows the end of `record` at once. It may be another game of the same teams.
    pub fn jump(self, record: Record) {
        self.advice.set(Default::default());
        self.autopilot.set(Autopilot::default());
        self.notice.set(None);
        self.warned.set(false);
        self.record.set(record);
        self.seek(self.step_count());
        self.skip();
    }

    /// Plays the player's own `steps`, leaving out those that turn out forced. The first shows in the next frame.
    pub fn play(self, steps: &[Step]) {
        self.skip();
        self.notice.set(None);
        let first = self.step_count();
        for (index, &step) in steps.iter().enumerate() {
            if self.step_count() == first + index && !self.commit(step) {
                break;
            }
        }
        self.fly_by_itself();
    }

    /// Adds one chosen step and hands it to the driver, or says why it cannot be played.
    pub(super) fn commit(self, step: Step) -> bool {
        let at = self.step_count();
        if let Err(refusal) = self.latest().check(step) {
            self.refuse(words::refusal(refusal));
            return false;
        }
        self.record.update(|record| Self::push_with_forced(record, step));
        let is_added = self.step_count() > at;
        if is_added {
            self.command(Command::Play { at, step });
        }
        is_added
    }

    /// Adds `step` and each step that is then the only legal one, as the server will.
    pub fn push_with_forced(record: &mut Record, step: Step) {
        let mut next = Some(step);
        while let Some(step) = next {
            next = record.push(step).ok().and_then(|()| record.position().forced());
        }
    }

    /// Brings forward the fioles of whoever plays next from this screen. A watcher sees each team's supply.
    pub(super) fn turn_hand(self) {
        let (mine, shown) = (self.mine.get(), self.position.get());
        let team = if mine.is_empty() {
            shown.to_act().filter(|_| shown.phase() == Phase::Supply)
        } else {
            [shown.winner(), self.latest().to_act(), Some(self.hand.get())]
                .into_iter()
                .flatten()
                .chain(mine.clone())
                .find(|team| mine.contains(team))
        };
        if let Some(team) = team.filter(|&team| team != self.hand.get()) {
            self.hand.set(team);
        }
    }

    pub fn refuse(self, text: String) {
        Sound::REFUSAL.play();
        self.remark(Notice { text, is_refusal: true });
    }

    pub fn tell(self, text: String) {
        self.remark(Notice { text, is_refusal: false });
    }

    /// A notice goes by itself in the end, or it could hide the news that the player's turn has come.
    fn remark(self, notice: Notice) {
        self.notice.set(Some(notice));
        let expiry = browser::after(NOTICE_MILLISECONDS, move || _ = self.notice.try_set(None));
        if let Some(earlier) = std::mem::replace(&mut *self.notice_expiry.write_value(), expiry) {
            earlier.clear();
        }
    }

    /// Runs a button's action, unless this is the second half of a double tap: by then the button is someone else's.
    pub(super) fn press(self, action: impl FnOnce()) {
        if !self.locked.get() {
            self.locked.set(true);
            browser::after(DOUBLE_TAP_MILLISECONDS, move || _ = self.locked.try_set(false));
            action();
        }
    }

    pub(super) fn hand_over_from(self, team: Team) {
        self.leaving.set(Some(team));
        browser::after(DOUBLE_TAP_MILLISECONDS, move || _ = self.leaving.try_set(None));
    }
}
