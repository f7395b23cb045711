//! The missing are found, alive or dead, and the news seldom says when the last one is. So their
//! count lapses when reports of the dead go on without it.

use crate::stream::Time;

const DAY: f64 = 86_400.0;
/// It lapses after this long, or after a day if the dead have since risen by one in so many of it.
const LONGEST: f64 = 3.0 * DAY;
const FOUND_DEAD: u32 = 2;

/// The latest report of the count of the missing.
#[derive(Clone, Copy)]
pub(super) struct LastWord {
    pub missing: u32,
    /// The death toll at that time.
    pub dead: u32,
    pub time: Time,
    pub has_lapsed: bool,
}

impl LastWord {
    /// Notes a report of the death toll that leaves out the missing.
    pub fn pass_over(&mut self, dead: u32, now: Time) {
        let are_found = dead.saturating_sub(self.dead) >= self.missing.div_ceil(FOUND_DEAD);
        let allowed = if are_found { DAY } else { LONGEST };
        self.has_lapsed |= self.missing > 0 && dead > 0 && now.seconds_since(self.time) >= allowed;
    }
}
