//! The short wait in which a better wording of held news may come.

use crate::stream::Time;

const LONGEST_SECONDS: f64 = 600.0;

pub(super) struct Wait {
    /// The most articles that it may span.
    buffer: usize,
    /// When it ends, and how many articles it has spanned.
    running: Option<(Time, usize)>,
}

impl Wait {
    pub fn new(buffer: usize) -> Self {
        Self {
            buffer,
            running: None,
        }
    }

    /// When it ended, if that was before `now`.
    pub fn ran_out(&self, now: Time) -> Option<Time> {
        self.running
            .map(|(deadline, _)| deadline)
            .filter(|&deadline| deadline < now)
    }

    /// Counts an article that arrives at `now` while something is held, and tells whether it is the last.
    pub fn is_full(&mut self, now: Time) -> bool {
        let (_, articles) = self
            .running
            .get_or_insert((now.plus_seconds(LONGEST_SECONDS), 0));
        *articles += 1;
        *articles >= self.buffer
    }

    pub fn end(&mut self) {
        self.running = None;
    }
}
