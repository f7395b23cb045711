//! The record of a stream's runs. It is made once; playing and seeking only read it.

mod log;
mod trail;

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use self::log::Log;
pub(crate) use self::trail::{Place, Trace, Trail};
use crate::{
    claim::Casualty,
    ledger::{Brief, Change, Replaced, TollReport},
    metrics,
    model::{Pool, Thresholds},
    revision::{Link, Reissue},
    stream::{Event, Report, Time},
    updater::{Passes, RunSpec, Update},
};

/// Several runs of one stream, as far as it has been read. It holds no text but the updates and the briefs.
#[derive(Clone, Default)]
pub(crate) struct Record {
    pub event: Event,
    pub arrivals: Arrivals,
    pub runs: Vec<Rc<Run>>,
    /// The brief at every moment, as the changes to it.
    briefs: Log<(Time, Change)>,
    pub trail: Trail,
    /// Each with the index of its run.
    passes: Vec<(usize, Rc<Passes>)>,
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
        self.briefs.append(batch.changes);
        self.trail.traces.append(batch.traces);
        self.trail.replacements.append(batch.replacements);
        self.passes
            .extend(batch.passes.into_iter().map(Rc::new).enumerate());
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

    pub fn brief(&self, time: Time) -> Brief {
        let mut brief = Brief::default();
        for (_, change) in self.briefs.before(move |change| change.0 <= time) {
            brief.apply(change);
        }
        brief
    }

    /// The reports that had set one toll, or withdrawn it, by `time`.
    pub fn toll_moves(
        &self,
        kind: Casualty,
        time: Time,
    ) -> impl DoubleEndedIterator<Item = &TollReport> + Clone {
        let reports = &self.tolls[..self.tolls.partition_point(|report| report.time <= time)];
        (reports.iter().map(|report| &**report))
            .filter(move |report| report.toll.kind == kind && report.moves_the_toll())
    }

    /// The sentences that a run noted as passed over, each with the reason.
    pub fn passes(&self, spec: &RunSpec) -> impl Iterator<Item = (Place, &str)> {
        let run = self.runs.iter().position(|run| run.spec == *spec);
        let own = self.passes.iter().filter(move |(of, _)| Some(*of) == run);
        own.flat_map(|(_, passes)| passes.all())
    }

    /// When the event began: as stated, or else with its first document.
    pub fn onset(&self) -> Time {
        self.start().unwrap_or_default()
    }

    /// The same, if there is an onset or a document.
    pub fn start(&self) -> Option<Time> {
        let first = self.arrivals.0.first().map(|arrival| arrival.time);
        self.event.onset.or(first)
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
    pub traces: Vec<Trace>,
    pub replacements: Vec<Replaced>,
    /// For each run.
    pub passes: Vec<Passes>,
    pub tolls: Vec<TollReport>,
    pub reissues: Vec<Reissue>,
}

/// What the record keeps of a document.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub time: Time,
    /// How many sentences have been read, this document's included.
    pub sentences: u32,
    /// Its [`Self::name`].
    pub name: u32,
}

impl Arrival {
    /// What tells a document from the others, by its id and its time of publication.
    pub fn name(id: &str, published: Time) -> u32 {
        xxh3_64_with_seed(id.as_bytes(), published.millis() as u64) as u32
    }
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

    /// When the document with this ordinal arrived.
    pub fn time_of(&self, doc_index: usize) -> Time {
        self.0
            .get(doc_index)
            .map_or_else(Time::default, |arrival| arrival.time)
    }

    /// When the last document by `time` arrived, after which nothing is known to have changed.
    pub fn latest(&self, time: Time) -> Time {
        (self.documents_until(time).checked_sub(1)).map_or(time, |last| self.time_of(last))
    }

    /// The ordinal of a document, which may have arrived after it was published.
    pub fn find(&self, id: &str, published: Time) -> Option<usize> {
        let (name, first) = (
            Arrival::name(id, published),
            self.0.partition_point(|arrival| arrival.time < published),
        );
        Some(
            first
                + self.0[first..]
                    .iter()
                    .position(|arrival| arrival.name == name)?,
        )
    }

    /// How many sentences had been read by `time`.
    pub fn sentences_until(&self, time: Time) -> u32 {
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
    /// The model's name, and whatever was changed about it.
    pub fn label(&self) -> String {
        let spec = &self.spec;
        let changes = [
            (self.about.pool == Pool::Titles).then(|| "titles".to_owned()),
            spec.buffer.map(|buffer| format!("buffer {buffer}")),
            (spec.thresholds.is_some() || spec.eagerness != 0).then(|| "adjusted".to_owned()),
        ];
        let parts: Vec<_> = [self.about.name.clone()]
            .into_iter()
            .chain(changes.into_iter().flatten())
            .collect();
        parts.join(", ")
    }

    /// The updates delivered by `time`.
    pub fn until(&self, time: Time) -> &[Rc<Entry>] {
        let delivered = |entry: &Rc<Entry>| entry.update.time <= time;
        &self.entries[..self.entries.partition_point(delivered)]
    }
}

pub(crate) type Weights = Vec<(String, f32)>;

/// What a run's spec came to, since the interface itself carries no models.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunAbout {
    pub name: String,
    pub pool: Pool,
    pub buffer: usize,
    pub thresholds: Thresholds,
    /// The label and the sensible values of each threshold.
    pub axes: [(String, Vec<f32>); 2],
    /// The label of each linear model, its weights by feature key, and those of the outside features.
    pub weights: Vec<(String, Weights, Weights)>,
    /// What a reader must know before trusting its measures.
    pub caution: Option<String>,
    /// Why a candidate was passed over, if the run did not note a reason.
    pub unnoted: String,
}

impl RunAbout {
    /// Why a sentence further down was passed over.
    pub fn outside_pool(&self) -> &'static str {
        match self.pool {
            Pool::FirstTen => "Only an article’s first ten sentences are candidates.",
            Pool::Titles => "Only an article’s title is a candidate.",
        }
    }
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
