//! The record of a stream's runs. It is made once; playing and seeking only read it.

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{
    ledger::{Brief, Change, TollReport},
    metrics,
    model::{Pool, Thresholds},
    revision::{Link, Reissue},
    stream::{Event, Report, Time},
    updater::{RunSpec, Update},
};

/// Several runs of one stream, as far as it has been read. It holds no text but the updates and the briefs.
#[derive(Clone, Default)]
pub(crate) struct Record {
    pub event: Event,
    pub arrivals: Arrivals,
    pub runs: Vec<Rc<Run>>,
    pub briefs: Briefs,
    /// These two are in time order, and shared, as the record is copied while it grows.
    pub tolls: Vec<Rc<TollReport>>,
    pub reissues: Vec<Rc<Reissue>>,
    /// What was read, once all of it has been.
    pub report: Option<Rc<Report>>,
}

impl Record {
    pub fn new(event: Event, runs: Vec<Run>) -> Self {
        Self {
            event,
            runs: runs.into_iter().map(Rc::new).collect(),
            ..Self::default()
        }
    }

    pub fn extend(&mut self, batch: Batch) {
        Rc::make_mut(&mut self.arrivals.0).extend(batch.arrivals);
        self.briefs
            .0
            .extend((!batch.changes.is_empty()).then(|| batch.changes.into()));
        self.tolls.extend(batch.tolls.into_iter().map(Rc::new));
        self.reissues
            .extend(batch.reissues.into_iter().map(Rc::new));
        for (run, entry) in batch.entries {
            if let Some(run) = self.runs.get_mut(run) {
                Rc::make_mut(run).entries.push(Rc::new(entry));
            }
        }
    }

    pub fn run(&self, spec: &RunSpec) -> Option<&Rc<Run>> {
        self.runs.iter().find(|run| run.spec == *spec)
    }

    /// When the event began: as stated, or else with its first document.
    pub fn onset(&self) -> Time {
        let first = self.arrivals.0.first().map(|arrival| arrival.time);
        self.event.onset.or(first).unwrap_or_default()
    }

    /// From the onset to the last document or update.
    pub fn span(&self) -> (Time, Time) {
        let onset = self.onset();
        let updates = self.runs.iter().filter_map(|run| run.entries.last());
        let last_arrival = self.arrivals.0.last().map(|arrival| arrival.time);
        let ends = updates.map(|entry| entry.update.time).chain(last_arrival);
        (onset, ends.fold(onset, Time::max))
    }

    /// The period over which the measures are taken.
    pub fn window(&self) -> (Time, Time) {
        metrics::window(&self.event, self.onset())
    }

    /// The event's title, or else its first query.
    pub fn title(&self) -> &str {
        self.event.name()
    }
}

/// What the worker has recorded since its last message.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Batch {
    pub arrivals: Vec<Arrival>,
    /// Each with the index of its run.
    pub entries: Vec<(usize, Entry)>,
    pub changes: Vec<(Time, Change)>,
    pub tolls: Vec<TollReport>,
    pub reissues: Vec<Reissue>,
}

/// The brief at every moment, as the changes to it in time order, a batch at a time.
#[derive(Clone, Default)]
pub(crate) struct Briefs(Vec<Rc<[(Time, Change)]>>);

impl Briefs {
    pub fn changes_until(&self, time: Time) -> usize {
        self.0
            .iter()
            .map(|batch| batch.partition_point(|change| change.0 <= time))
            .sum()
    }

    /// The brief after so many changes.
    pub fn after(&self, changes: usize) -> Brief {
        let mut brief = Brief::default();
        for (_, change) in self.0.iter().flat_map(|batch| batch.iter()).take(changes) {
            brief.apply(change);
        }
        brief
    }
}

/// A document's trace in the record.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub time: Time,
    /// How many sentences have been read, this document's included.
    pub sentences: u64,
}

/// Every document's arrival in time order, so that any count is a binary search.
#[derive(Clone, Default)]
pub(crate) struct Arrivals(Rc<Vec<Arrival>>);

impl Arrivals {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// How many documents had arrived by `time`.
    pub fn documents_until(&self, time: Time) -> usize {
        self.0.partition_point(|arrival| arrival.time <= time)
    }

    /// How many sentences had been read by `time`.
    pub fn sentences_until(&self, time: Time) -> u64 {
        let arrived = &self.0[..self.documents_until(time)];
        arrived.last().map_or(0, |arrival| arrival.sentences)
    }
}

/// One model's updates on the stream.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Run {
    pub spec: RunSpec,
    pub about: RunAbout,
    pub entries: Vec<Rc<Entry>>,
}

impl Run {
    /// The updates delivered by `time`.
    pub fn until(&self, time: Time) -> &[Rc<Entry>] {
        let delivered = |entry: &Rc<Entry>| entry.update.time <= time;
        &self.entries[..self.entries.partition_point(delivered)]
    }
}

/// What a run's spec came to, since the interface itself carries no models.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunAbout {
    pub name: String,
    pub pool: Pool,
    pub buffer: usize,
    pub thresholds: Thresholds,
    /// The label and the sensible values of each threshold.
    pub axes: [(String, Vec<f32>); 2],
    /// The label of each linear model, and its weights by feature key.
    pub weights: Vec<(String, Vec<(String, f32)>)>,
}

/// A delivered update, with what the feed shows about it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub update: Update,
    pub link: Option<Link>,
    /// The bytes of the text whose words no earlier update had.
    pub fresh: Vec<Range<usize>>,
}

/// For each update, the one among these that supersedes it.
pub(crate) fn superseded_by(entries: &[Rc<Entry>]) -> Vec<Option<usize>> {
    let mut successors = vec![None; entries.len()];
    for (later, entry) in entries.iter().enumerate() {
        for earlier in entry.link.iter().flat_map(Link::superseded) {
            if let Some(slot) = successors.get_mut(earlier) {
                *slot = Some(later);
            }
        }
    }
    successors
}
