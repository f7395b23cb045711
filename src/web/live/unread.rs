//! Which updates the user has not seen. Updates are only ever added, so a count is enough.

use serde::{Deserialize, Serialize};

use crate::stream::Time;

/// A moment at which the user was there, and how many updates there were.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Look {
    pub updates: usize,
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Unread {
    total: usize,
    pub last: Look,
    /// The look before the latest news, which stays on show once the user is back.
    pub since: Look,
}

impl Unread {
    /// With no `earlier` look, what a first fetch brings is not news.
    pub fn new(total: usize, earlier: Option<Look>, now: Time) -> Self {
        let earlier = earlier.filter(|look| look.updates <= total);
        let last = earlier.unwrap_or(Look {
            updates: total,
            at: now,
        });
        Self {
            total,
            last,
            since: last,
        }
    }

    /// Takes the number of updates now, and tells how many have just come.
    pub fn arrive(&mut self, total: usize) -> usize {
        let new = total.saturating_sub(self.total);
        if new > 0 {
            self.since = self.last;
            self.total = total;
        }
        new
    }

    pub fn look(&mut self, now: Time) {
        self.last = Look {
            updates: self.total,
            at: now,
        };
    }

    pub fn dismiss(&mut self, now: Time) {
        self.look(now);
        self.since = self.last;
    }

    /// For the tab's title.
    pub fn count(&self) -> usize {
        self.total - self.last.updates
    }

    /// For the line above the feed.
    pub fn count_since(&self) -> usize {
        self.total - self.since.updates
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn news_adds_up_while_the_user_is_away_and_stays_on_show_when_they_return() {
        let mut unread = Unread::new(5, None, Time::default());
        assert_eq!(
            [unread.arrive(7), unread.arrive(8), unread.count()],
            [2, 1, 3]
        );
        unread.look(Time::from_millis(1));
        assert_eq!([unread.count(), unread.count_since()], [0, 3]);
        unread.arrive(9);
        assert_eq!([unread.count(), unread.count_since()], [1, 1]);
    }
}
