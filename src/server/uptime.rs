//! When no server could take a move, so that nobody is blamed for not having made one.

use super::{mutex::lock, store::Store, system::now};
use crate::table::{Clock, DAY, Millis};
use std::ops::Range;
use std::sync::Mutex;

const PULSE: Millis = 1000 * Uptime::PULSE_SECONDS;
/// How far back the spans are kept. It is far longer than any table waits.
const KEPT: Millis = 30 * DAY;

pub struct Uptime {
    store: &'static Store,
    spans: Mutex<Spans>,
}

struct Spans {
    /// This server's span, up to its last pulse.
    own: Range<Millis>,
    /// Every server's spans, in the order in which they began.
    stored: Vec<Range<Millis>>,
}

impl Uptime {
    pub const PULSE_SECONDS: u64 = 30;

    pub async fn at_start(store: &'static Store) -> Self {
        let stored = store.uptime().await.unwrap_or_default();
        Self { store, spans: Mutex::new(Spans { own: now()..now(), stored }) }
    }

    /// Notes that this server is up. A pulse that fails or comes late, as after a laptop's sleep, ends its span.
    pub async fn pulse(&self) {
        let now = now();
        let own = lock(&self.spans).own.clone();
        let span = if is_unbroken(&own, now) { own.start..now } else { now..now };
        // The store logs a failure.
        if self.store.note_uptime(span.clone(), now.saturating_sub(KEPT)).await.is_ok()
            && let Ok(stored) = self.store.uptime().await
        {
            *lock(&self.spans) = Spans { own: span, stored };
        }
    }

    /// The time now, and the downtime in a wait that began at `since`. `patience` is the server's setting.
    pub fn clock(&self, since: Millis, patience: u32) -> Clock {
        let now = now();
        Clock { now, downtime: lock(&self.spans).downtime(since..now), patience, is_on_podium: false }
    }
}

/// Whether this server has been up since its last pulse. The next may be half a pulse late.
fn is_unbroken(own: &Range<Millis>, now: Millis) -> bool {
    now.saturating_sub(own.end) < PULSE * 3 / 2
}

impl Spans {
    /// How much of `period` no server's span covers.
    fn downtime(&self, period: Range<Millis>) -> Millis {
        // While this server's own span is unbroken, no downtime can come after its start.
        let end = if is_unbroken(&self.own, period.end) { period.end.min(self.own.start) } else { period.end };
        if end <= period.start {
            return 0;
        }
        let mut reached = period.start;
        let mut down = 0;
        for span in self.stored.iter().take_while(|span| span.start < end) {
            down += span.start.saturating_sub(reached);
            reached = reached.max(span.end);
        }
        down + end.saturating_sub(reached)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn downtime_is_what_no_servers_span_covers() {
        let spans = Spans { own: 900..950, stored: vec![100..400, 200..300, 350..500, 700..800, 900..950] };
        assert_eq!([0, 450, 600, 850, 920].map(|since| spans.downtime(since..1000)), [400, 300, 200, 50, 0]);
    }

    #[test]
    fn a_server_that_has_missed_its_pulse_has_been_down_since_the_last() {
        let spans = Spans { own: 900..950, stored: vec![100..800, 900..950] };
        assert_eq!(spans.downtime(920..950 + 2 * PULSE), 2 * PULSE);
    }
}
