//! Carries out what the selection model makes of a touch or a key.

use super::Drag;
use crate::rules::{Kind, Phase, Position, Refusal, Runner, Step, Team, Theft};
use crate::session::{Advice, Command, Situation};
use crate::ui::board::model::{Advised, Topic};
use crate::ui::board::playback::{Playback, show_ahead};
use crate::ui::board::selection::{Held, Outcome, Pick, Selection};
use crate::ui::board::{Remark, Shown, thefts};
use crate::ui::browser::{Timer, sound::Sound};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// What the player has picked up, and the last answer to a gesture. Both hold only while the situation is the same.
#[derive(Clone, Default)]
struct Begun {
    situation: Option<Situation>,
    selection: Selection,
    notice: Option<Remark>,
}

/// A round, a phase, and the team that plays.
pub(super) type Turn = (u32, Phase, Team);

#[derive(Clone, Copy)]
pub struct Gestures {
    pub(super) shown: Shown,
    playback: Playback,
    on_command: Option<Callback<Command>>,
    begun: RwSignal<Begun>,
    notice_expiry: Timer,
    /// The hint that the player has turned down or played, which is no longer shown.
    declined: RwSignal<Option<Advice>>,
    /// The turn in which a question was last asked, and how many of its questions are past.
    pub(super) asked_in: RwSignal<Option<(Turn, usize)>>,
    /// The last gift that was made ahead of its turn, in words for a screen reader, as it is in no log yet.
    drafted: RwSignal<String>,
    pub drag: Drag,
    pub selection: Memo<Selection>,
    /// What is left of a hint, until the player goes another way.
    pub advised: Memo<Option<Advised>>,
    /// The theft that is lit, which is the one that a button plays.
    pub theft: Memo<Option<Theft>>,
}

impl Gestures {
    pub fn new(shown: Shown, playback: Playback, on_command: Option<Callback<Command>>) -> Self {
        let begun = RwSignal::new(Begun::default());
        let declined = RwSignal::new(None);
        let selection = Memo::new(move |_| {
            let begun = begun.read();
            if begun.situation == shown.desk.read().situation() { begun.selection } else { Selection::Nothing }
        });
        let advised = Memo::new(move |_| {
            let advice = shown.advice.get().filter(|advice| declined.read().as_ref() != Some(advice))?;
            let desk = shown.desk.get();
            if !desk.is_live && on_command.is_some() {
                return None;
            }
            let advised = Advised::new(&advice, &desk.position)?;
            let has_other_theft =
                matches!(selection.get(), Selection::Robbing(lit) if Some(lit) != thefts::first_of(&advised.steps));
            (!has_other_theft).then_some(advised)
        });
        let theft = Memo::new(move |_| {
            let desk = shown.desk.get();
            if !desk.is_choosing_a_theft() {
                return None;
            }
            if let Selection::Robbing(theft) = selection.get() {
                return Some(theft);
            }
            let hinted = advised.read().as_ref().and_then(|advised| thefts::first_of(&advised.steps));
            hinted.or_else(|| thefts::pairs(&desk.position).first().copied())
        });
        Self {
            shown,
            playback,
            on_command,
            begun,
            notice_expiry: Timer::new(),
            declined,
            asked_in: RwSignal::new(None),
            drafted: RwSignal::default(),
            drag: Drag::new(),
            selection,
            advised,
            theft,
        }
    }

    pub fn held(self) -> Option<Held> {
        let desk = self.shown.desk.read();
        self.selection.get().held(&desk.position).filter(|_| desk.is_live)
    }

    pub fn notice(self) -> Option<Remark> {
        let begun = self.begun.read();
        begun.notice.clone().filter(|_| begun.situation == self.shown.desk.read().situation())
    }

    pub fn drafted(self) -> String {
        self.drafted.get()
    }

    pub fn skip(self) {
        self.playback.skip();
    }

    /// Skips the animation, if that is what keeps the player from using the fioles.
    pub fn catch_up(self) {
        if self.on_command.is_some() && !self.shown.desk.read().is_live {
            self.skip();
        }
    }

    /// Says whether `pick` is now in the player's fingers.
    pub fn grab(self, pick: Pick) -> bool {
        self.interpret(&|selection, position| Some(selection.grab(position, pick)));
        self.held().is_some_and(|held| held.has(pick))
    }

    pub fn tap_mana(self, pick: Pick) {
        self.interpret(&|selection, position| Some(selection.tap_mana(position, pick)));
    }

    pub fn tap_runner(self, runner: Runner) {
        if !self.shown.desk.read().is_live {
            return self.tell(introduce(&self.shown.position(), runner));
        }
        self.interpret(&|selection, position| {
            Some(match self.theft.get().and_then(|lit| thefts::involving(position, lit, runner)) {
                Some(theft) => Outcome::Select(Selection::Robbing(theft)),
                None => selection.tap_runner(position, runner),
            })
        });
    }

    pub fn tap_bag(self) {
        if self.held().is_some() {
            self.interpret(&Selection::tap_bag);
        } else {
            self.tell(tr!(board.bag_holds, manas = words::manas(self.shown.position().bag())));
        }
    }

    pub fn select(self, selection: Selection) {
        self.begin(selection, None);
    }

    /// Lights `theft`, and gives its `odds`.
    pub fn call(self, theft: Theft, odds: String) {
        self.begin(Selection::Robbing(theft), Some(Remark::plain(odds)));
    }

    pub fn let_go(self) {
        self.select(Selection::Nothing);
    }

    pub fn decline_advice(self) {
        self.declined.set(self.shown.advice.get());
        self.let_go();
    }

    pub fn refuse(self, text: String) {
        Sound::REFUSAL.play();
        self.begin(Selection::Nothing, Some(Remark::refusal(text)));
    }

    pub fn command(self, command: Command) {
        let desk = self.shown.desk.get();
        let topic = match &command {
            Command::Play(steps) if matches!(steps[..], [Step::Give { .. }, ..]) => Some(Topic::Gift),
            Command::Undo => Some(Topic::Undo),
            _ => None,
        };
        match &command {
            Command::Play(steps) if desk.position.phase() == Phase::Supply => {
                show_ahead(steps, &desk.position, self.drag.dropped_at());
                if self.shown.controls.read().planning.is_some() {
                    let first = &steps[..steps.len().min(1)];
                    let told = words::sentence(first, &desk.position, &self.shown.players.read());
                    self.drafted.set(told.map(|sentence| sentence.text).unwrap_or_default());
                }
            }
            Command::Follow(..) => self.declined.set(self.shown.advice.get()),
            Command::Hint => {
                self.declined.set(None);
                self.catch_up();
            }
            _ => {}
        }
        if let Some(on_command) = self.on_command {
            on_command.run(command);
            self.playback.follow_referee();
        }
        self.let_go();
        self.shown.end_news();
        if let Some(topic) = topic {
            self.shown.learn(topic);
        }
    }

    /// Turns a standing order on or off, and says what that means. Whatever the player holds stays picked up.
    pub fn order(self, command: Command) {
        match command {
            Command::ForgoTheft { on: true, .. } => self.tell(tr!(prompt.forgoing).into()),
            Command::Defend { on: false, .. } => self.tell(tr!(prompt.undefended).into()),
            _ => self.select(self.selection.get()),
        }
        if let Some(on_command) = self.on_command {
            on_command.run(command);
        }
    }

    fn tell(self, text: String) {
        self.begin(self.selection.get(), Some(Remark::plain(text)));
    }

    fn begin(self, selection: Selection, notice: Option<Remark>) {
        if notice.is_some() {
            self.notice_expiry.start(Remark::MILLISECONDS, move || self.begun.write().notice = None);
        }
        let situation = self.shown.desk.read().situation();
        self.begun.set(Begun { situation, selection, notice });
    }

    /// Carries out what `touch` makes of the selection, if the desk takes gestures.
    fn interpret(self, touch: &dyn Fn(Selection, &Position) -> Option<Outcome>) {
        let desk = self.shown.desk.get();
        if !desk.is_live {
            return;
        }
        match touch(self.selection.get(), &desk.position) {
            None => {}
            Some(Outcome::Select(selection)) => {
                Sound::PICK.play();
                self.select(selection);
            }
            Some(Outcome::Play(steps)) => self.command(Command::Play(steps)),
            // The board works the fee out itself, so it can be wrong only for want of manas.
            Some(Outcome::Refuse(Refusal::WrongFee { giver, fee, .. })) => {
                self.refuse(tr!(board.short_of_fee, giver = words::the(giver), fee = words::mana_count(fee)));
            }
            Some(Outcome::Refuse(refusal)) => self.refuse(words::refusal(refusal)),
            Some(Outcome::Describe(runner)) => self.tell(introduce(&desk.position, runner)),
        }
    }
}

fn introduce(position: &Position, runner: Runner) -> String {
    if position.is_home(runner) {
        return words::refusal(Refusal::IsHome { runner });
    }
    let name = words::runner(runner);
    match runner.kind {
        Kind::Gnome => tr!(board.gnome_power, runner = name),
        Kind::Lutin => tr!(board.lutin_power, runner = name),
        Kind::Ogre => tr!(board.ogre_power, runner = name),
    }
}
