//! A session's exchange with the server: what to send, and what to make of answers and news.

use super::forecast::Forecast;
use super::outbox::Change;
use super::{Advice, Answer, Question, Request, Session};
use crate::advice::Hint;
use crate::table::{Call, Checksum, News, ProblemCode, Version, View};

impl Session {
    /// A request to make now. The outbox is stored first, and each request gets one [`Session::answer`].
    pub fn next_request(&mut self) -> Option<Request> {
        let version = self.view().version;
        if std::mem::take(&mut self.link.wants_read) {
            return Some(Request { version, call: Call::Game { since: Some(version) }, about: None, entry: None });
        }
        // During a pause, changes stay in the outbox until it ends.
        if self.link.is_sending || self.link.failed_at == Some(version) || self.is_paused() {
            return None;
        }
        let request = self.next_change(version).or_else(|| self.next_hint(version))?;
        self.link.is_sending = true;
        Some(request)
    }

    fn next_change(&mut self, version: Version) -> Option<Request> {
        let entry = self.outbox.queue.first_mut()?;
        let game = Forecast::new(&self.confirmed);
        entry.tried = Some(version);
        let call = match entry.change {
            Change::Play(step) => Call::Play { version, step },
            Change::Undo => Call::Undo { version },
            Change::Defend(on) => Call::Defend { team: entry.team, on },
            _ => {
                entry.at = game.step_count();
                Call::plan(entry.team, game.plan(entry)?, Some(entry.key()), Some(version))
            }
        };
        Some(Request { version, call, about: None, entry: Some(entry.id) })
    }

    fn next_hint(&mut self, version: Version) -> Option<Request> {
        if !std::mem::take(&mut self.link.wants_hint) {
            return None;
        }
        let Question { team, drafted, position } = self.question()?;
        let call = Call::Hint { version, team: Some(team), drafted: Some(drafted) };
        Some(Request { version, call, about: Some(Box::new(position)), entry: None })
    }

    /// What a hint would be asked about now.
    pub fn question(&self) -> Option<Question> {
        let position = self.controls().choosing(self.forecast.position())?;
        let drafted = self.planner().map(|team| self.steps_ahead(team)).unwrap_or_default();
        Some(Question { team: position.to_act()?, drafted, position })
    }

    /// Takes in what has come back for `request`.
    pub fn answer(&mut self, request: &Request, answer: Result<Answer, ProblemCode>) {
        if matches!(request.call, Call::Game { .. }) {
            self.answer_read(request, answer);
        } else {
            self.answer_send(request, answer);
        }
    }

    fn answer_read(&mut self, request: &Request, answer: Result<Answer, ProblemCode>) {
        self.link.has_diverged |= matches!(answer, Err(ProblemCode::NoSuchGame));
        let earlier_failure = self.link.read_failure;
        self.link.read_failure = answer.as_ref().err().copied();
        // A loss that the outage caused is no longer shown once that is over.
        self.loss.take_if(|loss| answer.is_ok() && earlier_failure == Some(loss.cause));
        if let Ok(Answer::View(view)) = answer {
            let View { version, checksum, .. } = *view;
            self.take_view(*view);
            // A server that was put back from a backup is behind, or has gone on another way.
            let is_other = version == self.view().version && checksum != Checksum::of(self.confirmed.record.steps());
            self.link.has_diverged |= version < request.version || is_other;
        }
    }

    /// For a change or a hint.
    fn answer_send(&mut self, request: &Request, answer: Result<Answer, ProblemCode>) {
        self.link.is_sending = false;
        self.link.send_failure = None;
        let index = self.outbox.queue.iter().position(|entry| Some(entry.id) == request.entry);
        match (answer, &request.call) {
            (Ok(Answer::View(view)), _) => {
                self.link.read_failure = None;
                if let Some(index) = index {
                    self.outbox.confirm(index);
                }
                self.take_view(*view);
            }
            (Ok(Answer::Hint(Hint { steps, then, reason, explains })), _) => {
                if let Some(position) = &request.about {
                    self.advice = Some(Advice::new(**position, steps, then, Some(reason)).explaining(explains));
                }
                // A hint leaves a note in the log, which only a read brings.
                self.refresh();
            }
            // Either an earlier try got through, or someone else came first: the game itself says which.
            (Err(ProblemCode::Stale), call) => {
                self.link.wants_hint |= matches!(call, Call::Hint { .. });
                self.link.failed_at = Some(request.version);
                self.refresh();
            }
            (Err(cause), Call::Hint { .. }) => {
                self.lose(cause);
                // So that the page learns when the network is back.
                self.link.wants_read |= cause == ProblemCode::Network;
            }
            (Err(cause), _) if cause.is_transient() => {
                self.link.failed_at = Some(request.version);
                self.link.send_failure = Some(cause);
            }
            (Err(cause), _) => {
                if let Some(index) = index {
                    self.outbox.give_up_from(index);
                    self.lose(cause);
                    self.reconcile();
                }
                self.refresh();
            }
        }
    }

    /// Takes in a view that any request has brought.
    pub fn take_view(&mut self, view: View) {
        let mine = self.view().mine.clone();
        self.link.has_diverged |= self.confirmed.take_view(view).is_err();
        // "You no longer play this team" must not outlast taking the seat back.
        self.loss.take_if(|_| self.confirmed.view.mine.iter().any(|team| !mine.contains(team)));
        self.reconcile();
    }

    /// Takes in a message from the socket. One that tells nothing new changes nothing.
    pub fn hear(&mut self, news: &News) {
        let known = self.view().version;
        match *news {
            News::Moved(ref moved) if moved.base == known && moved.version == known + 1 => {
                let taken = self.confirmed.take_move(moved);
                self.link.has_diverged |= taken.is_err();
                self.link.wants_read |= taken == Ok(false);
                self.reconcile();
            }
            News::Moved(ref moved) => self.link.wants_read |= moved.version > known,
            News::Changed { version } => self.link.wants_read |= version > known,
            News::Hello { version, .. } if version != known || self.outage().is_some() => self.retry(),
            News::Present(ref teams) => {
                self.confirmed.view.seats.iter_mut().for_each(|seat| seat.connected = teams.contains(&seat.team));
            }
            News::Hello { .. } | News::Reacted { .. } => {}
        }
    }

    /// Asks what has happened.
    pub fn refresh(&mut self) {
        self.link.wants_read = true;
    }

    /// Whether something has failed, so that [`Session::retry`] is wanted after a wait.
    pub fn needs_retry(&self) -> bool {
        self.link.failed_at.is_some() || self.link.read_failure.is_some()
    }

    pub fn retry(&mut self) {
        self.link.failed_at = None;
        self.refresh();
    }
}
