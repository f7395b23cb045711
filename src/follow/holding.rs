//! Documents that have been fetched, and wait a little so that they arrive in order.
//!
//! A late document is played at the latest time seen so far. So replies that come close together
//! are merged, and nothing passes a source that is still reading the past.

use super::{Harvest, Poller};
use crate::stream::Time;

/// How long a reply waits for the other requests that are under way.
const GATHER_SECONDS: f64 = 2.0;

#[derive(Default)]
pub(crate) struct Holding {
    harvests: Vec<Harvest>,
    /// When the first reply came that has not been looked at since.
    since: Option<Time>,
}

impl Holding {
    pub fn add(&mut self, harvest: Option<Harvest>, now: Time) {
        self.harvests.extend(harvest);
        self.since.get_or_insert(now);
    }

    /// When to call [`Self::release`] again, if no reply comes first.
    pub fn next_due(&self) -> Option<Time> {
        self.since.map(|since| since.plus_seconds(GATHER_SECONDS))
    }

    /// What may be played now, as one fetch. `None` if it is too soon to say.
    pub fn release(&mut self, poller: &Poller, now: Time) -> Option<Vec<Harvest>> {
        self.next_due()
            .filter(|due| *due <= now || !poller.is_asking())?;
        self.since = None;
        let mut released = self.drain();
        if let Some(limit) = poller.reading_from() {
            for harvest in &mut released {
                let later: Vec<_> = (harvest.documents)
                    .extract_if(.., |document| document.time > limit)
                    .collect();
                harvest.items = harvest.items.saturating_sub(later.len() as u64);
                self.harvests.extend((!later.is_empty()).then(|| Harvest {
                    origin: harvest.origin,
                    event: harvest.event.clone(),
                    items: later.len() as u64,
                    documents: later,
                    ..Harvest::default()
                }));
            }
        }
        Some(released)
    }

    /// Everything, when nothing more will be fetched.
    pub fn drain(&mut self) -> Vec<Harvest> {
        std::mem::take(&mut self.harvests)
    }

    pub fn is_empty(&self) -> bool {
        self.harvests
            .iter()
            .all(|harvest| harvest.documents.is_empty())
    }
}
