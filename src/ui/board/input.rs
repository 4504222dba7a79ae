//! Carries out what the selection model makes of a touch or a key.

use super::selection::{Held, Outcome, Pick, Selection};
use super::{Stage, theft};
use crate::rules::{Position, Refusal, Runner};
use crate::ui::browser::{self, sound::Sound};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

impl Stage {
    pub(super) fn held(self) -> Option<Held> {
        self.acting.get().and_then(|_| self.selection.get().held(&self.position.get()))
    }

    /// Says whether `pick` is now in the player's fingers.
    pub(super) fn grab(self, pick: Pick) -> bool {
        self.feed(|selection, position| Some(selection.grab(position, pick)));
        self.held().is_some_and(|held| held.has(pick))
    }

    pub(super) fn tap_mana(self, pick: Pick) {
        self.feed(|selection, position| Some(selection.tap_mana(position, pick)));
    }

    pub(super) fn tap_runner(self, runner: Runner) {
        if self.leaving.get().is_some() && self.acting.get().is_none() {
            return;
        }
        if self.acting.get().is_none() {
            return self.tell(introduce(&self.position.get(), runner));
        }
        self.feed(|selection, position| {
            let theft = theft::involving(position, selection, runner);
            Some(
                theft.map_or_else(
                    || selection.tap_runner(position, runner),
                    |it| Outcome::Select(Selection::Robbing(it)),
                ),
            )
        });
    }

    pub(super) fn tap_bag(self) {
        self.tell(tr!(board.bag_holds, manas = words::manas(self.position.get().bag())));
        if self.acting.get().is_some() {
            self.feed(Selection::tap_bag);
        }
    }

    pub(super) fn let_go(self) {
        self.selection.set(Selection::Nothing);
        self.notice.set(None);
    }

    fn feed(self, interpret: impl FnOnce(Selection, &Position) -> Option<Outcome>) {
        let position = self.position.get();
        match (self.acting.get(), position.to_act()) {
            (Some(_), _) => self.carry_out(interpret(self.selection.get(), &position), &position),
            (None, Some(team)) if self.is_driven() && !self.mine.read().contains(&team) && !self.busy.get() => {
                self.tell(tr!(prompt.waiting, who = self.player(team)));
            }
            _ => {}
        }
    }

    fn carry_out(self, outcome: Option<Outcome>, position: &Position) {
        match outcome {
            None => {}
            Some(Outcome::Select(selection)) => {
                Sound::PICK.play();
                self.notice.set(None);
                self.selection.set(selection);
            }
            Some(Outcome::Play(steps)) => {
                let team = self.hand.get();
                self.play(&steps);
                if self.latest().to_act() != Some(team) {
                    self.hand_over_from(team);
                }
                keep_focus();
            }
            Some(Outcome::Refuse(refusal)) => {
                self.selection.set(Selection::Nothing);
                self.refuse(match refusal {
                    // The board works the fee out itself, so it can be wrong only for want of manas.
                    Refusal::WrongFee { giver, fee, .. } => {
                        tr!(board.short_of_fee, giver = words::the(giver), fee = words::mana_count(fee))
                    }
                    other => words::refusal(other),
                });
            }
            Some(Outcome::Describe(runner)) => self.tell(introduce(position, runner)),
        }
    }
}

fn introduce(position: &Position, runner: Runner) -> String {
    if position.is_home(runner) {
        words::refusal(Refusal::IsHome { runner })
    } else {
        tr!(board.introduce, runner = words::runner(runner), power = words::power(runner.kind))
    }
}

/// A step often removes the control that played it. The prompt then takes the focus, just ahead of the next controls.
pub fn keep_focus() {
    browser::after(0, || {
        if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
            browser::focus("[data-prompt]");
        }
    });
}
