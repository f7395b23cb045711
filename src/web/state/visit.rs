//! How far the user had read when they last left.

use super::State;
use crate::stream::Time;

impl State {
    /// Notes the playhead as seen. Coming back starts a new visit only once there is something else
    /// to see, so that a reload does not lose the last one.
    pub(super) fn look(&mut self) {
        if self.is_away || !self.is_ready() {
            return;
        }
        let now = Some(self.now());
        if !self.has_stayed && self.seen != now {
            (self.work.seen_before, self.has_stayed) = (self.seen, true);
        }
        self.work.seen = now;
    }

    /// Where the playhead was at the end of the last visit.
    pub fn last_visit(&self) -> Option<Time> {
        match self.has_stayed {
            true => self.seen_before,
            false => self.seen_before.or(self.seen),
        }
    }
}
